"""Saves the camera's last minute, and plays it through `companion watch`."""

import io
import json
import random
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from companion import read_dice
from companion.cli import main
from companion.devices.camera import recorder
from companion.devices.camera.feeds import Shot, decoded
from companion.devices.camera.pipeline import CameraPipeline
from companion.devices.camera.rebuilding import rebuilt
from companion.devices.camera.recorder import Recorder
from companion.errors import NotFoundError
from companion.simulator import scenarios, sprites
from companion.simulator.scene import Simulator
from companion.version import VERSION
from companion.vision.throws import TrackerSetup
from companion.vision.throws.area import box_of
from companion.vision.throws.thumbnail import difference, shrink


def watch(path, *flags):
    return CliRunner().invoke(main, ["watch", str(path), *flags])


def saved(pieces, folder):
    (path := folder / "pacardy-report.zip").write_bytes(b"".join(pieces))
    return path


def replayed(path):
    """Returns the verdicts that the report holds, once playing it has given the same."""
    done = watch(path, "--explain", "--json")
    assert (done.exit_code, done.stderr) == (0, "")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    held = [line for view in index_of(path)["views"] for line in view["verdicts"]]
    # A report may begin with dice that the table had counted, and that a replay finds lying there.
    assert lines == held or (lines[0]["ignored"] and lines[1:] == held)
    return [(line["dice"], line["sure"]) for line in lines if not line.get("ignored")]


def index_of(path):
    return json.loads(zipfile.Path(path, "report.json").read_bytes())


def parts_of(path):
    with zipfile.ZipFile(path) as file:
        return {name: file.read(name) for name in file.namelist()}


def test_a_report_gives_the_table_s_verdicts_with_its_area_and_die_size(camera, table, tmp_path):
    scene = camera.scene
    camera.adjust(area=[0.15, 0, 0.85, 1])
    scene.under.append(scene.die(6, complex(40, 200)))  # Only the area keeps this from counting.
    camera.wait(0.5)
    camera.throw(1, 1)
    camera.adjust(record=True)
    camera.wait(0.3)
    camera.throw(3, 4)
    camera.play(scenarios.slid(scene), scene.wait(0.8))
    camera.throw(2, 2, 3)
    path = saved(camera.camera.report(), tmp_path)
    assert replayed(path) == [([3, 4], True), ([2, 2, 3], False)]
    assert "Ignored 3 + 4" in watch(path, "--explain").stdout
    index = index_of(path)
    setup = index["views"][0]["setup"]
    assert (index["version"], setup["area"]) == (VERSION, [0.15, 0, 0.85, 1])
    assert setup["die_size"] == table.real.get_setting("camera")["die_size"]


def test_a_report_goes_on_over_a_reset_and_a_pause_in_the_middle_of_a_throw(camera, tmp_path):
    camera.adjust(record=True)
    camera.play(camera.scene.wait(0.3), camera.scene.throw(5), camera.scene.wait(0.6))
    camera.adjust(paused=True)
    camera.throw(6, 6)
    camera.adjust(paused=False, reset=True)
    camera.wait(0.5)
    camera.throw(1, 2)
    assert replayed(saved(camera.camera.report(), tmp_path)) == [([5], False), ([1, 2], True)]


def test_nothing_is_kept_until_asked_for_or_once_it_is_turned_off(camera):
    for record in (None, True, False):
        if record is not None:
            camera.adjust(record=record)
        camera.wait(0.5)
        assert (camera.camera.describe()["kept_seconds"] > 0) == bool(record)
        if not record:
            with pytest.raises(NotFoundError, match="Keep the last minute"):
                camera.camera.report()


def test_a_report_names_nobody_and_no_address(table, point_camera, tmp_path):
    table.start()
    camera = point_camera("http://me:s3cret@kitchen.local/video")
    camera.adjust(record=True)
    camera.wait(0.5)
    parts = parts_of(saved(camera.camera.report(), tmp_path))
    index = json.loads(parts["report.json"])
    assert (index.keys(), index["camera"]) == (
        {"format", "version", "camera", "views"},
        "Network camera",
    )
    for secret in (b"s3cret", b"kitchen", b"Green"):
        assert not any(secret in part for part in parts.values())


