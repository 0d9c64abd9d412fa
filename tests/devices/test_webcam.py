"""Tests webcams against a stand-in for OpenCV's capture."""

import platform

import cv2
import numpy as np
import pytest
from cv2 import (
    CAP_PROP_AUTO_EXPOSURE,
    CAP_PROP_AUTO_WB,
    CAP_PROP_AUTOFOCUS,
    CAP_PROP_EXPOSURE,
    CAP_PROP_FOCUS,
    CAP_PROP_WB_TEMPERATURE,
)

from companion import load_picture
from companion.devices.camera import feeds
from companion.devices.camera.exposure import ExposureLock
from companion.devices.camera.focus import FocusCheck, is_blurred
from companion.devices.camera.service import Camera
from companion.errors import DeviceError
from harness.pico import ROOT
from harness.service import eventually

AUTOMATIC = {CAP_PROP_AUTOFOCUS: 1, CAP_PROP_AUTO_WB: 1, CAP_PROP_AUTO_EXPOSURE: 3}
BY_HAND = {CAP_PROP_AUTOFOCUS: 0, CAP_PROP_AUTO_WB: 0, CAP_PROP_AUTO_EXPOSURE: 1}
BY_HAND |= {CAP_PROP_FOCUS: 35, CAP_PROP_WB_TEMPERATURE: 3100, CAP_PROP_EXPOSURE: 250}


class Webcam:
    """This stands in for a UVC webcam, which by itself exposes any room to a level of 100.

    It keeps its controls after it is released, and its automatic modes overwrite their values.
    """

    def __init__(self, controls=AUTOMATIC, *, reports_its_exposure=True, backend="V4L2"):
        self.controls, self.honest = BY_HAND | controls, reports_its_exposure
        self.backend, self.time, self.released = backend, 0.0, False
        self.distance, self.light, self.lock = 30, 1.0, None

    def getBackendName(self):  # noqa: N802
        return self.backend

    def isOpened(self):  # noqa: N802
        return True

    def release(self):
        self.released = True

    def set(self, control, value):
        assert not self.released
        self.controls[control] = value

    def get(self, control):
        return self.controls[control] if self.honest or control != CAP_PROP_EXPOSURE else 20

    @property
    def held(self):
        return self.controls[CAP_PROP_AUTO_EXPOSURE] == 1

    def read(self):
        if self.controls[CAP_PROP_AUTOFOCUS]:
            self.controls[CAP_PROP_FOCUS] = self.distance
        if not self.held:
            self.controls[CAP_PROP_EXPOSURE] = 100 / self.light
        picture = np.full((96, 96, 3), round(self.controls[CAP_PROP_EXPOSURE] * self.light), "u1")
        picture[30:66, 30:66] = 255
        blur = 1 + abs(self.controls[CAP_PROP_FOCUS] - self.distance) / 2
        return True, cv2.GaussianBlur(picture, (0, 0), blur)

    def film(self, seconds, light=1.0):
        self.lock, self.light, levels = self.lock or ExposureLock(self, self.time), light, []
        for _ in range(seconds * 10):
            self.time += 0.1
            picture = self.read()[1]
            levels.append(picture[0, 0, 0])
            self.lock.see(picture, self.time)
        return levels


def test_it_holds_through_a_hand_and_follows_a_lamp():
    webcam = Webcam()
    webcam.film(6)
    assert webcam.controls[CAP_PROP_AUTOFOCUS] == 0
    assert set(webcam.film(2, light=2)) == {200}
    webcam.film(1)
    assert webcam.film(8, light=0.3)[-1] == 100
    assert webcam.held


@pytest.mark.parametrize("light", [1.0, 0.5])
def test_a_camera_that_is_spoiled_by_holding_is_left_to_itself(light):
    webcam = Webcam(reports_its_exposure=False)
    webcam.film(8, light)
    assert set(webcam.film(30, light)) == {100}


def test_it_focuses_again_once_it_has_been_aimed():
    webcam = Webcam()
    webcam.film(6)
    webcam.distance = 40
    webcam.film(2)
    assert webcam.controls[CAP_PROP_FOCUS] == 30
    webcam.film(8)
    assert (webcam.controls[CAP_PROP_FOCUS], webcam.controls[CAP_PROP_AUTOFOCUS]) == (40, 0)


@pytest.mark.parametrize("before", [AUTOMATIC, BY_HAND])
def test_a_webcam_is_left_as_it_was_found(before):
    webcam = Webcam(before)
    webcam.film(6)
    webcam.lock.close()
    assert before.items() <= webcam.controls.items()


def test_stopping_the_table_puts_the_webcam_s_settings_back(table, monkeypatch):
    webcam = Webcam(BY_HAND)
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: webcam)
    camera = Camera(table.real, "77")
    camera.start()
    eventually(lambda: webcam.controls[CAP_PROP_FOCUS] == 30)
    camera.stop()
    eventually(lambda: webcam.released)
    assert BY_HAND.items() <= webcam.controls.items()


@pytest.mark.parametrize("backend", ["DSHOW", "AVFOUNDATION"])
def test_v4l2_s_exposure_modes_are_sent_to_no_other_system(backend):
    """To DirectShow, V4L2's number for automatic means manual."""
    webcam = Webcam({CAP_PROP_AUTO_EXPOSURE: -1}, backend=backend)
    webcam.film(6)
    webcam.lock.close()
    assert webcam.controls[CAP_PROP_AUTO_EXPOSURE] == -1


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
def test_a_laptop_offers_three_cameras_and_names_a_refused_permission(table, monkeypatch, system):
    monkeypatch.setattr(platform, "system", lambda: system)
    offered = [choice["source"] for choice in Camera(table.real, None).choices()]
    assert offered == ["auto", "0", "1", "2"]
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_, unopened=cv2.VideoCapture: unopened())
    with pytest.raises(DeviceError, match="refused permission"):
        next(feeds.open_camera("auto")[1])


def test_blur_is_told_from_a_sharp_picture_and_from_a_bare_table():
    grey = cv2.cvtColor(load_picture(ROOT / "docs/pictures/dice.jpg"), cv2.COLOR_BGR2GRAY)
    noise = np.random.default_rng(1).normal(0, 1.5, grey.shape)
    soft, blurred = (cv2.GaussianBlur(grey, (0, 0), sigma) + noise for sigma in (1.2, 5))
    pictures = [
        np.clip(p, 0, 255).astype("u1") for p in (grey, soft, blurred, 90 + noise, 0 * grey)
    ]
    assert list(map(is_blurred, pictures)) == [False, False, True, False, False]


def test_a_blur_that_no_focus_cures_is_tried_ever_more_rarely():
    webcam, check = Webcam(BY_HAND | {CAP_PROP_FOCUS: 40, CAP_PROP_EXPOSURE: 90}), FocusCheck()
    picture = webcam.read()[1]
    assert [s for s in range(100) if check.wants_refocus(picture, s)] == [3, 10, 23, 48, 97]
