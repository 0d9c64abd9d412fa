"""Keeps Pacardy's 7s tally, and works out the penalties and the change."""

from companion.games.forms import FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.pacardy import account, actions, observations, play, summary, view
from companion.games.pacardy.coins import NO_COINS, STAKE
from companion.games.pacardy.state import GameState, Pacardy, PacardyOptions, Seat
from companion.games.rules import Json, Rules


class PacardyRules(Rules[Pacardy]):
    """The table calls Pacardy's rules through this class."""

    kind = "pacardy"
    title = "Pacardy"
    state = Pacardy
    options = PacardyOptions
    check = staticmethod(actions.check)
    actions = actions.ALL
    apply = staticmethod(play.apply)
    on_report = staticmethod(play.on_report)
    rewind = staticmethod(observations.rewind)
    hidden_by_recount = staticmethod(account.hidden_by_recount)
    points = staticmethod(summary.points)
    rolls = staticmethod(summary.rolls)
    scores = staticmethod(summary.scores)
    charts = staticmethod(summary.charts)
    unit = staticmethod(summary.unit)
    went_home = staticmethod(summary.went_home)
    due = staticmethod(view.due)
    questions = staticmethod(view.questions)
    describe_mend = staticmethod(view.describe_mend)
    signals = staticmethod(view.signals)
    view = staticmethod(view.view)

    def start(self, names: tuple[str, ...], options: PacardyOptions) -> Pacardy:
        seats = (Seat(STAKE.cents if options.money else 0),) * len(names)
        coins = (STAKE,) * len(names) + (NO_COINS,) if options.money else None
        first = GameState("dealing", 1, options.dealer, seats, coins)
        return Pacardy(names=names, options=options, first=first)

    def guide(self) -> Json:
        return {"deals": {n: view.deal(n) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}}
