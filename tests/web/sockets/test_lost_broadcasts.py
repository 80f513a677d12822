"""Sockets in this process, where a change can be stored without being announced."""

import pytest
from channels.layers import channel_layers
from channels.testing import WebsocketCommunicator
from django.utils.translation import get_language

from companion.config.asgi import application
from companion.tables import store
from companion.tables.record import record
from companion.tables.requests import parse_action, parse_new_table
from companion.web import changes, workers
from companion.web.sockets import broadcasts, consumers
from companion.web.sockets.local_layer import LocalLayer

PATIENCE = 30
TAP = parse_action({"type": "start_timer", "seconds": 60})
GONE = {"type": "websocket.close", "code": 4404}


@pytest.fixture
def layer(monkeypatch):
    monkeypatch.setitem(channel_layers.backends, "default", LocalLayer())
    monkeypatch.setattr(consumers, "QUIET_SECONDS", 600)
    return channel_layers["default"]


@pytest.fixture
def table(committed_db):
    return store.create(parse_new_table({}))


@pytest.fixture
async def socket(layer, table):
    socket = await opened(f"/ws/tables/{table.key}")
    assert await version_sent(socket) == 0
    yield socket
    await socket.disconnect(timeout=PATIENCE)


async def opened(path):
    socket = WebsocketCommunicator(application, path, [(b"host", b"localhost")])
    await socket.connect(PATIENCE)
    return socket


async def version_sent(socket):
    return (await socket.receive_json_from(PATIENCE))["table"]["version"]


async def test_a_pong_carries_the_stored_version(socket, table):
    await workers.writes.run(record, table.key, TAP)
    await socket.send_json_to({"type": "ping"})
    assert (await socket.receive_json_from(PATIENCE))["version"] == 1


async def test_a_pong_that_crosses_the_phones_goodbye_is_no_error(socket, monkeypatch, caplog):
    async def closed(*_):
        raise ConnectionResetError

    monkeypatch.setattr(consumers.TableConsumer, "send", closed)
    await socket.send_json_to({"type": "ping"})
    await socket.wait(PATIENCE)
    assert not caplog.records
    assert socket.output_queue.empty()


async def test_a_socket_that_never_pings_catches_up_by_itself(layer, table, monkeypatch):
    monkeypatch.setattr(consumers, "QUIET_SECONDS", 0.01)
    socket = await opened(f"/ws/tables/{table.key}")
    assert await version_sent(socket) == 0
    for version in (1, 2):
        await workers.writes.run(record, table.key, TAP)
        assert await version_sent(socket) == version
    await socket.disconnect(timeout=PATIENCE)


@pytest.mark.parametrize("revoke", [store.rekey, store.delete])
async def test_a_ping_finds_out_that_the_key_is_gone(socket, table, revoke):
    await workers.writes.run(revoke, table.key)
    await socket.send_json_to({"type": "ping"})
    assert await socket.receive_output(PATIENCE) == GONE


async def test_a_socket_that_missed_new_keys_is_closed_and_not_sent_them(socket, table):
    renewed = await workers.writes.run(store.rekey, table.key)
    await changes.act(renewed.key, TAP)
    assert await socket.receive_output(PATIENCE) == GONE


async def test_an_overtaken_broadcast_is_dropped(socket, table):
    overtaken = await workers.writes.run(record, table.key, TAP)
    await changes.act(table.key, TAP)
    await broadcasts.tell_changed(overtaken.snapshot)
    await changes.act(table.key, TAP)
    assert [await version_sent(socket), await version_sent(socket)] == [2, 3]


async def test_a_failed_broadcast_does_not_fail_the_action(layer, table, monkeypatch, caplog):
    async def fail(group, message):
        raise ConnectionError

    monkeypatch.setattr(layer, "group_send", fail)
    assert (await changes.act(table.key, TAP)).version == 1
    assert "could not be broadcast" in caplog.text


async def test_a_change_is_rendered_once_for_each_language_and_kind_that_listens(
    layer, table, pseudo_locale, monkeypatch
):
    rendered = []
    monkeypatch.setattr(
        consumers, "render_board", lambda *_: rendered.append(get_language()) or "<"
    )
    monkeypatch.setattr(consumers, "table_json", lambda *_, watching: rendered.append(watching))
    queries = ["", "?lang=en-GB", f"?lang={pseudo_locale}", "?lang=AR-xb"]
    sockets = [await opened(f"/ws/boards/{table.key}{query}") for query in queries]
    for socket in sockets:
        await socket.receive_from(PATIENCE)
    rendered.clear()
    await changes.act(table.key, TAP)
    for socket in sockets:
        assert await socket.receive_from(PATIENCE) == "<"
        await socket.disconnect(timeout=PATIENCE)
    assert sorted(rendered) == [pseudo_locale, "en"]


async def test_a_broadcast_carries_the_whole_table_to_another_process(table):
    await workers.writes.run(record, table.key, parse_action({"type": "add_player"}))
    await workers.writes.run(record, table.key, parse_action({"type": "add_player"}))
    snapshot = (
        await workers.writes.run(record, table.key, parse_action({"type": "deal"}))
    ).snapshot
    message = broadcasts.packed(broadcasts.stored(snapshot))
    arrived = broadcasts.unpacked(message)["table"]
    assert (arrived.key, arrived.state) == (table.key, snapshot.state)
    assert consumers.render_board(arrived, 0) == consumers.render_board(snapshot, 0)
    assert broadcasts.unpacked({**message, "table": b"{}"}) == broadcasts.CHECK_VERSION
