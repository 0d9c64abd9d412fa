"""Tests the installer's hotspot, with stand-ins for every program that it runs."""

import os
import subprocess
import sys

import pytest

from harness.pico import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="For Linux.")]

STAND_INS = {
    **dict.fromkeys(("apt-get", "apt-cache", "udevadm", "chown", "systemctl", "userdel"), ""),
    "id": "case $1 in -u) echo 0;; -gn) echo family;; esac",
    "python": 'mkdir -p "$4/bin"; for p in pip companion; do cp /bin/true "$4/bin/$p"; done',
    "nmcli": '[ "$1" != --offline ] || { shift 3; printf "%s=%s\\n" "$@"; }',
}


@pytest.fixture
def install(tmp_path):
    for name, body in STAND_INS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    env = {
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
        "PACARDY_ROOT": tmp_path / "root",
        "PACARDY_PYTHON": tmp_path / "python",
    }
    return lambda *options: subprocess.run(
        [ROOT / "scripts/install-pi", *options], env=env, capture_output=True, text=True
    )


@pytest.mark.parametrize("removal", ["--no-hotspot", "--uninstall"])
def test_the_hotspot_is_plain_wpa2_and_stays_until_it_is_removed(install, tmp_path, removal):
    assert "http://10.42.0.1" in install("--hotspot", "our $ecret word").stdout
    assert install().returncode == 0
    (profile,) = tmp_path.rglob("*.nmconnection")
    assert {
        *("wifi.mode=ap", "wifi.band=bg", "wifi-sec.proto=rsn", "wifi-sec.pmf=disable"),
        *("wifi-sec.pairwise=ccmp", "wifi-sec.group=ccmp", "wifi-sec.psk=our $ecret word"),
    } <= set(profile.read_text().splitlines())
    assert profile.stat().st_mode & 0o777 == 0o600  # NetworkManager ignores any other.
    assert install(removal).returncode == 0
    assert not profile.exists()


@pytest.mark.parametrize("password", ["short", "x" * 64, "crème brûlée"])
def test_a_password_that_wpa2_cannot_take_is_refused_first(install, tmp_path, password):
    assert "8 to 63" in install("--hotspot", password).stderr
    assert not (tmp_path / "root").exists()
