"""Run as a module, this is `companion` with the table's time read from a file, across restarts."""

import os
from functools import partial
from pathlib import Path

from companion.cli import main, serve

if __name__ == "__main__":
    clock = Path(os.environ["CLOCK"])
    serve.Table = partial(serve.Table, now=lambda: float(clock.read_text()))
    main()
