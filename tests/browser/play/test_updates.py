"""An update from another phone never gets in the way of this one."""

from playwright.sync_api import expect

from tests.browser.table import BEN, CY, DEE, AtTable, middle_of

PLACES = """() => [...document.querySelectorAll("#pad button, .seat, #undo, #ring")]
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""
KEEP_FRAMES = """
window.received = [];
WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => received.push(data));
  }
};
"""


def test_nothing_moves_whatever_happens_in_the_game(night):
    game = night(8)
    at = game.held_phone()
    places = at.page.evaluate(PLACES)
    for kind, fields in [
        ("play", {"card": "draw_10", "player": 6, "count": 2}),
        ("take", {}),
        ("play", {"card": "skip"}),
        ("start_timer", {"seconds": 4000}),
        ("edit_player", {"player": 1, "name": "Maximiliana Featherstonehaugh-Cholmondel"}),
        ("set_count", {"player": 2, "cards": 1}),
        ("pause", {}),
    ]:
        assert game.shown(at, kind, **fields).page.evaluate(PLACES) == places, kind


def test_a_sheet_or_a_question_stays_open_with_what_was_typed_and_chosen(night):
    game = night()
    at = game.held_phone().menu("Players")
    at.page.get_by_label("After").select_option(label="Ben")
    at.page.get_by_role("textbox", name="Name", exact=True).fill("Zo")
    at.page.get_by_label("Name of seat 1").fill("Anast")
    game.do("edit_player", player=DEE, name="Deirdre")
    expect(at.page.get_by_label("Name of seat 4")).to_have_value("Deirdre")
    at.page.keyboard.type("asia")
    expect(at.page.get_by_label("Name of seat 1")).to_have_value("Anastasia")
    expect(at.page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Zo")
    expect(at.page.get_by_label("After")).to_have_value("2")

    at.close_sheet().says("Anastasia").seat(BEN)
    game.shown(at, "adjust", player=BEN, by=3).sees("#seat-count", "10").close_sheet()
    at.card("freeze_em")
    game.shown(at, "adjust", player=DEE, by=2).seat(CY).says("Cy").shows(6, 10, 7, 9)


def test_a_press_that_spans_an_update_still_counts(night, phone):
    game, page = night(), phone(reduced_motion="reduce")
    game.counts(7, 25)
    page.add_init_script(KEEP_FRAMES)
    at = AtTable.open(page, game.key, held=True)
    page.mouse.move(*middle_of(at.button("Life Saver")))
    with at.in_one_moment():
        page.mouse.down()
        game.do("play", card="number")
        page.wait_for_function("() => received.some((frame) => frame.includes('Ana played'))")
        page.mouse.up()
    at.shows(6, 24, 7, 7)
