"""The camera through a long evening: what it counts, how soon, and what it costs while idle."""

import math
from collections.abc import Iterator
from statistics import mean

from benchmarks.figures import Figure, ratio, timed
from benchmarks.reader import blob_pass
from companion.simulator import sprites
from companion.simulator.scenarios import watch
from companion.simulator.scene import Simulator
from companion.vision.throws import Tracker
from harness.samples import spliced_tables
from harness.soak import drawn_tables, soak

_THROWS = 1000
_SOON = 0.4  # seconds


def _soak(name: str, tables: list[Simulator]) -> Iterator[Figure]:
    score = soak(tables, math.ceil(_THROWS / len(tables)))
    print(*score.notes, sep="\n")
    throws, delays = score.counts.total(), sorted(score.delays)
    yield Figure(f"{name}: throws", throws, None, f"on {len(tables)} tables")
    yield Figure(f"{name}: wrong, missed or doubled", score.silent_errors, 1)
    yield Figure(f"{name}: % asked", round(100 * score.counts["asked"] / throws, 1), 2)
    detail = f"median {delays[len(delays) // 2]:.2f}, {sum(d > _SOON for d in delays)} late"
    yield Figure(f"{name}: longest seconds from rest to roll", round(delays[-1], 2), _SOON, detail)


def idle() -> Iterator[Figure]:
    simulator, tracker = Simulator(sprites.felt(1280, 720), 60, seed=0), Tracker()
    list(watch(simulator, tracker, simulator.wait(0.3), simulator.throw(3, 4), simulator.wait(1)))
    costs, baseline = [], []
    for _ in simulator.wait(20):
        time, frame = simulator.time, simulator.shoot()
        costs.append(timed(tracker.feed, frame, time))
        baseline.append(blob_pass(frame))
    yield ratio("An idle 720p frame, to a blob pass", mean(costs), mean(baseline), 0.1)


def drawn() -> Iterator[Figure]:
    return _soak("Drawn", list(drawn_tables()))


def spliced() -> Iterator[Figure]:
    if tables := list(spliced_tables()):
        yield from _soak("Spliced", tables)
    else:
        print("Skipped: the real photos are not beside the checkout.")
