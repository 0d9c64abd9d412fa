"""Puts the web application together."""

from collections.abc import Callable, Sequence

from flask import Flask, Response
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter

from companion.errors import BadNameError, CompanionError
from companion.server.access import Gate
from companion.server.camera_routes import CameraControls, camera_routes
from companion.server.codes import AccessCode
from companion.server.event_stream import EventStreams
from companion.server.history_routes import history_routes
from companion.server.json_bodies import STATUS, refusal
from companion.server.limits import enforce_limits
from companion.server.owner_routes import joining_routes, owner_routes
from companion.server.pages import WEB, page_routes
from companion.server.phone_routes import phone_routes
from companion.server.play_routes import play_routes
from companion.server.record_routes import record_routes
from companion.server.secure_port import SecurePort
from companion.server.webhooks import Webhook, webhook_routes
from companion.table import Table
from companion.words import say


class _Id(IntegerConverter):
    """A number too long for SQLite matches no route."""

    regex = "[0-9]{1,15}"


def create_app(
    table: Table,
    code: AccessCode,
    screens: EventStreams,
    camera: CameraControls,
    *,
    hosts: Sequence[str] = (),
    origins: Sequence[str] = (),
    webhooks: Sequence[Webhook] = (),
    shut_down: Callable[[], None] | None = None,
    secure_port: SecurePort | None = None,
) -> Flask:
    """Makes the application. It answers to the names in `hosts`, beside the machine's own."""
    app = Flask(__name__, static_folder=None, template_folder=WEB / "templates")
    app.config.update(PROVIDE_AUTOMATIC_OPTIONS=False)
    app.url_map.converters["id"] = _Id
    enforce_limits(app)
    gate = Gate(app, table, code, hosts, origins)
    table.listen(screens.show)
    app.register_blueprint(page_routes(gate))
    app.register_blueprint(play_routes(table, screens))
    app.register_blueprint(history_routes(table))
    app.register_blueprint(record_routes(table))
    app.register_blueprint(joining_routes(gate))
    app.register_blueprint(owner_routes(table, gate, shut_down))
    app.register_blueprint(camera_routes(camera))
    app.register_blueprint(phone_routes(camera, gate, secure_port))
    app.register_blueprint(webhook_routes(webhooks))
    app.register_error_handler(CompanionError, _refuse)
    app.register_error_handler(HTTPException, _refuse_http)
    return app


def _refuse(error: CompanionError) -> Response:
    response = refusal(error.code if error.code in STATUS else "illegal", error.message)
    if isinstance(error, BadNameError):
        response.headers["Refused-Name"] = str(error.player)
    return response


def _refuse_http(error: HTTPException) -> Response:
    code = {404: "not_found", 500: "fault"}.get(error.code or 0, "malformed")
    response = refusal(code, say("request-refused", status=error.code), error.code)
    response.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
    return response
