from companion.storage import checkup

__all__ = ["checkup"]
