"""Stacks only shows no number that nobody keeps."""

from playwright.sync_api import expect

from tests.browser.night import STACKS
from tests.browser.table import ANA, BEN, CY, DEE


def test_seats_show_tonights_wins_and_no_stack_gives_them_a_count_or_a_question(night):
    game = night(**STACKS)
    for winner in (CY, CY, DEE):
        game.do("deal", force=True, winner=winner)
    at = game.held_phone()
    seats = at.page.locator(".seat .face")
    expect(seats).to_have_text(["Ana", "Ben", "Cy ★★", "Dee ★"])

    at.card("stack_draw_4").card("stack_draw_6").card("stack_draw_10").stack_is(4, 6, 10)
    at.sees("#pile", "Out with 5 or more").step(BEN, "take").says("Ben picked up 20")
    at.reaches(game.stack(10, 10, 10)["version"]).sees("#pile", "Puts anyone out")
    at.waits(1).step(BEN, "take").says("Ben picked up 30").lacks("#counting, #repeat")
    expect(seats).to_have_text(["Ana", "Ben", "Cy ★★", "Dee ★"])


def test_a_knock_out_quotes_no_count_and_the_stack_that_caused_it_is_gone(night):
    game = night(**STACKS)
    game.stack(10, 10)
    at = game.held_phone().seat(BEN).lacks("#seat .numbers, #seat .stepper")
    at.tap("Out on this stack").sees("#s2.out time").stack_is().shows()
    assert "25" not in at.page.locator("#line").inner_text()
    at.offer("Ben: Life Saver").sees("#s2.in").shows()


def test_only_a_player_in_my_hand_has_a_count_and_only_while_they_keep_it(night):
    game = night(**STACKS).with_phones(ANA, BEN, CY, DEE)
    game.stack(2)
    game.do("take", player=ANA, tolerant=True)
    dee, other = game.held_phone(me=DEE).sees("#pad"), game.held_phone(me=ANA)
    dee.more("My hand").sees("#counting h2", "How many does Dee hold?").number(5, "#counting")
    dee.tap("Played").holds(4)
    other.shows(4).sees("#s4", "own count").lacks("#counting")
    dee.tap("The table")
    other.shows()


def test_a_phone_that_opens_on_the_table_gives_up_the_count_that_it_kept_before(night):
    game = night(tracking="counts")
    game.do("edit_player", player=ANA, has_phone=True, keeps_count=True)
    game.do("deal", force=True, options={"tracking": "stacks"})
    assert game.game["seats"][0]["cards"] == 7
    game.held_phone(ANA).lacks(".seat .count")
    assert game.game["seats"][0]["cards"] is None


def test_after_a_stack_that_nobody_survives_the_knock_out_is_one_tap(night):
    game = night(tracking="stacks")
    for _card in range(3):
        game.do("stack", add=10)
    game.held_phone().step(BEN, "take").offer("Ben is out!").sees("#s2.out")
