"""Defines a measured figure, and times the work behind it."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Figure(NamedTuple):
    """One that is over its target makes the whole run exit with 1."""

    what: str
    value: float
    most: float | None = None
    """The figure should be at most this, if it has a target."""
    detail: str = ""

    @property
    def missed(self) -> bool:
        return self.most is not None and self.value > self.most

    def __str__(self) -> str:
        target = "" if self.most is None else f"at most {self.most:g}"
        verdict = "MISSED " if self.missed else ""
        return f"{self.what:52}{self.value:8.4g}  {target:13}{verdict}{self.detail}".rstrip()


def ratio(what: str, seconds: float, against: float, most: float | None) -> Figure:
    detail = f"{seconds * 1000:.2f} ms against {against * 1000:.2f} ms"
    return Figure(what, round(seconds / against, 2), most, detail)


def timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began
