"""Carries out the mends of the score sheet. Each edits the events, in whichever hand."""

from msgspec.structs import replace

from companion.errors import IllegalError, QuestionsOpenError
from companion.games.pacardy import account, actions, observations, replay, throws
from companion.games.pacardy.endings import require_hand, require_in
from companion.games.pacardy.events import (
    SEVEN,
    CoinsHeld,
    CoinsKept,
    Question,
    Roll,
    Start,
    Win,
    with_article,
)
from companion.games.pacardy.moment import mended, with_card
from companion.games.pacardy.recent import note_replaced, note_tapped
from companion.games.pacardy.state import Pacardy
from companion.games.pacardy.undo import Note
from companion.games.rules import Moment, Step, passive_step
from companion.games.same_throw import SENSORS


def _mend(before: Pacardy, after: Pacardy, text: str, sentence: str) -> Step[Pacardy]:
    return Step(mended(before, after, sentence), text, mends=True)


def _hand_number(game: Pacardy, place: int) -> int:
    return len(replay.places(game, Start, end=place + 1))


def _where(game: Pacardy, place: int) -> str:
    """Names the hand of a place, unless that is the hand in play."""
    in_play = game.now.mendable and place >= game.marks.hand
    return "" if in_play else f" in hand {_hand_number(game, place)}"


def find_roll(game: Pacardy, roll_id: int) -> tuple[int, Roll]:
    place = replay.place_of(game, Roll, roll_id)
    if place is None or not isinstance(roll := game.entries[place].event, Roll):
        raise IllegalError(f"Roll {roll_id} is not in this game.")
    return place, roll


def open_seven(game: Pacardy) -> int:
    if game.now.seven is None:
        raise IllegalError("There is no open 7 to play a Pacardy card on.")
    return game.now.seven.roll_id


def _find_start(game: Pacardy, hand: int | None) -> int:
    """Returns the place of a hand's start. By default, that is the hand in play."""
    starts = replay.places(game, Start)
    if hand is None and (game.now.phase == "dealing" or not starts):
        raise IllegalError("No hand is in play. Name the `hand` that you mean.")
    if hand is not None and hand > len(starts):
        raise IllegalError(f"Hand {hand} has not been played.")
    return starts[hand - 1 if hand else -1]


def _place_after(game: Pacardy, roll_id: int, hand: int | None) -> int:
    if not roll_id:
        return _find_start(game, hand) + 1
    place = find_roll(game, roll_id)[0]
    if hand is not None and hand != _hand_number(game, place):
        raise IllegalError(f"Roll {roll_id} is not in hand {hand}.")
    return place + 1


def _past_rows(game: Pacardy, place: int, rows: int) -> int:
    """Moves a place past that many rows of the sheet, but past no roll and not out of its hand."""
    while rows and place < len(game.entries):
        event = game.entries[place].event
        if isinstance(event, Roll | Win | Start):
            break
        place, rows = place + 1, rows - (not isinstance(event, CoinsHeld | CoinsKept))
    return place


def pacardy(game: Pacardy, action: actions.PlayPacardy, moment: Moment) -> Step[Pacardy]:
    place, roll = find_roll(game, action.roll_id or open_seven(game))
    seat, name, then = action.player, game.names[action.player], game.entries[place].after
    if roll.total != SEVEN:
        raise IllegalError(f"Roll {roll.id} was {with_article(roll.total)}, not a 7.")
    if then and then.seven and seat not in (*then.seven.seats, *roll.cards):
        raise IllegalError(f"{name} was no longer playing at that 7.")
    if (seat in roll.cards) == action.played:
        return passive_step(game)
    after = replay.splice(
        game, place, 1, replace(roll, cards=tuple(sorted({*roll.cards} ^ {seat})))
    )
    seven = f"the 7 for {then.seven.price}¢" if then and then.seven else "a 7"
    played = "played a" if action.played else "played no"
    sentence = f"{name} {played} Pacardy card on {seven}{_where(game, place)}."
    card = f"{name}’s Pacardy card"
    return Step(
        with_card(game, after, (roll.id, seat), sentence, moment),
        card if action.played else f"taking back {card}",
        mends=True,
        note=Note(card=(roll.id, seat)).stored(),
    )


