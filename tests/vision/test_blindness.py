"""Tests that a camera which loses throws says so, and that one which doesn't says nothing."""

import cv2
import msgspec
import numpy as np
import pytest

from companion.simulator import scenarios, sprites
from companion.simulator.scene import Simulator, Thing
from companion.vision.throws import Blindness, Tracker, TrackerSetup

WIDTH, HEIGHT = 640, 400
AREA = (0.08, 0.15, 0.6, 0.85)


def table(lid_at=60, *, lid=(70, 105, 35), patterned=False):
    picture = sprites.felt(WIDTH, HEIGHT, (60, 100, 150))
    if patterned:
        blotches = np.random.default_rng(1).uniform(0.5, 1.3, (16, 25, 1)).astype(np.float32)
        picture = (picture * cv2.resize(blotches, (WIDTH, HEIGHT))[..., None]).astype(np.uint8)
    if lid:
        picture[70:330, lid_at : lid_at + 310] = sprites.felt(310, 260, lid)
    return picture


class Camera:
    """Its `lens` changes each frame on the way to the tracker."""

    def __init__(self, picture=None, area=AREA, rate=10, **more):
        self.simulator = Simulator(
            table() if picture is None else picture, 30, 5, None, rate, **more
        )
        self.tracker = Tracker.resume(TrackerSetup(area=area))
        self.lens = lambda frame: frame
        self.noticed = set()
        self.watch(self.simulator.wait(0.8))

    def watch(self, *actions):
        rolls = []
        for _ in (step for action in actions for step in action):
            time = self.simulator.time
            throw = self.tracker.feed(self.lens(self.simulator.shoot()), time)
            rolls += [throw.dice] if throw and throw.sure else []
            self.noticed |= {self.tracker.blindness} - {None}
        return rolls

    def after(self, seconds):
        self.watch(self.simulator.wait(seconds))
        return self.tracker.blindness

    def throw(self, first, second, at=190 + 200j):
        simulator = self.simulator
        dice = [simulator.die(first, at), simulator.die(second, at + 55)]
        return self.watch(simulator.scoop(), simulator.land(dice), simulator.wait(1.5))

    def restart(self):
        saved = msgspec.json.encode(self.tracker.setup)
        self.tracker = Tracker.resume(msgspec.json.decode(saved, type=TrackerSetup))


def warp(degrees=0, zoom=1, across=0, down=0):
    move = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), degrees, zoom)
    move[:, 2] += across, down
    return lambda frame: cv2.warpAffine(
        frame, move, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE
    )


MOVES = {
    "turned upright": lambda frame: cv2.rotate(frame, cv2.ROTATE_90_CLOCKWISE),
    "turned in frames of one size": warp(90),
    "turned over": warp(180),
    "turned a little": warp(30),
    "slid across": warp(across=110),
    "slid down": warp(down=90),
    "raised": warp(zoom=0.6),
}


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("look", [{}, {"lid": None, "patterned": True}], ids=["lid", "cloth"])
def test_a_camera_that_has_moved_is_noticed_until_it_is_put_back(look, move):
    camera = Camera(table(**look))
    straight, camera.lens = camera.lens, MOVES[move]
    assert camera.after(4) is Blindness.MOVED
    camera.lens = straight
    assert camera.after(1) is None


@pytest.mark.parametrize("patterned", [False, True])
def test_so_is_a_lid_that_has_moved(patterned):
    camera = Camera(table(patterned=patterned))
    camera.simulator.table = table(220, patterned=patterned)
    assert camera.after(4) is Blindness.MOVED


def test_so_is_a_move_while_the_table_was_off_until_the_area_is_marked_again():
    camera = Camera()
    camera.restart()
    camera.lens = warp(180)
    assert camera.after(4) is Blindness.MOVED
    camera.tracker = Tracker.resume(TrackerSetup(area=(0.4, 0.15, 0.92, 0.85)))
    assert camera.after(4) is None
    assert camera.throw(3, 4) == [(3, 4)]


def test_on_a_plain_table_a_move_shows_by_throws_outside_the_area():
    camera = Camera(table(lid=None))
    assert camera.throw(2, 2) == [(2, 2)]
    assert camera.throw(3, 4, at=480 + 200j) == []
    assert camera.after(2) is None
    camera.throw(1, 6, at=500 + 150j)
    assert camera.tracker.blindness is Blindness.MOVED
    assert camera.throw(2, 5) == [(2, 5)]
    assert camera.tracker.blindness is None


def test_an_area_in_which_throws_go_on_counting_is_trusted_again():
    camera = Camera()
    camera.simulator.table = table(lid=None)
    assert camera.after(4) is Blindness.MOVED
    for face in range(1, 6):
        assert camera.throw(face, 6) == [(face, 6)]
    assert camera.tracker.blindness is None


