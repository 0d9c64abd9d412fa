from tests.storage.tamper import change_marks, damage_both

__all__ = ["change_marks", "damage_both"]
