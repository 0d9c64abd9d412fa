"""Plays recorded dice through `companion serve --camera` to a tablet."""

import cv2
import pytest

from harness import recordings
from harness.service import eventually

pytestmark = pytest.mark.slow


def play_to_a_tablet(serve, screens, video):
    service = serve("--camera", video)
    service.start_game()
    tablet = screens(of=service)
    service.act("start_hand")
    eventually(lambda: "ended" in service.source("camera")["detail"], 300)
    return service, tablet


def test_real_dice_on_green_felt(real_dice, serve, screens):
    service, tablet = play_to_a_tablet(serve, screens, real_dice / "videos" / "green-felt.mp4")
    assert [roll["dice"] for roll in service.rolls()] == [[5, 6], [3, 4]]
    tablet.shows_money(124, 124, 124)


@pytest.mark.usefixtures("real_dice")
def test_each_seven_of_a_simulated_evening_is_charged_once(serve, screens, tmp_path):
    """A video plays at its own speed, so this takes only the first seconds of the evening."""
    evening, seconds = recordings.evenings()[6], 11
    source = cv2.VideoCapture(str(evening.path))
    rate, path = source.get(cv2.CAP_PROP_FPS), tmp_path / "evening.avi"
    frames = (source.read()[1] for _ in range(int(seconds * rate)))
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), rate, (832, 468))
    for frame in frames:
        writer.write(frame)
    writer.release()
    service, tablet = play_to_a_tablet(serve, screens, path)
    thrown = [list(throw.dice) for throw in evening.throws if throw.rest < seconds]
    assert [roll["dice"] for roll in service.rolls()] == thrown == [[3, 4]]
    tablet.shows_money(124, 124, 124)