@pytest.mark.parametrize("look", [{}, {"lid": None}], ids=["lid", "plain"])
def test_lamps_cards_jogs_and_smaller_frames_are_no_move(look):
    camera = Camera(table(**look))
    simulator, view = camera.simulator, camera.tracker.setup.view
    simulator.under = [Thing(sprites.card(), 440 + 100j * row) for row in (1, 2, 3)]
    camera.after(4)
    simulator.light, simulator.shift = 0.55, 12 + 8j
    camera.lens = lambda frame: cv2.resize(frame, (480, 300))
    camera.after(4)
    assert camera.throw(3, 4) == [(3, 4)]
    assert camera.noticed == set()
    assert camera.tracker.setup.view is view


@pytest.mark.parametrize("patterned", [False, True])
@pytest.mark.parametrize(
    ("at", "angle"), [(200 + 280j, 0), (370 + 260j, 0), (70 + 250j, 0), (150 + 320j, -90)]
)
def test_a_hand_that_rests_in_the_lid_or_on_its_edge_is_no_move(at, angle, patterned):
    camera = Camera(table(patterned=patterned))
    camera.simulator.over = [Thing(sprites.hand(), at, angle, zoom=1.45)]
    camera.after(5)
    assert camera.noticed == set()


@pytest.mark.parametrize(("noisy", "noticed"), [(True, {Blindness.FROZEN}), (False, set())])
def test_a_stream_that_freezes_with_a_hand_in_view_is_no_move(noisy, noticed):
    camera = Camera(noisy=noisy)
    camera.simulator.over = [Thing(sprites.hand(), 200 + 280j, zoom=1.45)]
    camera.after(1)
    live, last = camera.lens, camera.simulator.shoot()
    camera.lens = lambda _: last
    camera.after(5)
    camera.lens = live
    camera.after(1)
    assert camera.noticed == noticed


@pytest.mark.parametrize("view", ["", "not a picture", "AAAA", "é"])
def test_a_damaged_view_is_taken_anew(view):
    camera = Camera()
    camera.tracker = Tracker.resume(TrackerSetup(area=AREA, view=view))
    assert camera.after(1) is None
    assert len(camera.tracker.setup.view) > 100


def test_the_view_of_a_square_picture_of_noise_can_be_saved():
    camera = Camera(np.random.default_rng(0).choice([0, 250], (96, 96, 3)).astype(np.uint8))
    camera.restart()
    assert camera.tracker.setup.view


def test_a_frozen_stream_stays_frozen_after_a_reset():
    camera = Camera()
    camera.after(1)
    live, last = camera.lens, camera.simulator.shoot()
    camera.lens = lambda _: last
    assert camera.after(3) is Blindness.FROZEN
    camera.restart()
    assert {camera.after(0.1) for _ in range(40)} == {Blindness.FROZEN}
    camera.lens = live
    assert camera.after(4.5) is None
    assert camera.throw(3, 4) == [(3, 4)]


def test_a_still_scene_without_noise_is_not_frozen():
    assert Camera(noisy=False).after(5) is None


@pytest.mark.parametrize("glow", [(4, 6, 60), (20, 25, 110), (10, 40, 250)])
@pytest.mark.parametrize("counted", [False, True])
def test_a_lens_that_is_covered_to_red(glow, counted):
    camera = Camera(area=None)
    if counted:
        camera.throw(3, 4)
    clear, finger = camera.lens, Simulator(sprites.felt(WIDTH, HEIGHT, glow), 30)
    camera.lens = lambda _: cv2.blur(finger.shoot(), (3, 3))
    assert camera.after(3) is Blindness.COVERED
    camera.lens = clear
    assert camera.watch(camera.simulator.wait(1)) == []
    assert camera.tracker.blindness is None


def test_red_felt_is_no_covered_lens():
    assert Camera(table(lid=(30, 30, 120)), area=(0.15, 0.25, 0.5, 0.75)).after(3) is None
    camera = Camera(sprites.felt(WIDTH, HEIGHT, (30, 30, 120)), area=None)
    assert camera.throw(3, 4) == [(3, 4)]
    camera.watch(camera.simulator.scoop())
    assert camera.after(3) is None


@pytest.mark.parametrize("rate", [0.4, 1, 2])
def test_too_few_frames_are_noticed_before_anything_is_thrown(rate):
    assert Camera(rate=rate).after(7) is Blindness.SLOW


@pytest.mark.parametrize(("rate", "slow"), [(3, True), (4, True), (6, False), (9, False)])
def test_a_rate_that_does_at_rest_may_be_too_slow_for_throws(rate, slow):
    camera = Camera(rate=rate, area=None)
    assert camera.after(4) is None
    camera.watch(*(scenarios.with_a_spinner(camera.simulator, 3, 4), camera.simulator.scoop()))
    assert camera.noticed == ({Blindness.SLOW} if slow else set())


def test_one_stall_is_no_alarm_but_a_machine_that_keeps_stalling_is_until_it_catches_up():
    camera = Camera()
    camera.simulator.frames += 50
    assert camera.after(5) is None
    assert camera.noticed == set()
    for _ in range(3):
        camera.simulator.frames += 8
        camera.after(0.4)
    assert camera.tracker.blindness is Blindness.SLOW
    assert camera.after(4.5) is None
