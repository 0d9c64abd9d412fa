"""Keeps the last seconds of thumbnails, and finds what moves in each."""

import math
from collections import deque
from functools import reduce

import cv2
import numpy as np

from companion.vision.reading import Picture
from companion.vision.throws.thumbnail import Mask, Thumbnail, brightened_like, difference

REST_SECONDS = 0.12
"""Whatever looks as it did this long ago is at rest."""

_KEPT_SECONDS = 4.0
_STEADY_EVERY_SECONDS = 0.4  # between tries to explain motion by the camera, while they fail
_HAND_HELD_SECONDS = 1.0  # after a try that worked, for which every frame is tried
_FOLLOWED_POINTS = 12
_LEAST_MOTION = 60  # pixels; less than this holds up no reading
_UNEXPLAINED = 0.1  # the share of the motion that may remain once the camera's is taken out


class History:
    """The latest thumbnails, oldest first."""

    def __init__(self) -> None:
        self.thumbnails: deque[Thumbnail] = deque()
        self._tried_at = self._steadied_at = -math.inf

    @property
    def now(self) -> Thumbnail:
        return self.thumbnails[-1]

    def add(self, picture: Picture, time: float) -> None:
        earlier = self.before(time - REST_SECONDS).picture if self.thumbnails else picture
        earlier = brightened_like(earlier, picture)
        moving = difference(picture, earlier)
        if np.count_nonzero(moving) >= _LEAST_MOTION:
            moving = self._without_camera_motion(moving, earlier, picture, time)
        self.thumbnails.append(Thumbnail(time, picture, moving))
        while self.thumbnails[0].time < time - _KEPT_SECONDS:
            self.thumbnails.popleft()

    def keep(self, picture: Picture, time: float) -> None:
        """Adds a thumbnail only to be looked back on, with the motion of the one before it."""
        self.thumbnails.append(Thumbnail(time, picture, self.now.moving))

    def before(self, time: float) -> Thumbnail:
        """The last thumbnail up to a time, or else the oldest."""
        return next((t for t in reversed(self.thumbnails) if t.time <= time), self.thumbnails[0])

    def moved_within(self, seconds: float) -> Mask:
        """Where anything has moved in the last seconds."""
        since = self.now.time - seconds + REST_SECONDS
        return reduce(np.bitwise_or, (t.moving for t in self.thumbnails if t.time >= since))

    def _without_camera_motion(
        self, moving: Mask, earlier: Picture, picture: Picture, time: float
    ) -> Mask:
        """Dice are at rest if all that moves is the whole picture, as under a hand-held camera."""
        hand_held = time - self._steadied_at < _HAND_HELD_SECONDS
        if not hand_held and time - self._tried_at < _STEADY_EVERY_SECONDS:
            return moving
        self._tried_at = time
        if (aligned := _aligned(earlier, picture, moving)) is None:
            return moving
        remaining = moving & difference(picture, aligned)
        if np.count_nonzero(remaining) > _UNEXPLAINED * np.count_nonzero(moving):
            return moving
        self._steadied_at = time
        return remaining


def _aligned(earlier: Picture, picture: Picture, moving: Mask) -> Picture | None:
    """The earlier picture, shifted, turned and zoomed as the moving pixels were, if they agree."""
    points = cv2.findNonZero(moving).astype(np.float32)
    points = np.ascontiguousarray(points[:: math.ceil(len(points) / _FOLLOWED_POINTS)])
    now, then = (cv2.cvtColor(each, cv2.COLOR_BGR2GRAY) for each in (picture, earlier))
    origins = cv2.calcOpticalFlowPyrLK(now, then, points, points.copy(), maxLevel=1)[0]
    transform, agreeing = cv2.estimateAffinePartial2D(
        origins, points, ransacReprojThreshold=1.5, maxIters=20, refineIters=2
    )
    if transform is None or agreeing.mean() < 0.6:
        return None
    # What has only now come into the picture is taken as it is.
    size, aligned = picture.shape[1::-1], picture.copy()
    cv2.warpAffine(earlier, transform, size, aligned, borderMode=cv2.BORDER_TRANSPARENT)
    return aligned
