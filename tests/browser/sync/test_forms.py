"""A sheet's form counts once, waits for earlier taps, and says when it was not recorded."""

from playwright.sync_api import expect

from tests.browser.sync.phones import actions
from tests.support.waiting import wait_until

FORMS = "**/forms/*"


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_form_is_sent_until_it_is_answered_and_counts_once(server, key, join):
    phone = join(key, secure=True).menu("Players")
    phone.page.route(FORMS, lose_the_answer)
    phone.page.get_by_role("textbox", name="Name", exact=True).fill("Dee")
    phone.tap("Next deal", exact=True).sees("#player-4")
    phone.sees("#add-player .error", "needs a connection")

    phone.page.unroute_all(behavior="wait")
    phone.lacks("#sheet .error:not(:empty)")
    assert [action["type"] for action in actions(server, key)] == ["add_players"]


def test_a_refused_entry_is_put_back_beside_its_reason(key, join):
    phone = join(key).menu("Players")
    name = phone.page.get_by_role("textbox", name="Name", exact=True)
    name.fill("D" * 41)
    phone.tap("Next deal", exact=True).sees("#add-player .error", "at most 40")
    expect(name).to_have_value("D" * 41)


def test_a_form_waits_for_the_taps_before_it(server, key, join):
    phone = join(key)
    with phone.taps_held_back():
        phone.card("number").menu("New game").tap("Ben", "#sheet")
        phone.page.get_by_label("Siko", exact=True).focus()
    phone.lacks("dialog")
    (play,) = actions(server, key)
    deal = server.api.http.get(f"/api/tables/{key}/log").json()["events"][0]["action"]
    assert (deal["type"], deal["winner"], deal["device"]) == ("deal", 2, play["device"])


def test_a_name_that_fails_after_its_sheet_has_gone_is_still_reported(key, join):
    phone, held = join(key).menu("Players"), []
    phone.page.route(FORMS, lambda route: held.append(route))  # noqa: PLW0108
    phone.page.get_by_label("Name of seat 1").fill("Anastasia")
    phone.close_sheet().menu("Timer").close_sheet()
    wait_until(lambda: phone.page.evaluate("true") and held, "the name to be sent")
    held[0].abort()
    phone.asks("Ana: not recorded. That needs a connection")


def test_a_form_that_waits_sends_what_it_held_and_keeps_what_was_typed_since(server, key, join):
    phone = join(key)
    name = phone.page.get_by_role("textbox", name="Name", exact=True)
    with phone.taps_held_back():
        phone.card("number").menu("Players")
        for newcomer in ("Dee", "Eve"):
            name.fill(newcomer)
            phone.tap("Next deal", exact=True)
        name.fill("Fa")
    phone.sees("#player-5")
    expect(name).to_have_value("Fa")
    assert [player["name"] for player in server.api.get(key)["players"][3:]] == ["Dee", "Eve"]
