"""Runs the game in play, and shows it and the history."""

from companion.table.table import Table

__all__ = ["Table"]
