"""The screen teaches itself: a few hints, each card's meaning, and a short menu."""

from playwright.sync_api import expect

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY


def test_a_phone_is_given_three_hints_at_most_each_when_it_is_first_needed(night):
    game = night(**COUNTS)
    at = game.held_phone(me=ANA, hints=True).sees("#note", "−1 or +1")
    at.step(ANA, "minus").sees("#note", "My hand")
    at.card("stack_draw_2").step(BEN, "take").shows(6, 9, 7, 7).lacks("#note")
    game.do("set_options", options={"tracking": "cards"})
    game.do("set_turn", player=ANA)
    game.shown(at, "play", card="number", player=CY).sees("#note", "is a guess")

    # A fourth would say how to keep Every card.
    game.shown(at.card("draw").says("drew"), "set_turn", player=ANA).lacks("#note")
    at.page.reload()
    at.online().sees("#said").lacks("#note")


def test_a_cards_meaning_is_reached_from_its_key_and_records_nothing(night):
    game = night()
    at = game.held_phone()
    with game.records(0, at):
        at.tap("What does this card do?").card("show_love").sees(
            "#sheet", "Show Love"
        ).close_sheet()
        at.key("ghosted").click(button="right")
        at.sees("#sheet", "Ghosted").close_sheet()
    game.shown(at, "set_options", options=COUNTS)
    with game.records(0, at):
        at.more("What does a card do?").card("turn_round").sees("#sheet", "Reverse").close_sheet()

    keys = at.page.evaluate("JSON.parse(document.querySelector('#page-data').text).controls.keys")
    for name in at.page.locator("#pad .key[data-key]").evaluate_all(
        "k => k.map(b => b.dataset.key)"
    ):
        sheet = game.api.http.get(f"/t/{game.key}/sheets/rule/{keys[name]['rule']}")
        assert sheet.status_code == 200


def test_the_menu_is_short_and_back_closes_a_sheet_or_a_picker_and_stays_at_the_table(night):
    game = night()
    at = game.held_phone().lacks("#game-clock, a:text('Centre view')").tap("Menu")
    assert 5 <= at.page.locator("#menu .menu > *").count() <= 7

    def back():
        at.page.evaluate("history.back()")
        at.lacks("dialog, #prompt").shows(7, 7, 7, 7)

    with game.records(0, at):
        at.tap("House rules").sees("#sheet")
        back()
        at.card("pick_up").sees("#picker")
        back()
        at.seat(BEN).sees("#seat")
        back()
    at.page.set_viewport_size({"width": 1280, "height": 720})
    expect(at.page.get_by_role("link", name="Centre view")).to_be_visible()
