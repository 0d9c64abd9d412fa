"""Knows the app's own host names, and makes the link that leads to it."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from urllib.parse import quote, urlsplit

from companion.errors import MalformedError
from companion.server.networks import own_addresses
from companion.words import say

EVERY_ADDRESS = ("0.0.0.0", "::", "*", "")
_NAME = re.compile(r"[a-z0-9_]([a-z0-9_.-]{0,251}[a-z0-9_])?")
_MOST_ADDED = 20
_USUAL_PORTS = {"http": 80, "https": 443}


@lru_cache(maxsize=16)  # Every request asks this.
def host_name(address: str) -> str:
    """Returns the name in a Host header, or in an address as a person might paste it."""
    with suppress(ValueError):
        parts = urlsplit(address.strip() if "://" in address else "//" + address.strip())
        if parts.username is None:
            return (parts.hostname or "").rstrip(".").encode("idna").decode()
    return ""


def _with_scheme(address: str) -> str:
    return address.strip() if "://" in address else f"http://{address.strip()}"


def origin_of(address: str) -> str | None:
    """Returns an address's origin as a browser writes it, or None if it is no web address."""
    with suppress(ValueError):
        parts = urlsplit(_with_scheme(address))
        name = host_name(parts.netloc.rpartition("@")[2])
        host = f"[{ipaddress.IPv6Address(name)}]" if ":" in name else name
        if parts.scheme in _USUAL_PORTS and (":" in name or _NAME.fullmatch(name)):
            is_usual = parts.port in (None, _USUAL_PORTS[parts.scheme])
            return f"{parts.scheme}://{host}" + ("" if is_usual else f":{parts.port}")
    return None


def parse_origin(typed: str) -> str:
    if not (origin := origin_of(typed)):
        raise MalformedError(
            f"--allow-origin needs a site such as http://homeassistant.local:8123, not “{typed}”."
        )
    return origin


def parse_webhook(typed: str) -> str:
    if not origin_of(typed):
        raise MalformedError("--webhook needs an address such as http://192.168.1.9:8123/hook.")
    return _with_scheme(typed)


def clean_hosts(typed: Iterable[str]) -> list[str]:
    names = {host_name(address): address for address in typed if address.strip()}
    for name, address in names.items():
        if not _NAME.fullmatch(name):
            raise MalformedError(say("address-not-a-name", name=address[:60]))
    if len(names) > _MOST_ADDED:
        raise MalformedError(say("address-too-many-names", most=_MOST_ADDED))
    return list(names)


def is_own(name: str, added: Iterable[str]) -> bool:
    """Says whether a name is the app's.

    A stranger's page can point its own name at the app, but none of these.
    """
    machine = socket.gethostname().lower()
    if name in ("localhost", machine, machine.partition(".")[0], *added) or name.endswith(".local"):
        return True
    with suppress(ValueError):
        return bool(ipaddress.ip_address(name))
    return False


def lan_address() -> str:
    """Returns the address at which phones on the same network are likeliest to find the app."""
    return next(iter(own_addresses()), "localhost")


def app_address(host: str, port: int, scheme: str = "http") -> str:
    """Returns the address of an app that listens on `host`."""
    name = lan_address() if host in EVERY_ADDRESS else host
    name = f"[{name}]" if ":" in name else name
    return f"{scheme}://{name}" + ("" if (scheme, port) == ("http", 80) else f":{port}")


def app_addresses(host: str, port: int, scheme: str = "http") -> list[str]:
    """Returns its address on each of this computer's networks, the likeliest first."""
    names = own_addresses() if host in EVERY_ADDRESS else []
    return [app_address(name, port, scheme) for name in names or [host]]


def link_to(address: str, code: str, page: str = "") -> str:
    return f"{address}/{page}?code={quote(code, safe='')}"
