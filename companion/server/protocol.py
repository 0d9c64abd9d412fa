"""Counts each connection from its first moment, and then hands it to uvicorn."""

import asyncio
import socket
import ssl
from contextlib import suppress
from typing import Any, ClassVar, cast

from uvicorn.protocols.http.h11_impl import H11Protocol

from companion.server.connections import SILENT_SECONDS, Address, Connection, Connections


class CountedProtocol(asyncio.Protocol):
    """It does the TLS handshake itself, since uvicorn would not see a client that stalls in one."""

    connections: ClassVar[Connections]
    bound: ClassVar[Address]
    tls: ClassVar[ssl.SSLContext | None]

    @classmethod
    def for_port(
        cls, connections: Connections, bound: Address, tls: ssl.SSLContext | None
    ) -> type[asyncio.Protocol]:
        """Returns a class for uvicorn's `http` setting."""
        return type(cls.__name__, (cls,), {"connections": connections, "bound": bound, "tls": tls})

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._http: asyncio.Protocol = H11Protocol(*args, **kwargs)
        self._speaking = False
        self._early = b""  # A request can arrive with the end of the handshake.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        plain = cast(asyncio.Transport, transport)
        client = plain.get_extra_info("peername") or ("", 0)
        self._connection = Connection(plain, client[:2], self.bound)
        self.connections.add(self._connection)
        _tune(plain.get_extra_info("socket"))
        if self.tls:
            plain.pause_reading()
            self._handshake = asyncio.create_task(self._shake_hands(plain, self.tls))
        else:
            self._speak(plain)

    async def _shake_hands(self, plain: asyncio.Transport, tls: ssl.SSLContext) -> None:
        loop, secure = asyncio.get_running_loop(), None
        if not plain.is_closing():
            with suppress(OSError):  # A phone hangs up here until its owner trusts the table.
                secure = await loop.start_tls(plain, self, tls, server_side=True)
        if secure and not plain.is_closing():
            self._speak(secure)
        else:
            self.connections.remove(self._connection)

    def _speak(self, transport: asyncio.Transport) -> None:
        self._speaking = True
        self._http.connection_made(transport)
        if self._early:
            self._http.data_received(self._early)

    def data_received(self, data: bytes) -> None:
        if self._speaking:
            self._http.data_received(data)
        else:
            self._early += data

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.connections.remove(self._connection)
        if self._speaking:
            self._http.connection_lost(exc)


def _tune(client: socket.socket) -> None:
    with suppress(OSError):  # It may be gone already.
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # This notices a phone that left without a word.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SILENT_SECONDS * 1000)
