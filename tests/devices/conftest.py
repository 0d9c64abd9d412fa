"""Gives the devices' tests a camera that never runs ahead of the table."""

from contextlib import ExitStack

import pytest

from companion.devices.camera import feeds
from harness.stepped import SteppedCamera


@pytest.fixture
def point_camera(table, monkeypatch):
    with ExitStack() as running:

        def point(source="77", **options):
            stepped = SteppedCamera(table, source, **options)
            monkeypatch.setattr(feeds, "open_shots", stepped.open_shots)
            running.callback(stepped.stop)
            stepped.start()
            return stepped

        yield point


@pytest.fixture
def camera(table, point_camera):
    """It watches a hand that is in play."""
    table.start()
    table.act("start_hand")
    return point_camera()
