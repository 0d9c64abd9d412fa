from companion.storage import plain_errors

__all__ = ["plain_errors"]
