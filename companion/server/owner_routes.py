"""These routes let a screen join the table, and let the owner look after it."""

import io
from collections.abc import Callable

import segno
from flask import Blueprint, Response, request

from companion.errors import IllegalError
from companion.games.forms import Form, parse
from companion.server.access import Gate, public
from companion.server.bodies import answer, read_body
from companion.server.codes import clean_code
from companion.server.hosts import clean_hosts, host_name, link_to, table_address
from companion.table import Table


class _Join(Form, frozen=True):
    code: str


class _Settings(Form, frozen=True):
    code: str | None = None
    hosts: list[str] | None = None


def joining_routes(gate: Gate) -> Blueprint:
    routes = Blueprint("joining", __name__, url_prefix="/api")

    def address() -> str:
        """Returns the address that this screen used, unless no other screen could use it."""
        if host_name(request.host) in ("localhost", "127.0.0.1", "::1"):
            return table_address(
                request.environ["SERVER_NAME"], int(request.environ["SERVER_PORT"])
            )
        return request.host_url.rstrip("/")

    @routes.get("/access")
    @public
    def access() -> Response:
        return answer({"allowed": gate.is_allowed(), "address": address()})

    @routes.post("/access")
    @public
    def join() -> Response:
        gate.check(parse(read_body(), _Join, "the request").code)
        return gate.let_in(answer({"allowed": True}))

    @routes.get("/link")
    def link() -> Response:
        code = gate.code.code
        return answer({"address": address(), "code": code, "link": link_to(address(), code)})

    @routes.get("/link.svg")
    def qr_code() -> Response:
        drawing = io.BytesIO()
        code = segno.make_qr(link_to(address(), gate.code.code), error="m")
        code.save(drawing, kind="svg", light="#fff", omitsize=True)
        return Response(drawing.getvalue(), mimetype="image/svg+xml")

    return routes


def owner_routes(table: Table, gate: Gate, shut_down: Callable[[], None] | None) -> Blueprint:
    routes = Blueprint("owner", __name__, url_prefix="/api")

    @routes.get("/settings")
    def settings() -> Response:
        return answer(
            {
                "code": gate.code.code,
                "code_fixed": gate.code.fixed,
                "hosts": table.recall("hosts", []),
                "can_shut_down": bool(shut_down),
            }
        )

    @routes.post("/settings")
    def change_settings() -> Response:
        wanted = parse(read_body(), _Settings, "the settings")
        code = None if wanted.code is None else clean_code(wanted.code)
        if wanted.hosts is not None:
            table.remember(hosts=clean_hosts(wanted.hosts))
        if code:
            gate.code.change(code)
        return gate.let_in(settings())

    @routes.delete("/notices/damage")
    def dismiss_notice() -> Response:
        table.remember(damage=None)
        return answer(table.snapshot.json)

    @routes.post("/shutdown")
    def shutdown() -> Response:
        if shut_down is None:
            raise IllegalError("This table was not set up to shut its computer down.")
        shut_down()
        return answer({})

    return routes
