"""Guides the deal of Tough Luck and, if asked, referees every play."""

from msgspec.structs import asdict

from companion.errors import MalformedError
from companion.games.forms import FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.rules import Json, Rules, Signals
from companion.games.tough_luck import actions, play
from companion.games.tough_luck.state import Cards, ToughLuck, ToughLuckOptions, deal_for


class ToughLuckRules(Rules[ToughLuck]):
    kind = "tough_luck"
    title = "Tough Luck"
    state = ToughLuck
    options = ToughLuckOptions
    check = staticmethod(actions.check)
    actions = actions.ALL
    apply = staticmethod(play.apply)
    correct_winner = staticmethod(play.correct_winner)

    def start(self, names: tuple[str, ...], options: ToughLuckOptions) -> ToughLuck:
        deal = deal_for(len(names), options.table_cards)
        if deal.hand < 0:
            raise MalformedError(
                f"`table_cards` can be at most {deal.each // 2} with {len(names)} players."
            )
        players = (Cards(deal.hand, deal.face_up, deal.face_down),) * len(names)
        leader = (options.dealer + 1) % len(names)
        return ToughLuck(names=names, options=options, players=players, turn=leader)

    def view(self, game: ToughLuck) -> Json:
        seats = zip(game.names, game.players, strict=True)
        return {
            "options": game.options,
            "referee": game.options.referee,
            "phase": "over" if game.over else "playing",
            "dealer": game.options.dealer,
            "leader": (game.options.dealer + 1) % len(game.names),
            "turn": game.turn,
            "place": game.players[game.turn].place,
            "direction": game.direction,
            "deal": game.deal._asdict(),
            "printed_deal": game.deal == deal_for(len(game.names)),
            "to_beat": game.to_beat,
            "too_low": play.too_low(game),
            "can_pick_up": play.pick_up_refusal(game) is None,
            "run": game.run,
            "pile": game.pile,
            "discarded": game.discarded,
            "last": game.last,
            "most_in_last_play": play.most_in_last_play(game),
            "most_in_next_play": play.most_in_next_play(game),
            "players": [{"name": name, **asdict(cards)} for name, cards in seats],
            "winners": game.winners,
        }

    def signals(self, game: ToughLuck) -> Signals:
        """The panel has no part in this game, and must not replace one that is in play."""
        return Signals(hold=None if game.over else ())

    def scores(self, game: ToughLuck) -> list[str]:
        return [f"{cards} left" if cards else "" for cards in self.points(game)]

    def points(self, game: ToughLuck) -> list[int | None]:
        """Returns the cards that each seat still holds, which only a referee knows.

        It does not know those of a player whom it took for the winner, and who was not.
        """
        if not game.options.referee:
            return [None] * len(game.names)
        return [
            0 if seat in game.winners else cards.total or None
            for seat, cards in enumerate(game.players)
        ]

    def unit(self, game: ToughLuck) -> str:
        return "cards"

    def guide(self) -> Json:
        """Returns the printed deals by number of players, and the hand for each `table_cards`."""
        usual = {n: deal_for(n) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
        return {
            "deals": {n: deal._asdict() for n, deal in usual.items()},
            "hands": {
                n: [deal_for(n, laid).hand for laid in range(deal.each // 2 + 1)]
                for n, deal in usual.items()
            },
        }
