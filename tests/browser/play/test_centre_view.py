"""A tablet or laptop in the middle of the table."""

from playwright.sync_api import expect

from tests.browser.night import COUNTS, STACKS
from tests.browser.table import ANA, BEN, CY, DEE

WIDE = {"viewport": {"width": 1280, "height": 720}}


def test_the_centre_view_keeps_a_table_in_each_way_and_its_stack_grows_hotter(night):
    game = night(**COUNTS)
    at = game.held_phone(path="/centre", **WIDE).sees(".join .qr")
    at.tap("More…").lacks("[data-view-hand]").close_sheet()
    colours, cards = set(), []
    for value in (2, 6, 10):
        cards.append(value)
        pile = at.card(f"stack_draw_{value}").stack_is(*cards).page.locator("#pile")
        colours.add(pile.evaluate("pile => getComputedStyle(pile).background"))
    assert len(colours) == 3
    at.step(DEE, "take").sees("#counting", "Dee: 7 + 18 is 25. Out?").decide("Out")
    at.shows("7?", "7?", "7?", 25).tap("Turn seats to players")
    for player, turned in ((CY, "180deg"), (BEN, "90deg")):
        expect(at.page.locator(f"#s{player}")).to_have_css("rotate", turned)
    expect(at.page.locator("#s2 .face")).to_have_css("writing-mode", "horizontal-tb")

    game.shown(at, "pause").sees("#middle", "Paused").sees("#s4 time", ":")
    at.tap("Tap to resume").lacks("#middle button")
    game.shown(at, "set_options", options={"tracking": "cards"}).lacks("#pad")
    at.seat(ANA).tap("Keypad").card("draw_4").shows(6, 7, 7, 25, turn=BEN)

    game.shown(at, "set_options", options=STACKS).shows().sees("#pile", "Out with 21 or more")
    at.step(BEN, "take").stack_is().seat(CY).tap("Siko Out!").sees("#middle .won", "Cy")
