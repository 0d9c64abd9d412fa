"""Tests what --allow-origin lets another site's page do."""

import re

import pytest

from companion import MalformedError
from companion.devices.camera.service import Camera
from companion.server.app import create_app
from companion.server.codes import AccessCode
from companion.server.event_stream import EventStreams
from companion.server.hosts import parse_origin
from harness.service import AUTHORISED, CODE

SITE = "http://home.example:8123"


@pytest.fixture
def app(table):
    code, camera = AccessCode(table.real, CODE), Camera(table.real, "phone")
    return create_app(table.real, code, EventStreams(), camera, origins=[SITE])


def test_on_every_route_it_reads_what_a_guest_can_even_with_the_code(app, table, guest):
    table.start()
    joined, before = app.test_client(), table.state
    joined.get(f"/?code={CODE}")
    for rule in app.url_map.iter_rules():
        path = rule.rule.replace("<path:name>", "manifest.json").replace("<language>", "en")
        path = re.sub(r"<any.*>", "card", re.sub(r"<id:\w+>", "1", path))
        for method in rule.methods - {"HEAD"}:
            sent = {"json": {"code": CODE}, "headers": {"Origin": SITE, **AUTHORISED}}
            with joined.open(path, method=method, **sent) as answer, guest.get(path) as usual:
                assert answer.status_code == (usual.status_code if method == "GET" else 403), path
                assert CODE.encode() not in next(answer.iter_encoded())
            assert answer.headers["Access-Control-Allow-Origin"] == SITE
            assert "Access-Control-Allow-Credentials" not in answer.headers
            assert "Origin" in answer.vary
    assert table.state == before


def test_it_cannot_try_a_code(guest):
    answer = guest.get(f"/?code={CODE}", headers={"Origin": SITE})
    assert (answer.location, answer.headers.get("Set-Cookie")) == ("/#join", None)


@pytest.mark.parametrize("origin", ["http://home.example", "https://home.example:8123", "null"])
def test_any_other_site_reads_nothing(guest, origin):
    answer = guest.get("/api/state", headers={"Origin": origin})
    assert (answer.status_code, answer.access_control_allow_origin) == (403, None)


def test_only_the_overlay_can_be_framed(guest):
    assert guest.get("/overlay").content_security_policy.frame_ancestors == SITE
    assert guest.get("/").content_security_policy.frame_ancestors == "'none'"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTP://Home.Example:8123/lovelace/0 ", SITE),
        ("home.example:8123", SITE),
        ("https://home.example:443/", "https://home.example"),
        ("http://[0::1]:80", "http://[::1]"),
    ],
)
def test_an_origin_is_taken_as_people_paste_it(typed, origin):
    assert parse_origin(typed) == origin


@pytest.mark.parametrize("typed", ["*", "", "file:///a.html", "http://a; b", "a:port", "http://["])
def test_what_is_no_site_is_refused(typed):
    with pytest.raises(MalformedError, match="--allow-origin needs"):
        parse_origin(typed)
