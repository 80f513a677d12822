"""Every tap is recorded once and in order, or the phone says that it was not."""

import re

from playwright.sync_api import expect

from tests.browser.database import REFUSED
from tests.browser.sync.phones import ACTIONS, MINUTE, actions, cards_played
from tests.support.waiting import wait_until


def tap_three(phone):
    return phone.card("number").card("draw").card("reverse")


def test_taps_made_offline_wait_through_a_reload_and_arrive_in_order(server, key, join):
    phone = join(key)
    phone.network.go_down()
    tap_three(phone).is_waiting(3).adds_up_to(6, 7, 7)
    phone.page.route(ACTIONS, lambda route: route.abort())
    phone.leaves()
    phone.network.heal()
    phone.page.goto(f"/t/{key}")
    phone.card("skip").is_waiting(4)
    assert actions(server, key) == []
    phone.page.unroute(ACTIONS)
    phone.shows(6, 7, 6, turn=3).is_calm()
    assert cards_played(server, key) == ["number", "draw", "reverse", "skip"]


def test_a_reloaded_phone_does_not_take_its_own_tap_for_another_phones(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = join(key).step(1, "plus").has_sent_all()
    phone.reloads()
    phone.online().step(1, "plus").shows(9, 7, 7).is_calm()
    assert len({action["device"] for action in actions(server, key)}) == 1


def test_two_tabs_holding_the_same_taps_record_them_once(server, key, join):
    phone = join(key)
    context = phone.page.context
    context.route(ACTIONS, lambda route: route.abort())
    tap_three(phone).is_waiting(3)
    tab = type(phone).open(context.new_page(), key).is_waiting(3)
    context.unroute(ACTIONS)
    for each in (phone, tab):
        each.shows(6, 8, 6).is_calm()
    assert cards_played(server, key) == ["number", "draw", "reverse"]


def test_taps_that_the_table_has_moved_past_are_named_until_that_is_read(server, key, join):
    phone = join(key)
    phone.network.go_down()
    tap_three(phone).is_waiting(3)
    server.api.act(key, "draw")
    phone.network.heal()
    told = "Number, Drew 1, Reverse: not recorded. Another phone got there first."
    expect(phone.shows(8, 7, 7).prompt).to_contain_text(told)
    phone.reloads()
    expect(phone.prompt).to_contain_text(told)
    phone.answer("Close").reloads()
    phone.is_calm()
    assert cards_played(server, key) == ["draw"]


def test_a_refusal_says_why_and_a_tap_already_falling_does_not_sweep_it_away(server, key, join):
    version = server.api.act(key, "play", card="draw_4")["version"]
    reason = server.api.post(key, "play", card="draw_2").json()["error"]["message"]
    phone = join(key, held=True).card("draw_2")
    expect(phone.prompt).to_contain_text(f"not recorded. {reason}")
    expect(phone.prompt.get_by_role("link")).to_have_attribute("href", re.compile("^/rules.*#."))
    assert phone.shows(6, 7, 7).version == server.api.get(key)["version"] == version

    phone.tap("Take 4", "#middle").grant(200)
    expect(phone.shows(6, 11, 7).prompt).to_contain_text("not recorded")
    phone.grant(1000).card("number").grant(200)
    expect(phone.shows(6, 11, 6).prompt).to_be_hidden()


def test_a_tap_lapses_after_five_minutes_and_the_phone_says_so(server, key, join):
    phone = join(key, held=True)

    def tap_and_put_away(minutes):
        phone.network.go_down()
        phone.card("number").card("draw").grant(1000).is_waiting(2)
        phone.leaves()
        phone.sleep(minutes * MINUTE)
        phone.network.heal()
        phone.page.goto(f"/t/{key}")
        return phone

    tap_and_put_away(4).shows(6, 8, 7).is_calm()
    told = "Too old to send, so not recorded: Number, Drew 1."
    expect(tap_and_put_away(6).prompt).to_contain_text(told)
    assert cards_played(server, key) == ["number", "draw"]


def test_an_old_tap_that_did_arrive_is_not_called_lost(server, key, join):
    phone = join(key, held=True)
    phone.network.lose_replies = 100
    phone.card("number").card("draw")
    wait_until(lambda: actions(server, key))
    phone.leaves()
    phone.sleep(6 * MINUTE)
    phone.page.goto(f"/t/{key}")
    expect(phone.prompt).to_contain_text("not recorded: Drew 1.")
    assert cards_played(server, key) == ["number"]


def test_a_tap_whose_answer_is_lost_is_sent_again_and_counts_once(server, key, join):
    phone = join(key)
    phone.network.lose_replies = 1000
    phone.card("number").card("draw").sees("#s1:not(.pending)", "6").is_waiting(2)
    phone.network.lose_replies = 0
    phone.shows(6, 8, 7).is_calm()
    assert cards_played(server, key) == ["number", "draw"]


def test_one_play_tapped_on_two_phones_at_once_counts_once(server, key, join):
    phone = join(key)
    phone.network.go_down()
    seen = phone.card("number").version
    server.api.act(key, "play", card="number", tolerant=True, device="another", seen=seen)
    phone.network.heal()
    phone.shows(6, 7, 7, turn=2).sees("#repeat", "Another phone")
    assert cards_played(server, key) == ["number"]


def test_a_tap_waits_out_a_server_that_cannot_store_it_and_whatever_answers_instead(
    server, key, join
):
    answers = [
        {"status": 503, "json": {"error": {"code": "unavailable", "message": "Disk full."}}},
        {"status": 429, "json": {"error": {"code": "slow_down", "message": "Slow down."}}},
        {"status": 404, "json": {"error": "No such tunnel"}},
        {"status": 200, "body": "<h1>Log in to our Wi-Fi</h1>"},
    ]
    phone = join(key)
    phone.page.route(
        ACTIONS, lambda route: route.fulfill(**answers.pop(0)) if answers else route.continue_()
    )
    phone.card("number").is_waiting(1).shows(6, 7, 7).is_calm()
    assert not answers
    assert cards_played(server, key) == ["number"]


def test_a_tap_after_a_sleep_does_not_try_each_dead_connection_in_turn(server, key, join):
    phone = join(key, held=True)
    phone.spoil_kept_connections()
    phone.card("number").grant(2000, "document.querySelector('#s2.turn')").shows(6, 7, 7)
    assert cards_played(server, key) == ["number"]


def test_a_phone_whose_storage_is_forbidden_still_sends_its_waiting_taps(server, key, join):
    phone = join(key, script=REFUSED)
    phone.network.go_down()
    tap_three(phone).is_waiting(3).network.heal()
    phone.shows(6, 8, 6).is_calm()


def test_old_boards_make_room_for_a_setting_when_storage_is_full(server, key, join):
    fill = """() => {
      for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage[`board:${n++}`] = "x".repeat(size); } catch { size /= 2; }
      }
    }"""
    phone = join(key)
    phone.page.evaluate(fill)
    phone.menu("This phone").page.locator("[data-toggle=sound]").tap()
    phone.reloads()
    phone.menu("This phone").sees("[data-toggle=sound][aria-pressed=false]")


def test_leaving_my_hand_with_a_tap_on_its_way_gives_the_count_back_to_the_table(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = join(key, me=2).more("My hand")
    expect(phone.page.locator("#s2.kept")).to_be_attached()
    phone.network.go_down()
    phone.tap("Drew").is_waiting(1).tap("The table")
    phone.network.heal()
    phone.shows(7, 8, 7).lacks("#s2.kept")
