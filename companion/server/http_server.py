"""Runs the application under uvicorn, on an event loop with a thread of its own."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import wait
from pathlib import Path

import uvicorn
from flask import Flask

from companion.server.access import Environ
from companion.server.asgi_bridge import Bridge
from companion.server.connections import SILENT_SECONDS, Connections, CountingSocket, Selector
from companion.server.limits import LARGEST_HEADERS

_SWEEP_SECONDS = 5
_PARTING_SECONDS = 0.5  # Answers that are under way get this long when a port is closed.


class HttpServer:
    """The server runs one application on ports that can be opened and closed as it runs."""

    def __init__(self, app: Flask, is_joined: Callable[[Environ], bool]) -> None:
        """`is_joined` tells a screen that has the table code from a guest. It must not block."""
        logging.getLogger("uvicorn").setLevel(logging.ERROR)
        self._connections = Connections()
        self._bridge = Bridge(app, is_joined, self._connections)
        # Windows' default loop would not call CountingSocket.accept.
        self._loop = asyncio.SelectorEventLoop(Selector(self._connections))
        self._loop.call_soon(self._sweep)
        self._thread = threading.Thread(target=self._loop.run_forever, name="http", daemon=True)
        self._thread.start()

    def serve(self, claimed: socket.socket, certificate: Path | None = None) -> Callable[[], None]:
        """Answers on a socket, over TLS if there is a certificate. Returns what closes it."""
        listening = CountingSocket(claimed, self._connections)
        config = uvicorn.Config(
            self._bridge,
            interface="asgi3",
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            workers=1,
            backlog=1024,
            timeout_keep_alive=SILENT_SECONDS,
            h11_max_incomplete_event_size=2 * LARGEST_HEADERS,
            ssl_certfile=certificate and str(certificate),
        )
        config.load()
        server = uvicorn.Server(config)
        serving = asyncio.run_coroutine_threadsafe(server.serve([listening]), self._loop)

        def close() -> None:
            server.should_exit = True
            if wait([serving], _PARTING_SECONDS).not_done:
                self._loop.call_soon_threadsafe(self._connections.drop_all, listening.bound[1])
                wait([serving], _PARTING_SECONDS)

        return close

    def close(self) -> None:
        """Stops the server. Call this once every port has been closed."""
        self._bridge.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _sweep(self) -> None:
        self._connections.drop_silent()
        self._loop.call_later(_SWEEP_SECONDS, self._sweep)
