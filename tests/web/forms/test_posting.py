"""Each form records one action, or says why not and changes nothing."""

import re

import pytest
from asgiref.sync import async_to_sync
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.web.forms.views import FORMS
from companion.web.security import limits
from tests.tables.playing import StoredTable
from tests.web.forms.phone import Phone

pytestmark = pytest.mark.usefixtures("committed_db")
ANA, BEN, CY, DEE = range(1, 5)


@pytest.fixture
def table(table):
    """Game 1 is under way."""
    table.do("deal")
    return table


def names(table):
    return [player["name"] for player in table["players"]]


def test_a_player_is_added_in_place_renamed_and_dealt_in(phone, table):
    added = phone.records("add-player", name="  Mary   Ann ", after=ANA, cards="unused")
    assert names(added) == ["Ana", "Mary Ann", "Ben", "Cy"]
    assert table.cards == [7, 7, 7]
    assert names(phone.records("rename", player=DEE, name="<b>Zoë"))[1] == "<b>Zoë"
    phone.records("deal-in", player=DEE, cards="٥")
    phone.records("add-player", name="", now="yes", cards="9")
    assert table.cards == [7, 5, 7, 7, 9]


def test_a_deal_names_the_winner_or_nobody_and_may_change_the_game(phone):
    phone.records("deal", game="siko", winner=BEN)
    dealt = phone.records("deal", game="siku", winner=0)
    assert (dealt["game"]["kind"], dealt["game"]["number"]) == ("siku", 3)
    assert [player["wins"] for player in dealt["players"]] == [0, 1, 0]
    assert phone.records("end-game", winner=CY)["game"]["winner"] == CY


def test_a_first_game_of_siko_is_kept_in_the_lobbys_usual_way():
    table = StoredTable()
    table.do("deal", game="siku")
    assert Phone(table).records("deal", game="siko", winner=0)["options"]["tracking"] == "counts"


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        ("mercy_seconds", "1:30", 90),
        ("mercy_seconds", "2,5", 150),
        ("mercy_seconds", "٢", 120),
        ("mercy_seconds", "0", 0),
        ("hand_size", " ១២ ", 12),
        ("out_at", "３０", 30),
        ("notes", " No phones\r\nLoser deals\r\n", "No phones\nLoser deals"),
        ("notes", "", ""),
    ],
)
def test_a_house_rule_is_read_in_any_script(phone, option, typed, value):
    assert phone.records("house-rule", option=option, value=typed)["options"][option] == value


def test_a_timer_starts_and_the_group_is_named(phone):
    timed = phone.records("timer", seconds="1 min 30 s")
    assert 80_000 < timed["timer"]["ends_at"] - timed["now"] <= 90_000
    assert phone.records("group-name", name="Fridays")["name"] == "Fridays"


@pytest.mark.parametrize(
    ("form", "fields", "message"),
    [
        ("add-player", {"name": "x" * 41}, "A name has at most 40 characters."),
        ("add-player", {"name": "Dee", "now": "yes", "cards": ""}, "Type a whole number."),
        ("add-player", {"name": "Dee", "now": "yes", "cards": "30"}, "from 1 to 24."),
        ("rename", {"player": ANA, "name": "A\0"}, "a character that cannot be shown."),
        ("deal-in", {"player": ANA, "cards": "7"}, "Ana is in this game already."),
        ("deal-in", {"player": ANA, "cards": "1.000"}, "Type a whole number."),
        ("deal", {"game": "siko"}, "Say who won it first."),
        ("timer", {"seconds": "0"}, "A timer needs at least one second."),
        ("timer", {"seconds": "1:5"}, "as in 1:05."),
        ("timer", {"seconds": "soon"}, "like 1:30."),
        ("house-rule", {"option": "mercy_seconds", "value": "90"}, "from 0:01 to 60:00."),
        ("house-rule", {"option": "hand_size", "value": "1.5"}, "Type a whole number."),
        ("house-rule", {"option": "hand_size", "value": "13"}, "It has to be from 3 to 12."),
        ("house-rule", {"option": "notes", "value": "x" * 1001}, "at most 1000 characters long."),
        ("amend-result", {"game": 1, "winner": ANA}, "Say who won it first."),
        ("close-season", {"asked": 1, "winner": ANA}, "No season is under way."),
    ],
)
def test_a_refusal_is_only_its_reason_so_no_field_is_replaced(phone, form, fields, message):
    shown = phone.error(form, **fields)
    assert shown.endswith(message)
    assert "<" not in shown


