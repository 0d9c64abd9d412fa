"""Defines what one tracker hands on to the next."""

from typing import Annotated

from msgspec import Meta, Struct

_Share = Annotated[float, Meta(ge=0, le=1)]

Area = tuple[_Share, _Share, _Share, _Share]
"""An area is its left, top, right and bottom, as shares of the frame."""


class TrackerSetup(Struct, frozen=True, kw_only=True):
    """A set-up is all that a tracker knows and can't find out again from a quiet picture.

    A tracker made from it goes on as the old one would have: after a reset, a restart, or in the
    replay of a report. It is plain JSON, and msgspec checks its limits as it is decoded.
    """

    dice: Annotated[int, Meta(ge=1, le=12)] = 2
    area: Area | None = None
    """Only this part of the frame is read."""
    view: Annotated[str, Meta(max_length=40_000)] | None = None
    """How the picture looked when the area was marked. If None, it is taken anew."""
    die_size: Annotated[float, Meta(gt=0, le=1)] | None = None
    """The edge of the dice that have counted, as a share of the whole frame's width."""
    spare_known: bool = False
    """The players have already been asked about a spare die in view."""
    noisy: bool = False
    """This camera's still scenes have noise in them, so a repeated picture is a frozen one."""
    frozen: bool = False
    """The camera counts as frozen until its picture changes."""
