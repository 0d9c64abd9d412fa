"""Pacardy: the 7s tally, the penalties and the change."""

from companion.games.forms import FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.pacardy import actions, observations, play, throws, view
from companion.games.pacardy.coins import NO_COINS, STAKE
from companion.games.pacardy.state import Pacardy, PacardyOptions, Seat, Standing
from companion.games.rules import Json, Rules


class PacardyRules(Rules[Pacardy]):
    kind = "pacardy"
    title = "Pacardy"
    state = Pacardy
    options = PacardyOptions
    check = staticmethod(actions.check)
    actions = actions.ALL
    apply = staticmethod(play.apply)
    on_report = staticmethod(throws.hear)
    rewind = staticmethod(observations.rewind)
    questions = staticmethod(view.questions)
    rolls = staticmethod(view.rolls)
    scores = staticmethod(view.scores)
    points = staticmethod(view.points)
    unit = staticmethod(view.unit)
    went_home = staticmethod(view.went_home)
    settle = staticmethod(view.settle)
    signals = staticmethod(view.signals)
    story = staticmethod(view.story)
    view = staticmethod(view.view)

    def start(self, names: tuple[str, ...], options: PacardyOptions) -> Pacardy:
        seats = (Seat(STAKE.cents if options.money else 0),) * len(names)
        coins = (STAKE,) * len(names) + (NO_COINS,) if options.money else None
        first = Standing("dealing", 1, options.dealer, seats, coins)
        return Pacardy(names=names, options=options, first=first)

    def guide(self) -> Json:
        return {"deals": {n: view.deal(n) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}}
