"""Tests which connections are dropped, and when."""

from itertools import count
from types import SimpleNamespace

import pytest

from companion.server.connections import MOST_CONNECTIONS, Connection, Connections


@pytest.fixture
def room():
    room, ports = SimpleNamespace(time=0.0, dropped=[]), count()
    room.connections = Connections(lambda: room.time)

    def connect(address, **use):
        transport = SimpleNamespace(abort=lambda: room.dropped.append(connection))
        connection = Connection(transport, (address, next(ports)), ("table", 80), **use)
        room.time += 0.001
        room.connections.add(connection)
        return connection

    room.connect = connect
    return room


def test_a_connection_is_dropped_after_thirty_silent_seconds(room):
    silent, busy = room.connect("phone"), room.connect("tablet")
    room.time += 29
    room.connections.note_activity(busy)
    room.connections.drop_silent()
    assert room.dropped == []
    room.time += 2
    room.connections.drop_silent()
    assert room.dropped == [silent]
    assert room.connections.find(80, silent.client) is None
    assert room.connections.find(80, busy.client) is busy


def test_at_the_limit_the_greediest_guest_loses_its_stalest_idle_connection(room):
    room.connect("tablet", joined=True)
    room.connect("tv")
    room.connect("greedy", streaming=True)
    greedy = [room.connect("greedy") for _ in range(MOST_CONNECTIONS - 3)]
    room.connections.note_activity(greedy[0])
    room.connections.remove(greedy[-1])
    room.connect("phone")
    assert room.dropped == []
    room.connect("phone")
    assert room.dropped == [greedy[1]]
