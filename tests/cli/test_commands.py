"""Tests the commands, as a user types them."""

import sys
from pathlib import Path

import pytest

from companion.version import VERSION
from harness.service import CODE, eventually, free_port, run


def one_line(result):
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    return line


def test_serve_prints_its_link_and_link_prints_it_again(service):
    link = f"http://127.0.0.1:{service.port}/?code={CODE}"
    printed = eventually(lambda: "█" in service.log.read_text() and service.log.read_text())
    assert link in printed
    assert link in run("link", COMPANION_DATA=service.data).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a desktop.")
@pytest.mark.long
def test_the_browser_is_opened_already_joined_only_on_a_desktop_and_when_asked(serve, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >>"{opened}"\n')
    browser.chmod(0o755)
    wanted = {"BROWSER": browser, "COMPANION_BROWSER": "true", "WAYLAND_DISPLAY": ""}
    serve(DISPLAY="", **wanted)
    serve("--no-browser", DISPLAY=":9", **wanted)
    serve(DISPLAY=":9", **wanted | {"COMPANION_BROWSER": ""})
    service = serve(DISPLAY=":9", **wanted)
    links = eventually(lambda: opened.exists() and opened.read_text())
    assert links == f"http://127.0.0.1:{service.port}/?code={CODE}\n"


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="Needs Linux.")
def test_opencv_is_not_loaded_without_a_camera(service):
    service.start_game()
    service.get("/api/camera")
    maps = Path(f"/proc/{service.process.pid}/maps").read_text()
    assert "cv2" not in maps
    assert "numpy" not in maps
    assert "cryptography" not in maps


def test_what_stops_a_start_gets_one_line_with_the_remedy(service, tmp_path):
    (tmp_path / "file").touch()
    local = ("serve", "--host", "127.0.0.1")
    assert "--port" in one_line(run(*local, "--port", service.port, "--data", tmp_path / "other"))
    assert "--data" in one_line(run(*local, "--port", 0, "--data", tmp_path / "file" / "data"))
    assert "already running" in one_line(run(*local, "--port", 0, "--data", service.data))
    assert "no part" in one_line(run(*local, "--pins", "horn=3"))


def test_a_backup_moves_a_running_app_to_another_machine(serve, tmp_path):
    old, new = serve(), serve()
    old.start_game()
    old.roll(7, 7)
    assert run("backup", tmp_path / "my table", "--data", old.data).returncode == 0
    assert "there already" in one_line(run("backup", tmp_path / "my table", "--data", old.data))
    assert "already running" in one_line(run("restore", tmp_path / "my table", "--data", new.data))
    new.stop()
    assert "not a backup" in one_line(run("restore", __file__, "--data", new.data))
    assert "replaced-1" in run("restore", tmp_path / "my table", "--data", new.data).stdout
    new.start()
    assert new.game == old.game


def test_doctor_asks_a_running_app_and_says_how_to_fix(serve, tmp_path):
    service = serve("--tray", tmp_path / "no-tray")
    eventually(lambda: "Plug" in service.source("tray")["detail"])
    where = ("--host", "127.0.0.1", "--data", service.data, "--camera", tmp_path / "no.mp4")
    result = run("doctor", *where, "--port", service.port, "--tray", tmp_path / "no-tray")
    assert f"Version {VERSION}," in result.stdout
    verdicts = dict(line.split()[:2] for line in result.stdout.splitlines())
    assert verdicts == {
        "App": "ok",
        "Camera": "FAULT",
        "Tray": "FAULT",
        "Pins": "none",
        "Port": "ok",
        "Disk": "ok",
        "Data": "ok",
    }
    assert result.returncode == 1
    service.stop()
    (service.data / "table.sqlite3").write_bytes(b"junk" * 999)
    assert (
        "table.sqlite3 is damaged. Start the app again"
        in run("doctor", *where, "--port", free_port(), "--tray", "loop://").stdout
    )


def test_the_demo_tray_rolls(serve):
    service = serve("--tray", command="demo")
    service.start_game()
    service.act("start_hand")
    assert eventually(lambda: service.game["last_roll"])["source"] == "tray"
    assert service.state["simulated"]
