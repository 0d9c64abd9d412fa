"""Counts each throw once, whoever reports it: the camera, the tray, a finger, or all three."""

from msgspec.structs import replace

from companion.errors import StaleError
from companion.games import same_throw
from companion.games.pacardy import replay
from companion.games.pacardy.actions import EnterRoll
from companion.games.pacardy.events import SEVEN, Question, Roll, ThrowEvent, is_seven, same
from companion.games.pacardy.observations import observe, start_hand
from companion.games.pacardy.state import Pacardy, RecentThrow, StepWithCall
from companion.games.reports import Dice, Report
from companion.games.rules import Moment, Step, passive_step

LULL_SECONDS = 45.0
"""A lull is longer than a player dithers over a card, and shorter than a shuffle and a deal."""
AUTO_START_ROLLS, AUTO_START_SECONDS = 3, 30.0
_RECENT_THROWS = 6  # A sensor's second report of a throw comes well within this many throws.
_LONG_AGO = -1e9


def with_article(total: int) -> str:
    return f"an {total}" if total in (8, 11) else f"a {total}"


def new_roll(game: Pacardy, total: int, dice: Dice | None, source: str) -> tuple[Pacardy, Roll]:
    return replace(game, next_roll=game.next_roll + 1), Roll(game.next_roll, total, dice, source)


def _new_question(
    game: Pacardy, guess: Dice | None, reason: str, source: str
) -> tuple[Pacardy, Question]:
    question = Question(game.next_question, guess, reason, source, before_roll=game.next_roll)
    return replace(game, next_question=game.next_question + 1), question


def note_replaced(game: Pacardy, old: ThrowEvent, new: ThrowEvent | None) -> Pacardy:
    """Remembers that a recent throw is now another event, or was none."""
    recent_throws = []
    for throw in game.recent_throws:
        if not same(throw.event, old):
            recent_throws.append(throw)
        elif new is not None:
            recent_throws.append(replace(throw, event=new))
    return replace(game, recent_throws=tuple(recent_throws))


def _note_recent(game: Pacardy, throw: RecentThrow) -> Pacardy:
    """Notes a new throw, or more about a recent one."""
    recent_throws = [
        throw if same(other.event, throw.event) else other for other in game.recent_throws
    ]
    return replace(
        game,
        recent_throws=tuple(recent_throws if throw in recent_throws else [*recent_throws, throw])[
            -_RECENT_THROWS:
        ],
    )


def _recent_throw(game: Pacardy, event: ThrowEvent) -> RecentThrow:
    """Returns what is remembered of a throw, with the event as it stands now."""
    known = next((throw for throw in game.recent_throws if same(throw.event, event)), None)
    return replace(known, event=event) if known else RecentThrow(event, _LONG_AGO, (event.source,))


def note_tapped(game: Pacardy, event: ThrowEvent, moment: Moment) -> Pacardy:
    """Remembers that a person has confirmed a throw."""
    throw = _recent_throw(game, event)
    sources = (*throw.sources, moment.source)
    return _note_recent(game, replace(throw, sources=sources, tapped=moment.time))


def _current(game: Pacardy, event: ThrowEvent) -> ThrowEvent | None:
    """Returns a throw as it stands now, unless it has been undone or its hand is over."""
    if game.now.phase == "dealing":
        return next((throw for throw in game.uncounted if same(throw, event)), None)
    events = (e for _, e in replay.backwards(game, game.marks.hand) if isinstance(e, ThrowEvent))
    return next((throw for throw in events if same(throw, event)), None)


def _newest(game: Pacardy) -> RecentThrow | None:
    if game.now.phase == "dealing":
        return _recent_throw(game, game.uncounted[-1]) if game.uncounted else None
    events = (e for _, e in replay.backwards(game, game.marks.hand) if isinstance(e, ThrowEvent))
    return next((_recent_throw(game, event) for event in events), None)


