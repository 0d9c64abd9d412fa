"""Says what holds only for now: the 7 that is being paid, and what the last mend changed."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from companion.games.pacardy import account, replay
from companion.games.pacardy.events import Roll
from companion.games.pacardy.state import Mend, Pacardy
from companion.games.rules import Json, Moment

FRESH_SECONDS = 8.0
"""A 7 fills the screen for this long."""
PAYING_SECONDS = 20.0
"""With no sensor to see the next throw, play is taken to have gone on after this long."""
WATCHED_PAYING_SECONDS = 90.0
"""With one, people are paying until they throw again. After this long they have left off."""


def _seconds_left(game: Pacardy, moment: Moment, length: float | None = None) -> float:
    if game.due is None or game.called is None:
        return 0.0
    watched = moment.watched_since <= game.called
    length = length or (WATCHED_PAYING_SECONDS if watched else PAYING_SECONDS)
    return max(0.0, game.called + length - moment.time)


def moment_of_play(game: Pacardy, moment: Moment) -> Json:
    paying, fresh = _seconds_left(game, moment), _seconds_left(game, moment, FRESH_SECONDS)
    seven, mend = game.now.seven, game.mend
    ask_card: tuple[int, ...] = ()
    if seven and game.options.money and _is_newest(game, seven.roll_id):
        ask_card = seven.seats if paying else tuple(sorted({*seven.pacardy, *seven.broke}))
    return {
        "paying": paying > 0,
        "fresh": fresh > 0,
        "seconds": ceil(10 * (fresh or paying)) / 10,
        "ask_card": ask_card,
        "mend": mend and {"text": mend.text, "covered": mend.covered},
        "late": mend.late if mend and game.options.coins else None,
        "alone": mend.alone if mend else (),
    }


def _is_newest(game: Pacardy, roll_id: int) -> bool:
    return game.due == roll_id or _is_last_throw(game, roll_id)


def _is_last_throw(game: Pacardy, roll_id: int | None) -> bool:
    newest = replay.newest_throw(game)
    return isinstance(newest, Roll) and newest.id == roll_id


def mended(before: Pacardy, after: Pacardy, sentence: str) -> Pacardy:
    """Has the screens speak of a mend. A 7 stays due only if the mend has left it as it was."""
    old, new = before.now, after.now
    untouched = (old.hand, old.seats, old.seven) == (new.hand, new.seats, new.seven)
    due = before.due if untouched and _is_last_throw(after, before.due) else None
    return replace(after, due=due, mend=mend_of(before, after, sentence))


def mend_of(before: Pacardy, after: Pacardy, sentence: str, late: Sequence[int] = ()) -> Mend:
    """Adds to a mend's sentence whatever else people need to make sense of the money."""
    said, owed = [sentence], account.owed(before) or ()
    for gone in account.departures_that_stand(before, after):
        said.append(f"{after.names[gone.seat]} went home with {gone.cents}¢, and that stands.")
    if before.now.phase == "over" != after.now.phase:
        said.append("The game goes on.")
    if owed and account.owed(after):
        said.append("Earlier fixes count too.")
    earlier = account.plus(owed, [0] * len(after.names))
    return Mend(
        " ".join(said),
        covered=account.covered_by_count(before, after),
        late=tuple(late) if any(late) else None,
        alone=tuple(seat for seat, cents in enumerate(earlier) if not cents),
    )


def with_card(
    before: Pacardy, after: Pacardy, card: tuple[int, int], sentence: str, moment: Moment
) -> Pacardy:
    """Deals with a change to the card of a roll and a seat, by a tap, an undo or a redo."""
    followed = account.tell_card(before, after, *card)
    if followed is None:
        return mended(before, after, sentence)
    if _seconds_left(before, moment, FRESH_SECONDS):
        return followed
    gains = account.told_since(before, followed)
    late = account.plus(gains, (before.mend and before.mend.late) or ())
    if _seconds_left(before, moment):
        late = tuple(max(0, cents) for cents in late)  # The seat is still being told to pay.
    return replace(followed, mend=mend_of(before, followed, sentence, late))


def tidied(before: Pacardy, after: Pacardy) -> Pacardy:
    """Ends a change to an opened game, and forgets whatever has stopped being true."""
    after = account.closed(before, after)
    now, mend = after.now, after.mend
    if mend and mend is before.mend and (now != before.now or after.options != before.options):
        mend = Mend(mend.text) if after.told else None
    if not now.seven or now.seven.roll_id != after.due:
        after = replace(after, due=None, called=None)
    return replace(after, mend=mend, held=after.held and now.phase == "dealing")
