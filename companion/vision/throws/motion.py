"""Keeps the last seconds of thumbnails, and finds what moves in each."""

import math
from dataclasses import replace
from functools import reduce

import cv2
import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws import tuning
from companion.vision.throws.thumbnail import Mask, Thumbnail, brightened_like, difference


class ThumbnailHistory:
    """The thumbnails are oldest first, and reach back `tuning.KEPT` seconds."""

    def __init__(self) -> None:
        self.thumbnails: list[Thumbnail] = []
        self._kept: list[Thumbnail] = []
        self._tried_at = self._steadied_at = -math.inf

    @property
    def now(self) -> Thumbnail:
        return self.thumbnails[-1]

    def add(self, picture: Picture, time: float) -> None:
        earlier = self.before(time - tuning.REST).picture if self.thumbnails else picture
        earlier = brightened_like(earlier, picture)
        moving = all_moving = difference(picture, earlier)
        if np.count_nonzero(moving) >= tuning.LEAST_MOTION:
            moving = self._without_camera_motion(moving, earlier, picture, time)
        if self._steadied_at != time:
            all_moving = moving  # A tremble is no motion at all.
        self.thumbnails += [replace(kept, all_moving=all_moving) for kept in self._kept]
        self.thumbnails.append(
            Thumbnail(time, picture, moving, all_moving, not np.count_nonzero(moving))
        )
        self._kept = []
        self._forget(time)

    def keep(self, picture: Picture, time: float) -> None:
        """Adds a thumbnail only to be looked back on, with the motion of the next that is added."""
        self._kept.append(replace(self.now, time=time, picture=picture))

    def before(self, time: float) -> Thumbnail:
        """Returns the last thumbnail up to a time, or else the oldest."""
        return next((t for t in reversed(self.thumbnails) if t.time <= time), self.thumbnails[0])

    def moved_within(self, seconds: float) -> Mask:
        """Returns a mask of where anything has moved in the last seconds."""
        since = self.now.time - seconds + tuning.REST
        return reduce(np.bitwise_or, (t.moving for t in self.thumbnails if t.time >= since))

    def _forget(self, time: float) -> None:
        """Drops what is too old, and thins what is old, to save memory."""
        kept: list[Thumbnail] = []
        for each in self.thumbnails:
            crowded = bool(kept) and each.time - kept[-1].time < tuning.THINNED_GAP
            if each.time >= time - (tuning.ALL_KEPT if crowded else tuning.KEPT):
                kept.append(each)
        self.thumbnails = kept

    def _without_camera_motion(
        self, moving: Mask, earlier: Picture, picture: Picture, time: float
    ) -> Mask:
        """Dice are at rest if all that moves is the whole picture, as under a hand-held camera."""
        hand_held = time - self._steadied_at < tuning.HAND_HELD
        if not hand_held and time - self._tried_at < tuning.STEADY_EVERY:
            return moving
        self._tried_at = time
        if (transform := _transform(earlier, picture, moving)) is None:
            return moving
        size = picture.shape[1::-1]
        shift = max(math.dist(transform @ (*corner, 1), corner) for corner in ((0, 0), size))
        if shift > tuning.LARGEST_SHIFT:
            return moving
        # What has only now come into the picture is taken as it is.
        aligned = picture.copy()
        cv2.warpAffine(earlier, transform, size, aligned, borderMode=cv2.BORDER_TRANSPARENT)
        remaining = moving & difference(picture, aligned)
        if np.count_nonzero(remaining) > tuning.UNEXPLAINED * np.count_nonzero(moving):
            return moving
        if shift > tuning.TREMBLE:
            self._steadied_at = time
        return remaining


def _transform(earlier: Picture, picture: Picture, moving: Mask) -> cv2.typing.MatLike | None:
    """Returns the shift, turn and zoom that most moving corners share, if there is one."""
    now, then = (cv2.cvtColor(each, cv2.COLOR_BGR2GRAY) for each in (picture, earlier))
    corners = cv2.goodFeaturesToTrack(
        now, tuning.CORNERS, tuning.CORNER_QUALITY, tuning.CORNER_GAP, mask=moving
    )
    if corners is None or len(corners) < 3:
        return None
    origins = cv2.calcOpticalFlowPyrLK(now, then, corners, corners.copy(), maxLevel=2)[0]
    transform, agreeing = cv2.estimateAffinePartial2D(origins, corners, maxIters=20)
    return transform if transform is not None and agreeing.mean() > tuning.AGREEING else None
