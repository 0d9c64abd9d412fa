"""Counts each throw once, whoever reports it: the camera, the tray, a finger, or all three."""

from msgspec.structs import replace

from companion.games.pacardy import trail
from companion.games.pacardy.actions import EnterRoll
from companion.games.pacardy.observations import Observation, observe, same, seat_waiting
from companion.games.pacardy.state import SEVEN, Heard, Pacardy, Question, Roll, Start
from companion.games.reports import Dice, Report
from companion.games.rules import Moment, Step, aside

SAME_THROW_SECONDS = 3.0
LULL_SECONDS = 45.0
"""Longer than a player dithers over a card, shorter than a shuffle and a deal."""
_REMEMBERED = 6  # throws; a sensor's second word on one follows well within that many
_SENSORS = {"camera", "tray"}


def said(total: int) -> str:
    return f"an {total}" if total in (8, 11) else f"a {total}"


def new_roll(game: Pacardy, total: int, dice: Dice | None, source: str) -> tuple[Pacardy, Roll]:
    return replace(game, next_roll=game.next_roll + 1), Roll(game.next_roll, total, dice, source)


def settled(game: Pacardy, old: Roll | Question, new: Roll | Question | None) -> Pacardy:
    """Remembers that a throw is now another event, or was none."""
    heard = []
    for throw in game.heard:
        if not same(throw.event, old):
            heard.append(throw)
        elif new is not None:
            heard.append(replace(throw, event=new))
    return replace(game, heard=tuple(heard))


def _remember(game: Pacardy, throw: Heard) -> Pacardy:
    return replace(game, heard=(*game.heard, throw)[-_REMEMBERED:])


def _joined(game: Pacardy, throw: Heard, source: str, names: tuple[str, ...] = ()) -> Pacardy:
    wider = replace(throw, sources=(*throw.sources, source), names=throw.names + names)
    return replace(game, heard=tuple(wider if other is throw else other for other in game.heard))


def _stands(game: Pacardy, event: Roll | Question) -> bool:
    if any(same(event, roll) for roll in game.uncounted):
        return True
    return trail.place_of(game, type(event), event.id) is not None


def _just_now(game: Pacardy, source: str, time: float) -> list[Heard]:
    """The throws that a report from this source could be about."""
    return [
        throw
        for throw in game.heard
        if time - throw.time <= SAME_THROW_SECONDS
        and source not in throw.sources
        and _stands(game, throw.event)
    ]


def _may_be_seven(event: Roll | Question) -> bool:
    return isinstance(event, Question) or event.total == SEVEN


def _agrees(roll: Roll, dice: Dice) -> bool:
    return sorted(roll.dice) == sorted(dice) if roll.dice else roll.total == sum(dice)


def enter(game: Pacardy, action: EnterRoll, moment: Moment) -> Step[Pacardy]:
    """A roll entered by hand."""
    merges = action.sum == SEVEN and not action.another
    throws = _just_now(game, moment.source, moment.time) if merges else []
    throw = next((t for t in throws if _may_be_seven(t.event) and set(t.sources) <= _SENSORS), None)
    if throw is None:
        game, roll = new_roll(game, action.sum, action.dice, moment.source)
        game = _remember(game, Heard(roll, moment.time, (moment.source,)))
    elif isinstance(throw.event, Question):
        game, roll = new_roll(
            _joined(game, throw, moment.source), SEVEN, action.dice, moment.source
        )
        return _instead(game, throw.event, roll)
    else:
        game, roll = _joined(game, throw, moment.source), throw.event
        if game.now.phase != "dealing":
            return aside(game)
    if game.now.phase == "dealing":
        game = seat_waiting(trail.extend(replace(game, uncounted=()), [Start()]))
    return Step(trail.extend(game, [roll]), said(roll.total))


def hear(game: Pacardy, report: Report, moment: Moment) -> Step[Pacardy]:
    """A sensor's report."""
    step = _hear(game, report, moment.time)
    asked = [step.game.trail[place].event for place in step.game.marks.questions]
    return replace(step, question=getattr(asked[-1], "id", None) if asked else None)


