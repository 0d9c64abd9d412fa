from companion.storage import Mark, Position

__all__ = ["Mark", "Position"]
