"""Follows one Pi through its life, in order. `.ci/steps/appliance` prepares and runs this.

It is Debian Trixie in QEMU, with the real kernel, systemd, udev, polkit and NetworkManager.
"""

import json
import subprocess

import pytest

from companion.devices.tray.protocol import signed
from companion.version import VERSION
from harness.appliance.guest import PATIENCE, Guest
from harness.checkouts import ROOT, by_way_of_windows, copy_project, copy_release
from harness.service import CODE

DEBIAN, WHEELS = ROOT / ".tools/trixie-amd64", ROOT / ".tools/trixie-amd64-wheels"
INSTALL = "sudo sh pacardy-companion/scripts/install-pi"
PASSWORD = "our $ecret word"


@pytest.fixture(scope="module")
def pi(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pi")
    newer = by_way_of_windows(copy_project(folder / "newer"))
    older = copy_release(folder / "older")
    make_disk = ROOT / "harness/appliance/make-disk"
    subprocess.run([make_disk, DEBIAN, WHEELS, older, newer, folder], check=True)
    guest = Guest(DEBIAN, folder)
    try:
        guest.start()
        yield guest
    finally:
        guest.kill()
        (folder / "disk").unlink()
    assert "Traceback" not in guest.console


def wifi(pi):
    """Returns the profile's name, and what tells this connection from a later one."""
    active = pi.run("nmcli --get-values DEVICE,STATE,NAME,ACTIVE-PATH connection show --active")
    lines = (line.split(":") for line in active.splitlines())
    return next((line[2:] for line in lines if line[:2] == ["wlan0", "activated"]), None)


def score(pi):
    game = pi.until(lambda: pi.game)
    return game["id"], game["hand"], game["sevens"], game["rolls"], pi.cents


def test_the_table_to_be_upgraded_is_the_release(pi):
    assert pi.run("companion --version").endswith("1.0.0")


def test_an_upgrade_from_a_windows_copy_keeps_the_game_the_code_and_the_wifi_up(pi):
    pi.until(lambda: pi.state)
    pi.start_game()
    pi.act("start_hand")
    pi.roll(7, 5, 7)
    before, connection = score(pi), pi.until(lambda: wifi(pi))
    printed = pi.run(f"{INSTALL} --allow-shutdown --hotspot '{PASSWORD}'")
    for words in (f"The table code is {CODE}", "█", "pacardy.local", "http://10.42.0.1"):
        assert words in printed
    assert pi.get("/api/settings")["version"] == VERSION
    assert score(pi) == before
    assert wifi(pi) == connection
    # The service can't keep what it compiles, and here pip has compiled nothing.
    pi.run("sudo /opt/pacardy-companion/current/bin/python -c 'import cv2, companion.cli.serve'")


def test_it_runs_as_a_user_of_its_own_and_answers_to_its_name(pi):
    pid = "$(systemctl show --value --property MainPID pacardy-companion)"
    assert pi.run(f"stat --format %U /proc/{pid}/status") == "pacardy"
    assert "pacardy" not in pi.run("systemd-analyze verify --man=no /etc/systemd/system/pacardy-*")
    found = pi.until(lambda: pi.run("avahi-resolve -4 --name pacardy.local 2>/dev/null"))
    assert found.split()[1] in pi.run("hostname -I").split()


def test_a_usb_tray_is_found_when_it_is_plugged_in_and_lost_when_it_is_pulled(pi):
    rolls = pi.game["rolls"]
    with pi.plug_in_tray() as cable:

        def acknowledged():
            cable.sendall(signed("ALIVE boot 1") + signed("ROLL boot 1 2 4"))
            heard.extend(cable.recv(4096))
            return signed("ACK boot 1") in heard

        heard = bytearray()
        cable.setblocking(False)
        pi.until(acknowledged)
        pi.until(lambda: "/dev/ttyUSB0" in pi.source("tray")["detail"])
    pi.until(lambda: "unplugged" in pi.source("tray")["detail"])
    assert pi.game["rolls"] == rolls + 1


def test_a_v4l2_camera_gives_a_picture(pi):
    pi.run("sudo modprobe vivid node_types=0x1 num_inputs=1 input_types=0; udevadm settle")
    pi.post("/api/camera", {"source": "/dev/video0", "paused": True})
    pi.until(lambda: pi.source("camera")["status"] == "paused")
    assert pi.get("/api/camera/picture").startswith(b"\xff\xd8")
    pi.post("/api/camera", {"source": "auto"})


def test_its_owner_can_check_it_and_back_it_up_without_sudo(pi):
    assert VERSION in pi.run("companion doctor")
    assert "Saved" in pi.run("companion backup")
    assert f"The table code is {CODE}" in pi.run("companion link")


def test_a_power_cut_that_empties_netplan_loses_neither_a_roll_nor_the_wifi(pi):
    pi.run("sudo truncate --size 0 /etc/netplan/90-NM-home.yaml; sync")
    pi.roll(7)
    before = score(pi)
    pi.kill()
    pi.start()
    assert score(pi) == before
    assert pi.until(lambda: wifi(pi))[0] == "spare-wlan0-Our House"


def test_the_dashboard_shuts_it_down(pi):
    pi.run("sudo systemctl disable router")
    pi.post("/api/shutdown", {})
    assert pi.process.wait(PATIENCE) == 0
    assert "reboot: Power down" in pi.console


def test_away_from_home_a_phone_joins_its_hotspot_and_opens_the_table(pi):
    pi.start()
    assert pi.until(lambda: wifi(pi))[0] == "pacardy-hotspot"
    pi.run(f"sudo neighbour phone 10.42.0.9 Pacardy '{PASSWORD}'")
    game = pi.until(lambda: pi.game)
    ask = (
        "from urllib.request import *; print(urlopen('http://10.42.0.1/api/state').read().decode())"
    )
    seen = json.loads(pi.run(f'sudo ip netns exec room python3 -c "{ask}"'))
    assert seen["game"]["id"] == game["id"]
    (network,) = pi.run("sudo wpa_cli -p /run/neighbour scan_results | grep Pacardy").splitlines()
    assert network.split()[1].startswith("24")  # MHz
    # NetworkManager always adds SHA256. WPA3 would show as SAE, and the first WPA as WPA.
    assert network.split()[3].replace("+PSK-SHA256", "").startswith("[WPA2-PSK-CCMP]")
    protected_frames = "nmcli -g 802-11-wireless-security.pmf connection show pacardy-hotspot"
    assert pi.run(protected_frames).split()[0] == "1"  # disabled


def test_uninstalling_leaves_only_the_games_and_the_spare_wifi(pi):
    pi.run("sudo cp -al /opt/pacardy-companion /srv/built")
    assert "still in /var/lib/pacardy-companion" in pi.run(f"{INSTALL} --uninstall")
    left = pi.run("sudo find /etc /opt /usr/local -iname '*pacardy*' -o -name 'companion'")
    assert left == ""
    assert pi.run("getent passwd pacardy || ss -Hltn sport = 80") == ""
    assert "pacardy-hotspot" not in pi.run("nmcli connection show")
    pi.run("sudo test -s /var/lib/pacardy-companion/table.sqlite3")


def test_installing_afresh_finds_the_games_and_takes_a_new_code(pi):
    pi.run("sudo mv /srv/built /opt/pacardy-companion")  # This spares pip a second run.
    options = f"--code '{PASSWORD}' --gpio --allow-shutdown --hotspot '{PASSWORD}'"
    assert f"The table code is {PASSWORD}" in pi.run(f"{INSTALL} {options}")
    assert pi.game["sevens"] == 3


def test_each_choice_stays_until_it_is_changed(pi):
    assert f"The table code is {PASSWORD}" in pi.run(f"{INSTALL} --no-shutdown")
    assert pi.run("sudo find /etc/polkit-1 -name '*pacardy*'") == ""
    assert "pacardy-hotspot" in pi.run("nmcli connection show")
    pi.run(f"{INSTALL} --no-hotspot")
    assert "pacardy-hotspot" not in pi.run("nmcli connection show")
    assert 'COMPANION_GPIO="true"' in pi.run("cat /etc/pacardy-companion.env")
