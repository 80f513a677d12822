"""My own tap shows at once, as waiting, and then becomes whatever the server says."""

import pytest
from playwright.sync_api import expect

from tests.browser.sync.phones import ACTIONS, actions
from tests.browser.table import ANA, BEN, CY

# What the first frame after a tap on `key` has in `shown`.
NEXT_FRAME = """([key, shown]) => new Promise((painted) => {
  [...document.querySelectorAll(key)].find((each) => each.checkVisibility()).click();
  requestAnimationFrame(() => painted(document.querySelector(shown)?.textContent));
})"""
NOTE_COUNTS = """() => {
  const count = () => document.querySelector("#s1 .count").textContent;
  window.counts = new Set([count()]);
  new MutationObserver(() => counts.add(count()))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def counts(server):
    return server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]


def next_frame(phone, key, shown):
    return phone.page.evaluate(NEXT_FRAME, [key, shown])


def test_a_tap_is_painted_by_the_next_frame_while_the_server_has_yet_to_hear_of_it(
    server, counts, join
):
    phone = join(counts, me=CY)
    with phone.taps_held_back():
        assert next_frame(phone, '#s1 [data-key="minus"]', "#s1.pending .count") == "6"
        assert next_frame(phone, '[data-key="stack_draw_6"]', ".is-stack-pending .total") == "+6"
        assert next_frame(phone, '#s2 [data-key="take"]', "#s2.pending .count") == "13"
        phone.more("My hand")
        assert next_frame(phone, '#own [data-key="minus"]', ".me-pending button.huge") == "6"
        assert actions(server, counts) == []
    phone.shows(6, 13, 6).holds(6)
    expect(phone.page.locator("#s3.kept")).to_be_attached()

    server.api.act(counts, "set_options", options={"tracking": "cards"})
    phone.has_sent_all().reaches(server.api.act(counts, "set_turn", player=CY)["version"])
    with phone.taps_held_back():
        assert next_frame(phone, '#own [data-key="draw"]', ".me-pending button.huge") == "7"
    phone.holds(7)


def test_offline_a_stack_is_built_and_picked_up_and_all_of_it_outlasts_a_reload(counts, join):
    phone = join(counts)
    phone.network.go_down()
    phone.card("stack_draw_4").card("stack_draw_6").sees(".is-stack-pending #pile", "+10")
    phone.step(CY, "take").adds_up_to(7, 7, 17).lacks("#pile, dialog").card("stack_draw_2")

    phone.page.route(ACTIONS, lambda route: route.abort())
    phone.leaves()
    phone.network.heal()
    phone.visit(f"/t/{counts}").sees("#s3.pending", "17").sees(".is-stack-pending #pile", "+2")
    phone.page.unroute(ACTIONS)
    phone.shows("7?", "7?", "17?").stack_is(2).is_calm()


def test_a_tap_is_not_counted_twice_whether_its_board_or_its_answer_comes_first(counts, join):
    phone = join(counts)
    phone.page.evaluate(NOTE_COUNTS)
    phone.network.lose_replies = 1000
    phone.step(ANA, "minus").shows(6, 7, 7).is_waiting(1)
    phone.network.lose_replies = 0
    phone.has_sent_all().page.evaluate("probe.loseBoards = true")
    phone.step(ANA, "minus").shows(5, 7, 7)
    assert phone.page.evaluate("[...counts]") == ["7", "6", "5"]


def test_a_refusal_puts_the_number_back_and_says_why(server, counts, join):
    phone = join(counts)
    server.api.act(counts, "stack", add=6)
    with phone.stack_is(6).taps_held_back():
        phone.step(BEN, "take").sees("#s2.pending", "13")
        server.api.act(counts, "take", player=CY, tolerant=True)
    phone.shows("7?", "7?", "13?").sees("#prompt, #repeat", "not recorded").sees(
        "#prompt, #repeat", "Cy"
    )


def test_a_tap_that_another_phone_got_in_ahead_of_is_asked_about_and_takes_no_other_along(
    server, counts, join
):
    phone = join(counts)
    with phone.taps_held_back():
        phone.card("stack_draw_4").step(ANA, "minus").step(CY, "minus")
        server.api.act(counts, "stack", add=4, player=BEN)
    phone.shows(6, 6, 6).stack_is(4).tap("Record mine too", "#repeat").stack_is(4, 4)


def test_a_waiting_undo_shows_at_once_and_the_next_card_goes_on_what_is_left(counts, join):
    phone = join(counts).card("stack_draw_2").stack_is(2).card("stack_draw_10").stack_is(2, 10)
    with phone.taps_held_back():
        phone.undo().sees("#pile .total", "+2").card("stack_draw_4").sees("#pile .total", "+6")
    phone.stack_is(2, 4)


def test_undo_drops_a_tap_that_was_never_sent_whatever_other_phones_have_done(server, counts, join):
    phone = join(counts)
    with phone.taps_held_back():
        phone.step(CY, "minus").step(CY, "minus").undo().answer("Undo").adds_up_to(7, 7, 6)
        server.api.act(counts, "adjust", player=ANA, by=1, tolerant=True)
    phone.shows(8, 7, 6).lacks("#prompt, #repeat")
