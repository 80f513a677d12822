"""A phone joins by name or by seat, and names are added in the Players sheet."""

import json

import pytest

from tests.tables.playing import StoppedClock

pytestmark = pytest.mark.usefixtures("committed_db")
ANA, BEN, CY, DEE, EVE = range(1, 6)


def joins(phone, name="", **fields):
    """The seat that the phone is told it has."""
    response = phone.post("join", name=name, **fields)
    assert response.status_code == 204, response.text
    seat = json.loads(response["HX-Trigger"])["recorded"]["player"]
    assert phone.table.snapshot.state.player(seat).has_phone
    return seat


def names(table):
    return [player["name"] for player in table.json["players"]]


def test_a_listed_name_takes_its_seat_and_a_new_one_gets_one_only_once(phone, table):
    assert joins(phone, " BEN ", device="ben") == BEN
    tries = [joins(phone, name, id=name, device=name) for name in ("Di", "Ed", "Di")]
    assert (tries, names(table)) == ([DEE, EVE, DEE], ["Ana", "Ben", "Cy", "Di", "Ed"])
    assert phone.error("join", name=" ") == "Type your name, or tap it."


def test_a_name_that_is_on_a_phone_is_asked_about(phone, table):
    joins(phone, "Ana", device="first")
    for asked in ({"name": "ana"}, {"player": ANA}):
        assert "Ana is already on a phone. Is that you?" in phone.error("join", **asked)
    assert joins(phone, "ana", answer=ANA) == ANA
    assert joins(phone, "ana", answer=0, device="namesake") == DEE


def test_a_name_that_differs_only_in_its_accents_may_be_the_same_person_or_another(phone):
    assert "Ana is listed already. Is that you?" in phone.error("join", name="Ána")
    assert joins(phone, "Ána", answer=0) == DEE


def test_a_sitter_out_and_a_leaver_get_their_own_seats_and_not_a_nameless_one(phone, table):
    table.do("deal", players=[ANA, BEN], seats=3)
    table.do("remove_player", player=ANA)
    assert [joins(phone, "cy"), joins(phone, "ana")] == [CY, ANA]
    assert CY in table.snapshot.state.playing


@pytest.mark.parametrize("tapped", [{}, {"player": DEE}])
def test_two_who_name_themselves_at_once_each_get_a_nameless_seat(phone, table, tapped):
    table.do("deal", seats=5)
    seats = [joins(phone, name, device=name, seen=1, **tapped) for name in ("Xia", "Yan")]
    assert (seats, names(table)[3:]) == ([DEE, EVE], ["Xia", "Yan"])


def test_taking_a_regulars_seat_under_another_name_asks_and_never_renames_it(phone, table):
    assert "Ben is listed already. Is that you?" in phone.error("join", name="Dee", player=BEN)
    assert (joins(phone, "Dee", answer=BEN), names(table)) == (BEN, ["Ana", "Ben", "Cy"])


def test_a_guest_on_a_later_night_inherits_no_nameless_seat(phone, table, monkeypatch):
    time = StoppedClock(monkeypatch)
    table.do("deal", seats=4)
    time.wait(7 * 24 * 3600)
    assert joins(phone, "Zed") == EVE


def test_a_new_phone_is_not_asked_about_last_weeks(phone, table, monkeypatch):
    time = StoppedClock(monkeypatch)
    joins(phone, "Cy", device="old")
    table.do("deal")
    time.wait(7 * 24 * 3600)
    assert joins(phone, "cy", device="new") == CY
    assert "Cy is already on a phone" in phone.error("join", player=CY)


def test_a_list_in_players_is_seated_together_and_dealt_in_with_the_hand_size(phone, table, client):
    table.do("deal", options={"hand_size": 10})
    assert 'value="10"' in client.get(f"/t/{table.key}/sheets/players").text
    phone.records("add-player", name="Xia, Yan", after=ANA, now="yes", cards="9")
    assert (names(table), table.cards) == (["Ana", "Xia", "Yan", "Ben", "Cy"], [10, 9, 9, 10, 10])
    assert phone.error("add-player", name="Zed, xia").startswith("Xia is listed already.")
