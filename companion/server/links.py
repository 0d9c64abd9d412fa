"""Finds the address that another screen should use for the table, and draws QR codes."""

import io

import segno
from flask import Response, request

from companion.server.hosts import host_name, table_address


def reachable_address() -> str:
    """Returns this request's address, unless no other screen could find the table there."""
    if host_name(request.host) in ("localhost", "127.0.0.1", "::1"):
        host, port = request.environ["SERVER_NAME"], int(request.environ["SERVER_PORT"])
        return table_address(host, port, request.scheme)
    return request.host_url.rstrip("/")


def qr_code(link: str) -> Response:
    drawing = io.BytesIO()
    segno.make_qr(link, error="m").save(drawing, kind="svg", light="#fff", omitsize=True)
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
