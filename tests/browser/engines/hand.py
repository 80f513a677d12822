"""Playing through Selenium, which unlike Playwright waits for nothing by itself."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    JavascriptException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60
_SHOWN = """
const [css, text] = arguments;
const shown = [...document.querySelectorAll(css)].filter((each) =>
  each.getClientRects().length && getComputedStyle(each).visibility === "visible" &&
  each.textContent.includes(text));
"""
# A finger would land on it, and no guard against a double tap would take the tap.
# A moment is not waited out.
_READY = """
document.querySelector("#moment")?.remove();
const guard = document.querySelector(".shield, .settling, .changing, .appearing");
return !guard && shown.find((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
});
"""
_NOTE_FAULTS = """
window.faults = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (event) =>
    faults.push(`${type}: ${event.message ?? event.reason ?? event.violatedDirective}`));
}
"""
_SIZES = """const { scrollWidth, scrollHeight } = document.documentElement;
return [[innerWidth, innerHeight], [scrollWidth, scrollHeight]];"""


class Hand:
    def __init__(self, session):
        self.session = session
        self.run = session.execute_script

    def until(self, what, script, *values):
        """The first true result of `script`. It may fail while one page gives way to another."""
        waiting = WebDriverWait(self.session, PATIENCE, 0.1, [JavascriptException])
        return waiting.until(lambda _: self.run(script, *values), what)

    def sees(self, css, text=""):
        self.until(f"{css} {text}", f"{_SHOWN} return shown.length", css, text)
        return self

    def _ready(self, css, text=""):
        return self.until(f"{css} {text} to take a tap", _SHOWN + _READY, css, text)

    def tap(self, css, text=""):
        """A guard or a new board may come between looking and tapping. Then nothing is tapped."""
        missed = [ElementClickInterceptedException, StaleElementReferenceException]
        waiting = WebDriverWait(self.session, PATIENCE, 0.1, missed)
        waiting.until(lambda _: self._ready(css, text).click() is None, f"a tap on {css} {text}")
        return self

    def press(self, css, text=""):
        ActionChains(self.session, duration=0).click_and_hold(self._ready(css, text)).perform()
        return self

    def lift(self):
        ActionChains(self.session, duration=0).release().perform()
        return self

    def key(self, name):
        return self.tap(f'[data-key="{name}"]')

    def seat(self, player):
        return self.tap(f"#s{player} .face")

    def enter(self, css, text):
        self._ready(css).send_keys(text, Keys.ENTER)
        return self

    def shows(self, *counts):
        script = """return [...document.querySelectorAll(".seat:not(.pending) .count")]
          .map((count) => count.textContent).join() === arguments[0].join()"""
        self.until(f"the counts {counts}", script, counts)
        return self

    def is_at_a_table(self):
        """From here on, uncaught errors and CSP violations are in the page's `faults`."""
        self.sees("#table.online").run(_NOTE_FAULTS)
        return self

    def fits(self, *size):
        """The page is this size, has nothing to scroll to, and has had no fault."""
        window, page = self.run(_SIZES)
        assert window == page == list(size), f"A page of {page} in a window of {window}"
        faults = self.run("return faults")
        assert not faults, faults
        return self
