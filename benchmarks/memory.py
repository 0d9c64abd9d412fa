"""Measures the service's resident memory, with no camera and with a 720p one."""

import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.figures import Figure
from benchmarks.taps import Tapper
from companion.simulator import scenarios, sprites
from companion.simulator.scene import Simulator
from companion.vision.files import to_jpeg
from harness.service import Service

_SECONDS = 600


def _megabytes(service: Service) -> float:
    return round(psutil.Process(service.process.pid).memory_info().rss / 1e6, 1)


def _film(simulator: Simulator) -> Iterator[bytes]:
    """One throw for each disturbance."""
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


def plain() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, ExitStack() as closer:
        service = Service(Path(folder))
        closer.callback(service.kill)
        service.start_game(8)
        service.get("/")
        tapper = Tapper(service.port, 9, closer)
        for total in (5, 8, 7, 4, 10, 6) * 12:
            tapper.tap(total)
        yield Figure("MB with no camera, and 9 screens", _megabytes(service), 60)


def with_camera() -> Iterator[Figure]:
    simulator = Simulator(sprites.felt(1280, 720), 60, seed=0)
    frames = cycle(list(_film(simulator)))
    with TemporaryDirectory() as folder, ExitStack() as closer:
        camera = closer.enter_context(socket.create_server(("127.0.0.1", 0)))
        service = Service(Path(folder), "--camera", f"http://127.0.0.1:{camera.getsockname()[1]}")
        closer.callback(service.kill)
        service.start_game(money=False)
        service.act("start_hand")
        stream, sizes = closer.enter_context(camera.accept()[0]), []
        stream.sendall(b"HTTP/1.0 200 OK\r\n\r\n")
        for _ in range(_SECONDS):
            for _ in range(simulator.rate):
                stream.sendall(next(frames))
                time.sleep(1 / simulator.rate)
            service.request("GET", "/api/camera/picture")
            sizes.append(_megabytes(service))
        rolls, half = f"{service.game['rolls']} rolls", len(sizes) // 2
        yield Figure("MB with a 720p camera, at most", max(sizes), 160, rolls)
        growth = round(max(sizes[half:]) / max(sizes[:half]), 3)
        yield Figure("Its second half, to its first", growth, 1.02)
