"""Measures the tray's firmware in MicroPython, over a cable that loses and garbles lines."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from harness import pico

_THROWS = 1000


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        pico.unheard(Path(folder))  # This runs the self-test, as in a real build.
        counts = pico.soak(Path(folder), _THROWS)
    errors = counts["wrong"] + counts["missed"] + counts["doubled"]
    yield Figure("Tray: wrong, missed or doubled", errors, 0, f"of {_THROWS} throws")
    yield Figure("Tray: % not read", 100 * (_THROWS - counts["read"]) / _THROWS, 2)