def start_and_call(
    game: Pacardy, counted: list[ThrowEvent], *, implied: bool = False
) -> StepWithCall:
    """Starts the hand with these throws. If the last is a 7, it is called; earlier 7s are owed."""
    started, call = start_hand(game, counted, implied=implied), None
    place = replay.place_of(started, Roll, counted[-1].id) if is_seven(counted[-1]) else None
    if place is not None:
        call = (replay.state_before(started, place), replay.state_before(started, place + 1))
    owes = started.now.sevens > bool(call)
    return StepWithCall(started, f"starting hand {game.now.hand}", mends=owes, call=call)


def enter(game: Pacardy, action: EnterRoll, moment: Moment) -> Step[Pacardy]:
    """Takes a roll that was entered by hand."""
    dealing = game.now.phase == "dealing"
    newest = _newest(game) if action.sum == SEVEN and not action.another else None
    if newest and game.now.phase != "over":
        asked_about = dealing or newest.total is None
        if same_throw.tap_confirms(newest, SEVEN, moment, asked_about=asked_about):
            return _confirm(note_tapped(game, newest.event, moment), newest.event, action, moment)
        if action.guard and same_throw.tap_may_repeat(newest, SEVEN, moment):
            raise StaleError("A 7 was counted a moment ago.")
    game, roll = new_roll(game, action.sum, action.dice, moment.source)
    game = _note_recent(replace(game, due=None), RecentThrow(roll, moment.time, (moment.source,)))
    if dealing:
        return replace(start_and_call(game, [*game.uncounted, roll]), text=with_article(roll.total))
    return Step(replay.extend(game, [roll]), with_article(roll.total))


def _confirm(game: Pacardy, newest: ThrowEvent, action: EnterRoll, moment: Moment) -> Step[Pacardy]:
    """Takes a tapped 7 as confirming the sensors' newest throw."""
    seven = newest
    if isinstance(newest, Question):
        game, seven = new_roll(game, SEVEN, action.dice, moment.source)
    if game.now.phase == "dealing":
        game = note_replaced(game, newest, seven)
        return replace(
            start_and_call(game, [*game.uncounted[:-1], seven]), text=with_article(SEVEN)
        )
    return passive_step(game) if seven is newest else _replace_throw(game, newest, seven)


def on_report(game: Pacardy, report: Report, moment: Moment) -> Step[Pacardy]:
    """Takes a sensor's report."""
    step = _take_report(game, report, moment)
    if step.game.options.auto_start and step.game.now.phase == "dealing" and step.observation:
        return _auto_start(step, moment)
    return step


def _take_report(game: Pacardy, report: Report, moment: Moment) -> Step[Pacardy]:
    names = () if report.throw is None else (f"{report.source} {report.throw}",)
    if own := next((throw for throw in game.recent_throws if set(names) & set(throw.names)), None):
        if isinstance(own.event, Roll):
            return passive_step(game)
        if isinstance(question := _current(game, own.event), Question):
            if own.sources != (report.source,):
                return passive_step(game)
            return _revise(_note_recent(game, replace(own, time=moment.time)), question, report)
    if game.now.phase == "over" or not _worth_taking(report):
        return passive_step(game)
    newest = _newest(game)
    recent = [
        _recent_throw(game, event) for t in game.recent_throws if (event := _current(game, t.event))
    ]
    if throw := same_throw.report_confirms(recent, newest, report, moment, SEVEN):
        wider = replace(throw, sources=(*throw.sources, report.source), names=throw.names + names)
        return _second_report(_note_recent(game, wider), throw, report)
    again = newest is not None and same_throw.report_may_repeat(newest, report, moment, SEVEN)
    game, event = _event_of(_note_lull(game, moment), report, again=again)
    game = _note_recent(game, RecentThrow(event, moment.time, (report.source,), names))
    if is_seven(event) and game.now.phase == "playing":
        return Step(replay.extend(game, [event]), with_article(SEVEN))
    return _observe(game if again else replace(game, due=None), event)


def _worth_taking(report: Report) -> bool:
    """Says whether to take a report. A doubt that can't be a 7 is not worth a question."""
    return report.dice is not None or report.totals is None or SEVEN in report.totals


def _event_of(game: Pacardy, report: Report, *, again: bool) -> tuple[Pacardy, ThrowEvent]:
    if report.dice and not again:
        return new_roll(game, sum(report.dice), report.dice, report.source)
    game, question = _new_question(game, report.guess, report.reason, report.source)
    question = replace(question, again=again)
    return game, _seen_again(question, report) if report.dice else question


