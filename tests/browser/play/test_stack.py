"""The stack of Counts and Stacks only, at a table that forgets things."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, middle_of


def open_stack(at):
    return at.press(at.page.locator("#pile")).sees("#stack")


def test_its_cards_show_as_chips_and_can_be_taken_off_cleared_or_given_to_a_player(night):
    game = night(**COUNTS)
    game.do("stack", add=2, player=CY)
    at = game.held_phone().card("stack_reverse_draw_4").card("stack_draw_4").stack_is(2, 4, 4)
    at.sees("#pile", "Stack +4 or pick up")
    assert game.game["direction"] != "clockwise"
    open_stack(at).tap("Take off ↺ +4").stack_is(2, 4)
    assert game.game["direction"] == "clockwise"
    open_stack(at.waits(1).shows(7, 7, 6, 7)).tap("Take off +2 Cy").stack_is(4).shows(7, 7, 7, 7)

    open_stack(at).tap("Who picked it up?").seat(BEN).stack_is().shows(7, 11, 7, 7)
    open_stack(at.card("stack_draw_6")).tap("Clear them all").stack_is().shows(7, 11, 7, 7)


def test_a_lower_card_starts_a_new_stack_and_so_does_any_once_the_old_one_has_faded(night):
    game = night(**COUNTS)
    at = game.held_phone().card("stack_draw_10").card("stack_draw_2").stack_is(2)
    at.offer("Add to the old 10").stack_is(10, 2).lacks("#line .offer")

    game.shown(at, "clear_stack").card("stack_draw_10").stack_is(10).later(120).sees("#pile.faded")
    at.sees('#s1 [data-key="plus"]').card("stack_draw_10").later(0).stack_is(10)
    at.offer("Add to the old 10").stack_is(10, 10)


def test_minus_one_stays_where_it_is_and_the_seat_itself_opens_its_sheet(night):
    game = night(**COUNTS)
    at = game.held_phone()
    minus, plus = (at.page.locator(f'#s1 [data-key="{key}"]') for key in ("minus", "plus"))
    places, spot = (minus.bounding_box(), plus.bounding_box()), middle_of(minus)
    with at.in_one_moment():
        game.shown(at, "stack", add=4).touch(spot)
    at.shows(6, 7, 7, 7).stack_is(4).sees('#s1 [data-key="take"]', "+4").lacks('[data-key="plus"]')
    take = at.page.locator('#s1 [data-key="take"]')
    assert (minus.bounding_box(), take.bounding_box()) == places

    with game.records(0, at):
        at.seat(ANA).sees("#seat", "Ana").close_sheet()
    at.step(BEN, "take").shows(6, 11, 7, 7).says("Ben picked up 4").sees('#s1 [data-key="plus"]')