def test_an_error_is_in_the_phones_language_and_escapes_names(phone, table):
    table.do("edit_player", player=ANA, name="<i>")
    assert "&lt;i&gt;" in phone.post("deal-in", player=ANA, cards=7).text
    phone.client.cookies["django_language"] = "de"
    assert "Zahl" in phone.error("deal-in", player=ANA, cards="x")


def test_a_form_that_is_sent_again_counts_once(phone):
    for _try in range(2):
        assert names(phone.records("add-player", id="once", name="Dee"))[3:] == ["Dee"]


def test_a_deal_that_another_phone_got_in_ahead_of_stays_refused(phone, table):
    seen = table.json["version"]
    table.do("deal", force=True, device="other")
    shown = phone.error("deal", game="siko", winner=ANA, seen=seen)
    assert shown.startswith("Another phone got there first.")
    assert "seen" not in shown


@pytest.mark.parametrize(
    ("first", "form", "fields"),
    [
        ({"type": "name_table", "name": "Tea"}, "group-name", {"name": "Cake"}),
        (
            {"type": "set_options", "options": {"notes": "Tea"}},
            "house-rule",
            {"option": "notes", "value": "Cake"},
        ),
    ],
)
def test_a_text_that_another_phone_has_changed_is_shown_and_not_erased(
    phone, table, first, form, fields
):
    seen, given = table.json["version"], dict(first)
    latest = table.do(given.pop("type"), device="other", **given)["version"]
    assert "changed this to “Tea”" in phone.error(form, seen=seen, **fields)
    assert "Tea" in (table.json["name"], table.json["options"]["notes"])
    table.do("set_options", options={"jump_in": True}, device="other")
    assert phone.post(form, seen=latest, **fields).status_code == 204


def test_notes_lose_what_would_turn_other_text_round(table):
    options = table.do("set_options", options={"notes": "\u202eLoser deals"})["options"]
    assert options["notes"] == "Loser deals"


def test_on_a_scores_page_whoever_has_read_of_a_clash_may_insist(phone, table):
    seen = table.do("end_game", winner=ANA)["version"]
    table.do("amend_result", game=1, winner=BEN, device="other")
    shown = phone.error("amend-result", game=1, winner=CY, seen=seen)
    assert shown.startswith("Another phone got there first.")
    assert re.search(r'<input [^>]*name="seen" hx-swap-oob', shown)
    for winner, stored in ((CY, CY), (0, None)):
        response = phone.post("amend-result", game=1, winner=winner, seen="")
        assert response["HX-Refresh"] == "true"
        assert table.game["winner"] == stored


def test_a_watch_key_cannot_write(phone, table):
    before = table.snapshot
    for form in ("group-name", "start-season"):
        response = phone.post(form, key=before.watch_key, name="Ours")
        assert response.status_code == 403
        assert 'id="reason"' in response.text
    assert table.snapshot == before


def test_a_form_needs_no_cookie_but_must_come_from_our_own_page(phone):
    def posting_from(origin):
        headers = {"Host": "siko.lan", "Origin": origin}
        phone.client = Client(enforce_csrf_checks=True, headers=headers)
        return phone

    for origin in ("http://elsewhere.test", "null"):
        assert posting_from(origin).post("group-name", name="Theirs").status_code == 403
    # As behind a proxy that ends TLS.
    assert posting_from("https://siko.lan").records("group-name", name="Ours")["name"] == "Ours"


def test_forms_draw_on_the_allowance_for_actions(phone, settings):
    settings.COMPANION_RATE_LIMITS = True
    address = phone.client.defaults["REMOTE_ADDR"] = "192.0.2.200"
    async_to_sync(limits.spend)(address, limits.ACTIONS, times=limits.ACTIONS.times - 1)
    phone.records("group-name", name="First")
    slowed = phone.post("group-name", name="Second")
    assert slowed.status_code == 429
    assert "Too many tries" in slowed.text


FIELDS = "id device seen name player after now cards game winner seconds option value"
FIELDS += " entry played_at others played-1 played-2 pair asked"
odd = st.sampled_from(
    ["", "0", "1", "-1", "9" * 30, "\0", "siko", "+x", "1,2", "notes", "out_at", "x" * 200]
)


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    form=st.sampled_from([*FORMS, "unknown"]),
    fields=st.dictionaries(st.sampled_from(FIELDS.split()), odd, min_size=5),
)
def test_no_form_can_cause_a_server_fault(phone, form, fields):
    assert phone.post(form, **fields).status_code in (200, 204, 404)
