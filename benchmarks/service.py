"""The service as a process: starting on years of games, and stopping with screens connected."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, ratio, timed
from benchmarks.taps import Tapper
from companion.table import Table
from harness.service import NAMES, Service

_STARTS = 9


def _with_games(folder: Path, games: int) -> Service:
    with closing(Table(folder / "data")) as table:
        for _ in range(games):
            table.start_game({"kind": "pacardy", "players": NAMES[:4], "options": {"hands": 1}})
            for total in (5, 8, 7, 4, 10, 6) * 4:
                table.act({"type": "roll", "total": total})
            table.act({"type": "win_hand", "player": 0})
    return Service(folder)


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, ExitStack() as closer:
        few, many = (_with_games(Path(folder, str(games)), games) for games in (10, 1000))
        starts: dict[Service, list[float]] = {few: [], many: []}
        for service in [few, many] * _STARTS:
            closer.callback(service.kill)
            service.stop()
            starts[service].append(timed(service.start))
        yield ratio("Start-up, 1,000 games to 10", median(starts[many]), median(starts[few]), 1.5)
        pages = [[timed(s.get, "/api/games") for s in (many, few)] for _ in range(300)]
        with_many, with_few = map(median, zip(*pages, strict=True))
        yield ratio("The history's first page, 1,000 games to 10", with_many, with_few, 1.5)
        few.start_game()
        Tapper(few.port, 40, closer).tap(7)
        yield Figure("Seconds to stop, with 40 screens", round(timed(few.stop), 2), 2)
