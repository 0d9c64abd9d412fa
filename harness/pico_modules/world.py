"""Simulates dice, light and imperfect sensors. The figures are plausible, but not measured."""

import math
import random

_PLACES = ((0, 0), (-1, 1), (1, 1), (0, -1), (-1, 0))
_DIAGONAL, _CORNERS = [(-1, 1), (1, -1)], [(-1, 1), (1, -1), (1, 1), (-1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _DIAGONAL,
    3: _DIAGONAL + [(0, 0)],
    4: _CORNERS,
    5: _CORNERS + [(0, 0)],
    6: _CORNERS + [(-1, 0), (1, 0)],
}

# The Pico's reference is 30 mV under the 3.3 V that pulls each sensor up (its datasheet, 4.3).
_SUPPLY = 65535 * 3.3 / 3.27
_DIVIDER = 100 / (10 + 100)  # These are the pull-up, and the resistor from SIG to AGND.

tray = None


def _reflections(top, turned=None):
    """Returns what a die with `top` up reflects to each sensor, as a share of white."""
    pips = _PIPS[7 - top]
    if random.random() < 0.5 if turned is None else turned:
        pips = [(y, -x) for x, y in pips]
    return [random.uniform(0.08, 0.25) if p in pips else random.uniform(0.9, 1.05) for p in _PLACES]


class Tray:
    """A simulated tray gives each sensor's voltage, as a script moves dice through it."""

    def __init__(self, seed, script, broken, divider=True):
        """`broken` maps a channel to "dead", "dark", "white", "blind" or the sensor that it has."""
        random.seed(seed)
        self._gains = [random.uniform(6000, 40000) for _ in range(10)]
        self._crosstalk = [random.uniform(0.01, 0.06) for _ in range(10)]
        self._broken, self._script, self._until = broken, script(self), 0
        self._divider = _DIVIDER if divider else 1
        self.seen = [0.0] * 10

    def lay(self, pocket, top, turned=None):
        self.seen[pocket * 5 : pocket * 5 + 5] = _reflections(top, turned) if top else [0.0] * 5

    def bounce(self, pocket, top):
        """Yields how long each state lasts. A bouncing die can pause on a face that it leaves."""
        for _ in range(random.randint(0, 6)):
            height = random.choice((0, 0.3, 0.6, 1))
            self.seen[pocket * 5 : pocket * 5 + 5] = [
                r * height for r in _reflections(random.randint(1, 6))
            ]
            yield random.uniform(0.01, 0.13)
        self.lay(pocket, top)

    def voltage(self, channel, lit, seconds):
        while seconds >= self._until:
            self._until += next(self._script)
        fault = self._broken.get(channel)
        reflection = self.seen[fault if isinstance(fault, int) else channel]
        # This happens over red pips, or if the sensor is set too deep.
        blind = reflection and max(reflection, 0.8)
        reflection = {"dead": 0, "dark": 0, "white": 1, "blind": blind}.get(fault, reflection)
        drift = 1 + 0.2 * math.sin(seconds / 240 + channel)
        lamp = (5000 + 4000 * math.sin(seconds / 37)) * (1 + 0.3 * math.sin(seconds * 628.3))
        light = lamp * (0.1 if self.seen[channel] else 0.6) * self._gains[channel] / 40000
        if lit:
            light += self._gains[channel] * drift * (reflection + self._crosstalk[channel])
        level = (_SUPPLY - (0 if fault == "dead" else light)) * self._divider
        level += (random.random() - random.random()) * 110
        return int(min(65535, max(900, level)))
