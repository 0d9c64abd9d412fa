from companion.storage import peek_settings as peek

__all__ = ["peek"]