class Recording:
    def __init__(self, rate=20):
        self.scene = Simulator(sprites.felt(480, 300), 30, seed=2, rate=rate)
        self.recorder = Recorder()
        self.pipeline = CameraPipeline(TrackerSetup(), Shot(self.scene.table, 0), self._note)
        self.names = []

    def _note(self, throw):
        self.names.append(self.pipeline.report_of(throw).throw)

    def play(self, *animations, send=lambda picture: (picture, None)):
        for animation in animations:
            for _ in animation:
                time, (picture, jpeg) = self.scene.time, send(self.scene.shoot())
                self.pipeline.feed(Shot(picture, time, jpeg), self.recorder)

    def save(self, folder):
        return saved(self.recorder.report("Phone"), folder)


def test_only_the_last_minute_is_kept(tmp_path):
    recording = Recording(rate=10)
    scene = recording.scene
    recording.play(scene.wait(0.5), scene.throw(1, 2), scene.wait(5), scene.scoop(), scene.wait(56))
    recording.play(scene.throw(3, 4), scene.wait(1))
    assert 59 < recording.recorder.seconds <= 60
    _, last = recording.names
    assert recording.recorder.throws == [last]
    assert replayed(recording.save(tmp_path)) == [([3, 4], True)]


def test_a_throw_that_the_minute_cuts_in_two_is_left_out(tmp_path, monkeypatch):
    recording = Recording()
    scene = recording.scene
    recording.play(scene.wait(0.3), scene.throw(1, 2))
    monkeypatch.setattr(recorder, "KEPT_SECONDS", 2.2)
    recording.play(scene.wait(2))
    assert replayed(recording.save(tmp_path)) == []
    assert (len(recording.names), recording.recorder.throws) == (1, [])


