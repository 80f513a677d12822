"""The bounds that we add to Daphne. They rest on its insides, so these fail if those move.

Those on a request's size are in tests/web/security/test_gate.py.
"""

import http.client
import json
import socket
from contextlib import ExitStack, closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.api import table_at
from tests.support.commands import MANAGE
from tests.support.history import lengthen
from tests.support.ports import LOOPBACK
from tests.support.waiting import wait_until

UPGRADE = (
    "GET /ws/tables/{} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def narrow_socket(server):
    """A connection whose own end buffers little."""
    made = socket.socket()
    made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    made.settimeout(30)
    made.connect((LOOPBACK, server.port))
    return made


def is_held(server, client):
    peers = [each.raddr for each in psutil.Process(server.process.pid).net_connections()]
    return client.getsockname() in peers


def crowded_table(server):
    """One whose frames are over 4 KB."""
    return server.api.create(*(f"{number} {'名' * 36}" for number in range(24)))["key"]


def test_a_socket_that_does_not_read_is_dropped_and_one_that_does_is_not(server):
    key = crowded_table(server)
    with narrow_socket(server) as deaf, server.api.socket(key, max_queue=None) as reader:
        deaf.sendall(UPGRADE.format(key).encode())
        assert deaf.recv(12) == b"HTTP/1.1 101"
        for _tap in range(100):
            server.api.act(key, "start_timer", seconds=60)
        wait_until(lambda: not is_held(server, deaf), "the socket to be dropped")
        assert table_at(reader, server.api.act(key, "stop_timer")["version"])


def test_frames_that_had_to_wait_arrive_whole_and_in_order(server):
    key = crowded_table(server)
    with server.api.socket(key, sock=narrow_socket(server), max_queue=1) as late:
        for _tap in range(60):
            last = server.api.act(key, "start_timer", seconds=60)["version"]
        versions = [json.loads(late.recv(30))["table"]["version"] for _frame in range(last + 1)]
    assert versions == list(range(last + 1))


def test_frames_sent_faster_than_they_are_answered_do_not_pile_up(server):
    with server.api.socket(server.api.create()["key"], max_queue=None) as flooder:

        def flood():
            for _ping in range(2000):
                flooder.send('{"type": "ping"}')
            for _pong in range(2000):
                flooder.recv(30)

        with pytest.raises(ConnectionClosed):
            flood()


@pytest.mark.sqlite
def test_an_export_waits_for_its_reader_and_is_cut_off_if_it_cannot_be_whole(server):
    key = server.api.deal("Ana", "Ben")["key"]
    lengthen(server.data_dir, key, 8000)
    path = f"/api/tables/{key}/export.json"
    with closing(http.client.HTTPConnection(LOOPBACK, server.port)) as slow:
        slow.sock = narrow_socket(server)
        slow.request("GET", path)
        waiting = slow.getresponse()
        whole = json.loads(server.api.http.get(path).content)
        assert [event["version"] for event in whole["log"]] == list(range(1, 8002))
        # Had the server run ahead of its reader, the first export would be complete by now.
        server.expect_error("There is no such table")
        server.api.http.delete(f"/api/tables/{key}")
        with pytest.raises((http.client.IncompleteRead, ConnectionResetError)):
            waiting.read()


def with_open_files(soft, hard):
    return ("sh", "-c", f'ulimit -Sn {soft}; ulimit -Hn {hard}; exec "$@"', "sh", *MANAGE)


def test_the_open_file_limit_is_raised_and_at_its_end_taps_still_get_through(start_server):
    server = start_server(command=with_open_files(60, 140))
    key = server.api.deal("Ana", "Ben")["key"]
    sockets = []
    with ExitStack() as stack:
        with pytest.raises(InvalidStatus, match="503"):
            sockets.extend(stack.enter_context(server.api.socket(key)) for _phone in range(140))
        assert len(sockets) >= 60
        assert table_at(sockets[-1], server.api.act(key, "draw")["version"])
    assert "Turning connections away" in server.log
