"""Applies Tough Luck's rules to one action."""

from msgspec import UNSET
from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.forms import Action, check_seat
from companion.games.rules import Moment, Step
from companion.games.tough_luck.actions import (
    CorrectCount,
    DeclareWinner,
    Mend,
    MovePad,
    PickUp,
    Play,
)
from companion.games.tough_luck.state import Cards, LastPlay, ToughLuck

RUN_THAT_CLEARS = 4
_PLACES = {"hand": "in hand", "face_up": "face up", "face_down": "face down"}
_MENDABLE = ("turn", "direction", "to_beat", "run", "pile", "players")
_COUNTS = dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight"), start=2))


def apply(game: ToughLuck, action: Action, moment: Moment) -> Step[ToughLuck]:
    if game.over:
        raise IllegalError("The game is over.")
    before_last, game = game.before_last, replace(game, before_last=None)
    match action:
        case Play():
            _require_turn(game, action.player)
            return _step(game, action)
        case CorrectCount():
            return _correct_count(game, before_last, action)
        case PickUp():
            _require_turn(game, action.player)
            return Step(_pick_up(game, action), f"{game.names[game.turn]} picking up")
        case MovePad(phones=phones):
            moved = replace(game, options=replace(game.options, phones=phones))
            return Step(moved, "moving the pad")
        case Mend():
            return Step(_mend(game, action), "the fix" if game.options.referee else "the change")
        case DeclareWinner(player=seat):
            return correct_winner(game, seat)
    return Step(replace(game, over=True), "ending the game")


def _step(game: ToughLuck, play: Play) -> Step[ToughLuck]:
    cards = str(play.card).upper()
    if play.count > 1:
        cards = f"{_COUNTS.get(play.count, f'{play.count} of the')} {play.card}s"
    return Step(_play(game, play), f"{game.names[game.turn]}’s {cards}")


def _correct_count(
    game: ToughLuck, before_last: ToughLuck | None, action: CorrectCount
) -> Step[ToughLuck]:
    last = game.last
    if not (before_last and last and last.card):
        raise IllegalError("Only the latest play of a number can have more cards than one.")
    if action.player not in (None, last.player):
        raise IllegalError(f"The latest play is {game.names[last.player]}’s.")
    again = Play(card=last.card, count=action.count, screen=last.screen)
    return _step(replace(before_last, names=game.names), again)


def _require_turn(game: ToughLuck, seat: int | None) -> None:
    if not game.options.referee:
        raise IllegalError("This game has no referee, so its cards are not entered.")
    if seat is not None and seat != game.turn:
        raise IllegalError(f"It is {game.names[game.turn]}’s turn.")


def too_low(game: ToughLuck) -> list[int]:
    """Returns the numbers that would be refused now. A blind card never is."""
    blind = game.players[game.turn].place == "face_down"
    return [] if blind else list(range(2, game.to_beat or 2))


def pick_up_refusal(game: ToughLuck) -> str | None:
    """Returns why the pile can't be picked up now, if it can't."""
    if not game.pile:
        return "There is no pile to pick up: anything goes."
    if game.players[game.turn].place == "face_down":
        return f"{game.names[game.turn]} has only face-down cards, and must turn one."
    return None


def most_in_next_play(game: ToughLuck) -> int:
    """Returns the highest count that the next play can have."""
    cards = game.players[game.turn]
    return cards.hand or cards.face_up or 1


def most_in_last_play(game: ToughLuck) -> int:
    """Returns the highest count that the latest play can be corrected to, or 0 for none."""
    return most_in_next_play(game.before_last) if game.before_last and not game.over else 0


def _holding(game: ToughLuck, cards: Cards) -> ToughLuck:
    players = list(game.players)
    players[game.turn] = cards
    return replace(game, players=tuple(players))


def _passed(game: ToughLuck) -> ToughLuck:
    return replace(game, turn=(game.turn + game.direction) % len(game.players))


def _emptied(game: ToughLuck) -> ToughLuck:
    return replace(game, pile=0, run=0, to_beat=None)


