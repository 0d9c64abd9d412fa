"""Measures the camera with its proof: what recording costs, and whether reports replay truly."""

import json
import socket
import threading
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import chain, cycle
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import psutil
from click.testing import CliRunner

from benchmarks.figures import Figure, ratio
from benchmarks.reader import blob_pass
from companion.cli.watch import watch
from companion.devices.camera.feeds import Shot, decoded, open_video
from companion.devices.camera.pipeline import CameraPipeline
from companion.devices.camera.recorder import Recorder
from companion.simulator import scenarios, sprites
from companion.simulator.scene import Simulator
from companion.vision.files import to_jpeg
from companion.vision.throws import TrackerSetup
from harness import recordings
from harness.service import Service

_BASELINE_EVERY = 60  # Frames. Taken all along, the baseline feels the same load as the camera.
_MEMORY_SECONDS = 300  # This is with recording off, and again with it on.


class _Camera:
    """Does for each frame and throw all that the service does, short of the game."""

    def __init__(self, first: Shot) -> None:
        self.seconds, self.pictures = 0.0, list[int]()
        self.recorder = Recorder()
        self._pipeline = CameraPipeline(
            TrackerSetup(),
            first,
            lambda throw: self.pictures.append(len(self._pipeline.report_of(throw).picture or b"")),
        )

    def feed(self, shot: Shot) -> None:
        began = time.process_time()
        self._pipeline.feed(shot, self.recorder)
        self.seconds += time.process_time() - began


def _shots(path: Path, *, as_jpegs: bool) -> Iterator[Shot]:
    for frame, moment in open_video(str(path)):
        jpeg = to_jpeg(frame) if as_jpegs else None
        yield Shot(frame if jpeg is None else decoded(jpeg), moment, jpeg)  # type: ignore[arg-type]


def _replayed(recorder: Recorder) -> tuple[list[object], list[object], int]:
    """Returns the throws that a report holds, those that it gives, and its size."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "report.zip")).write_bytes(b"".join(recorder.report("Camera")))
        views = json.loads(zipfile.Path(path, "report.json").read_bytes())["views"]
        then = [line for view in views for line in view["verdicts"] if not line.get("ignored")]
        now = map(json.loads, CliRunner().invoke(watch, ["--json", str(path)]).stdout.splitlines())
        return (
            [(line["dice"], line["sure"]) for line in then],
            [(line["dice"], line["sure"]) for line in now],
            path.stat().st_size,
        )


def recording() -> Iterator[Figure]:
    """Plays the evenings as a webcam's frames and as JPEGs, and replays each one's last minute."""
    if not (evenings := recordings.evenings()):
        print("Skipped: the evenings are not beside the checkout.")
        return
    for name, as_jpegs in (("Webcam", False), ("JPEGs", True)):
        costs, baselines, reports, pictures = [], [], [], []
        for evening in evenings:
            shots = _shots(evening.path, as_jpegs=as_jpegs)
            camera, passes = _Camera(next(shots)), []
            for number, shot in enumerate(shots):
                camera.feed(shot)
                if number % _BASELINE_EVERY == 0:
                    passes.append(blob_pass(shot.picture))
            reports.append(_replayed(camera.recorder))
            costs.append(camera.seconds / shot.time)
            pictures += camera.pictures
            baselines.append(mean(passes))
        yield ratio(f"{name}: a recorded second, to a blob pass", mean(costs), mean(baselines), 2.5)
        differing = [(then, now) for then, now, _ in reports if then != now]
        throws = sum(len(then) for then, _, _ in reports)
        detail = f"of {len(reports)}, with {throws} throws {differing or ''}"
        yield Figure(f"{name}: reports that replay otherwise", len(differing), 0, detail)
        yield Figure(f"{name}: MB of a report, at most", round(max(r[2] for r in reports) / 1e6, 1))
        yield Figure(f"{name}: kB of a roll's picture, mean", round(mean(pictures) / 1000, 1))


def _film(simulator: Simulator) -> Iterator[bytes]:
    """Yields one throw for each disturbance."""
    for disturbance in scenarios.DISTURBANCES:
        throw = simulator.throw(*simulator.rng.choices(range(1, 7), k=2))
        for _ in chain(
            simulator.wait(0.3),
            throw,
            simulator.wait(0.6),
            disturbance(simulator),
            simulator.scoop(),
        ):
            yield to_jpeg(simulator.shoot())


def _send(frames: Iterator[bytes], to: socket.socket, gap: float, over: threading.Event) -> None:
    """Runs on a thread of its own, since a stream that waited for a report would be lost."""
    while not over.wait(gap):
        to.sendall(next(frames))


def memory() -> Iterator[Figure]:
    """Streams at 720p, with a preview each second. The second half records, and saves reports."""
    simulator = Simulator(sprites.felt(1280, 720), 60, seed=0)
    frames = cycle(list(_film(simulator)))
    with TemporaryDirectory() as folder, ExitStack() as closer:
        camera = closer.enter_context(socket.create_server(("127.0.0.1", 0)))
        service = Service(Path(folder), "--camera", f"http://127.0.0.1:{camera.getsockname()[1]}")
        closer.callback(service.kill)
        service.start_game(money=False)
        service.act("start_hand")
        stream = closer.enter_context(camera.accept()[0])
        stream.sendall(b"HTTP/1.0 200 OK\r\n\r\n")
        sender = closer.enter_context(ThreadPoolExecutor(1))
        closer.callback((over := threading.Event()).set)
        sending = sender.submit(_send, frames, stream, 1 / simulator.rate, over)
        for name, record, most in (("a 720p camera", False, 160), ("recording too", True, 190)):
            service.post("/api/camera", {"record": record})
            sizes, rolls, saved = [], service.game["rolls"], 0
            for second in range(1, _MEMORY_SECONDS + 1):
                time.sleep(1)
                if sending.done():
                    sending.result()
                service.request("GET", "/api/camera/picture")
                if record and second % 60 == 0:
                    saved = max(saved, len(service.get("/api/camera/report")))
                sizes.append(round(psutil.Process(service.process.pid).memory_info().rss / 1e6, 1))
            detail = f"{service.game['rolls'] - rolls} rolls, reports of up to {saved / 1e6:.0f} MB"
            half = len(sizes) // 2
            yield Figure(f"MB with {name}, at most", max(sizes), most, detail)
            growth = round(max(sizes[half:]) / max(sizes[:half]), 3)
            yield Figure("Its second half, to its first", growth, 1.02)
