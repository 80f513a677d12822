"""A knock-out, a comeback and a win fill the screen. tests/frontend has which boards make one."""

from playwright.sync_api import expect

from tests.browser.night import COUNTS, STACKS
from tests.browser.pocket.phone import InPocket
from tests.browser.table import ANA, BEN, CY, DEE, middle_of

IS_IN_FRONT = """part => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def reads(at, *lines):
    expect(at.page.locator("#moment p")).to_have_text(lines)
    return at


def test_a_knock_out_leaves_the_life_saver_in_reach_and_a_tap_only_dismisses_it(night):
    game = night(**COUNTS, mercy_seconds=0)
    game.counts(7, 19)
    game.stack(6, 10)
    at = game.held_phone(moments=True).step(BEN, "take").shows(7, "35?", 7, 7)
    with at.in_one_moment(), game.records(2, at):
        game.shown(at, "set_count", player=BEN, cards=35)
        reads(at, "\u200e+16", "Ben is out!", "35 cards").sees("#moment.hue-1")
        expect(at.page.locator("#announcer")).to_have_text("Ben is out with 35!")
        at.touch(middle_of(at.button("Ben: Life Saver")))
        reads(at, "Life Saver", "Ben stays in!", "24 cards")
        at.touch(middle_of(at.key("stack_draw_10"))).page.clock.run_for(300)
        at.lacks("#moment")


def test_a_moment_hides_no_question_and_goes_by_itself_or_at_an_undo(night):
    game = night(**COUNTS)
    game.do("pick_up", player=CY, cards=20, tolerant=True)
    at = game.held_phone(moments=True).sees("#counting", "Cy")
    with at.in_one_moment():
        game.shown(at, "knock_out", player=BEN).sees("#moment", "Back in")
        assert at.page.locator("#counting").evaluate(IS_IN_FRONT)
        game.shown(at, "undo").lacks("#moment")
        game.shown(at, "knock_out", player=DEE).sees("#moment").page.clock.run_for(3000)
        at.lacks("#moment")
        game.shown(at, "rejoin", force=True)
        reads(at, "Mercy", "Dee is back!", "20 cards").page.reload()
        at.sees("#table.ready").lacks("#moment")


def test_a_win_at_siku_fills_the_centre_view(night):
    game = night(game="siku")
    at = game.held_phone(path="/centre", moments=True)
    with at.in_one_moment():
        reads(game.shown(at, "set_count", player=ANA, cards=0), "", "Ana", "wins!")


def test_pocket_shows_a_knock_out_with_no_count_that_nobody_kept(phone):
    at = InPocket(phone(moments=True, reduced_motion="reduce"), held=True).visit("/pocket")
    at.begin("Ana, Ben, Cy", "Stacks only").seat(BEN).waits(1)
    with at.in_one_moment():
        at.touch(middle_of(at.button("Out", exact=True)))
        reads(at, "", "Ben is out!", "Back in 5:00")


def test_the_centre_view_lists_tonights_wins_with_the_leader_first(night):
    game = night(**STACKS)
    for winner in (ANA, CY, CY):
        game.do("deal", force=True, winner=winner)
    at = game.phone(path="/centre", viewport={"width": 1280, "height": 720}).sees("#tally")
    expect(at.page.locator("#tally p")).to_have_text(["Cy 2", "Ana 1"])


def test_a_key_that_dismisses_a_moment_records_nothing(night):
    game = night(**COUNTS)
    at = game.held_phone(moments=True)
    at.key("stack_draw_10").focus()
    with at.in_one_moment():
        game.shown(at, "knock_out", player=BEN).sees("#moment")
        at.page.keyboard.press("Enter")
    at.lacks("#moment").card("stack_draw_2").has_sent_all()
    assert game.table["game"]["stack"]["total"] == 2
