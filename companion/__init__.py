"""Pacardy Companion keeps score for Pacardy and Tough Luck. These names are its Python API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from companion.errors import CompanionError, IllegalError, MalformedError, PictureError
from companion.games.match import Match, new_game

if TYPE_CHECKING:
    from companion.vision.files import load_picture
    from companion.vision.reader import read_dice
    from companion.vision.reading import Die, Reading

__all__ = [
    "CompanionError",
    "Die",
    "IllegalError",
    "MalformedError",
    "Match",
    "PictureError",
    "Reading",
    "load_picture",
    "new_game",
    "read_dice",
]

_VISION = {"Die": "reading", "Reading": "reading", "load_picture": "files", "read_dice": "reader"}


def __getattr__(name: str) -> Any:
    """OpenCV takes more memory than all the rest, so it is loaded at its first use."""
    if name not in _VISION:
        raise AttributeError(f"module 'companion' has no attribute {name!r}")
    return getattr(import_module(f"companion.vision.{_VISION[name]}"), name)
