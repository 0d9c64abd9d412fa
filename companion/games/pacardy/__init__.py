"""Keeps Pacardy's 7s tally, and works out the penalties and the change."""

from companion.games.forms import FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.pacardy import account, actions, moment, play, sheet, summary, undo, view
from companion.games.pacardy.coins import NO_COINS, stake_in_coins
from companion.games.pacardy.state import GameState, Pacardy, PacardyOptions, Seat
from companion.games.rules import Json, Rules


class PacardyRules(Rules[Pacardy]):
    kind = "pacardy"
    title = "Pacardy"
    state = Pacardy
    options = PacardyOptions
    check = staticmethod(actions.check)
    actions = actions.ALL
    apply = staticmethod(play.apply)
    on_report = staticmethod(play.on_report)
    rewind = staticmethod(undo.rewind)
    hidden_by_recount = staticmethod(account.covered_by_count)
    correct_winner = staticmethod(play.correct_winner)
    moment_of_play = staticmethod(moment.moment_of_play)
    sheet = staticmethod(sheet.sheet)
    record = staticmethod(summary.record)
    points = staticmethod(summary.points)
    rolls = staticmethod(summary.rolls)
    scores = staticmethod(summary.scores)
    charts = staticmethod(summary.charts)
    unit = staticmethod(summary.unit)
    went_home = staticmethod(summary.went_home)
    came_late = staticmethod(summary.came_late)
    due = staticmethod(view.due)
    questions = staticmethod(view.questions)
    describe_mend = staticmethod(view.describe_mend)
    signals = staticmethod(view.signals)
    view = staticmethod(view.view)

    def start(self, names: tuple[str, ...], options: PacardyOptions) -> Pacardy:
        seats = (Seat(options.stake if options.money else 0),) * len(names)
        coins = (
            (stake_in_coins(options.stake),) * len(names) + (NO_COINS,) if options.coins else None
        )
        first = GameState("dealing", 1, options.dealer, seats, coins)
        return Pacardy(names=names, options=options, first=first)

    def guide(self) -> Json:
        return {"deals": {n: view.deal(n) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}}
