"""Measures the service's start on years of games, its stalled guests, and its stop."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, ratio, timed
from benchmarks.taps import Tapper
from companion.table import Table
from harness.service import NAMES, Service

_STARTS, _TAPS = 9, 100


def _with_games(folder: Path, games: int) -> Service:
    with closing(Table(folder / "data")) as table:
        for _ in range(games):
            table.start_game({"kind": "pacardy", "players": NAMES[:4], "options": {"hands": 1}})
            for total in (5, 8, 7, 4, 10, 6) * 4:
                table.act({"type": "roll", "total": total})
            table.act({"type": "win_hand", "player": 0})
    return Service(folder)


def _among_stalled_guests(service: Service) -> Figure:
    """Guests ask again and again for a large file or for every game, and read none of it."""
    service.start_game(money=False)
    with ExitStack() as closer:
        alone, crowded = (Tapper(service.port, 0, closer) for _ in range(2))
        for _ in range(_TAPS):
            alone.tap(7)
        for path in ("/static/vendor/fonts/figtree.woff2", "/api/export.json") * 35:
            guest = closer.enter_context(socket.create_connection(("127.0.0.1", service.port)))
            guest.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 200)
        for _ in range(_TAPS):
            crowded.tap(7)
    what = "Seconds for the slowest 7, as 70 guests stall"
    detail = f"median {median(crowded.answered):.3f}, and {median(alone.answered):.3f} with none"
    return Figure(what, round(max(crowded.answered), 2), 1, detail)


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
        yield _among_stalled_guests(many)
        few.start_game()
        Tapper(few.port, 40, closer).tap(7)
        yield Figure("Seconds to stop, with 40 screens", round(timed(few.stop), 2), 2)
