"""What the panel's buttons do, and what hooks hear of a game of Pacardy."""

from companion.games.pacardy.rows import SEVEN, Roll, Win
from companion.games.pacardy.shown import Pacardy, could_save, newest_seven, shown
from companion.games.rows import Edit, Json, Row
from companion.games.rules import Signals


def signals(game: Pacardy, moment: Json) -> Signals:
    now = game.score
    # A slap that comes before its 7 is reported or pressed must not land on the 7 before.
    live = newest_seven(game) if now.options.money else None
    may_cover, carded = (live.seats, live.pacardy) if live else ((), ())
    may_cover = () if moment["ask_which_seven"] else may_cover
    may_win = (now.playing if now.phase == "playing" else ()) + carded
    return Signals(
        rolling=now.phase == "playing" or (now.phase == "dealing" and now.options.start_on_seven),
        tally=0 if now.ending else now.sevens,
        rolls=now.rolls,
        press={"type": "roll", "total": SEVEN, "guard": True},
        hold=_long_press(game),
        hand=now.hand,
        seats=tuple(
            (
                {"type": "pacardy", "player": seat} if seat in may_cover else None,
                {"type": "win_hand", "player": seat, "by_pacardy": seat in carded}
                if seat in may_win
                else None,
            )
            for seat in range(len(now.seats))
        ),
    )


def _long_press(game: Pacardy) -> tuple[Json, ...] | None:
    """Moves the game on as far as it can go without a winner's name."""
    now = game.score
    if now.ending:
        return ({"type": "no_card"},) if could_save(now, shown(game)) else None
    types = ["dismiss_questions"] if now.questions else []
    if now.dealt and not now.options.money:
        types += ["win_hand"] if now.is_last_hand else ["win_hand", "start_hand"]
    return tuple({"type": each} for each in (types if now.dealt else [*types, "start_hand"]))


def events(before: Pacardy, after: Pacardy, edit: Edit[Row]) -> list[Json]:
    """Only the rows that an edit puts are news. Those that it scores again are not."""
    old, new = (_facts(game, edit) for game in (before, after))
    news = [] if edit.effect == "undo" else [new[key] for key in new if key not in old]
    seats = zip(before.score.seats, after.score.seats, strict=False)
    news += [("broke", n, None) for n, (was, now) in enumerate(seats) if now.broke > was.broke]
    return [{"event": event, "player": player, "cents": cents} for event, player, cents in news]


def _facts(game: Pacardy, edit: Edit[Row]) -> dict[object, tuple[str, int | None, int | None]]:
    facts: dict[object, tuple[str, int | None, int | None]] = {}
    for index in (game.index(row.id) for row in edit.put):
        if index is None or (line := game.lines[index]).void:
            continue
        row, seven, won = line.row, line.score.seven, line.score.won
        if isinstance(row, Roll) and seven and seven.roll_id == row.id:
            facts[row.id] = "seven", None, seven.price
            facts |= {(row.id, seat): ("card", seat, seven.price) for seat in seven.pacardy}
        elif won and (isinstance(row, Win) or won is not game.score_before(index).won):
            facts[row.id, won.player] = "win", won.player, won.cents
    return facts
