"""The latest change of money, as before and after. It is folded from the edits."""

from msgspec import Struct
from msgspec.structs import replace

from companion.games.game import Game
from companion.games.pacardy.coins import Purses
from companion.games.pacardy.rows import Count, Question, Roll, Throw, Win, is_seven
from companion.games.pacardy.score import paid_out
from companion.games.pacardy.standing import Score, Seats, Seven
from companion.games.rows import Edit, Row
from companion.words import Message

Pacardy = Game[Score]


class Fix(Struct, frozen=True):
    message: Message
    undone: bool
    hidden_by: int | None
    """The id of a later count, because of which the correction moved no money."""
    reached_others: bool = False
    """One player's count changed what others should hold, which `was` does not show."""


class Shown(Struct, frozen=True):
    was: tuple[int, ...] | None = None
    cause: str | None = None
    coins: Purses | None = None
    """The purses before the latest 7, win or last pot."""
    fix: Fix | None = None
    due: int | None = None
    """The 7 that was called as it was rolled, until a throw or a correction follows."""
    called: float = 0.0
    screen: str | None = None
    """Where that 7 was tapped."""
    no_card: tuple[int, Seats] = (0, ())
    """A 7's id, and those whom it broke who have said that they hold no card."""
    counted: bool = False
    """Everyone has counted since the money last changed."""


def shown(game: Pacardy) -> Shown:
    return game.shown or Shown()


def could_save(now: Score, said: Shown) -> Seats:
    """Returns the seats that the open 7 broke, and that have not yet had their say."""
    seven = now.seven
    if not (seven and seven.broke and now.hand_is_open and now.options.money):
        return ()
    spoken = seven.counted + (said.no_card[1] if said.no_card[0] == seven.roll_id else ())
    return tuple(seat for seat in seven.broke if now.seats[seat].broke and seat not in spoken)


def should_hold(now: Score, said: Shown) -> Score:
    """Returns the score without a last pot that a card could still win back."""
    return now if now.ending is None or could_save(now, said) else paid_out(now)


def _cents(score: Score) -> tuple[int, ...] | None:
    return score.cents if score.options.money else None


def newest_seven(game: Pacardy) -> Seven | None:
    """Returns the open 7, unless a throw that is surely another has followed it."""
    seven = game.score.seven
    for line in game.backwards() if seven else ():
        again = isinstance(line.row, Question) and line.row.again
        if isinstance(line.row, Throw) and not again:
            return seven if seven and line.row.id == seven.roll_id else None
    return None


def follow(before: Pacardy, after: Pacardy, edit: Edit[Row]) -> Shown:
    old, now, seven = shown(before), after.score, after.score.seven
    card = _is_card_on_open_seven(before, edit)
    said = replace(old, no_card=(0, ())) if card else old
    if seven and edit.confirmed:
        earlier = old.no_card[1] if old.no_card[0] == seven.roll_id else ()
        said = replace(said, no_card=(seven.roll_id, earlier + edit.confirmed))
    then = should_hold(before.score, old)
    held, holds = _cents(then), _cents(should_hold(now, said))
    if edit.effect == "clear":
        counted = len(edit.confirmed) == len(now.seats) or (old.counted and held == holds)
        return _cleared(replace(said, counted=counted), edit, held, holds)
    said = replace(said, counted=old.counted and held == holds)
    if edit.effect == "play":
        return _played(said, edit, held, holds, then.coins)
    pot_given = before.score.ending and not could_save(before.score, old)
    hidden_by = _count_that_hides(before, after)
    if card and old.was and not pot_given and not hidden_by:
        return said
    moved = (held, before.score.sevens, before.score.hand) != (holds, now.sevens, now.hand)
    if old.due:
        newest = newest_seven(after)
        stands = not moved and newest and old.due == newest.roll_id
        said = said if stands else replace(said, due=None)
    if edit.label and (moved or hidden_by):
        said = replace(said, fix=Fix(edit.label, edit.effect == "undo", hidden_by))
    if held is None or holds is None or len(held) != len(holds):
        return replace(said, was=None, cause=None)
    if held == holds or old.cause == "fix":
        return said
    return replace(said, was=held, cause="fix")


def _cleared(said: Shown, edit: Edit[Row], held: Seats | None, holds: Seats | None) -> Shown:
    said = replace(said, was=None, cause=None, fix=None)
    if edit.confirmed:
        return replace(said, due=None)
    changed = sum(a != b for a, b in zip(held or (), holds or (), strict=False))
    if edit.label and changed > 1:
        return replace(said, due=None, fix=Fix(edit.label, False, None, reached_others=True))
    return said


def _played(
    said: Shown, edit: Edit[Row], held: Seats | None, holds: Seats | None, coins: Purses | None
) -> Shown:
    for row in edit.put:
        if is_seven(row) or isinstance(row, Win):
            due, cause = (row.id, "seven") if is_seven(row) else (None, "win")
            played = Shown(held, cause if held else None, coins, no_card=said.no_card)
            return replace(played, due=due, called=edit.time, screen=edit.screen)
    return said if held == holds else replace(said, was=held, cause="pot", coins=coins, fix=None)


def _is_card_on_open_seven(before: Pacardy, edit: Edit[Row]) -> bool:
    seven = before.score.seven
    match edit.put:
        case (Roll() as roll,) if seven and roll.id == seven.roll_id and is_seven(roll):
            old = before.lines[before.index(roll.id) or 0].row
            return isinstance(old, Roll) and old.cards != roll.cards
    return False


def _count_that_hides(before: Pacardy, after: Pacardy) -> int | None:
    """Returns the first count before which the edit changed what a counted seat held."""
    first = after.changes[-1][1]
    old, new = (
        {
            line.row.id: [
                held
                for held, found in zip(game.score_before(n).cents, line.row.cents, strict=False)
                if found is not None
            ]
            for n, line in enumerate(game.lines[first:], first)
            if isinstance(line.row, Count) and not line.void
        }
        for game in (before, after)
    )
    return next((id for id, cents in new.items() if old.get(id, cents) != cents), None)
