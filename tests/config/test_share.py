"""`serve --share`, against a stand-in for cloudflared. Requests go straight to the server."""

import json
import signal
import socket
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue

import psutil
import pytest
from django.core.management import load_command_class

from companion.config import tunnel
from companion.web.address import listener
from tests.support.api import table_at
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow

HOST = "four-words-at-random.trycloudflare.com"
URL = f"https://{HOST}"
ORIGIN = "http://127.0.0.1:8000"
TUNNELLED = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}


@pytest.fixture
def stand_in(tmp_path):
    """Settings under which the stand-in is the only program to be found."""
    program = tmp_path / "cloudflared"
    script = Path(__file__).with_name("cloudflared.py").read_text()
    program.write_text(f"#!{sys.executable}\n{script}")
    program.chmod(0o755)
    (own_config := tmp_path / ".cloudflared/config.yml").parent.mkdir()
    own_config.write_text("ingress:\n  - service: http://127.0.0.1:8123\n")
    return {"PATH": tmp_path, "HOME": tmp_path, "STAND_IN_REPORT": tmp_path / "report"}


def report(stand_in):
    file = stand_in["STAND_IN_REPORT"]
    return json.loads(wait_until(lambda: file.exists() and file.read_text(), seconds=120))


def process_of(stand_in):
    return psutil.Process(report(stand_in)["pid"])


@pytest.fixture
def share(stand_in, monkeypatch):
    """`share(**environment)` opens a tunnel in this process, and gives `told()`: the next news."""
    monkeypatch.setattr(tunnel, "NEW_NAME_SECONDS", 0)
    monkeypatch.setattr(tunnel, "RECONNECTING_SECONDS", 0)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("A name was looked up"))
    news = SimpleQueue()
    with ExitStack() as stack:

        def start(**environment):
            for name, value in (stand_in | environment).items():
                monkeypatch.setenv(name, str(value))
            stack.enter_context(tunnel.shared(ORIGIN, news.put))
            return lambda: news.get(timeout=20)

        yield start


def test_phones_are_given_the_tunnel_once_its_name_resolves(start_server, stand_in):
    server = start_server(args=["--share"], COMPANION_RATE_LIMITS="on", wait=False, **stand_in)
    wait_until(lambda: URL in server.output, seconds=120)
    assert time.time() > report(stand_in)["resolves_at"]
    assert report(stand_in)["leads_to"] == server.url
    assert f"On phones:         {URL}" in server.output

    key, http = server.api.deal("Ana", "Ben")["key"], server.api.http
    assert f"{URL}/t/{key}" in http.get(f"/t/{key}/sheets/invite").text
    assert f"wss://{HOST}" in http.get("/", headers=TUNNELLED).headers["Content-Security-Policy"]
    tap = {"json": {"type": "draw"}, "headers": TUNNELLED | {"Origin": URL}}
    with server.api.socket(key) as on_the_wifi:
        assert http.post(f"/api/tables/{key}/actions", **tap).status_code == 200
        assert table_at(on_the_wifi, 2)
    assert http.get("/", headers={"Host": f"other-{HOST}"}).status_code == 400

    def guess(address):
        return http.get("/j/AAAAAA", headers=TUNNELLED | {"X-Forwarded-For": address}).status_code

    assert [guess("192.0.2.1") for _guess in range(21)][-1] == 429
    assert guess("192.0.2.2") == 404

    assert server.log == ""

    process_of(stand_in).kill()
    assert wait_until(lambda: server.log) == tunnel.ENDED + "\n"
    assert URL not in server.output.rpartition("is running")[2]
    assert URL not in http.get(f"/t/{key}/sheets/invite").text
    assert server.api.act(key, "draw")["version"] == 3


def test_while_the_tunnel_is_awaited_phones_play_and_the_server_can_stop(start_server, stand_in):
    server = start_server(args=["--share"], wait=False, STAND_IN_TROUBLE="unreachable", **stand_in)
    process = process_of(stand_in)
    key = server.api.deal("Ana", "Ben")["key"]
    assert HOST not in server.api.http.get(f"/t/{key}/sheets/invite").text
    assert server.stop() == 0
    assert not process.is_running()
    assert server.output.startswith("Opening a tunnel")
    assert HOST not in server.output
    assert server.log == ""


def test_without_cloudflared_one_line_says_how_to_get_it(start_server, tmp_path):
    server = start_server(args=["--share"], PATH=tmp_path)
    (line,) = wait_until(lambda: server.log).splitlines()
    assert "--share needs cloudflared. Get it from https://" in line
    assert server.api.create()["version"] == 0


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [("refused", "failed to request quick Tunnel"), ("gives up", "i/o timeout")],
)
def test_a_tunnel_that_cannot_be_had_gets_one_line_with_the_reason(share, trouble, reason):
    (line,) = share(STAND_IN_TROUBLE=trouble)().splitlines()
    assert line.startswith("Not shared: cloudflared failed")
    assert reason in line
    assert listener.shared_url == ""


def test_a_cloudflared_that_cannot_run_gets_one_line(share, tmp_path):
    (tmp_path / "cloudflared").write_bytes(b"\0for another kind of computer")
    assert share()().startswith("Not shared: cloudflared failed")


def test_an_address_is_held_back_until_it_has_connected(share, stand_in, monkeypatch):
    monkeypatch.setattr(tunnel, "CONNECTING_SECONDS", 1)
    told = share(STAND_IN_TROUBLE="unreachable")
    assert told().startswith("Not shared: the tunnel could not connect")
    assert listener.shared_url == ""
    process_of(stand_in).send_signal(signal.SIGUSR2)
    assert (told(), listener.shared_url) == ("", URL)


def test_a_network_that_blocks_quic_is_no_obstacle(share):
    assert (share(STAND_IN_TROUBLE="no quic")(), listener.shared_url) == ("", URL)


@pytest.mark.parametrize("variables", [{}, {"TUNNEL_NAME": "the-hosts-own"}])
def test_the_hosts_own_config_and_variables_are_not_used(share, stand_in, variables):
    assert share(**variables)() == ""
    assert report(stand_in)["leads_to"] == ORIGIN


def test_the_address_is_withdrawn_for_as_long_as_the_connection_is_lost(share, stand_in):
    told = share()
    assert told() == ""
    process_of(stand_in).send_signal(signal.SIGUSR1)
    assert (told(), listener.shared_url) == (tunnel.LOST, "")
    process_of(stand_in).send_signal(signal.SIGUSR2)
    assert (told(), listener.shared_url) == ("", URL)


def test_the_limit_on_requests_is_stated(capsys):
    load_command_class("companion.config", "serve").print_help("siko-companion", "serve")
    assert "at most 200 requests at once" in " ".join(capsys.readouterr().out.split())
