"""These routes serve the camera page."""

from typing import Any, Protocol

from flask import Blueprint, Response

from companion.games.rules import Json
from companion.server.json_bodies import json_response, read_body


class FrameReceiver(Protocol):
    """A frame receiver takes a phone's frames."""

    def receive(self, jpeg: bytes, seconds: float, phone: str, *, take_over: bool) -> None: ...


class CameraControls(Protocol):
    """The routes need these things of the table's camera."""

    @property
    def uses_phone(self) -> bool: ...

    @property
    def phone(self) -> FrameReceiver: ...

    def describe(self) -> Json: ...

    def choices(self) -> list[Json]: ...

    def adjust(self, body: Any) -> None: ...

    def preview(self) -> bytes: ...


def camera_routes(camera: CameraControls) -> Blueprint:
    routes = Blueprint("camera", __name__, url_prefix="/api/camera")

    @routes.get("")
    def describe() -> Response:
        return json_response(camera.describe())

    @routes.post("")
    def adjust() -> Response:
        camera.adjust(read_body())
        return describe()

    @routes.get("/choices")
    def choices() -> Response:
        return json_response({"choices": camera.choices()})

    @routes.get("/picture")
    def preview() -> Response:
        return Response(camera.preview(), mimetype="image/jpeg")

    return routes
