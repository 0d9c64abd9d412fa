"""Returns to an earlier state, but keeps what no undo takes back: throws, and what was told."""

import msgspec
from msgspec.structs import replace

from companion.games.pacardy import account, observations, recent, replay
from companion.games.pacardy.events import CompactStruct, Start
from companion.games.pacardy.moment import mended, tidied, with_card
from companion.games.pacardy.observations import Observation
from companion.games.pacardy.state import Pacardy
from companion.games.rules import Rewind, Step

COUNT = "the count"


class Note(CompactStruct, frozen=True):
    """An action leaves a note if undoing it tells people something too."""

    card: tuple[int, int] | None = None
    """It changed the card of this roll and seat."""
    told: tuple[int, ...] | None = None
    """It said that each seat held this much more. Undone, that is unsaid, and no coin moves."""

    def stored(self) -> str:
        return msgspec.json.encode(self).decode()


def rewind(game: Pacardy, to: Pacardy, how: Rewind) -> Step[Pacardy]:
    game = account.opened(game)
    note = msgspec.json.decode(how.note, type=Note) if how.note else _unnoted(game, to, how)
    no_card = to.no_card if note.told is not None else game.no_card or to.no_card
    to = _with_observations(replace(_with_what_stays(game, to), no_card=no_card), how)
    sentence = f"{'Undone' if how.undoing else 'Done again'}: {how.text}."
    if note.card:
        to = with_card(game, to, note.card, sentence, how.moment)
    elif note.told is not None:
        gains = account.minus((), note.told) if how.undoing else note.told
        to = account.tell_cents(to, gains)
    elif to.now != game.now or account.covered_by_count(game, to):
        to = mended(game, to, sentence)
    elif game.mend and not account.owed(game):
        to = replace(to, mend=None)
    return Step(tidied(game, to), mends=note.told is None)


def _with_what_stays(game: Pacardy, to: Pacardy) -> Pacardy:
    return replace(
        to,
        next_roll=game.next_roll,
        next_question=game.next_question,
        next_start=game.next_start,
        recent_throws=recent.after_rewind(game, to),
        lull=to.lull or game.lull,
        told=game.told if game.options.coins else account.told(to),
        account=None,
        mend=game.mend,
        due=game.due,
        called=game.called,
        record=replace(to.record, read=game.record.read, asked=game.record.asked),
    )


def _with_observations(game: Pacardy, how: Rewind) -> Pacardy:
    for stored in how.observations:
        seen = msgspec.json.decode(stored, type=Observation)
        if hand := _hand_started_by(game, seen.start):
            seen = replace(seen, hand=hand, uncounted=False)
        elif how.undoing and seen.uncounted and game.now.phase == "over":
            continue  # A 7 had ended the game, so no hand goes on.
        if how.undoing and seen.hand < game.now.hand:
            # Two hands had been joined into one, and this throw belongs to the later one.
            seen = replace(seen, hand=game.now.hand, uncounted=game.now.phase == "dealing")
        game = observations.note(game, seen)
    return observations.place_waiting(game)


def _hand_started_by(game: Pacardy, start: int) -> int | None:
    for place, event in replay.backwards(game, end=game.marks.hand if start else 0):
        if isinstance(event, Start) and event.id <= start:
            return replay.state_before(game, place).hand if event.id == start else None
    return None


def _unnoted(game: Pacardy, to: Pacardy, how: Rewind) -> Note:
    """Gives the note for a card or a count that an older format stored without one."""
    old, new = game.now.seven, to.now.seven
    if how.text == COUNT:
        gains = account.minus(account.should_hold(to).cents, account.should_hold(game).cents)
        return Note(told=account.minus((), gains) if how.undoing else gains)
    if how.text.endswith("’s Pacardy card") and old and new and old.roll_id == new.roll_id:
        for seat in {*old.pacardy} ^ {*new.pacardy}:
            return Note(card=(old.roll_id, seat))
    return Note()
