"""Runs the real service, with the table's clock in the hands of a test or a benchmark.

Run as a module, this is `companion`, except that the table reads the time from a file.
"""

import os
import sys
from functools import partial
from pathlib import Path

from harness.service import Service


class ClockedService(Service):
    """Only `wait` moves the table's clock. Its devices and its server keep real time."""

    def __init__(self, folder, *flags, **options):
        folder.mkdir(exist_ok=True)
        self._clock, self._seconds = folder / "clock", 0.0
        self.wait(0)
        program = [sys.executable, "-m", "harness.clocked"]
        root = Path(__file__).parents[1]
        super().__init__(
            folder, *flags, program=program, CLOCK=self._clock, PYTHONPATH=root, **options
        )

    def wait(self, seconds):
        """Moves the table's clock on, at once."""
        self._seconds += seconds
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(self._seconds))
        draft.replace(self._clock)


if __name__ == "__main__":
    from companion.cli import main, serve

    clock = Path(os.environ["CLOCK"])
    serve.Table = partial(serve.Table, ticks=lambda: float(clock.read_text()))
    main()
