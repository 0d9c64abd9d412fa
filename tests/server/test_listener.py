"""The real server, with many screens and badly behaved connections."""

import json
import socket
from contextlib import ExitStack

import pytest

from harness.service import eventually


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def stream(stack, service):
    connection = stack.enter_context(service.connection())
    connection.request("GET", "/api/events")
    return stack.enter_context(connection.getresponse())


def next_state(screen):
    return json.loads(next(line for line in screen if line.startswith(b"data: "))[6:])


def test_forty_eight_screens_follow_and_one_more_is_turned_away_until_one_leaves(service, stack):
    with ExitStack() as first:
        stream(first, service)
        screens = [stream(stack, service) for _ in range(47)]
        assert {next_state(screen)["game"] for screen in screens} == {None}
        assert json.load(stream(stack, service))["code"] == "busy"
        service.start_game()
        assert {next_state(screen)["game"]["id"] for screen in screens} == {1}
    eventually(lambda: stream(stack, service).status == 200)


def test_a_screen_that_does_not_read_holds_nobody_up_and_skips_to_the_latest(service, stack):
    screen = stream(stack, service)
    service.start_game(8, money=False)
    service.roll(*[5] * 300)
    versions = [next_state(screen)["version"]]
    while versions[-1] < service.state["version"]:
        versions.append(next_state(screen)["version"])
    assert versions == sorted(set(versions))


def test_silent_and_slow_connections_cannot_starve_the_table(service, stack):
    screen = stream(stack, service)
    next_state(screen)
    for number in range(400):
        idler = stack.enter_context(socket.create_connection(("127.0.0.1", service.port)))
        idler.sendall(b"POST /api/actions HTTP/1.1\r\nContent-Length: 99\r\n\r\n{" * (number % 2))
    service.start_game()
    assert next_state(screen)["game"]["id"] == 1


@pytest.mark.parametrize(
    ("size", "status"), [(16 * 1024, 400), (16 * 1024 + 1, 413), (5_000_000, 413)]
)
def test_the_limit_on_a_body(service, size, status):
    answer = service.request("POST", "/api/actions", b" " * size)
    assert (answer[0], answer[1]["code"]) == (status, "too_large" if status == 413 else "malformed")


def test_a_huge_body_is_refused_from_its_header(service):
    with service.connection() as connection:
        connection.request("POST", "/api/actions", headers={"Content-Length": str(10**12)})
        assert connection.getresponse().status == 413


def test_sigterm_ends_it_cleanly_with_screens_connected(service, stack):
    screens = [stream(stack, service) for _ in range(10)]
    assert service.stop() == 0
    assert all(screen.read().startswith(b"retry") for screen in screens)
    assert not list(service.data.glob("*-wal"))
