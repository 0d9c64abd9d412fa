"""Runs the unchanged firmware in real MicroPython, over a bad cable to the service."""

import json
import os
import random
import select
import shutil
import subprocess
import tty
from collections import Counter
from pathlib import Path

from harness.service import Service, eventually

ROOT = Path(__file__).parents[1]
PICO = ROOT / "harness" / "pico_modules"


def _launch(folder, plan, **streams):
    own = ROOT / ".tools" / "micropython" / "bin" / "micropython"
    program = os.environ.get("MICROPYTHON") or (own.exists() and own) or shutil.which("micropython")
    assert program, "MicroPython is missing. scripts/test installs it."
    path = {"MICROPYPATH": f"{PICO}:{ROOT / 'firmware'}"}
    return subprocess.Popen(
        [program, PICO / "play.py", json.dumps(plan)], cwd=folder, env=path, **streams
    )


def unheard(folder, **plan):
    """Returns all that the tray prints with no Pi answering."""
    with _launch(
        folder, {"patient": False, **plan}, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as tray:
        output = tray.stdout.read().decode()
    assert tray.returncode == 0, output
    return output


def thrown(folder):
    """Returns each throw's faces, by the number that the tray gave it."""
    faces = {}
    for line in (folder / "throws.txt").read_text().splitlines():
        faces.setdefault(*json.loads(line))
    return faces


def _terminal():
    near, far = os.openpty()
    tty.setraw(far)
    return near, far


def _spoiled(line, rng):
    luck, place = rng.random(), rng.randrange(len(line))
    if luck < 0.08:
        return b""
    if luck < 0.16:
        return line[:place] + bytes([line[place] ^ 1 << rng.randrange(8)]) + line[place + 1 :]
    return b"AT+GCAP\xff\r\n" + line if luck < 0.2 else line


def soak(folder, throws, seed=1):
    """Counts the throws that were read, asked about, wrong, missed and doubled."""
    (pi_near, pi_far), (pico_near, pico_far) = _terminal(), _terminal()
    service, rng = Service(folder, "--tray", os.ttyname(pi_far)), random.Random(seed)
    words = {}
    try:
        service.start_game(money=False)
        service.act("start_hand")
        eventually(lambda: service.source("tray")["status"] == "ready")
        plan = {"throws": throws, "seed": seed, "cocked": 0.002}
        with _launch(folder, plan, stdin=pico_far, stdout=pico_far) as tray:
            held = {pi_near: b"", pico_near: b""}
            while tray.poll() is None:
                for end in select.select(list(held), [], [], 0.05)[0]:
                    *lines, held[end] = (held[end] + os.read(end, 4096)).split(b"\n")
                    for line in lines:
                        if line.startswith((b"ROLL", b"UNSURE")):
                            words[int(line.replace(b"*", b" ").split()[2])] = line.split()[0]
                        os.write(pi_near + pico_near - end, _spoiled(line + b"\n", rng))
        assert tray.returncode == 0, held
        rolls, questions = [roll["dice"] for roll in service.rolls()], service.state["questions"]
    finally:
        service.kill()
        for end in (pi_near, pi_far, pico_near, pico_far):
            os.close(end)
    truth = [faces for seq, faces in thrown(folder).items() if words.get(seq) == b"ROLL"]
    read = sum(roll == faces for roll, faces in zip(rolls, truth, strict=False))
    surplus = len(rolls) + len(questions) - throws
    return Counter(
        read=read,
        asked=len(questions),
        wrong=len(rolls) - read,
        missed=max(0, -surplus),
        doubled=max(0, surplus),
    )
