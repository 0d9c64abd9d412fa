"""Tests the package outside the checkout, and the Pi's installer in a scratch root."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import flask
import pytest

from harness.phone import chromium_with_camera, open_phone, roll_under, show_dice_lying
from harness.service import clean_environment, eventually, free_port

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def shell(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def checkout(tmp_path):
    """Makes a repository of the files as they are now."""
    copy = tmp_path / "checkout"
    skipped = shutil.ignore_patterns(
        ".*", "node_modules", "build", "__pycache__", "*.egg-info", "tests"
    )
    shutil.copytree(ROOT, copy, ignore=skipped)
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*who, "commit", "-m", "Copy")):
        shell("git", *command, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_serve_a_phone_as_its_camera_and_demo_work_once_installed(
    serve, checkout, tmp_path, source
):
    target = tmp_path / "installed"
    what = f"git+{checkout.as_uri()}"
    if source == "wheel":
        shell(sys.executable, "-m", "build", "--outdir", tmp_path, checkout)
        (what,) = tmp_path.glob("*.whl")
    shell(sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, what)
    shutil.rmtree(checkout)
    # Without `site`, the libraries are found but the checkout's own editable install is not.
    installed = {
        "program": [sys.executable, "-S", target / "bin" / "companion"],
        "PYTHONPATH": f"{target}:{Path(flask.__file__).parents[1]}",
    }
    service = serve("--camera", "phone", **installed)
    assert b"table.js" in service.get("/")
    assert service.get("/static/vendor/fonts/figtree.woff2")
    service.start_game()
    service.act("start_hand")
    show_dice_lying(film := tmp_path / "film.mjpeg")
    with chromium_with_camera(film) as browser:
        roll_under(open_phone(browser, service), film, (2, 5))
        eventually(lambda: service.game["sevens"], 60)
    demo = serve(command="demo", **installed)
    demo.start_game()
    demo.act("start_hand")
    assert eventually(lambda: demo.game["last_roll"], 60)["source"] == "camera"


STAND_INS = {
    **dict.fromkeys(("apt-get", "apt-cache", "udevadm", "chown"), ""),
    "id": 'case $1 in -u) echo 0;; -gn) echo family;; *) [ -e "$PACARDY_ROOT/user" ];; esac',
    "useradd": 'touch "$PACARDY_ROOT/user"',
    "userdel": 'rm "$PACARDY_ROOT/user"',
    "systemctl": """
case $1 in stop|disable|restart)
    if pid=$(cat "$PACARDY_ROOT/pid"); then
        kill $pid; rm "$PACARDY_ROOT/pid"; flock "$PACARDY_ROOT/var/lib/pacardy-companion/lock" true
    fi 2>/dev/null
esac
if [ $1 = restart ]; then
    set -a; . "$PACARDY_ROOT/etc/pacardy-companion.env"
    unit=$PACARDY_ROOT/etc/systemd/system/pacardy-companion.service
    program=$PACARDY_ROOT$(sed -n 's/^ExecStart=//p' "$unit")
    $program --host 127.0.0.1 --port $PORT --tray loop:// --camera none.mp4 >/dev/null 2>&1 &
    echo $! >"$PACARDY_ROOT/pid"
fi""",
}


@pytest.mark.skipif(sys.platform != "linux", reason="The installer is for Linux.")
def test_the_installer_installs_upgrades_and_uninstalls(checkout, tmp_path):
    root, tools = tmp_path / "root", tmp_path / "tools"
    for folder in (root, tools):
        folder.mkdir()
    for name, body in STAND_INS.items():
        (tools / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"$PACARDY_ROOT/calls"\n{body}\n')
        (tools / name).chmod(0o755)
    settings, data = root / "etc/pacardy-companion.env", root / "var/lib/pacardy-companion"
    env = clean_environment(
        PATH=f"{tools}:{os.environ['PATH']}",
        PACARDY_ROOT=root,
        PACARDY_PYTHON=sys.executable,
        PORT=free_port(),
        COMPANION_CONFIG=settings,
        PYTHONPATH="",
    )

    def install(*options):
        return shell(checkout / "scripts/install-pi", *options, env=env, cwd=tmp_path)

    try:
        first = install("--code", "our $ecret", "--gpio", "--allow-shutdown")
        assert all(
            words in first for words in ("The table code is our $ecret", "█", "pacardy.local")
        )
        assert "The table code is our $ecret" in install("--no-shutdown")
        assert 'COMPANION_GPIO="true"' in settings.read_text()
        assert not list(root.glob("etc/polkit-1/rules.d/*"))
        assert (root / "calls").read_text().count("useradd") == 1
        companion = root / "usr/local/bin/companion"
        assert "our $ecret" in shell(companion, "link", env=env, cwd=tmp_path)
        assert "Saved" in shell(companion, "backup", env=env, cwd=tmp_path)
        for unit in (root / "etc/systemd/system").iterdir():
            (tmp_path / unit.name).write_text(unit.read_text().replace("=/opt", f"={root}/opt"))
            assert unit.name not in shell("systemd-analyze", "verify", tmp_path / unit.name)
    finally:
        install("--uninstall")
    left = {path for path in root.rglob("*") if not path.is_dir() and data not in path.parents}
    assert left == {root / "calls"}
    assert (data / "table.sqlite3").exists()