def test_pictures_that_fill_the_memory_shorten_the_minute(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_BYTES", 300_000)
    recording, noise = Recording(), np.random.default_rng(0)
    recording.play(
        recording.scene.wait(4), send=lambda p: (noise.integers(0, 255, p.shape, "u1"), None)
    )
    assert 0 < recording.recorder.seconds < 3
    assert recording.save(tmp_path).stat().st_size < 320_000


def test_only_frames_that_were_read_and_a_few_at_rest_are_kept_whole(report):
    (view,) = index_of(report)["views"]
    parts = parts_of(report)
    widths = [decoded(parts[f"frames/{number:04}.jpg"]).shape[1] for _, number, _ in view["frames"]]
    assert widths == [480 if whole else 320 for _, _, whole in view["frames"]]
    assert 2 <= widths.count(480) < len(widths) / 3


@pytest.mark.parametrize("area", [None, (0.1, 0, 0.9, 1)])
def test_dice_can_be_read_in_a_frame_that_was_kept_as_a_thumbnail(area):
    scene = Simulator(sprites.felt(1280, 720), 22, seed=2)
    empty = scene.shoot()
    scene.dice = [scene.die(6, 500 + 300j), scene.die(5, 700 + 400j)]
    frame, later = scene.shoot(), scene.shoot()
    inside = box_of(area, frame).slices
    thumbnail = shrink(frame[inside])
    assert read_dice(rebuilt(thumbnail, area, empty, empty)).dice != [5, 6]
    for around in ((empty, later), (later, empty)):
        again = rebuilt(thumbnail, area, *around)
        assert (read_dice(again).dice, read_dice(again).sure) == ([5, 6], True)
        assert not difference(shrink(again[inside]), thumbnail).any()
    assert read_dice(rebuilt(shrink(empty[inside]), area, later, later)).dice == []


def test_a_camera_that_froze_is_frozen_in_the_replay_too(tmp_path):
    recording = Recording()
    scene = recording.scene
    recording.play(scene.wait(1.5))
    frozen = scene.shoot()
    recording.play(scene.wait(4), send=lambda _: (frozen, None))
    assert "is stuck" in watch(recording.save(tmp_path)).stderr


@pytest.mark.parametrize("note", [{}, {"comment": "12 Elm Road"}, {"exif": b"Exif\0\0Elm Road"}])
def test_a_camera_s_own_jpegs_are_kept_as_they_came_unless_they_carry_a_note(tmp_path, note):
    sent, recording = [], Recording()

    def send(picture):
        Image.fromarray(picture[..., ::-1]).save(file := io.BytesIO(), "JPEG", **note)
        sent.append(file.getvalue())
        return decoded(sent[-1]), sent[-1]

    recording.play(recording.scene.wait(0.5), send=send)
    parts = parts_of(recording.save(tmp_path))
    assert (parts["frames/0000.jpg"] == sent[0]) == (not note)
    assert not any(b"Elm" in part for part in parts.values())


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    recording = Recording()
    scene = recording.scene
    recording.play(scene.wait(0.3), scene.throw(3, 4), scene.wait(0.8))
    return recording.save(tmp_path_factory.mktemp("report"))


def rezipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, data in parts.items():
            file.writestr(name, data)
    return path


def edited(report, old, new):
    parts = parts_of(report)
    assert old in parts["report.json"]
    return parts | {"report.json": parts["report.json"].replace(old, new)}


def test_a_report_plays_however_it_was_passed_on(report, tmp_path):
    parts, folder = parts_of(report), tmp_path / "unpacked"
    shutil.unpack_archive(report, folder)
    by_a_mac = {f"report/{name}": parts[name] for name in parts}
    notepad = parts | {"report.json": b"\xef\xbb\xbf" + parts["report.json"] + b"\r\n"}
    for path in (
        folder,
        shutil.copy(report, tmp_path / "würfel (1)"),
        rezipped(tmp_path / "Archive.zip", {"__MACOSX/._report": b"", **by_a_mac}),
        rezipped(tmp_path / "EDITED.ZIP", notepad),
    ):
        assert watch(path).stdout == watch(report).stdout != ""


def test_watch_says_so_if_the_table_decided_otherwise(report, tmp_path):
    done = watch(rezipped(tmp_path / "a.zip", edited(report, b'"dice":[3,4]', b'"dice":[3,6]')))
    assert "3 + 4" in done.stdout
    assert "decided otherwise" in done.stderr
    assert "3 + 6" in done.stderr


def cut(report, path):
    path.write_bytes(report.read_bytes()[:-300])


def huge(_, path):
    with path.open("wb") as file:
        file.truncate(101_000_000)


def changing(part, data):
    def change(report, path):
        parts = parts_of(report) | {part: data}
        rezipped(path, {name: data for name, data in parts.items() if data is not None})

    return change


def editing(old, new):
    return lambda report, path: rezipped(path, edited(report, old, new))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (cut, "is cut off"),
        (lambda _, path: path.touch(), "is cut off"),
        (huge, "too large"),
        (changing("frames/0001.jpg", bytes(6_000_000)), "too large"),
        (changing("report.json", None), "is not a report"),
        (changing("report.json", b"[]"), "is damaged"),
        (changing("report.json", b"[" * 100_000), "is damaged"),
        (changing("frames/0001.jpg", None), "frames/0001.jpg is missing"),
        (changing("frames/0001.jpg", b"text"), "is no JPEG"),
        (editing(b",true]", b",false]"), "no whole frame"),
        (editing(b'"format":1', b'"format":2'), "newer version"),
        (editing(b'"area":null', b'"area":[1,0,0,1]'), "area is empty"),
        (editing(b'"die_size":null', b'"die_size":-1'), "is damaged"),
        (editing(b'"frames":[', b'"frames":[' + b"[0,0]," * 5000), "too large"),
    ],
)
def test_a_file_that_is_no_whole_report_gets_one_line_with_the_cause(
    report, tmp_path, spoil, words
):
    spoil(report, path := tmp_path / "report.zip")
    done = watch(path)
    (line,) = done.stderr.splitlines()
    assert (done.exit_code, words in line, "report.zip" in line) == (1, True, True), line


def test_a_changed_byte_is_refused_or_does_no_harm(report, tmp_path):
    whole, rng, path = report.read_bytes(), random.Random(0), tmp_path / "flipped.zip"
    expected = watch(report).stdout
    assert "3 + 4" in expected
    for place in (*rng.sample(range(300), 5), *rng.sample(range(-1500, 0), 10)):
        data = bytearray(whole)
        data[place] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        done = watch(path)
        assert done.stdout == expected if done.exit_code == 0 else "flipped.zip" in done.stderr


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("reports").iterdir()), ids=lambda p: p.name
)
def test_a_report_that_was_kept_gives_the_throws_in_its_name(path):
    lines = map(json.loads, watch(path, "--json").stdout.splitlines())
    counted = ["+".join(map(str, line["dice"])) for line in lines if line["sure"]]
    assert counted == path.stem.split()
