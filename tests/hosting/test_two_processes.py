"""Two processes on PostgreSQL and Redis, seen from outside."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets import ConnectionClosed

from tests.support.api import table_at, timeless
from tests.support.needs import need
from tests.support.pseudo import CODE
from tests.support.services import Redis, find_program, new_database
from tests.support.waiting import wait_until

PLAYERS = ("Ana", "Ben", "Cy")


@pytest.fixture(scope="module")
def shared_pair(make_server, postgres):
    """Two servers that were launched at once on one empty database, and their Redis."""
    need(find_program("redis-server"), "Redis")
    with ExitStack() as stack:
        redis = stack.enter_context(Redis())
        settings = {"DATABASE_URL": new_database(postgres.url), "REDIS_URL": redis.url}
        servers = [make_server(stack, COMPANION_RATE_LIMITS="on", **settings) for _ in range(2)]
        for server in servers:
            server.launch()
        yield [server.wait_until_ready() for server in servers], redis


@pytest.fixture
def pair(shared_pair):
    """The two servers, both healthy whatever the last test did to them."""
    servers, _redis = shared_pair
    for server in servers:
        if server.process.poll() is not None:
            server.start()
    wait_until(lambda: [health(server) for server in servers] == [200, 200])
    yield servers
    for server in servers:
        server.check_log()


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def health(server):
    return server.api.http.get("/healthz").status_code


def version_by_ping(socket):
    socket.send(json.dumps({"type": "ping"}))
    while (frame := json.loads(socket.recv(30)))["type"] != "pong":
        continue
    return frame["version"]


def test_phones_on_different_processes_stay_in_step(pair):
    key = pair[0].api.deal(*PLAYERS)["key"]
    with pair[0].api.socket(key) as here, pair[1].api.socket(key) as there:
        for server in pair * 5:
            table = server.api.act(key, "draw")
            for socket in (here, there):
                assert timeless(table_at(socket, table["version"])) == timeless(table)


def test_a_board_is_put_into_words_by_the_process_that_holds_the_socket(pair):
    first, second = pair
    key = first.api.deal(*PLAYERS)["key"]
    with second.api.socket(f"{key}?lang={CODE}", kind="boards") as socket:
        socket.recv(30)
        first.api.act(key, "draw")
        text = first.api.http.get(f"/api/tables/{key}/log?lang={CODE}").json()["events"][0]["text"]
        assert "drew" not in text
        assert text in socket.recv(30)


def test_new_keys_close_the_sockets_on_the_other_process(pair):
    first, second = pair
    key = first.api.create(*PLAYERS)["key"]
    with second.api.socket(key) as socket:
        table_at(socket, 0)
        first.api.http.post(f"/api/tables/{key}/keys", json={}).raise_for_status()
        with pytest.raises(ConnectionClosed):
            socket.recv(30)


def test_a_race_between_processes_records_once(pair):
    key = pair[0].api.deal(*PLAYERS)["key"]

    def race(**fields):
        def tap(server):
            return lambda: server.api.post(key, "draw", device=f"at{server.port}", **fields)

        return sorted(response.status_code for response in at_once(*map(tap, pair)))

    for seen in range(1, 21, 2):
        assert race(seen=seen) == [200, 409]
        assert race(id=f"retried{seen}") == [200, 200]
    assert pair[1].api.get(key)["version"] == 21


def test_wrong_codes_are_counted_across_processes(pair):
    first, second = pair
    code = first.api.create()["code"]
    assert second.api.http.get(f"/j/{code}").is_redirect
    statuses = [first.api.http.get("/j/AAAAAA").status_code for _ in range(30)]
    assert statuses[0] == 404
    assert second.api.http.get("/j/AAAAAA").status_code == 429


def test_killing_one_process_loses_nothing(pair):
    doomed, survivor = pair
    key = doomed.api.deal(*PLAYERS)["key"]
    with survivor.api.socket(key) as socket:
        confirmed = doomed.api.act(key, "draw", id="last")
        doomed.kill()
        assert timeless(survivor.api.act(key, "draw", id="last")) == timeless(confirmed)
        assert table_at(socket, doomed.start().api.act(key, "draw")["version"])["version"] == 3


def test_play_goes_on_without_redis_and_broadcasts_return_with_it(pair, shared_pair):
    _servers, redis = shared_pair
    first, second = pair
    key = first.api.deal(*PLAYERS)["key"]
    with second.api.socket(key) as socket:
        table_at(socket, 1)
        redis.crash()
        wait_until(lambda: health(first) == health(second) == 503)
        assert first.api.act(key, "draw")["version"] == version_by_ping(socket) == 2
        redis.start()
        wait_until(lambda: health(first) == health(second) == 200)
        assert table_at(socket, first.api.act(key, "draw")["version"])["version"] == 3


def test_limits_hold_while_redis_is_down_and_after_it_has_forgotten_them(pair, shared_pair):
    _servers, redis = shared_pair

    def guess():
        return pair[0].api.http.get("/j/AAAAAA").status_code

    wait_until(lambda: guess() == 429)
    redis.crash()
    assert guess() == 429
    redis.start()
    wait_until(lambda: health(pair[0]) == 200)
    assert guess() == 429


def test_a_postgresql_crash_loses_nothing_and_needs_no_restart_of_ours(pair, postgres):
    first, second = pair
    key = second.api.deal(*PLAYERS)["key"]
    confirmed = first.api.act(key, "draw")
    postgres.crash()
    try:
        assert first.api.post(key, "draw", id="waiting").status_code == 503
        assert health(second) == 503
    finally:
        postgres.start()
    with second.api.socket(key) as socket:
        assert timeless(table_at(socket, 2)) == timeless(confirmed)
        assert first.api.act(key, "draw", id="waiting")["version"] == 3
        assert table_at(socket, 3)["version"] == 3
    assert health(first) == health(second) == 200


def test_a_hung_postgresql_gives_503_and_the_server_still_stops_when_told(pair, postgres):
    first, second = pair
    key = first.api.deal(*PLAYERS)["key"]
    with second.api.socket(key) as socket, postgres.frozen():
        table_at(socket, 1)
        statuses = at_once(
            lambda: first.api.post(key, "draw", id="waiting").status_code,
            lambda: second.api.post(key, "draw", id="waiting").status_code,
            lambda: first.api.http.get(f"/api/tables/{key}/export.csv").status_code,
            lambda: health(first),
        )
        assert statuses == [503] * 4
        assert second.stop() == 0
    assert first.api.get(key)["version"] == 1
    assert first.api.act(key, "draw", id="waiting")["version"] == 2
