"""Films the demo's evening of throws, with now and then a hand in the way or a lost die."""

from collections.abc import Generator
from itertools import count

from companion.simulator import sprites
from companion.simulator.scene import Animation, Simulator
from companion.vision.reading import Picture


def _turn(simulator: Simulator, number: int) -> Animation:
    first = simulator.rng.randint(1, 6)
    second = 7 - first if number % 4 == 2 else simulator.rng.randint(1, 6)  # A demo wants its 7s.
    yield from simulator.wait(0.5)
    yield from simulator.throw(first) if number % 11 == 7 else simulator.throw(first, second)
    yield from simulator.wait(2.2)
    if number % 5 == 3:
        yield from simulator.cover(sprites.hand(), 0.4)
        yield from simulator.wait(0.8)
    yield from simulator.scoop()


def evening() -> Generator[tuple[Picture, float], None, None]:
    """Yields frames with their times, without end."""
    simulator = Simulator(sprites.felt(960, 540), die_size=46)
    for number in count(1):
        for _ in _turn(simulator, number):
            time = simulator.time
            yield simulator.shoot(), time
