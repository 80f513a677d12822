"""The table's pages, as a player and as a watcher."""

import re

import pytest

from companion.web import address
from companion.web.pages import errors
from tests.tables.playing import StoredTable

pytestmark = pytest.mark.usefixtures("committed_db")
SHEETS = ["invite", "claim", "seating", "players", "options", "deal", "timer", "access"]
PATHS = ["", "/centre", "/board", "/qr.svg", *(f"/sheets/{name}" for name in SHEETS)]


@pytest.mark.parametrize("game", [None, "siko", "siku"])
def test_every_page_opens_and_none_shows_a_watcher_the_key_or_the_code(client, game):
    table = StoredTable()
    shown = table.do("deal", game=game) if game else table.json
    code = shown["code"]
    for path in PATHS:
        assert client.get(f"/t/{table.key}{path}").status_code == 200
        watched = client.get(f"/t/{shown['watch_key']}{path}").text
        assert not [each for each in (table.key, code, f"{code[:3]} {code[3:]}") if each in watched]


def test_the_invitation_on_localhost_carries_the_network_address(client, monkeypatch):
    monkeypatch.setattr(address, "lan_addresses", lambda: ["192.168.1.20"])
    key = StoredTable().key
    sheet = client.get(f"/t/{key}/sheets/invite", headers={"host": "localhost:8000"}).text
    assert f"http://192.168.1.20:8000/t/{key}" in sheet
    assert "localhost" not in sheet


def test_the_invitation_offers_the_other_addresses_and_no_strangers(client, monkeypatch):
    monkeypatch.setattr(address, "lan_addresses", lambda: ["192.168.1.20", "10.0.0.7"])
    key, host = StoredTable().key, {"host": "localhost:8000"}

    def link(at):
        sheet = client.get(f"/t/{key}/sheets/invite", {"at": at}, headers=host).text
        return re.search(r'id="link".*?value="(.*?)/t/', sheet)[1]

    assert "http://10.0.0.7:8000" in client.get(f"/t/{key}/sheets/invite", headers=host).text
    assert link("http://10.0.0.7:8000") == "http://10.0.0.7:8000"
    assert link("http://elsewhere.example") == "http://192.168.1.20:8000"


def test_where_no_phone_can_reach_the_server_the_invitation_says_so(client, monkeypatch):
    monkeypatch.setattr(address, "lan_addresses", list)
    sheet = client.get(f"/t/{StoredTable().key}/sheets/invite", headers={"host": "localhost"}).text
    assert "Other phones can" in sheet
    assert "qr.svg" not in sheet


@pytest.mark.parametrize("path", ["/nope", "/t/nope", "/t/" + "a" * 22, "/t/%00/centre"])
def test_what_is_not_there_gets_our_own_page_with_a_way_home(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "Back to the start" in response.text


def test_a_server_fault_gets_our_own_page(rf):
    response = errors.server_error(rf.get("/"))
    assert response.status_code == 500
    assert "Every confirmed tap is safe" in response.text
