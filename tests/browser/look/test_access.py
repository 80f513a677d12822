"""No screen has an axe violation, in either theme."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.night import COUNTS, STACKS, make_busy
from tests.browser.table import ANA, BEN, NAMES, AtTable

SHEETS = ["invite", "players", "options", "deal", "timer", "phone", "access", "claim"]
VIOLATIONS = """async (rules) => {
  const options = { resultTypes: ["violations"], preload: false, ...(rules && { runOnly: rules }) };
  const { violations } = await axe.run(document.querySelector("dialog[open]") ?? document, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""


@pytest.fixture
def check():
    """`check(name, at)`: every rule in the dark theme, and those about colour in the light one."""
    script, found = Axe().axe_script, []

    def both_themes(name, at):
        if not at.page.evaluate("'axe' in window"):
            at.page.evaluate(script)
        for theme, rules in (("dark", None), ("light", ["color-contrast", "link-in-text-block"])):
            at.page.emulate_media(color_scheme=theme)
            found.extend(f"{name}, {theme}: {each}" for each in at.page.evaluate(VIOLATIONS, rules))
        return at

    yield both_themes
    assert not found, "\n".join(found)


def test_home_an_error_page_the_lobby_and_siku(server, phone, check):
    at = AtTable(phone(reduced_motion="reduce"))
    for path in ["/j/nope", "/t/nope"]:
        check(path, at.visit(path))
    key = server.api.create(*NAMES[:3])["key"]
    check("The lobby", at.visit(f"/t/{key}").tap("Ana").sees("#s1.me"))
    server.api.act(key, "deal", game="siku")
    server.api.act(key, "lead")
    check("Siku", at.sees("#middle", "led").online())


def test_the_table_in_each_of_its_states(night, check):
    game = night(8)
    make_busy(game)
    at = game.held_phone(me=BEN)
    check("Every card", at.card("skip").asks("not recorded")).answer("Close")
    check("A seat's sheet", at.seat(ANA).sees("#seat")).close_sheet()
    check("My hand", at.tap("My hand").sees("#own button.huge"))
    game.do("set_options", options=COUNTS)
    check("My hand in Counts", at.sees(".own-take", "Pick up"))
    check("Counts", at.tap("The table").sees("#pile").more("Picked up").sees("#picker"))
    at.answer("Cancel").press(at.page.locator("#pile"))
    check("The stack's sheet", at.sees("#stack")).close_sheet()
    check("More", at.tap("More…").sees("#more")).close_sheet()
    game.do("take", player=ANA, tolerant=True)
    check("The deciding question", at.sees("#counting"))
    check("Its numbers", at.decide("Not out…").sees("#counting .numbers")).decide("Still in")
    game.do("set_options", options=STACKS)
    game.stack(10)
    check("Stacks only and a repeat", at.stack_is(10).card("stack_draw_10").sees("#repeat"))
    at.rule_on_repeat("Same one").more("My hand").has_sent_all()
    check("Knocked out", game.shown(at, "set_count", player=BEN, cards=25).sees("#own .word"))
    game.do("set_count", player=ANA, cards=0)
    check("The win", at.sees("#recap", "Chart"))
    game.do("deal")
    check("The centre view", at.visit(f"/t/{game.key}/centre").online())


def test_every_sheet(night, check):
    at = night(2).phone(reduced_motion="reduce")
    check("The menu", at.tap("Menu").sees("#menu"))
    for name in SHEETS:
        check(name, at.open_sheet(name))
