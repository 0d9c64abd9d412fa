"""Floors on other people's photos and videos, where those lie beside the checkout."""

import json
from collections import Counter

import pytest

from companion import load_picture, read_dice
from harness.samples import photos
from harness.service import eventually, run


@pytest.mark.usefixtures("real_dice")
def test_photos_from_above():
    outcomes = Counter()
    for photo in photos():
        if photo.view == "top":
            reading = read_dice(load_picture(photo.path))
            outcomes[reading.dice == photo.dice if reading.sure else None] += 1
    assert outcomes[False] <= 1
    assert outcomes[True] >= 0.9 * outcomes.total()


def test_five_translucent_dice_that_rest_for_a_moment(real_dice):
    output = run("watch", real_dice / "videos" / "translucent-2.mp4", "--json", "--dice", 5).stdout
    assert [(r["dice"], r["sure"]) for r in map(json.loads, output.splitlines())] == [
        ([1, 2, 2, 3, 3], True)
    ]


def test_from_real_dice_on_camera_to_the_pot(real_dice, serve):
    service = serve("--camera", real_dice / "videos" / "green-felt.mp4")
    service.start_game()
    service.act("start_hand")
    eventually(lambda: "ended" in service.source("camera")["detail"], 120)
    assert [roll["dice"] for roll in service.rolls()] == [[5, 6], [3, 4]]
    assert service.game["seven"]["paid"] == [1, 1, 1]
