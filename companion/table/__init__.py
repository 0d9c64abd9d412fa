"""Runs the game in play, and keeps its log, the history and the settings."""

from companion.table.table import Table

__all__ = ["Table"]
