"""Tests what the camera says about itself: when it can't see, its verdicts, and its advice."""

from itertools import islice

import numpy as np
import pytest

from companion.devices.camera import wording
from companion.devices.camera.feeds import Shot
from companion.devices.camera.pipeline import CameraPipeline
from companion.simulator import scenarios, sprites
from companion.simulator.scene import Simulator
from companion.vision.quality import Fault
from companion.vision.throws import Blindness, Doubt, TrackerSetup, Verdict
from companion.vision.throws.verdict import NoThrow


class Camera:
    def __init__(self, *, noisy=True, area=None, die_size=None):
        self.table = Simulator(sprites.felt(640, 400), 36, seed=3, noisy=noisy)
        self.throws, setup = [], TrackerSetup(area=area, die_size=die_size)
        self.pipeline = CameraPipeline(setup, Shot(self.table.table, 0), self.throws.append)
        self.play(self.table.wait(1))

    def play(self, *actions, sending=None):
        """Returns the throws.

        The pipeline gets `sending` in place of each frame, if that is given.
        """
        self.throws.clear()
        for action in actions:
            for _ in action:
                time, frame = self.table.time, self.table.shoot()
                self.sent = frame if sending is None else sending.copy()
                self.pipeline.feed(Shot(self.sent, time))
        return list(self.throws)

    def throw(self, *values, **options):
        table = self.table
        return self.play(table.scoop(), table.throw(*values), table.wait(1.4), **options)


def rolls(throws):
    return [(throw.dice, throw.sure) for throw in throws]


@pytest.mark.parametrize("status", ["too dark", "frozen"])
def test_a_blind_camera_says_so_in_time_and_counts_nothing_that_it_finds_afterwards(status):
    camera = Camera()
    picture = camera.sent if status == "frozen" else np.full_like(camera.sent, 9)
    assert camera.throw(3, 4, sending=picture) == []
    assert camera.play(camera.table.wait(1), sending=picture) == []
    assert camera.table.time < 1 + 4
    assert (camera.pipeline.describe()["blind"], camera.pipeline.status[0]) == (status, "lost")
    assert camera.play(camera.table.wait(2)) == []
    assert camera.pipeline.status == ("ready", None)
    assert rolls(camera.throw(2, 6)) == [((2, 6), True)]


def test_a_still_scene_without_noise_is_not_frozen():
    camera = Camera(noisy=False)
    assert rolls(camera.throw(3, 4)) == [((3, 4), True)]
    assert camera.play(camera.table.wait(6)) == []
    assert camera.pipeline.status == ("ready", None)
    assert camera.pipeline.describe()["thought"] == "Ready for a roll"


def test_dice_that_appear_after_a_freeze_that_could_not_be_told_are_a_question():
    camera = Camera(noisy=False)
    assert camera.throw(3, 4, sending=camera.sent) == []
    (question,) = camera.play(camera.table.wait(1))
    assert (question.dice, question.reason) == ((3, 4), "the dice were not seen to roll")


def test_a_freeze_in_the_middle_of_a_throw_counts_no_wrong_roll():
    camera = Camera()
    throw = camera.table.throw(3, 4)
    seen = camera.play(islice(throw, 6))
    seen += camera.play(throw, camera.table.wait(1), sending=camera.sent)
    seen += camera.play(camera.table.wait(1))
    assert seen
    assert not any(throw.sure for throw in seen)


def test_the_latest_verdict_is_shown_also_when_it_is_to_ignore():
    camera = Camera()
    assert camera.pipeline.describe()["verdict"] is None
    camera.throw(3, 4)
    assert camera.pipeline.describe()["verdict"]["outcome"] == "count"
    camera.play(scenarios.held(camera.table))
    assert camera.pipeline.describe()["verdict"]["outcome"] == "ignore"


def test_the_size_of_the_dice_is_learned_only_from_a_throw_that_counts():
    camera = Camera(area=(0.1, 0, 0.9, 1))
    camera.play(scenarios.put_down(camera.table, 1, 2), camera.table.wait(1.5))
    assert camera.pipeline.setup.die_size is None
    camera.throw(3, 4)
    assert camera.pipeline.setup.die_size == pytest.approx(36 / 640, rel=0.15)
    marks = camera.pipeline.describe()["marks"]
    places = sorted((mark["x"] * 640, mark["y"] * 400) for mark in marks)
    true = sorted((die.at.real, die.at.imag) for die in camera.table.dice)
    assert np.allclose(places, true, atol=4)


@pytest.mark.parametrize("factor", [0.35, 1, 2.8])
def test_a_remembered_size_does_no_harm_when_the_camera_has_been_moved(factor):
    camera = Camera(die_size=factor * 36 / 640)
    assert rolls(camera.throw(3, 4)) == [((3, 4), True)]
    assert camera.pipeline.setup.die_size == pytest.approx(36 / 640, rel=0.15)


def test_a_trial_throw_with_a_third_die_advises_no_lamp():
    camera = Camera()
    (question,) = camera.throw(1, 3, 4)
    assert camera.pipeline.trial_result(question)["advice"] == "Take the other dice away."


def test_a_question_is_reported_as_a_message_with_no_english_in_it():
    camera = Camera()
    (question,) = camera.throw(1, 3, 4)
    reason = camera.pipeline.report_of(question).reason
    assert (reason.id, reason.args) == ("throw-doubt", {"doubt": "too_many", "dice": 3})
    assert str(reason) == camera.pipeline.describe()["thought"] == "The camera sees 3 dice."


@pytest.mark.parametrize(
    ("causes", "words"),
    [
        ([None, *NoThrow, *Doubt], lambda cause: wording.of_verdict(Verdict(cause))),
        (Blindness, wording.of_blindness),
        (Fault, wording.of_fault),
    ],
)
def test_every_cause_has_words_of_its_own(causes, words):
    sentences = {str(words(cause)) for cause in causes} - {"The camera is not sure."}
    assert len(sentences) == len(causes)


def test_every_doubt_has_advice():
    general = [doubt for doubt in Doubt if "Wait a moment" in str(wording.advice_on(doubt))]
    assert general == [Doubt.NOT_STILL]
