"""Runs the commands from this folder, wherever it is now.

An editable install would lose the folder when it is moved, and in iCloud, which hides .pth files.
"""

import sys
from importlib import import_module
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[1])
sys.modules["companion.web"] = import_module("web")  # pyproject.toml says the same to pip.
import_module("companion.__main__")