def _take_pile(game: ToughLuck, last: LastPlay) -> ToughLuck:
    cards = game.players[game.turn]
    game = _holding(game, replace(cards, hand=cards.hand + game.pile))
    return _passed(
        _emptied(replace(game, last=replace(last, outcome="picked_up", taken=game.pile)))
    )


def _pick_up(game: ToughLuck, action: PickUp) -> ToughLuck:
    if refusal := pick_up_refusal(game):
        raise IllegalError(refusal)
    return _take_pile(game, LastPlay(game.turn, None, 0, "picked_up", screen=action.screen))


def _play(game: ToughLuck, play: Play) -> ToughLuck:
    seat, cards = game.turn, game.players[game.turn]
    held, blind = getattr(cards, cards.place), cards.place == "face_down"
    too_low = isinstance(play.card, int) and play.card < (game.to_beat or 0)
    if play.count > 1 and (blind or isinstance(play.card, str)):
        what = "Face-down cards are turned" if blind else "Special cards are played"
        raise IllegalError(f"{what} one at a time.")
    if play.count > held:
        raise IllegalError(
            f"{game.names[seat]} has only {held} {_PLACES[cards.place]}, "
            "and one play comes from one place."
        )
    if too_low and not blind:
        raise IllegalError(f"{play.card} is too low. Play {game.to_beat} or higher, or pick up.")
    last = LastPlay(seat, play.card, play.count, "played", blind, screen=play.screen)
    if isinstance(play.card, int) and not blind:
        game = replace(game, before_last=game)
    game = _holding(game, replace(cards, **{str(cards.place): held - play.count}))
    game = replace(game, pile=game.pile + play.count, last=last)
    if too_low:
        return _take_pile(game, last)
    game = _take_effect(game, play, last)
    return game if game.players[seat].total else replace(game, over=True, winners=(seat,))


def _take_effect(game: ToughLuck, play: Play, last: LastPlay) -> ToughLuck:
    cleared = _emptied(replace(game, last=replace(last, outcome="cleared", taken=game.pile)))
    match play.card:
        case "reverse":
            game = replace(game, direction=-game.direction, run=0)
            return game if len(game.players) == 2 else _passed(game)
        case "reset":
            return _passed(cleared)
        case "restart":
            return replace(game, to_beat=None, run=0)
        case number:
            run = play.count + (game.run if number == game.to_beat else 0)
            if run < RUN_THAT_CLEARS:
                return _passed(replace(game, to_beat=number, run=run))
            return cleared if game.options.clear_plays_again else _passed(cleared)


def _mend(game: ToughLuck, mend: Mend) -> ToughLuck:
    given = {name: getattr(mend, name) for name in _MENDABLE if getattr(mend, name) is not UNSET}
    mended = replace(game, **given, last=None)
    if "to_beat" not in given and not mended.pile:
        mended = replace(mended, to_beat=None)
    if "run" not in given:
        run = game.run if mended.to_beat == game.to_beat else int(mended.to_beat is not None)
        mended = replace(mended, run=min(run, mended.pile))
    _require_possible(mended)
    return mended if mended.to_beat else replace(mended, run=0)


def _require_possible(game: ToughLuck) -> None:
    if game.to_beat and not game.pile:
        raise IllegalError(
            f"An empty pile takes any card. If a {game.to_beat} is to be matched, "
            "say how many cards the pile has."
        )
    if game.run > game.pile:
        raise IllegalError(f"A pile of {game.pile} can’t have {game.run} in a row.")
    if game.discarded < 0:
        raise IllegalError(f"That is {-game.discarded} more than the cards that were dealt.")
    for name, cards in zip(game.names, game.players, strict=True):
        if not cards.total:
            raise IllegalError(f"{name} would have no cards. If so, name them as the winner.")


def correct_winner(game: ToughLuck, seat: int) -> Step[ToughLuck]:
    """Names the winner of any game, also of one that has another winner or none."""
    check_seat(seat, len(game.names))
    won = replace(game, over=True, winners=(seat,), before_last=None)
    return Step(won, f"{game.names[seat]} winning")