def correct(game: Pacardy, action: actions.Correct, moment: Moment) -> Step[Pacardy]:
    place, roll = find_roll(game, action.roll_id)
    was, where = with_article(roll.total), _where(game, place)
    read = roll.source in SENSORS and not roll.answered
    if read and roll.read_as is None and (action.strike or action.dice != roll.dice):
        game = throws.recorded(game, "corrected")
    if action.strike:
        after = replay.splice(game, place, 1)
        return _mend(game, after, f"removing {was}", f"{was.capitalize()} was removed{where}.")
    faces = (roll.read_as or roll.dice) if read else None
    as_read = faces and action.dice and sorted(faces) == sorted(action.dice)
    right = replace(roll, total=action.sum, dice=action.dice, read_as=None if as_read else faces)
    after = note_replaced(replay.splice(game, place, 1, right), roll, right)
    now = with_article(right.total)
    return _mend(game, after, f"changing {was} to {now}", f"{was.capitalize()}{where} was {now}.")


def insert_roll(game: Pacardy, action: actions.InsertRoll, moment: Moment) -> Step[Pacardy]:
    place = _past_rows(game, _place_after(game, action.after_roll_id, action.hand), action.past)
    after, roll = throws.new_roll(game, action.sum, action.dice, "manual")
    after = replay.splice(throws.recorded_by_hand(after, moment), place, 0, roll)
    sentence = f"A missed {roll.total} was added{_where(after, place)}."
    return _mend(game, after, f"adding a missed {roll.total}", sentence)


def start_at(game: Pacardy, action: actions.StartAt, moment: Moment) -> Step[Pacardy]:
    place = find_roll(game, action.roll_id)[0]
    start = replay.hand_around(game, place).start
    idle = [n for kind in (Roll, Question) for n in replay.places(game, kind, start, place)]
    if not idle:
        return passive_step(game)
    hand = _hand_number(game, place)
    rolls = "roll" if len(idle) == 1 else f"{len(idle)} rolls"
    sentence = f"The first {rolls} came before hand {hand} began."
    return _mend(game, replay.without(game, idle), f"starting hand {hand} later", sentence)


def win_hand(game: Pacardy, action: actions.WinHand, moment: Moment) -> Step[Pacardy]:
    before, after_roll_id = game, action.after_roll_id
    if game.now.phase == "dealing" and game.options.start_on_seven and game.uncounted:
        game = game if after_roll_id is not None else observations.start_hand(game, game.uncounted)
    if observations.open_questions(game):
        raise QuestionsOpenError("Answer the question about the dice first: it may have been a 7.")
    win = Win(action.player, action.by_pacardy)
    if after_roll_id is not None:
        place = _place_after(game, after_roll_id, action.hand)
    elif action.by_pacardy and game.now.ended_by == "seven" and action.player is not None:
        require_in(game, replay.state_before(game, game.marks.sevens[-1]), action.player)
        place = game.marks.sevens[-1] + 1
    else:
        require_hand(game.now)
        place = len(game.entries)
    won, place = _end_hand(replace(game, lull=None), place, win, action.past)
    told = account.tell_win(before, won, place)
    if action.by_pacardy and place == len(won.entries) - 1 and (seven := replay.newest_throw(game)):
        told = note_tapped(told, seven, moment)
    hand = _hand_number(won, place)
    who = "the end of" if action.player is None else f"{game.names[action.player]} winning"
    if place == len(won.entries) - 1 and not action.by_pacardy:
        return Step(told, f"{who} hand {hand}")
    return _mend(before, told, f"{who} hand {hand}", _who_won(won, place))


