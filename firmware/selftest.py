"""Checks step by step that every sensor sees both a pip and white, and calibrates the tray.

Run it with: mpremote exec "import selftest; selftest.run()"
Then start the firmware with: mpremote reset
"""

import time

from calibration import LEAST_CHANGE, LEAST_WHITE, Calibration
from sensors import NAMES, Sensors

# Each step gives the patterns that pockets A and B must show, for C, NW, NE, S and W. A 6 lies one
# way or the other, so "x" and "y" are a pip and white, in either order.
_STEPS = (
    ("Put both dice in, 6 up.", "10000", "10000"),
    ("Turn the left die, in pocket A, to 1 up.", "011xy", "10000"),
    ("Give that die a quarter turn, still 1 up.", "011yx", "10000"),
    ("Turn the right die, in pocket B, to 1 up.", "011yx", "011xy"),
    ("Give that die a quarter turn, still 1 up.", "011yx", "011yx"),
)
_STEP_MS = 8000
_AVERAGED_SCANS = 8


def _measure(sensors: Sensors, instruction: str) -> list[float]:
    print("\n\n" + instruction + "\n" + " ".join([f"{name:>6}" for name in NAMES]))
    began = time.ticks_ms()
    while True:
        scans = [sensors.scan()[0] for _ in range(_AVERAGED_SCANS)]
        levels = [sum(scan[n] for scan in scans) / len(scans) for n in range(len(NAMES))]
        left = _STEP_MS - time.ticks_diff(time.ticks_ms(), began)
        print(
            "\r" + " ".join([f"{int(level):6}" for level in levels]),
            f"{left // 1000 + 1:3} s",
            end="",
        )
        if left <= 0:
            return levels


def _faults(pocket: int, seen: list[list[float]], calibration: Calibration, x: bool) -> list[str]:
    """Lists the faults of a pocket's sensors, if its 6 first lay with `x` as a pip or as white."""
    is_pip, faults = {"1": True, "0": False, "x": x, "y": not x}, []
    for place in range(5):
        sensor = pocket * 5 + place
        if calibration.white[sensor] < LEAST_WHITE:
            faults.append(f"{NAMES[sensor]} is dead or stuck. Clean it, and check its four wires.")
            continue
        expected = [is_pip[step[1 + pocket][place]] for step in _STEPS]
        found = [calibration.is_pip(sensor, levels[sensor], 0) for levels in seen]
        if True not in found:
            faults.append(
                f"{NAMES[sensor]} can't see a pip. Seat it flat, and use dice with black pips."
            )
        elif found != expected:
            faults.append(
                f"{NAMES[sensor]} sees the wrong pattern. Check that it is on channel C{sensor}."
            )
    return faults


def run() -> None:
    sensors, calibration = Sensors(), Calibration()
    empty = _measure(sensors, "Take both dice out.")
    seen = [_measure(sensors, step[0]) for step in _STEPS]
    rises = [[levels[n] - empty[n] for levels in seen] for n in range(len(NAMES))]
    calibration.empty, calibration.white = empty, [max(rise) for rise in rises]
    faults: list[str] = []
    for pocket in (0, 1):
        one_way, other_way = [_faults(pocket, seen, calibration, x) for x in (True, False)]
        faults += one_way if len(one_way) < len(other_way) else other_way
    print("\n")
    if sensors.clipped:
        print("The ADC reads full scale. Check the 100 kOhm resistor from SIG to AGND.")
    for n, name in enumerate(NAMES):
        if not faults and min(rises[n]) < LEAST_CHANGE:
            print(name, "hardly tells a pip from no die. Move it closer to the die.")
    if faults:
        print("\n".join(faults) + "\nThe tray has failed its self-test.")
    else:
        calibration.save()
        print("All ten sensors work, and the tray is calibrated.")
    print("It stays silent until it is reset, or plugged in again.")
