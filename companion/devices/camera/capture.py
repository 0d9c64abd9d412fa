"""Holds what the live cameras share: their time limits, and reading through OpenCV."""

import os
from collections.abc import Generator, Iterator

import cv2
import numpy as np

from companion.vision.reading import Picture

Pictures = Generator[Picture | bytes, None, None]
"""A live camera yields pictures, or JPEGs as bytes, and raises DeviceError when it fails."""

STARTING_SECONDS = 10  # A camera's first picture may take this long.
SILENT_SECONDS = 3  # Each later picture may take this long.

# FFmpeg and OpenCV both print a stream's address, password and all, when it fails.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # It moved to cv2.utils after OpenCV 4.12.


def read_all(capture: cv2.VideoCapture) -> Iterator[Picture]:
    while (frame := capture.read())[0]:
        yield np.asarray(frame[1], np.uint8)
