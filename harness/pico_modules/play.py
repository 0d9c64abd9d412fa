"""Runs the firmware in a simulated tray. The argument is a plan, as JSON."""

import json
import random
import sys
import time

import link

import world

plan = json.loads(sys.argv[1])
links = []


class WatchedLink(link.Link):
    """A watched link lists itself, so that the simulated players can wait for it."""

    def __init__(self):
        super().__init__()
        links.append(self)


def throw(tray):
    faces = [random.randint(1, 6), random.randint(1, 6)]
    for pocket in random.choice(((0, 1), (1, 0))):
        yield from tray.bounce(pocket, faces[pocket])
        if random.random() < plan.get("cocked", 0):
            tray.seen[pocket * 5 + random.randrange(5)] = 0.5
        yield random.uniform(0, 0.4)
    yield 0.8
    while plan.get("patient", True) and links[0].waiting:
        yield 0.05
    return faces


def evening(tray):
    """Dice lie in the tray at power-up. Each throw is written down, with the tray's last number."""
    tray.lay(0, 3)
    tray.lay(1, 4)
    yield 1
    with open("throws.txt", "w") as log:
        for _ in range(plan["throws"]):
            for pocket in (0, 1):
                tray.lay(pocket, None)
                yield random.uniform(0.2, 0.4)
            yield 0.2
            faces = yield from throw(tray)
            log.write(json.dumps([links[0].seq, faces]) + "\n")
    yield 8
    sys.exit()


def self_test():
    """Runs the self-test for a person who does at once what each instruction says."""
    import selftest

    measure, hand = selftest._measure, {}

    def obey(sensors, instruction):
        if "both dice" in instruction:
            for pocket in (0, 1):
                world.tray.lay(pocket, 6 if "6 up" in instruction else None)
        else:
            if "quarter turn" in instruction:
                hand["turned"] = not hand["turned"]
            else:
                hand.update(pocket=int("pocket B" in instruction), turned=random.random() < 0.5)
            world.tray.lay(hand["pocket"], 1, hand["turned"])
        return measure(sensors, instruction)

    selftest._measure, selftest._STEP_MS = obey, 500
    selftest.run()


script = evening if "throws" in plan else lambda _: iter([1000])
broken = {int(channel): fault for channel, fault in plan.get("broken", {}).items()}
world.tray = world.Tray(plan.get("seed", 1), script, broken, plan.get("divider", True))
link.Link = WatchedLink
if plan.get("patient", True):
    time.is_waiting = lambda: links and links[0].waiting
if "throws" in plan:
    __import__("main")
else:
    self_test()
