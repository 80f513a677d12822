"""Several fingers can run a game, and so can a keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.night import COUNTS
from tests.browser.pocket.phone import InPocket
from tests.browser.table import ANA, BEN, CY, LONGEST_GUARD_MS, AtTable, middle_of

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = (length) => (buzzes += length === 10); 0"


@pytest.fixture(params=["table", "Pocket"])
def counting(request, night, phone):
    """Ana, Ben and Cy, who have just dealt in Counts."""
    if request.param == "table":
        return night(3, **COUNTS).held_phone()
    at = InPocket(phone(reduced_motion="reduce"), held=True).visit("/pocket")
    at.sees("#table.ready").begin("Ana, Ben, Cy").shows(7, 7, 7).page.keyboard.press("Escape")
    return at


class Glass:
    """Raw touches, each finger named by what it is on."""

    def __init__(self, at):
        self._at, self._session = at, at.page.context.new_cdp_session(at.page)
        self._fingers = {}

    def _send(self, kind, points):
        event = {"type": kind, "touchPoints": list(points)}
        self._session.send("Input.dispatchTouchEvent", event)
        return self

    def down(self, *keys):
        for css in keys:
            x, y = middle_of(self._at.page.locator(css).filter(visible=True))
            free = set(range(10)) - {finger["id"] for finger in self._fingers.values()}
            self._fingers[css] = {"x": x, "y": y, "id": min(free)}
            self._send("touchStart", self._fingers.values())
        return self

    def slide(self, css, pixels):
        self._fingers[css]["y"] += pixels
        return self._send("touchMove", self._fingers.values())

    def up(self, *keys):
        for css in keys:
            self._send("touchEnd", [self._fingers.pop(css)])
        return self

    def tap(self, *keys):
        """All at once, when the guards against a double tap are over."""
        self._at.sees(keys[0])
        with self._at.in_one_moment():
            return self.down(*keys).up(*keys)


def key(name, player=None):
    return f'{f"#s{player}" if player else "#pad"} [data-key="{name}"]'


def test_a_game_is_played_with_several_fingers_and_a_thumb_on_the_glass(counting):
    at, glass = counting, Glass(counting)
    at.page.evaluate(COUNT_BUZZES)
    glass.tap(key("minus", ANA), key("plus", BEN), key("minus", CY))
    at.shows(6, 8, 6)
    assert at.page.evaluate("buzzes") == 3

    # The thumb rolls, which the browser takes for the start of a scroll.
    glass.down(".status").tap(key("stack_draw_10")).slide(".status", 25).tap(key("stack_draw_10"))
    at.stack_is(10, 10)
    glass.tap(key("take", BEN)).tap('#counting [data-key="set_count"][data-expected]')
    at.sees("#s2.out")
    glass.tap("#s1 .face").tap('#seat [data-key="win"]').up(".status")
    at.sees(".won", "Ana")


def test_a_long_press_a_slide_and_a_second_finger_on_one_key_are_no_taps(night):
    game = night(3, **COUNTS)
    at = game.held_phone()
    glass, minus, plus = Glass(at), key("minus", ANA), key("plus", BEN)
    with game.records(2, at):
        glass.down(minus).tap(plus).up(minus)
        with at.in_one_moment():
            glass.down(".status", minus).slide(minus, 30).slide(minus, 5).up(minus, ".status")
        glass.tap(plus, f"{plus}:enabled")
    at.shows(7, 9, 7)


def test_the_board_waits_for_every_finger_but_not_for_a_thumb_that_rests(night, phone):
    game, page = night(3, **COUNTS), phone(reduced_motion="reduce")
    with page.expect_websocket() as opened:
        at = AtTable.open(page, game.key, held=True)
    glass = Glass(at).down(".status")
    game.shown(at, "adjust", player=CY, by=1)
    with at.in_one_moment():
        glass.down(key("plus", BEN), key("minus", ANA)).up(key("minus", ANA))
        with opened.value.expect_event("framereceived", lambda frame: '"add":4' in frame):
            game.stack(4)
        at.page.clock.run_for(300)
        at.lacks("#pile")
        glass.up(key("plus", BEN))
    at.shows(6, 8, 8).stack_is(4)


def test_a_double_tap_beside_a_resting_thumb_still_asks(night):
    game = night()
    at = game.held_phone()
    glass = Glass(at).down(".status")
    with game.records(1, at):
        glass.tap(key("skip")).tap(key("skip"))
        at.asks("You just tapped that")


def types(at, *names):
    """Each key when the guards are over, and with the focus somewhere to be seen after it."""
    for name in names:
        at.page.clock.fast_forward(LONGEST_GUARD_MS)
        at.page.keyboard.press(name)
        expect(at.page.locator(":focus")).to_be_visible()
    return at


def test_a_game_is_played_on_a_keyboard_and_the_focus_is_never_dropped(counting):
    at = counting
    types(at, "a", "ArrowDown", "c", "ArrowUp").shows(6, 7, 8)
    types(at, "b", "Enter", "1", "2", "Enter").shows(6, 12, 8).sees("#s2 .face:focus")
    types(at, "2", "s", "4", "6", "1").stack_is(2, 4, 4, 6, 10)
    types(at, "u").stack_is(2, 4, 4, 6)
    types(at, "t").stack_is(2, 4, 4, 6, 10)
    types(at, "p").sees("#counting:focus", "12 + 26 is 38")
    types(at, "y").sees("#s2.out .face:focus")

    types(at, "c", "ArrowDown", "2").stack_is(2)
    types(at, "Tab", "Tab", "Enter").shows(6, 38, 9).sees("#s3 .face:focus")
    types(at, "?").sees("#shortcuts", "Pick up")
    types(at, "2", "Escape", "a", "Enter", "1", "Enter").shows(1, 38, 9)
    types(at, "ArrowDown").sees("#counting:focus", "Ana wins?")
    types(at, "y").sees(".won", "Ana").sees("#announcer", "Ana")


def test_digits_and_shortcuts_work_in_any_layout_and_never_in_a_field(night):
    game = night(3, **COUNTS)
    at = game.held_phone()
    session = at.page.context.new_cdp_session(at.page)

    def strikes(*keys, **more):
        for sign, code in keys:
            event = {"type": "rawKeyDown", "key": sign, "code": code, **more}
            session.send("Input.dispatchKeyEvent", event)

    for seat, digits in [
        ("a", [("&", "Digit1"), ("é", "Digit2")]),
        ("b", [("١", "Numpad1"), ("٣", "Numpad3")]),
        ("c", [("២", "Digit2"), ("០", "Digit0")]),
    ]:
        types(at, seat, "Enter")
        strikes(*digits)
        types(at, "Enter")
    at.shows(12, 13, 20)
    for sign, code, seat in [("ؤ", "KeyC", CY), ("a", "KeyQ", ANA), ("ប", "KeyB", BEN)]:
        strikes((sign, code))
        at.sees(f"#s{seat} .face:focus")

    with game.records(0, at):
        strikes(("2", "Digit2"), autoRepeat=True)
        types(at, "Control+2", "Enter", "9", "9", "Enter").sees('.numbers[data-typed="99"]:focus')
        at.close_sheet().menu("Players")
        name = at.page.get_by_role("textbox", name="Name", exact=True)
        name.press_sequentially("a2u?")
        expect(name).to_have_value("a2u?")


def test_a_screen_reader_hears_each_play_and_which_keys_are_dimmed_and_keeps_its_place(night):
    game = night(2)
    game.counts(2, 20)
    at = game.held_phone()

    def activates(name, heard):
        """As a screen reader does: by role and name, with no finger."""
        at.button(name, exact=True).focus()
        types(at, "Enter").sees("#announcer", heard)

    activates("+4", "Ana played")
    expect(at.key("draw_2")).to_have_accessible_description("Dimmed: not playable now")
    expect(at.key("draw_6")).to_have_accessible_description("")
    at.page.locator("#take").focus()
    types(at, "Enter").sees("#announcer", "Ben").shows(1, 24).sees("#line:focus")
    expect(at.key("draw_2")).to_have_accessible_description("")
    game.shown(at, "set_turn", player=ANA)
    activates("Number", "Ana")
    types(at.sees("#counting:focus", "Ana wins?"), "Tab", "Tab", "Enter")
    at.sees("#announcer", "Ana wins").sees("#line:focus")


def test_siku_is_played_by_the_seats_letters(server, phone):
    table = server.api.create("Ana", "Ben")["key"]
    server.api.act(table, "deal", game="siku")
    at = AtTable.open(phone(reduced_motion="reduce"), table, held=True)
    types(at, "b").shows(7, 8)
    types(at, "n").sees("#middle", "led")
    types(at, "a").shows(5, 7)


def test_back_closes_a_refusal_for_good_and_stays_at_the_table(night):
    game = night()
    game.do("play", card="draw_6")
    at = game.held_phone().card("skip").asks("not recorded")
    at.page.evaluate("history.back()")
    game.shown(at.lacks("#prompt"), "take").lacks("#prompt")
