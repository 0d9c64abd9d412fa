"""Finds this computer's addresses, and which of them a phone in the room is likely to reach."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

import ifaddr

# Linux and macOS give an adapter's short name, and Windows gives its maker's description.
_VPN_OR_VIRTUAL_MACHINE = re.compile(
    r"^(u?tun|tap|ppp|wg|zt|ipsec|gpd|cscotun|docker|br-|bridge1|veth|virbr|lx[cd]br|vmnet|vbox)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect|virtual",
    re.IGNORECASE,
)
_FEWEST_ADDRESSES = 8  # A smaller network is the two ends of a tunnel, whatever its name.
_USUAL_AT_HOME = IPv4Network("192.168.0.0/16")


def own_addresses() -> list[str]:
    """Returns the IPv4 addresses, with the home network's first.

    That is usually the default route's, but a VPN takes that route, and a hotspot has none.
    """
    routed = _default_route()
    ranks = {routed: (False, False, False)} if routed else {}
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            named = bool(_VPN_OR_VIRTUAL_MACHINE.search(adapter.nice_name))
            for ip in (ip for ip in adapter.ips if ip.is_IPv4):
                own = IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
                is_virtual = named or own.network.num_addresses < _FEWEST_ADDRESSES
                ranks[own.ip] = is_virtual, own.ip != routed, own.ip not in _USUAL_AT_HOME
    ranked = sorted(ranks, key=ranks.__getitem__)
    return [str(address) for address in ranked if not address.is_loopback | address.is_link_local]


def _default_route() -> IPv4Address | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # Choosing a route sends nothing.
        return IPv4Address(probe.getsockname()[0])
    return None
