"""Checks floors on other people's photos and videos, where those lie beside the checkout."""

from collections import Counter

import pytest

from companion import load_picture, read_dice
from harness import recordings
from harness.recordings import Machine
from harness.samples import photos
from harness.soak import Score

pytestmark = pytest.mark.slow


@pytest.mark.usefixtures("real_dice")
def test_photos_from_above():
    outcomes = Counter()
    for photo in photos():
        if photo.view == "top":
            reading = read_dice(load_picture(photo.path))
            outcomes[reading.dice == photo.dice if reading.sure else None] += 1
    assert outcomes[False] <= 1
    assert outcomes[True] >= 0.9 * outcomes.total()


@pytest.mark.usefixtures("real_dice")
def test_the_videos():
    fixed, moving = Score(), Score()
    for path, camera, labels in recordings.videos():
        machine = Machine(len(labels[0].dice))
        recordings.play(path, [machine])
        recordings.mark(fixed if camera == "fixed" else moving, path.name, labels, machine.throws)
    assert (fixed.counts.total(), moving.counts.total()) == (6, 7)
    assert fixed.silent_errors == 0, fixed.notes
    assert fixed.counts["asked"] <= 1, fixed.notes
    assert moving.silent_errors == moving.counts["missed"] <= 1, moving.notes


@pytest.mark.usefixtures("real_dice")
def test_the_first_throws_of_each_evening():
    """The benchmark plays them to the end."""
    score = Score()
    for path, _, labels in recordings.evenings():
        machine = Machine()
        recordings.play(path, [machine], until=labels[2].latest)
        recordings.mark(score, path.name, labels[:3], machine.throws)
    assert score.counts.total() >= 23
    assert score.silent_errors == 0, score.notes
    assert score.counts["asked"] <= 1, score.notes
