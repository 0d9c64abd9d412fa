"""Finds the address that another screen should use for the app, and draws QR codes."""

import io

import segno
from flask import Response, request

from companion.errors import NotFoundError
from companion.server.hosts import app_addresses, host_name
from companion.words import say


def reachable_address() -> str:
    """Returns this request's address, unless no other screen could find the app there."""
    if host_name(request.host) in ("localhost", "127.0.0.1", "::1"):
        return _addresses()[0]
    return request.host_url.rstrip("/")


def other_addresses() -> list[str]:
    """Returns what to try if the reachable address does not open."""
    first = reachable_address()
    return [address for address in _addresses() if address != first]


def _addresses() -> list[str]:
    host, port = request.environ["SERVER_NAME"], int(request.environ["SERVER_PORT"])
    return app_addresses(host, port, request.scheme)


def chosen_address() -> str:
    """Returns the query's `address`, which must be the app's own since a link holds the code."""
    chosen = request.args.get("address")
    if chosen is not None and chosen not in (reachable_address(), *_addresses()):
        raise NotFoundError(say("address-not-ours"))
    return chosen or reachable_address()


def qr_code(link: str) -> Response:
    drawing = io.BytesIO()
    segno.make_qr(link, error="m").save(drawing, kind="svg", light="#fff", omitsize=True)
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
