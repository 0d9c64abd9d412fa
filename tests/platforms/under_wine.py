"""Tests the table on Windows' Python, under Wine. `.ci/steps/windows` prepares and runs this."""

import json
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness.films import drawn_frames, write_video
from harness.service import Service, clean_environment, eventually

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools"
LOCAL = ("--host", "127.0.0.1")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    """Makes a new Wine machine, with the project in a folder that has a space in its name."""

    def __init__(self, folder):
        self.project = folder / "My Games"
        junk = shutil.ignore_patterns(".*", "node_modules", "build", "__pycache__", "*.egg-info")
        shutil.copytree(ROOT, self.project, ignore=junk)
        self.script = ["wine", "cmd", "/c", windows_path(self.project / "scripts" / "run.cmd")]
        self.python = ["wine", self.project / ".venv/Scripts/python.exe", "-m", "companion"]
        self.environment = {
            "WINEPREFIX": folder / "wine",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b",  # numpy needs the C library that Python brings.
            "WINEPATH": windows_path(TOOLS / "windows-python"),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(TOOLS / "windows-wheels"),
            "PIP_COMPILE": "0",
        }

    def run(self, *command, **environment):
        env = clean_environment(**self.environment | environment)
        return subprocess.run(
            list(map(str, command)), input="\n", capture_output=True, encoding="utf-8", env=env
        )

    def pull_the_plug(self):
        for action in ("--kill", "--wait"):
            self.run("wineserver", action)


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    machine = Windows(tmp_path_factory.mktemp("windows"))
    without_python = machine.run(*machine.script, WINEPATH="")
    assert "https://www.python.org/downloads/" in without_python.stdout
    first_run = machine.run(*machine.script, "link", "--help")
    assert "Print the table's link" in first_run.stdout, first_run.stdout + first_run.stderr
    yield machine
    machine.pull_the_plug()


@pytest.fixture
def serve_there(windows, tmp_path):
    started = []

    def start(*flags, program=windows.python, **options):
        # Wine gives Python no standard streams unless they are pipes.
        piped = ["sh", "-c", 'true | "$@" 2>&1 | cat', "sh", *program]
        started.append(Service(tmp_path, *flags, program=piped, **options, **windows.environment))
        return started[-1]

    yield start
    windows.pull_the_plug()
    for service in started:
        service.kill()
        assert "Traceback" not in service.log.read_text()


def test_start_play_a_hand_from_a_video_be_killed_and_resume(windows, serve_there, tmp_path):
    video = write_video(tmp_path / "Würfel.avi", drawn_frames((3, 4), (2, 2)))
    service = serve_there("--camera", video, program=windows.script)
    eventually(lambda: "█" in service.log.read_text())
    assert b"table.js" in service.get("/")
    service.start_game()
    service.act("start_hand")
    eventually(lambda: service.game["rolls"] == 2, 90)
    service.roll(7)
    service.act("win_hand", player=0)
    assert service.cents == [131, 122, 122]
    second = windows.run(*windows.python, "serve", *LOCAL, "--port", 0, "--data", service.data)
    assert "already running" in second.stderr
    before = service.game
    windows.pull_the_plug()
    service.kill()
    service.start()
    assert service.game == before


def test_watch_reads_a_video(windows, tmp_path):
    video = write_video(tmp_path / "dice.avi", drawn_frames((1, 6)))
    lines = windows.run(*windows.python, "watch", "--json", video).stdout.splitlines()
    assert [json.loads(line)["dice"] for line in lines] == [[1, 6]]


def test_silent_connections_cannot_starve_the_table(serve_there):
    service = serve_there()
    with ExitStack() as idlers:
        for _ in range(300):
            idlers.enter_context(socket.create_connection(("127.0.0.1", service.port)))
        service.start_game()


def test_the_demo_s_tray_rolls(serve_there):
    service = serve_there("--tray", command="demo")
    service.start_game()
    service.act("start_hand")
    assert eventually(lambda: service.game["last_roll"])["source"] == "tray"


def test_https_answers_for_a_phone_and_the_table_can_be_backed_up(windows, serve_there, tmp_path):
    service = serve_there("--camera", "phone")
    assert b"phone.js" in service.get_securely("/phone")
    backup = windows.run(*windows.python, "backup", tmp_path / "copy", "--data", service.data)
    assert "Saved" in backup.stdout, backup.stderr
    taken = (*LOCAL, "--port", service.port, "--data", tmp_path / "other")
    assert "is in use" in windows.run(*windows.python, "serve", *taken).stderr