def _end_hand(game: Pacardy, place: int, win: Win, past: int | None = None) -> tuple[Pacardy, int]:
    """Ends a hand before its next roll from `place` on. Returns the place of the win too."""
    hand = replay.hand_around(game, place - 1)
    if later := replay.places(game, Roll, place, hand.stop):
        game, start = observations.new_start(game, implied=True)
        place = later[0] if past is None else _past_rows(game, place, past)
        won = replay.splice(game, place, 0, replace(win, late=True), start)
    elif wins := replay.places(game, Win, hand.start, hand.stop):
        if not game.entries[wins[0]].void:
            raise IllegalError("The hand already ends there. Change its winner instead.")
        won, place = replay.splice(game, wins[0], 1, win), wins[0]
    else:
        # What was done once the game was over stays after the win.
        ends = (n for n in range(place, hand.stop) if _is_over(game, n + 1))
        place = next(ends, hand.stop)
        won = replay.splice(game, place, 0, win)
    _require_legal(won, place, win)
    return won, place


def _is_over(game: Pacardy, place: int) -> bool:
    return replay.state_before(game, place).phase == "over"


def _require_legal(game: Pacardy, place: int, win: Win) -> None:
    """Refuses a new win that is wrong in itself. One in a game that has ended early is kept."""
    reason, then = game.entries[place].void, replay.state_before(game, place)
    if reason and then.phase != "over":
        raise IllegalError(reason)
    if not reason and win.by_pacardy and then.seven is None:
        raise IllegalError("There is no open 7 to play a Pacardy card on.")


def _who_won(game: Pacardy, place: int, *, pot_is_there: bool = True) -> str:
    win, now, hand = game.entries[place].event, game.entries[place].after, _hand_number(game, place)
    if not isinstance(win, Win) or win.seat is None:
        return f"Hand {hand} ended earlier."
    how = " with a Pacardy card" if win.by_pacardy else ""
    takes = game.options.money and pot_is_there and not account.is_fixed(game, place, win.seat)
    pot = f", and takes its pot of {now.won.cents}¢" if takes and now and now.won else ""
    return f"{game.names[win.seat]} won hand {hand}{how}{pot}."


def _find_win(game: Pacardy, hand: int | None) -> tuple[int, Win]:
    if hand is None:
        found = replay.places(game, Win)[-1:]
    else:
        start = _find_start(game, hand)
        found = replay.places(game, Win, start, replay.hand_around(game, start).stop)
    if not found or not isinstance(win := game.entries[found[0]].event, Win):
        raise IllegalError("There is no winner of a hand to change.")
    return found[0], win


def correct_win(game: Pacardy, action: actions.CorrectWin, moment: Moment) -> Step[Pacardy]:
    place, old = _find_win(game, action.hand)
    hand = _hand_number(game, place)
    text, next_start = f"changing the winner of hand {hand}", replay.places(game, Start, place)[:1]
    if action.strike:
        joined = replay.without(game, [place, *next_start])
        if not next_start:
            joined = replay.add_throws(observations.forget_uncounted(joined), game.uncounted)
        return _mend(game, joined, text, f"Nobody had won hand {hand}, so it went on.")
    seat = old.seat if action.player is None else action.player
    by_pacardy = old.by_pacardy if action.by_pacardy is None else action.by_pacardy
    win = replace(old, seat=seat, by_pacardy=by_pacardy)
    if action.after_roll_id is not None:
        joined = replay.without(game, [place, *next_start])
        after, place = _end_hand(joined, _place_after(joined, action.after_roll_id, hand), win)
    elif win == old:
        return passive_step(game)
    else:
        after = replay.splice(game, place, 1, win)
        _require_legal(after, place, win)
    gone = account.departures_that_stand(game, after)
    return _mend(game, after, text, _who_won(after, place, pot_is_there=not gone))
