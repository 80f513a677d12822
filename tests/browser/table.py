"""A phone at a table, driven as a player would drive it."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.database import stored, waiting_taps
from tests.support.waiting import wait_until

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Fin", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lea"]
ANA, BEN, CY, DEE, EVE = range(1, 6)
# A page sets its clock by the `now` in what the server sends, which would undo a held one.
_SERVER_AGREES = """{
  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const read = parse(...given);
    return read?.now ? { ...read, now: Date.now() } : read;
  };
}"""
_WAYS_TO_SHEETS = {
    "invite": ["invite"],
    "access": ["invite", "New keys, or delete the table…"],
    "players": ["Menu", "Players"],
    "options": ["Menu", "House rules"],
    "timer": ["Menu", "Timer, pause"],
    "deal": ["Menu", "New game"],
    "phone": ["Menu", "This phone"],
    "claim": ["Menu", "This phone", "Choose my seat"],
    "seating": ["Menu", "Players", "Change the seating"],
}
_OPEN_SHEET = "#sheet[open], #phone[open]"
_HOLD_BACK_TAPS = """() => {
  const { fetch } = window;
  const gone = new Promise((go) => (window.letTapsGo = go));
  window.fetch = async (url, options) => {
    if (options?.method === "POST") await gone;
    return fetch(url, options);
  };
}"""
LONGEST_GUARD_MS = 750
_BETWEEN_TWO_TAPS_MS = 150
_LONGEST_STEP = 2
# The question mark is drawn by the style sheet.
_DOUBTS_ARE = """doubts => [...document.querySelectorAll(".seat .count")].every(
  (count, place) => getComputedStyle(count, "::after").content.includes("?") === doubts[place])"""


class AtTable:
    """Wraps a page that shows a table, and counts the taps made through it."""

    def __init__(self, page, *, held=False):
        """With `held`, the time of day stands still on this phone until `later` moves it.

        So however slow the machine is, the same tap made again is a double tap, and what another
        phone has recorded is still news. Its timers run on.
        """
        self.page = page
        self.taps = 0
        self._time = None
        if held:
            page.context.add_init_script(_SERVER_AGREES)
            self.later(0)

    @classmethod
    def open(cls, page, key, *, me=0, path="", hints=False, held=False):
        """Open the table on a phone that has been there before: as `me`, or with 0 for everyone."""
        known = {"player": me, "justMe": bool(me), "told": [] if hints else ["siko", "forced_draw"]}
        taught = json.dumps([] if hints else ["counts", "own_count", "unsure"])
        page.context.add_init_script(
            f"try {{ localStorage['table:{key}'] ??= {json.dumps(json.dumps(known))};"
            f"localStorage.hints ??= {json.dumps(taught)}; }} catch {{}}"
        )
        return cls(page, held=held).visit(f"/t/{key}{path}").online()

    def visit(self, path):
        self.page.goto(path)
        return self

    def later(self, seconds):
        """Hold the clock so many seconds ahead of the server's. With 0 they agree again."""
        return self.at_time((time.time() + seconds) * 1000)

    def waits(self, seconds):
        """Let time pass with the screen on. The page takes a long leap of its clock for a sleep."""
        while seconds > 0:
            self.page.clock.fast_forward(LONGEST_GUARD_MS)
            self.at_time((self._time + min(seconds, _LONGEST_STEP)) * 1000)
            seconds -= _LONGEST_STEP
        self.page.clock.fast_forward(LONGEST_GUARD_MS)
        return self

    def at_time(self, milliseconds):
        self._time = milliseconds / 1000
        self.page.clock.set_fixed_time(self._time)
        return self

    @contextmanager
    def in_one_moment(self):
        """Stop a held phone's timers too, so that no guard runs out. Inside, use `touch`."""
        self.page.clock.fast_forward(LONGEST_GUARD_MS)
        self.page.clock.pause_at(self._time)
        yield self
        self.page.clock.resume()

    @contextmanager
    def taps_held_back(self):
        """No tap reaches the server until this ends, though boards still arrive."""
        self.page.evaluate(_HOLD_BACK_TAPS)
        yield self
        self.page.evaluate("letTapsGo()")

    def touch(self, spot):
        """Put a finger down on a spot, whatever is there."""
        self.page.touchscreen.tap(*spot)
        self.page.clock.run_for(_BETWEEN_TWO_TAPS_MS)
        return self

    def double_tap(self, locator, between=lambda: None):
        """Two taps on one spot. `between` waits for what the first one brings under the finger."""
        self.page.clock.fast_forward(LONGEST_GUARD_MS)
        locator.tap(trial=True)
        spot = middle_of(locator)
        with self.in_one_moment():
            self.touch(spot)
            between()
            return self.touch(spot)

    def online(self):
        expect(self.page.locator("#table.online")).to_be_attached()
        return self

    def press(self, locator):
        if self._time:
            # A tap that is meant comes after the guards against a double one.
            self.page.clock.fast_forward(LONGEST_GUARD_MS)
        locator.tap()
        self.taps += 1
        return self

    def button(self, name, within="body", *, exact=False):
        """The one key that shows this name, in the open sheet if there is one."""
        if within == "body":
            within = "dialog[open], body:not(:has(dialog[open]))"
        return self.page.locator(within).get_by_role("button", name=name, exact=exact)

    def tap(self, name, within="body", *, exact=False):
        return self.press(self.button(name, within, exact=exact))

    def key(self, name):
        """A key of the keypad or of My hand, whichever shows."""
        return self.page.locator(f':is(#pad, #own) [data-key="{name}"]:visible')

    def card(self, key):
        return self.press(self.key(key))

    def step(self, player, key):
        """A seat's own key: "minus" or "plus" in Counts, or "take" while a stack waits."""
        return self.press(self.page.locator(f'#s{player} [data-key="{key}"]'))

    def seat(self, player):
        return self.press(self.page.locator(f"#s{player} .face"))

    def number(self, number, within="#seat"):
        return self.tap(str(number), within, exact=True)

    def answer(self, name):
        return self.tap(name, "#prompt")

    def decide(self, name):
        """Answer the question about a knock-out, a win or a count."""
        return self.tap(name, "#counting", exact=True)

    def rule_on_repeat(self, name):
        return self.tap(name, "#repeat")

    def more(self, name):
        """A key behind More… on the keypad, or Other… in My hand."""
        return self.press(self.page.locator('[data-open="more"]:visible')).tap(name, "#more")

    def deal(self, way):
        """From the lobby, in this way of keeping the table."""
        self.press(self.page.locator(".ways label", has_text=way))
        return self.press(self.page.locator("[data-deal]"))

    def offer(self, name):
        return self.tap(name, "#line .offers")

    def undo(self):
        return self.press(self.page.locator("#undo"))

    def menu(self, name):
        return self.tap("Menu").tap(name, "#menu").sees(_OPEN_SHEET)

    def open_sheet(self, name, translate=str):
        """Close what is open, and tap the way to the sheet that has this name in its address."""
        self.page.keyboard.press("Escape")
        self.lacks("dialog[open]")
        *way, last = map(translate, _WAYS_TO_SHEETS[name])
        for label in way:
            self.tap(label)
        key = self.button(last).element_handle()
        self.press(key)
        # The sheet that the key is on stays open until the next one has come.
        self.page.wait_for_function("key => !key.closest('dialog')?.open", arg=key)
        return self.sees(_OPEN_SHEET)

    def close_sheet(self):
        """By the sheet's own key: a notice inside it has a Close too."""
        return self.press(self.button("Close").and_(self.page.locator("[data-close]")))

    @property
    def prompt(self):
        return self.page.locator("#prompt")

    @property
    def version(self):
        return int(self.page.locator("#board").get_attribute("data-version"))

    def reaches(self, version):
        expect(self.page.locator("#board")).to_have_attribute("data-version", str(version))
        return self

    def shows(self, *counts, turn=None):
        """Wait until the server has confirmed these counts, clockwise from the first seat.

        One that is in question is like "7?", and one that nobody knows is "?". A seat
        with no count at all is left out.
        """
        return self._shows(".seat:not(.pending) .count", counts, turn)

    def adds_up_to(self, *counts):
        """Wait for these counts, with the taps that are still on their way."""
        return self._shows(".seat .count", counts)

    def stack_is(self, *cards):
        """Wait until the server has confirmed a stack of these cards, or with none, no stack."""
        pile = self.page.locator("#table:not(.is-stack-pending) #pile")
        expect(pile).to_have_js_property("hidden", not cards)
        expect(pile.locator(".chips i")).to_have_text([str(card) for card in cards])
        return self.sees("#pile .total", f"+{sum(cards)}") if cards else self

    def holds(self, count):
        """Wait until My hand shows this count, confirmed."""
        shown = self.page.locator("#own:not(.me-pending) button.huge:visible")
        expect(shown).to_have_text(str(count))
        return self

    def _shows(self, css, counts, turn=None):
        wanted = [str(count) for count in counts]
        expect(self.page.locator(css)).to_have_text([n.rstrip("?") for n in wanted])
        doubts = [count.endswith("?") for count in wanted]
        self.page.wait_for_function(_DOUBTS_ARE, arg=doubts)
        if turn:
            expect(self.page.locator(".seat.turn")).to_have_id(f"s{turn}")
        return self

    def seats(self, *names):
        expect(self.page.locator(".seat .name")).to_have_text(names)
        return self

    def says(self, text):
        expect(self.page.locator("#said")).to_contain_text(text)
        return self

    def asks(self, text):
        return self.sees("#prompt", text)

    def sees(self, css, text=""):
        """Wait until the one element that `css` finds is on show, with this text in it."""
        shown = expect(self.page.locator(css).filter(visible=True))
        if text:
            shown.to_contain_text(text, use_inner_text=True)
        else:
            shown.to_be_visible()
        return self

    def lacks(self, css):
        expect(self.page.locator(css).filter(visible=True)).to_have_count(0)
        return self

    def has_saved(self):
        """A read waits for the write that has begun, and writes take turns until none is left."""
        before, now = None, stored(self.page)
        while now != before:
            before, now = now, stored(self.page)
        return self

    def reloads(self):
        self.has_saved().page.reload()
        return self

    def leaves(self):
        return self.has_saved().visit("about:blank")

    def has_sent_all(self):
        """Wait for the answer to each tap, so that a test can tell what was not recorded."""
        wait_until(lambda: not waiting_taps(self.page), "every tap to be answered")
        return self


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
