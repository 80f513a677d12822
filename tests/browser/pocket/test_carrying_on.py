"""From a table whose server has gone to Pocket, and back."""

import time
from functools import partial

from playwright.sync_api import expect

from tests.browser.database import FULL, steps_stored, waiting_taps
from tests.browser.pocket.phone import Carried, InPocket, wins
from tests.browser.sync.access import choose
from tests.browser.table import ANA, BEN, CY
from tests.support.waiting import wait_until

RULES_ARE_LOADED = """() => {
  const rules = frames[0]?.frames[0]?.document;
  return rules?.readyState === "complete" && rules.querySelector("#cards");
}"""


def load_pocket(phone):
    """Skip a held phone's wait before it loads Pocket. From then on its clock runs."""
    phone.grant(6000, "document.querySelector('.pocket-frame')", step=500).page.clock.resume()
    phone.page.wait_for_function("() => frames[0]?.pocket")
    return phone


def carry_on(phone):
    """Skip the wait before a phone that has lost its server offers Pocket, and take the offer."""
    phone.grant(15_000, "!document.querySelector('#carry-on').hidden", step=500)
    return Carried(phone.tap("Carry on here"))


def hand_back(phone):
    """By the key in the bar, once this phone has found its server again."""
    phone.page.clock.resume()
    phone.unlock()
    return Carried(phone).press(phone.page.frames[1].locator("#hand-back"))


def dies(server, *phones):
    """Its process is killed, and each phone carries on."""
    for phone in phones:
        load_pocket(phone).page.wait_for_function(RULES_ARE_LOADED)
    server.kill()
    return [carry_on(phone) for phone in phones]


def test_a_server_dies_mid_stack_and_one_phone_hands_the_game_back(start_server, join):
    server = start_server()
    key = server.api.deal("Ana", "Ben", "Cy", "Dee", tracking="counts")["key"]
    server.api.act(key, "set_count", player=4, cards=25)
    server.api.act(key, "stack", add=4)
    phone = join(key, at=server, held=True)
    (carried,) = dies(server, phone)
    carried.sees("#pile", "+4").sees("#s4 .wait", "4:").lacks("#hand-back").card("stack_draw_6")
    expect(carried.tap("Rules").page.frame_locator("iframe").locator("#cards")).to_be_visible()
    carried.page.frame_locator("iframe").locator("#back").tap()

    server.start()
    # The offer outlasts a tap, and a reload loses nothing.
    carried.asks("is back").card("stack_draw_10").sees("#hand-back")
    InPocket(phone.page).reloads().sees(".pocket-frame")
    hand_back(phone)
    phone.asks("The game is back").stack_is(4, 6, 10).lacks("iframe, #carry-on, #back-to-pocket")
    phone.answer("Close").undo().answer("Undo").stack_is(4)


def test_a_server_dies_mid_stack_and_two_phones_record_the_same_games(start_server, join):
    server = start_server()
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    server.api.act(key, "stack", add=4)
    first, second = phones = [join(key, at=server, held=True) for _ in range(2)]
    both = dies(server, *phones)
    # Each has skipped its own waits, so their clocks have drifted apart.
    together = time.time() + 60
    for phone, carried in zip(phones, both, strict=True):
        phone.page.clock.set_system_time(together - 600)
        carried.takes(BEN).won_by(CY).tap("Deal again").says("Game 2")
        phone.page.clock.set_system_time(together)
        carried.won_by(ANA)

    server.start()
    hand_back(first)
    first.asks("2 games were added.")
    hand_back(second).asks("Is this the same game?").answer("Same game")
    second.asks("has these games already").lacks("iframe")
    assert wins(server, key) == {"Ana": 1, "Ben": 0, "Cy": 1}


