"""The API as an ASGI application in this process, where a client can leave at any moment."""

import asyncio
import json
import threading

import pytest
from channels.testing import ApplicationCommunicator, HttpCommunicator, WebsocketCommunicator

from companion.config.asgi import application, django_application
from companion.tables import store
from companion.tables.errors import WatchOnlyError
from companion.tables.models import Event, Table
from companion.tables.requests import parse_action, parse_new_table
from companion.tables.scores import export
from companion.web import changes, workers
from companion.web.api import exports
from companion.web.responses import API_HEADERS

HEADERS = [(b"host", b"localhost"), (b"content-type", b"application/json")]


@pytest.fixture
def key(committed_db):
    return store.create(parse_new_table({"players": ["Ana", "Ben"]})).key


async def answer(way, method, path, body=b""):
    client = HttpCommunicator(way, method, path, body, HEADERS)
    response = await client.get_response(30)
    await client.wait(30)
    headers = {name.decode(): value.decode() for name, value in response["headers"]}
    assert API_HEADERS.items() <= headers.items()
    return response["status"], json.loads(response["body"]) | {"now": None}


@pytest.mark.parametrize(
    "body", ['{"type": "deal", "id": "é"}', '{"type": "undo"}', '{"type": "snap"}', "{", ""]
)
async def test_the_taps_route_answers_as_the_view_does(key, body):
    request = "POST", f"/api/tables/{key}/actions", body.encode()
    assert await answer(application, *request) == await answer(django_application, *request)


async def test_a_change_is_broadcast_even_if_its_request_is_cancelled(key):
    socket = WebsocketCommunicator(application, f"/ws/tables/{key}", HEADERS)
    await socket.connect(30)
    await socket.receive_from(30)
    request = asyncio.create_task(changes.act(key, parse_action({"type": "deal"})))
    await asyncio.sleep(0)
    request.cancel()
    await asyncio.wait([request])
    await socket.send_json_to({"type": "ping"})
    assert (await socket.receive_json_from(30))["table"]["version"] == 1
    await socket.disconnect(timeout=30)


async def test_an_export_ends_when_its_client_leaves(key, monkeypatch):
    ended = threading.Event()

    def endless(_snapshot):
        try:
            while True:
                yield bytes(exports.PIECE_BYTES)
        finally:
            ended.set()

    monkeypatch.setattr(export, "as_json", endless)
    path = f"/api/tables/{key}/export.json"
    scope = {"type": "http", "method": "GET", "path": path, "headers": HEADERS}
    client = ApplicationCommunicator(application, scope)
    await client.send_input({"type": "http.request"})
    assert (await client.receive_output(30))["status"] == 200
    assert (await client.receive_output(30))["more_body"]
    await client.send_input({"type": "http.disconnect"})
    await asyncio.wait_for(client.future, 30)
    assert await workers.reads.run(ended.wait, 30)


async def test_a_tap_does_not_wait_for_slow_work(key):
    released = threading.Event()
    stuck = [
        asyncio.create_task(pool.run(released.wait, 30))
        for pool in (workers.reports, workers.questions, workers.imports) * 5
    ]
    tapped = await answer(application, "POST", f"/api/tables/{key}/actions", b'{"type": "deal"}')
    read = await answer(application, "GET", f"/api/tables/{key}")
    assert (tapped[0], read[0]) == (200, 200)
    assert not any(each.done() for each in stuck)
    released.set()
    assert all(await asyncio.gather(*stuck))


async def test_a_long_log_is_deleted_in_parts_and_only_with_the_key(key, monkeypatch):
    monkeypatch.setattr(changes, "EVENTS_PER_DELETE", 2)
    for _tap in range(5):
        table = await changes.act(key, parse_action({"type": "start_timer", "seconds": 60}))
    with pytest.raises(WatchOnlyError):
        await changes.delete(table.watch_key)
    assert await workers.reads.run(Event.objects.count) == 5
    await changes.delete(key)
    assert (
        await workers.reads.run(Event.objects.count),
        await workers.reads.run(Table.objects.count),
    ) == (0, 0)
