"""Gives the server's tests an application and its clients."""

import pytest

from companion.devices.camera.service import Camera
from companion.server.app import create_app
from companion.server.codes import AccessCode
from companion.server.event_stream import EventStreams
from harness.service import CODE


@pytest.fixture
def app(table):
    code = AccessCode(table.real, CODE, ticks=lambda: table.time)
    return create_app(table.real, code, EventStreams(), Camera(table.real, None))


@pytest.fixture
def guest(app):
    return app.test_client()


@pytest.fixture
def script(app):
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {CODE}"
    return client
