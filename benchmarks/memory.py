"""Measures the service's resident memory with no camera."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.figures import Figure
from benchmarks.taps import Tapper
from harness.service import Service


def _megabytes(service: Service) -> float:
    return round(psutil.Process(service.process.pid).memory_info().rss / 1e6, 1)


def plain() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, ExitStack() as closer:
        service = Service(Path(folder))
        closer.callback(service.kill)
        service.start_game(8)
        service.get("/")
        tapper = Tapper(service.port, 9, closer)
        for total in (5, 8, 7, 4, 10, 6) * 12:
            tapper.tap(total)
        yield Figure("MB with no camera, and 9 screens", _megabytes(service), 60)
