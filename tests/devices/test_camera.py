import base64
import json
import os
import pickle
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.devices.camera import sketch
from companion.devices.camera.mjpeg import Splitter
from companion.devices.camera.stage import Stage
from companion.vision.files import to_jpeg
from harness.service import eventually, free_port, run

JPEG = to_jpeg(sketch.felt(32, 24))
WITH_THUMBNAIL = JPEG[:2] + b"\xff\xe1" + (len(JPEG) + 2).to_bytes(2) + JPEG + JPEG[2:]


@given(st.integers(1, 900), st.binary(max_size=60).filter(lambda junk: b"\xff\xd8" not in junk))
def test_pictures_are_split_out_of_any_pieces(size, between):
    data, splitter = between.join([b"", JPEG, WITH_THUMBNAIL, JPEG[:-9] + JPEG, b""]), Splitter()
    pieces = (data[start : start + size] for start in range(0, len(data), size))
    assert [picture for piece in pieces for picture in splitter.feed(piece)] == [
        JPEG,
        WITH_THUMBNAIL,
        JPEG,
    ]


@given(
    st.lists(
        st.sampled_from([b"\xff", b"\xd8", b"\xd9", b"\xff\xd8\xff", b"\0"]) | st.binary(max_size=4)
    )
)
def test_the_splitter_recovers_from_any_junk(pieces):
    splitter = Splitter()
    for piece in pieces:
        splitter.feed(piece)
    assert splitter.feed(JPEG * (70_000 // len(JPEG)))[-1] == JPEG


def film(*values):
    """An empty table, a throw, and the dice at rest."""
    stage = Stage(sketch.felt(640, 400), 40, seed=1)
    return [
        stage.shoot()
        for action in (stage.wait(0.5), stage.throw(*values), stage.wait(1))
        for _ in action
    ]


class Phone(ThreadingHTTPServer):
    """A webcam app. It plays `reel`, and then keeps showing its last picture."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Stream)
        self.reel, self.frozen, self.closed = [to_jpeg(film(1)[0])], False, False
        self.url = f"http://cam:s3cr@t#word@127.0.0.1:{self.server_port}/video?key=s3cr"

    def throw(self, *values):
        self.reel = [to_jpeg(frame) for frame in film(*values)]
        eventually(lambda: len(self.reel) == 1)


class Stream(BaseHTTPRequestHandler):
    def do_GET(self):
        phone = self.server
        if (
            self.headers["Authorization"]
            != "Basic " + base64.b64encode(b"cam:s3cr@t#word").decode()
        ):
            return self.send_error(401)
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(OSError):
            while not phone.closed:
                if not phone.frozen:
                    picture = phone.reel.pop(0) if len(phone.reel) > 1 else phone.reel[0]
                    self.wfile.write(
                        b"--frame\r\nContent-Type: image/jpeg\r\n\r\n" + picture + b"\r\n"
                    )
                time.sleep(0.05)
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def phone():
    with Phone() as server:
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.closed = True
        server.shutdown()


def in_play(service):
    service.start_game()
    service.act("start_hand")
    until(service, "ready")
    return service


def until(service, status):
    eventually(lambda: service.source("camera").get("status") == status)


def totals(service, *expected):
    eventually(lambda: len(service.rolls()) >= len(expected))
    assert [roll["total"] for roll in service.rolls()] == list(expected)


def test_a_stream_that_freezes_is_lost_and_found_and_its_password_is_never_shown(serve, phone):
    service = in_play(serve("--camera", phone.url))
    phone.throw(3, 4)
    totals(service, 7)
    phone.frozen = True
    until(service, "lost")
    shown = json.dumps([service.state, service.get("/api/camera")])
    service.roll(5)
    phone.frozen = False
    until(service, "ready")
    phone.throw(1, 1)
    totals(service, 7, 5, 2)
    assert "s3cr" not in shown + json.dumps(service.state) + service.log.read_text()


def test_a_chosen_camera_a_pause_and_the_rolling_area_are_remembered(serve, phone):
    service = serve()
    service.post("/api/camera", {"source": f" {phone.url} "})
    in_play(service).post("/api/camera", {"paused": True})
    service.stop()
    service.start()
    until(service, "paused")
    phone.throw(3, 4)
    service.post("/api/camera", {"paused": False, "area": [0, 0, 0.15, 0.15]})
    until(service, "ready")
    phone.throw(6, 6)
    assert service.get("/api/camera/picture").startswith(b"\xff\xd8")
    service.post("/api/camera", {"area": None})
    phone.throw(1, 2)
    totals(service, 3)
    assert service.get("/api/camera")["trial"] == [{"dice": [1, 2], "reason": None, "advice": None}]


def test_the_page_cannot_choose_a_file(service):
    assert service.request("POST", "/api/camera", {"source": "/etc/hostname"})[0] == 400


RPICAM = """#!{python}
import pathlib, pickle, sys, time
here = pathlib.Path(__file__).parent
if "--list-cameras" in sys.argv:
    print("Available cameras\\n0 : imx708_wide [4608x2592 10-bit RGGB] (/base/soc)")
    sys.exit()
with (here / "calls").open("a") as calls:
    print(*sys.argv[1:], file=calls)
reel = pickle.loads((here / "reel").read_bytes())
while not (here / "go").exists():
    sys.stdout.buffer.write(reel[0])
    sys.stdout.flush()
    time.sleep(0.05)
for picture in reel:
    sys.stderr.write("frame\\n" * 2000)
    sys.stdout.buffer.write(picture)
    sys.stdout.flush()
    time.sleep(0.05)
sys.exit("ERROR: the camera fell off")
"""


def test_auto_finds_the_pi_camera_and_starts_it_again_when_it_ends(serve, tmp_path):
    (tmp_path / "reel").write_bytes(pickle.dumps([to_jpeg(frame) for frame in film(2, 5)]))
    (tmp_path / "rpicam-vid").write_text(RPICAM.format(python=sys.executable))
    (tmp_path / "rpicam-vid").chmod(0o755)
    flags = ("--camera", "auto", "--pi-options", "--autofocus-mode manual --lens-position 4")
    service = in_play(serve(*flags, PATH=f"{tmp_path}:{os.environ['PATH']}"))
    (tmp_path / "go").touch()
    eventually(lambda: len(service.rolls()) >= 2)
    assert {roll["total"] for roll in service.rolls()} == {7}
    call = (tmp_path / "calls").read_text().splitlines()[0]
    assert "--mode 2304:1296 --autofocus-mode manual --lens-position 4" in call
    assert "the camera fell off" in service.log.read_text()


@pytest.fixture
def video(tmp_path):
    path = tmp_path / "a throw é.avi"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 20, (640, 400))
    for frame in film(3, 4):
        writer.write(frame)
    writer.release()
    return path


def test_a_file_plays_once_from_when_a_hand_is_in_play(serve, video):
    service = serve("--camera", video)
    until(service, "ready")
    time.sleep(3)  # longer than the video
    in_play(service)
    eventually(lambda: "ended" in service.source("camera")["detail"])
    totals(service, 7)


def test_watch_prints_each_roll_on_the_video_s_clock(video):
    (roll,) = map(json.loads, run("watch", video, "--json").stdout.splitlines())
    assert 1 < roll.pop("time") < 1.6
    assert roll == {"dice": [3, 4], "sure": True, "reason": None}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("missing.mp4", "no camera or video"),
        (__file__, "not a video"),
        ("/dev/video99", "no camera at"),
        ("99", "no picture"),
        ("rtsp://me:s3cret@127.0.0.1:{port}/a", "No pictures come"),
        ("http://me:s3cret@127.0.0.1:{port}/a", "No pictures come"),
        ("htp://me:s3cret@127.0.0.1/a", "must start with"),
    ],
)
def test_a_camera_that_will_not_open_gets_one_line(source, cause):
    result = run("watch", source.format(port=free_port()))
    (line,) = result.stderr.splitlines()
    assert (result.returncode, cause in line, "s3cret" in line) == (1, True, False)
