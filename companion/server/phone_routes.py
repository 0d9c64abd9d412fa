"""These routes lead a phone that is the camera to its HTTPS page, and take its frames."""

import math
from contextlib import suppress

from flask import Blueprint, Response, current_app, render_template, request

from companion.errors import CompanionError, IllegalError, MalformedError
from companion.server.access import Gate, is_joined, public
from companion.server.camera_routes import CameraControls
from companion.server.hosts import app_address, host_name, link_to
from companion.server.limits import FRAMES_PATH
from companion.server.links import chosen_address, qr_code
from companion.server.secure_port import SecurePort
from companion.words import say


def phone_routes(camera: CameraControls, gate: Gate, secure_port: SecurePort | None) -> Blueprint:
    routes = Blueprint("phone", __name__)

    @routes.get("/phone")
    @public
    def page() -> Response | str:
        if "code" in request.args:
            return gate.follow_link()
        if request.is_secure:
            return render_template("phone.html")
        try:
            return render_template(
                "phone_warning.html", link=_secure_link(camera, gate, secure_port)
            )
        except CompanionError as error:
            return render_template("phone_warning.html", trouble=error.message)

    @routes.get("/api/camera/link.svg")
    def link() -> Response:
        return qr_code(link_to(chosen_address(), gate.code.code, "phone"))

    @routes.post(FRAMES_PATH)
    def frame() -> Response:
        if not camera.uses_phone:
            raise IllegalError(say("camera-phone-unwanted"))
        phone = request.headers.get("X-Phone") or request.remote_addr or ""
        take_over = "X-Take-Over" in request.headers
        camera.take_frame(request.get_data(), _frame_seconds(), phone, take_over=take_over)
        return Response(status=204)

    return routes


def _secure_link(camera: CameraControls, gate: Gate, secure_port: SecurePort | None) -> str:
    """The link holds the code, since a browser may keep its cookies apart for HTTPS."""
    if not is_joined(current_app, request.environ):
        raise IllegalError(say("camera-phone-not-joined"))
    if not (camera.uses_phone and secure_port):
        raise IllegalError(say("camera-phone-unwanted"))
    name = host_name(request.host)
    return link_to(app_address(name, secure_port.open(name), "https"), gate.code.code, "phone")


def _frame_seconds() -> float:
    with suppress(ValueError):
        if math.isfinite(milliseconds := float(request.headers.get("X-Frame-Time", ""))):
            return milliseconds / 1000
    raise MalformedError(say("camera-frame-no-time"))
