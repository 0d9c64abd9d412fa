"""Tests which address the QR code leads to, with stand-ins for each system's network adapters."""

from ipaddress import IPv4Address

import ifaddr
import pytest

from companion.cli.link import print_link
from companion.server import networks, owner_routes
from harness.service import CODE

LOOPBACK = {"lo": "127.0.0.1/8"}


@pytest.fixture
def plug_in(monkeypatch):
    def give(adapters, routed):
        found = []
        for name, network in (LOOPBACK | adapters).items():
            address, prefix = network.split("/")
            ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, int(prefix), name)]
            found.append(ifaddr.Adapter(name, name, ips))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(networks, "_default_route", lambda: routed and IPv4Address(routed))

    return give


@pytest.mark.parametrize(
    ("adapters", "routed"),
    [
        (
            {"utun4": "10.8.0.6/24", "bridge100": "192.168.64.1/24", "en0": "10.0.0.7/24"},
            "10.8.0.6",
        ),
        (
            {"docker0": "172.17.0.1/16", "office": "10.2.0.2/32", "wlp2s0": "10.0.0.7/24"},
            "10.2.0.2",
        ),
        (
            {
                "TAP-Windows Adapter V9": "192.168.200.6/24",
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1/24",
                "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.7/24",
            },
            "192.168.200.6",
        ),
        ({"eth0": "192.168.5.1/24", "wlan0": "10.0.0.7/24"}, "10.0.0.7"),
        ({"docker0": "172.17.0.1/16", "wlan0": "10.0.0.7/24"}, None),
    ],
    ids=["a Mac's VPN", "WireGuard by any name", "Windows' VPN", "two networks", "a hotspot"],
)
def test_the_home_network_comes_first_and_the_rest_follow(plug_in, adapters, routed):
    plug_in(adapters | {"unplugged": "169.254.3.3/16"}, routed)
    found = networks.own_addresses()
    assert found[0] == "10.0.0.7"
    assert sorted(found) == sorted(network.split("/")[0] for network in adapters.values())


def test_the_terminal_offers_the_others_and_needs_no_network(plug_in, capsys):
    plug_in({"tun0": "10.8.0.6/24", "wlan0": "192.168.1.7/24"}, "10.8.0.6")
    print_link("0.0.0.0", 8077, CODE)
    printed = capsys.readouterr().out
    assert f"Open http://192.168.1.7:8077/?code={CODE}" in printed
    assert f"Doesn't open? Try http://10.8.0.6:8077/?code={CODE}" in printed
    plug_in({}, None)
    print_link("0.0.0.0", 8077, CODE)
    printed = capsys.readouterr().out
    assert "Open http://localhost:8077/" in printed
    assert "Doesn't open?" not in printed


def test_a_qr_code_is_drawn_for_each_of_the_table_s_addresses_and_no_other(
    plug_in, script, monkeypatch
):
    plug_in({"tun0": "10.8.0.6/24", "wlan0": "192.168.1.7/24"}, "10.8.0.6")
    monkeypatch.setattr(owner_routes, "qr_code", str)

    def get(path, **query):
        listening = {"SERVER_NAME": "0.0.0.0", "SERVER_PORT": "8077"}
        return script.get(path, query_string=query, environ_overrides=listening)

    link = get("/api/link").json
    assert (link["address"], link["others"]) == (
        "http://192.168.1.7:8077",
        ["http://10.8.0.6:8077"],
    )
    assert get("/api/link.svg").text == link["link"]
    other = get("/api/link.svg", address=link["others"][0])
    assert other.text == f"http://10.8.0.6:8077/?code={CODE}"
    assert get("/api/link.svg", address="http://elsewhere.example").status_code == 404
