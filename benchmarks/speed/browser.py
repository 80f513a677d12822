"""The table page in Chromium: its first load, what it sends, and a tap's way to another phone.

Chromium slows a page by spinning, even while the page is idle, and each slowed page takes three
quarters of a core. On a small machine two of them starve the server, so one alone is measured too.
"""

import asyncio
import time
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.speed.tables import NAMES, product
from tests.browser.table import AtTable
from tests.support.chromium import PHONE, PLAIN_HOST, launch_chromium

SLOWDOWN = 4
WARM_UP_TAPS = 3
# A person's pace: the last tap's animation has ended, and the next is not taken for a double.
PAUSE_MS = 700
# A message posted from an animation frame is handled once that frame has been painted.
STOPWATCH = """
const clock = (time = performance.now()) => performance.timeOrigin + time;
addEventListener("pointerup", (event) => { window.tapped = clock(event.timeStamp); }, true);
window.awaitBoard = (version) => {
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (Number(document.querySelector("#board").dataset.version) < version) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(clock());
        channel.port2.postMessage(null);
      });
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => resolve(null), 60000);
  });
};
"""
NUMBER_KEY = '#pad [data-key="number"]'
MOST_MESSAGES = 15
TAP_EVERY_MS = 3000

SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# The page hides its keys until its script can answer them. The time counts from the navigation.
WHEN_READY = """
window.ready = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("#table.ready")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { subtree: true, attributeFilter: ["class"] });
});
"""
# Time for anything that the page asks for once it is running.
SETTLING_MS = 1000


async def first_load(scale):
    loads = await asyncio.to_thread(_load, max(3, round(9 * scale)))
    requests, size, ready = (median(figures) for figures in zip(*loads, strict=True))
    yield (
        "The table page's first load, 8 players",
        "at most 12 requests and 75 KB",
        f"{requests:.0f} requests, {size / 1000:.1f} KB",
        requests <= 12 and size <= 75_000,
    )
    yield (
        "Until its keys work, at 150 ms and 1.6 Mbit/s",
        "under 1 s",
        f"median {ready / 1000:.2f} s (worst {max(each[2] for each in loads) / 1000:.2f})",
        ready < 1000,
    )


def _load(times):
    with product() as server, sync_playwright() as playwright:
        key = _begin(server)["key"]
        browser = launch_chromium(playwright)
        # The first is the server's first too, and fills its caches.
        loads = [_load_once(browser, server, key) for _ in range(1 + times)][1:]
        browser.close()
    return loads


def _load_once(browser, server, key):
    """The requests, the bytes received with their headers, and the ms until the keys work."""
    with _context(browser, server) as context:
        context.add_init_script(WHEN_READY)
        page, sizes = context.new_page(), []
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        ready = AtTable.open(page, key).page.evaluate("() => ready")
        page.wait_for_timeout(SETTLING_MS)
        return len(sizes), sum(sizes), ready


async def messages_in_play(scale):
    waiting, tapping = await asyncio.to_thread(_count_messages, max(5, round(20 * scale)))
    yield (
        "Messages from a phone during play",
        f"at most {MOST_MESSAGES} a minute",
        f"{waiting:.0f} a minute while nobody taps, {tapping:.0f} while it taps every "
        f"{TAP_EVERY_MS // 1000} s",
        max(waiting, tapping) <= MOST_MESSAGES,
    )


def _count_messages(taps):
    """How many a minute two pages send on their sockets, at two games of which one stands still."""
    with product() as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        phones = waiting, tapping = _CountedPhone(browser, server), _CountedPhone(browser, server)
        waiting.sent = tapping.sent = 0
        started = time.perf_counter()
        for _tap in range(taps):
            tapping.at.card("number").page.wait_for_timeout(TAP_EVERY_MS)
        minutes = (time.perf_counter() - started) / 60
        rates = [phone.sent / minutes for phone in phones]
        browser.close()
    return rates


class _CountedPhone:
    """A phone at a game of its own, which counts what it sends on any socket that it opens."""

    def __init__(self, browser, server):
        self.sent = 0
        page = _context(browser, server).new_page()
        page.on("websocket", lambda socket: socket.on("framesent", self._count))
        self.at = AtTable.open(page, _begin(server)["key"])

    def _count(self, _message):
        self.sent += 1


async def tap_to_paint(scale):
    # Seven cards each allow 40 plays with nobody down to the last.
    taps = max(10, round(37 * scale))
    with product() as server:
        for slowed, tapper_slowdown in (("both phones'", SLOWDOWN), ("only that phone's", 1)):
            times = await asyncio.to_thread(_time_taps, server, taps, tapper_slowdown)
            yield (
                f"Tap to the board painted on another phone, {slowed} CPU slowed {SLOWDOWN} times",
                "measured",
                f"median {median(times):.0f} ms (p90 {quantiles(times, n=10)[-1]:.0f})",
                None,
            )


def _begin(server):
    return server.api.act(server.api.deal(*NAMES)["key"], "set_turn", player=1)


def _time_taps(server, taps, tapper_slowdown):
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        phones = _TwoPhones(browser, server)
        times = [phones.tap(tapper_slowdown) for _ in range(WARM_UP_TAPS + taps)]
        browser.close()
    return times[WARM_UP_TAPS:]


class _TwoPhones:
    def __init__(self, browser, server):
        table = _begin(server)
        self.version = table["version"]
        self.tapper, self.watcher = (_open(browser, server, table["key"]) for _ in range(2))
        self.cpus = [page.context.new_cdp_session(page) for page in (self.tapper, self.watcher)]
        # By position, since a locator's tap runs Playwright's own checks in the slowed page.
        key = self.tapper.locator(NUMBER_KEY).bounding_box()
        self.spot = key["x"] + key["width"] / 2, key["y"] + key["height"] / 2

    def tap(self, tapper_slowdown):
        self.version += 1
        self._slow(tapper_slowdown, SLOWDOWN)
        self.watcher.wait_for_timeout(PAUSE_MS)
        self.watcher.evaluate("(version) => awaitBoard(version)", self.version)
        self.tapper.touchscreen.tap(*self.spot)
        if (painted := self.watcher.evaluate("() => painted")) is None:
            raise RuntimeError("A tap never reached the other phone")
        self._slow(1, 1)
        return painted - self.tapper.evaluate("() => tapped")

    def _slow(self, *rates):
        for cpu, rate in zip(self.cpus, rates, strict=True):
            cpu.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def _context(browser, server):
    return browser.new_context(base_url=f"http://{PLAIN_HOST}:{server.port}", **PHONE)


def _open(browser, server, key):
    context = _context(browser, server)
    context.add_init_script(STOPWATCH)
    return AtTable.open(context.new_page(), key).page
