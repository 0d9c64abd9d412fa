"""Listens on ports, and keeps idle or stalled connections from filling them."""

import errno
import selectors
import socket
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from companion.errors import CompanionError

SILENT_SECONDS = 30
_MOST_CONNECTIONS = 200  # This fits within the 256 files that a Mac lets a process open.
_MOST_CLOSING = 16


@dataclass
class Connection:
    """A connection is one client's socket, with what it has been used for."""

    socket: socket.socket
    address: str
    bound: tuple[str, int]
    """The table listens on this host and port."""
    active: float = field(default_factory=time.monotonic)
    """At this time it was opened, or last sent a whole request or took part of an answer."""
    joined: bool = False
    """Its latest request came with the table code."""
    streaming: bool = False
    closing: bool = False


class Connections:
    """This registry holds every open connection, on all ports. Only the event loop may use it."""

    def __init__(self) -> None:
        self._open: dict[tuple[int, str, int], Connection] = {}
        self._dropped: list[socket.socket] = []

    def add(self, accepted: socket.socket, bound: tuple[str, int], client: tuple[str, int]) -> None:
        """Adds a connection.

        At the limit, the address with the most guests' connections loses its stalest.
        """
        staying = [each for each in self._still_open() if not each.closing]
        if len(staying) >= _MOST_CONNECTIONS:
            spare = [each for each in staying if not each.streaming] or staying
            held = Counter(each.address for each in spare if not each.joined)
            self._drop(min(spare, key=lambda c: (c.joined, -held[c.address], c.active)))
        self._open[bound[1], *client] = Connection(accepted, client[0], bound)

    def find(self, port: int, client: tuple[str, int]) -> Connection | None:
        return self._open.get((port, *client))

    def has_room(self) -> bool:
        return len(self._still_open()) < _MOST_CONNECTIONS + _MOST_CLOSING

    def drop_silent(self) -> None:
        for connection in self._still_open():
            if time.monotonic() - connection.active > SILENT_SECONDS:
                self._drop(connection)

    def drop_all(self, port: int) -> None:
        for connection in self._still_open():
            if connection.bound[1] == port:
                self._drop(connection)

    def dropped_files(self) -> list[int]:
        """Returns the descriptors of the dropped sockets that the server has yet to close."""
        self._dropped = [each for each in self._dropped if each.fileno() >= 0]
        return [each.fileno() for each in self._dropped]

    def _drop(self, connection: Connection) -> None:
        """Hangs up. The server, which owns the socket, notices and closes it."""
        connection.closing = True
        self._dropped.append(connection.socket)
        with suppress(OSError):
            connection.socket.shutdown(socket.SHUT_RDWR)

    def _still_open(self) -> list[Connection]:
        self._open = {key: each for key, each in self._open.items() if each.socket.fileno() >= 0}
        return list(self._open.values())


class Selector(selectors.DefaultSelector):
    """This selector tells the event loop of dropped connections.

    Windows itself says nothing until the client closes.
    """

    def __init__(self, connections: Connections) -> None:
        super().__init__()
        self._connections = connections

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = filter(None, map(self.get_map().get, self._connections.dropped_files()))
        dropped = {key: key.events for key in keys}
        return list((dict(super().select(0 if dropped else timeout)) | dropped).items())


class CountingSocket(socket.socket):
    """This listening socket enters what it accepts in `Connections`.

    Counting here, below the server, also catches a client that never finishes its TLS handshake
    or its first request.
    """

    def __init__(self, claimed: socket.socket, connections: Connections) -> None:
        super().__init__(fileno=claimed.detach())
        self._connections = connections
        self.bound: tuple[str, int] = self.getsockname()[:2]

    def accept(self) -> tuple[socket.socket, Any]:
        if not self._connections.has_room():
            raise BlockingIOError  # The event loop first closes those that were dropped.
        accepted, client = super().accept()
        with suppress(OSError):  # It may be gone already.
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # This notices a phone that left without a word.
            if hasattr(socket, "TCP_USER_TIMEOUT"):
                limit = SILENT_SECONDS * 1000
                accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limit)
        self._connections.add(accepted, self.bound, client[:2])
        return accepted, client


def claim_port(host: str, port: int, flag: str = "--port") -> socket.socket:
    """Listens on a port, or says why it can't and which `flag` chooses another."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, UnicodeError, TypeError) as error:
        cause = {
            errno.EADDRINUSE: f"Port {port} is in use. Stop what uses it, or choose another",
            errno.EACCES: f"Port {port} needs more rights than you have. Choose one above 1023",
        }.get(getattr(error, "errno", 0))
        unknown = f"{host} is not an address of this machine. Check --host."
        raise CompanionError(f"{cause} with {flag}." if cause else unknown) from error
