"""Phones on bad networks, and with clocks that a test holds."""

import re
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import AtTable

STEP_MS = 100
MINUTE = 60_000
KEPT_CONNECTIONS = 6
ACTIONS = re.compile(r"/actions\b")
PROBE = Path(__file__).with_name("probe.js")


class Remote(AtTable):
    """A phone at a table, with a network of its own. Its page holds the `probe` of probe.js."""

    @classmethod
    def join(cls, page, key, network, *, held=False, wrong_by=0, script=None, **options):
        """With `held`, no time passes on the phone but what the test grants it.

        So a deadline is counted in the phone's milliseconds, however busy this machine is.
        """
        page.add_init_script(PROBE.read_text(encoding="utf-8") + (script or ""))
        if held:
            now = time.time() + wrong_by / 1000
            page.clock.install(time=now - 3600)
            page.clock.pause_at(now)
        phone = cls.open(page, key, **options)
        phone.table_key, phone.network = key, network
        return phone

    @property
    def status(self):
        return self.page.locator("#connection")

    def is_old(self):
        expect(self.status).to_contain_text("old board")
        expect(self.page.locator(".dot")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        return self

    def is_waiting(self, taps):
        expect(self.status).to_contain_text(f"{taps} waiting")
        return self

    def is_calm(self):
        """Connected, with nothing waiting and nothing to say."""
        self.online()
        expect(self.status).to_be_empty()
        expect(self.prompt).to_be_hidden()
        return self

    def adjust(self, player, by, times=1):
        """A seat's +1 or −1 in Counts, without waiting for a frame as a touch would."""
        self.page.evaluate(
            "([css, times]) => { while (times--) document.querySelector(css).click(); }",
            [f"#s{player} [data-key={'plus' if by > 0 else 'minus'}]", times],
        )

    def sleep(self, ms):
        """As when a held phone is locked: the time of day moves on, and no script runs."""
        self.page.clock.set_system_time((self.page.evaluate("Date.now()") + ms) / 1000)

    def unlock(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def silence(self):
        """Every open connection stays open, and never carries anything again. New ones work."""
        self.network.black_hole(new=False)
        self.page.evaluate("probe.deadUpTo = probe.sockets")

    def spoil_kept_connections(self):
        """The page plays these itself, because nothing tells which request a browser gave one."""
        self.page.evaluate(f"probe.deadConnections = {KEPT_CONNECTIONS}")

    def grant(self, ms, until="false", *, step=STEP_MS):
        """Let up to `ms` pass on a held phone, or less once the script `until` is true.

        Its clock waits for every answer that can come, so to the phone the server is instant.
        """
        for _ in range(ms // step):
            if self.page.evaluate(f"probe.answers().then(() => Boolean({until}))"):
                break
            self.page.clock.run_for(step)
        return self

    def catches_up(self, version, *, within, after=None):
        """The held phone shows this version, granted only `within` ms from `after()`."""
        assert self.version != version, "The fault kept nothing from this phone"
        if after:
            after()
        shown = f"document.querySelector('#board[data-version=\"{version}\"]')"
        return self.grant(within, shown).reaches(version)


def begin(server, *players):
    """The key of a game of Every card in which the first player is on turn."""
    key = server.api.deal(*players or ("Ana", "Ben", "Cy"))["key"]
    server.api.act(key, "set_turn", player=1)
    return key


def actions(server, key):
    """What the table has recorded since its game began, oldest first."""
    events = server.api.http.get(f"/api/tables/{key}/log?limit=500").json()["events"]
    found = [event["action"] for event in reversed(events)]
    return [action for action in found if action["type"] not in ("deal", "set_turn")]


def cards_played(server, key):
    return [action.get("card", action["type"]) for action in actions(server, key)]
