"""Tests what the camera shows for its rolls: their pictures, its record, and the trial throws."""

import cv2
import numpy as np
import pytest

from companion import read_dice
from companion.server.app import create_app
from companion.server.codes import AccessCode
from companion.server.event_stream import EventStreams
from harness.service import AUTHORISED, CODE


@pytest.fixture
def client(table, camera):
    code = AccessCode(table.real, CODE)
    return create_app(table.real, code, EventStreams(), camera.camera).test_client()


def picture_at(client, path):
    answer = client.get(path, headers=AUTHORISED)
    assert (answer.status_code, answer.mimetype) == (200, "image/jpeg")
    return cv2.imdecode(np.frombuffer(answer.data, np.uint8), cv2.IMREAD_COLOR)


def test_each_roll_of_the_camera_keeps_a_small_picture_for_three_games(camera, table, client):
    camera.throw(3, 4)
    camera.throw(6, 6)
    table.wait(10)
    table.roll(5)
    first, second, tapped = (
        f"/api/games/{table.game['id']}/rolls/{roll}/picture" for roll in table.rolls("roll_id")
    )
    table.act("correct", roll_id=table.rolls("roll_id")[0], total=6)
    for path, faces in ((first, [3, 4]), (second, [6, 6])):
        picture = picture_at(client, path)
        assert (read_dice(picture).dice, max(picture.shape) <= 480) == (faces, True)
    assert client.get(first).status_code == 401
    assert client.get(tapped, headers=AUTHORISED).status_code == 404
    for status in (200, 200, 404):
        table.start()
        assert client.get(first, headers=AUTHORISED).status_code == status


def test_the_record_adds_up_all_games(camera, table, client):
    camera.throw(3, 4)
    table.act("correct", roll_id=table.rolls("roll_id")[0], total=6)
    table.start()
    table.act("start_hand")
    camera.throw(1, 2)
    table.act("insert_roll", after_roll_id=table.rolls("roll_id")[0], total=7)
    camera.throw(3, 4, 4)
    assert client.get("/api/record").json == {"read": 2, "asked": 1, "corrected": 1, "added": 1}


def test_a_saved_picture_is_the_frame_with_no_marks(camera, client):
    camera.throw(3, 4)
    plain, marked = (picture_at(client, f"/api/camera/picture{end}") for end in ("?plain", ""))
    assert cv2.absdiff(plain, camera.sent).max() < 60 < cv2.absdiff(marked, camera.sent).max()
    assert read_dice(plain).dice == [3, 4]


def test_a_report_needs_the_code(camera, client):
    assert client.get("/api/camera/report", headers=AUTHORISED).status_code == 404
    camera.adjust(record=True)
    camera.wait(0.5)
    assert client.get("/api/camera/report").status_code == 401
    assert client.get("/api/camera/report", headers=AUTHORISED).data.startswith(b"PK")


def test_every_screen_is_told_while_the_other_die_is_awaited(camera, table):
    scene = camera.scene
    camera.play(scene.throw(3), scene.wait(2))
    assert (camera.shown.get("waiting"), table.questions) == (True, [])
    camera.play(scene.throw(4), scene.wait(1))
    assert (camera.shown.get("waiting"), table.rolls()) == (None, [7])


@pytest.fixture
def dealing(table, point_camera):
    table.start(start_on_seven=True)
    return point_camera()


def test_the_trial_lists_three_throws_and_keeps_none_from_the_game(dealing, table):
    dealing.adjust(set_up=False)
    dealing.wait(0.5)
    for dice in ((3, 4), (2, 2), (1, 3, 4), (2, 6)):
        dealing.throw(*dice)
    assert (table.rolls(), len(table.questions)) == ([7, 4, 8], 1)
    trial = dealing.camera.describe()["trial"]
    assert [each["dice"] for each in trial] == [(3, 4), (2, 2), (1, 3, 4)]
    assert [each["reason"] for each in trial] == [None, None, "The camera sees 3 dice."]
    dealing.adjust(set_up=False)
    assert dealing.camera.describe()["trial"] == []