def test_each_outage_carries_on_from_the_tables_present_game_and_loses_no_book(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carry_on(phone).card("stack_draw_6").tap("Menu").tap("The table")
    # Nothing has happened at the table, so its game is the one that Pocket has.
    carried = carry_on(phone.card("stack_draw_2")).asks("+2: not recorded")
    carried.sees("#pile .total", "+6").tap("Menu").tap("The table")

    # Without Cy, so that Pocket's next game, seconds later, is not taken for a copy of this one.
    server.api.act(key, "edit_player", player=CY, sitting_out=True)
    server.api.act(key, "deal", force=True)
    server.api.act(key, "end_game", winner=BEN)
    server.api.act(key, "edit_player", player=CY, sitting_out=False)
    phone.network.heal()
    phone.sees(".won", "Ben").network.go_down()
    carried = carry_on(phone).answer("Close").deal("Counts").won_by(ANA)
    expect(carried.page.locator("#recap li")).to_have_text(["Ana 1", "Ben 1", "Cy 0"])
    carried.tap("Deal again").card("stack_draw_2")
    phone.network.heal()
    hand_back(phone).asks("1 game was added. The game that is still going stays").won_by(CY)
    hand_back(phone)
    phone.asks("1 game was added.").tap("Back to Pocket")
    carried.sees("#pile .total", "+6")
    hand_back(phone).asks("has moved on").answer("Drop Pocket's taps")
    phone.asks("keeps game 1").lacks("iframe, #back-to-pocket")

    alone = InPocket(phone.page).visit("/pocket").sees("[data-deal]").tap("Wins")
    expect(alone.button("Ana, Ben, Cy")).to_have_count(2)


def test_a_result_is_declined_and_the_games_after_it_are_added(server, join):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carry_on(phone).won_by(BEN).tap("Deal again").won_by(ANA)
    server.api.act(key, "deal", force=True)
    phone.network.heal()
    hand_back(phone).asks("Give it to Ben").answer("No")
    phone.asks("1 game was added").lacks("iframe")
    assert wins(server, key) == {"Ana": 1, "Ben": 0}


def test_waiting_taps_stay_stored_while_pocket_cannot_store_them(server, join):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.page.frames[1].evaluate(f"() => {{ {FULL} }}")
    phone.network.go_down()
    carry_on(phone.card("stack_draw_2")).sees("#connection", "Not saved").sees("#pile", "+2")
    assert (len(waiting_taps(phone.page)), steps_stored(phone.page)) == (1, 0)


def test_after_new_keys_on_another_phone_the_game_is_handed_back_by_code(server, join):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carried = carry_on(phone).card("stack_draw_4")
    table = server.api.get(server.api.http.post(f"/api/tables/{key}/keys", json={}).json()["key"])
    phone.network.heal()
    phone.unlock()
    carried.asks("has new keys").answer("Add to a table").lacks("#own-table")
    carried.page.locator("#table-code").fill(table["code"])
    carried.tap("Add", exact=True).asks("The game is back").answer("Close")
    carried.tap("Menu").tap("The table")
    phone.sees("#gone a[href='/pocket']").visit(f"/t/{table['key']}").stack_is(4)


def test_a_tap_made_while_a_game_is_handed_back_gets_there_too(server, join):
    key, held = server.api.deal("Ana", "Ben", tracking="counts")["key"], []
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carried = carry_on(phone).card("stack_draw_2")
    phone.network.heal()
    phone.page.route("**/pocket?lang=*", partial(list.append, held), times=1)
    with phone.page.expect_request("**/pocket?lang=*"):
        hand_back(phone)
    carried.card("stack_draw_4")
    held[0].continue_()
    phone.lacks("iframe").stack_is(2, 4).network.go_down()
    carry_on(phone).sees("#pile .total", "+6").asks("Carrying on")


def test_stacks_only_is_carried_on_with_its_waiting_taps_and_with_nobodys_own_count(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="stacks")["key"]
    server.api.act(key, "edit_player", player=BEN, has_phone=True, keeps_count=True)
    server.api.act(key, "set_count", player=BEN, cards=12)
    phone = load_pocket(join(key, held=True))
    phone.card("stack_draw_10").says("10").sees("#s2 .count", "12")
    phone.network.go_down()
    phone.card("stack_draw_2").offer("Add to the old 10").card("stack_draw_6").undo()

    carried = carry_on(phone).sees("#pile .total", "+12").lacks(".seat .count")
    wait_until(lambda: not waiting_taps(phone.page), "Pocket to take the taps over")
    carried.takes(BEN).knock_out(CY)
    phone.network.heal()
    hand_back(phone)
    phone.asks("The game is back").sees("#s3.out").sees("#s2.unknown")
    assert [seat["cards"] for seat in server.api.get(key)["game"]["seats"]] == [None] * 3


def test_games_put_aside_follow_new_keys_and_hide_none_of_the_phones_own(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = join(key, held=True)
    page = phone.page
    page.clock.resume()
    InPocket(page).visit("/pocket").begin("Uma, Vic").card("stack_draw_10").has_saved()
    load_pocket(phone.visit(f"/t/{key}").online()).network.go_down()
    carry_on(phone).card("stack_draw_6").tap("Menu").tap("The table")
    phone.network.heal()
    phone.online().sees("#back-to-pocket").tap("invite").tap("New keys, or delete", "#sheet")
    choose(phone, "New keys", "Make new keys")
    page.wait_for_url(lambda url: key not in url)
    phone.sees("#sheet .qr").close_sheet().tap("Back to Pocket")
    Carried(phone).sees("#middle", "+6")

    alone = InPocket(page).visit("/pocket").sees("#middle", "+6")
    alone.menu("Add to a table").tap("Uma, Vic").sees("#middle", "+10").reloads()
    alone.sees("#middle", "+10").tap("Wins").tap("Ana, Ben, Cy").sees("#middle", "+6")
