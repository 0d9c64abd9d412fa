"""Holds the long checks of the reader and the tracker, which .ci/steps/counting runs.

Those on other people's photos and videos are skipped unless these lie beside the checkout.
"""

from collections import Counter

import pytest

from companion import load_picture, read_dice
from companion.vision.doubts import Doubt
from harness import recordings
from harness.recordings import Machine
from harness.renders import Still, cocked, cut_off, half_hidden, stacked
from harness.samples import photos
from harness.soak import Score, drawn_tables, soak


@pytest.mark.parametrize(
    ("scene", "words", "least"),
    [
        (cocked, "not lying flat", 90),
        (half_hidden, "hidden", 90),
        (cut_off, "cut off", 100),
    ],
)
def test_a_die_that_must_not_be_taken_is_doubted_in_a_player_s_words(scene, words, least):
    readings = [read_dice(scene(Still(seed, tilt=15))) for seed in range(100)]
    assert sum(not reading.sure for reading in readings) >= least
    assert any(words in (die.doubt or "") for reading in readings for die in reading.found)


def test_a_stack_is_doubted_or_a_die_short():
    readings = [read_dice(stacked(Still(seed, tilt=15))) for seed in range(100)]
    assert all(len(reading.dice) < 2 for reading in readings if reading.sure)
    assert any(die.doubt is Doubt.STACKED for reading in readings for die in reading.found)


def test_a_short_soak():
    score = soak(drawn_tables(), throws_each=13)
    assert score.silent_errors == 0, score.notes
    assert score.counts["asked"] <= 1, score.notes


@pytest.mark.usefixtures("real_dice")
def test_photos_from_above():
    outcomes = Counter()
    for photo in photos():
        if photo.view == "top":
            reading = read_dice(load_picture(photo.path))
            outcomes[reading.dice == photo.dice if reading.sure else None] += 1
    assert outcomes[False] == 0
    assert outcomes[True] >= 0.93 * outcomes.total()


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


@pytest.mark.usefixtures("real_dice")
def test_families_with_other_habits():
    others, cup = Score(), Score()
    for path, habit, labels in recordings.evenings("families"):
        recordings.play(path, [machine := Machine()])
        score = cup if habit == "under a cup" else others
        recordings.mark(score, path.name, labels, machine.throws)
    assert others.silent_errors + cup.silent_errors == 0, others.notes + cup.notes
    assert others.counts["asked"] <= 0.04 * others.counts.total(), others.notes
    assert others.extras["question"] <= 0.06 * others.counts.total(), others.notes