def _hear(game: Pacardy, report: Report, time: float) -> Step[Pacardy]:
    names = () if report.throw is None else (f"{report.source} {report.throw}",)
    if own := next((t for t in game.heard if set(names) & set(t.names)), None):
        if isinstance(own.event, Roll):
            return aside(game)
        if _stands(game, own.event):
            if own.sources != (report.source,):
                return aside(game)
            heard = tuple(replace(t, time=time) if t is own else t for t in game.heard)
            return _revise(replace(game, heard=heard), own.event, report)
    if game.now.phase == "over" or (report.dice is None and not _worth_asking(game, report)):
        return aside(game)
    if throw := _same_throw(game, report, time):
        return _second_word(_joined(game, throw, report.source, names), throw, report)
    before = game.heard[-1].time if game.heard else time
    game, event = _event_of(game, report)
    game = _remember(game, Heard(event, time, (report.source,), names))
    if game.now.phase == "dealing":
        step = observe(game, Observation(game.now.hand, event, uncounted=True))
        return replace(step, revises=_may_be_seven(event))
    if time - before >= LULL_SECONDS:
        rolls = (e.id for _, e in trail.backwards(game, game.marks.hand) if isinstance(e, Roll))
        game = replace(game, lull=next(rolls, None))
    if isinstance(event, Roll) and event.total == SEVEN:
        return Step(trail.extend(game, [event]), said(SEVEN))
    return observe(game, Observation(game.now.hand, event))


def _worth_asking(game: Pacardy, doubt: Report) -> bool:
    return game.now.phase == "playing" and (doubt.totals is None or SEVEN in doubt.totals)


def _event_of(game: Pacardy, report: Report) -> tuple[Pacardy, Roll | Question]:
    if report.dice:
        return new_roll(game, sum(report.dice), report.dice, report.source)
    question = Question(game.next_question, report.guess, report.reason, report.source)
    return replace(game, next_question=game.next_question + 1), question


def _same_throw(game: Pacardy, report: Report, time: float) -> Heard | None:
    seven = report.dice is None or sum(report.dice) == SEVEN
    throws = [
        throw
        for throw in _just_now(game, report.source, time)
        if _SENSORS & set(throw.sources) or (seven and _may_be_seven(throw.event))
    ]
    agreeing = [
        throw
        for throw in throws
        if report.dice and isinstance(throw.event, Roll) and _agrees(throw.event, report.dice)
    ]
    return next(iter(agreeing or throws), None)


def _second_word(game: Pacardy, throw: Heard, report: Report) -> Step[Pacardy]:
    """Another source has reported this throw already."""
    first, by_hand = throw.event, not set(throw.sources) <= _SENSORS
    if report.dice is None or by_hand or game.now.phase == "dealing":
        return aside(game)
    if isinstance(first, Question):
        return _revise(game, first, report)
    if _agrees(first, report.dice):
        return aside(game)
    readings = ((first.source, first.dice or ()), (report.source, report.dice))
    reason = ", but ".join(f"the {who} read {' + '.join(map(str, dice))}" for who, dice in readings)
    game, question = _event_of(game, Report(source=report.source, guess=report.dice, reason=reason))
    return _instead(game, first, question)


def _revise(game: Pacardy, question: Question, report: Report) -> Step[Pacardy]:
    """A sensor knows more about a throw that is in question."""
    if report.dice:
        game, roll = new_roll(game, sum(report.dice), report.dice, report.source)
        return _instead(game, question, roll)
    if not _worth_asking(game, report):
        return _instead(game, question, None)
    return _instead(game, question, replace(question, guess=report.guess, reason=report.reason))


def _instead(game: Pacardy, old: Roll | Question, new: Roll | Question | None) -> Step[Pacardy]:
    game, place = settled(game, old, new), trail.place_of(game, type(old), old.id)
    if place is not None and new is not None:
        if isinstance(new, Roll) and new.total == SEVEN:
            return Step(trail.splice(game, place, 1, new), said(SEVEN))
        if isinstance(old, Roll) and old.total == SEVEN:
            return Step(trail.splice(game, place, 1, new), "doubting a 7", mends=True)
    return observe(game, Observation(game.now.hand, new, instead_of=old))