def _seen_again(question: Question, report: Report) -> Question:
    reason = f"the {report.source} read a 7 just after one was tapped"
    return replace(question, guess=report.dice, reason=reason)


def _note_lull(game: Pacardy, moment: Moment) -> Pacardy:
    """Notes a pause as long as a shuffle, if the sensor was watching all through it."""
    if game.now.phase != "playing" or not game.recent_throws:
        return game
    still_since = max(moment.watching_since, *(throw.time for throw in game.recent_throws))
    if moment.time - still_since < LULL_SECONDS:
        return game
    rolls = (e.id for _, e in replay.backwards(game, game.marks.hand) if isinstance(e, Roll))
    return replace(game, lull=next(rolls, None))


def _auto_start(step: Step[Pacardy], moment: Moment) -> Step[Pacardy]:
    """Starts the hand once rolls come at the pace of play, and asks about any 7 before them."""
    game = step.game
    quick = [
        throw
        for throw in game.uncounted
        if moment.time - _recent_throw(game, throw).time <= AUTO_START_SECONDS
    ]
    if sum(isinstance(throw, Roll) for throw in quick) < AUTO_START_ROLLS:
        return step
    earlier: list[ThrowEvent] = []
    for throw in game.uncounted:
        if isinstance(throw, Roll) and throw.total == SEVEN and throw not in quick:
            reason = "this 7 was rolled before the hand seemed to start"
            game, question = _new_question(game, throw.dice, reason, throw.source)
            earlier.append(replace(question, before_roll=throw.id))
    started = start_and_call(game, [*earlier, *quick], implied=True)
    return replace(started, observation=step.observation, question=step.question)


def _second_report(game: Pacardy, throw: RecentThrow, report: Report) -> Step[Pacardy]:
    """Takes a report of a throw that another source has reported already."""
    first = throw.event
    if report.dice is None or same_throw.was_tapped(throw):
        return passive_step(game)
    if isinstance(first, Question):
        return _revise(game, first, report)
    if same_throw.agrees(throw, report.dice):
        return passive_step(game)
    readings = ((first.source, first.dice or ()), (report.source, report.dice))
    reason = ", but ".join(f"the {who} read {' + '.join(map(str, dice))}" for who, dice in readings)
    game, question = _new_question(game, report.dice, reason, report.source)
    return _replace_throw(game, first, replace(question, before_roll=first.id))


def _revise(game: Pacardy, question: Question, report: Report) -> Step[Pacardy]:
    """Takes a sensor's new report of a throw that is in question."""
    if report.dice and question.again and sum(report.dice) == SEVEN:
        return _replace_throw(game, question, _seen_again(question, report))
    if report.dice:
        game, roll = new_roll(game, sum(report.dice), report.dice, report.source)
        return _replace_throw(game, question, roll)
    if not _worth_taking(report):
        return _replace_throw(game, question, None)
    return _replace_throw(
        game, question, replace(question, guess=report.guess, reason=report.reason)
    )


def _replace_throw(game: Pacardy, old: ThrowEvent, new: ThrowEvent | None) -> Step[Pacardy]:
    """Puts one throw in the place of another. The step can be undone if it moves money."""
    game, place = note_replaced(game, old, new), replay.place_of(game, type(old), old.id)
    if place is None or new is None or not (is_seven(old) or is_seven(new)):
        return _observe(game, new, instead_of=old)
    changed = replay.splice(game, place, 1, new)
    if is_seven(new):
        return Step(changed, with_article(SEVEN), mends=is_late(game, place))
    return Step(changed, "doubting a 7", mends=True, question=new.id)


def is_late(game: Pacardy, place: int) -> bool:
    """Says whether money has been paid, counted or taken home since that place."""
    return (game.marks.last_change or 0) > place


def _observe(
    game: Pacardy, event: ThrowEvent | None, instead_of: ThrowEvent | None = None
) -> Step[Pacardy]:
    question = event.id if isinstance(event, Question) else None
    return replace(observe(game, event, instead_of), revises=is_seven(event), question=question)
