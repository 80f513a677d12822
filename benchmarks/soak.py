"""Six real browsers tap through cuts, reloads and server kills. Is any tap lost or doubled?

    python -m benchmarks.soak [--actions 2000] [--rounds 10] [--seed 1]

Each phone taps +1 and −1 on its own seat, so the log must hold exactly its taps, in its order.
Then it times how soon a phone is right after each fault. Fails on any difference, or on a time
over its promise. All of it runs on loopback, against a server and proxies of its own.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.database import waiting_taps
from tests.browser.sync.phones import MINUTE, Remote
from tests.browser.table import NAMES
from tests.support.chromium import PHONE, PLAIN_HOST, launch_chromium
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.waiting import wait_until

PHONES = 6
KILLS = 5
LONGEST_SECONDS = 900
SLEEP_SECONDS = 3
FAULTS = ("cut", "go_down", "black_hole", "lose_reply", "block_websockets", "delay", "reload")
COUNTDOWN = "countdown"
PING_SECONDS = 5
OUTAGE_SECONDS = 7
"""Long enough for the phone to notice. A shorter one is a socket that died in silence."""
PROMISED_MS = {
    "silent socket": 6000,
    "lost broadcast": 6000,
    "outage": 2000,
    "waking": 2000,
    "waking without sockets": 2000,
    COUNTDOWN: 1000,
}
WRONG_CLOCK = """
window.trueNow = Date.now;
Date.now = () => trueNow() + %d;
"""
# When the page first matches `css`, by the machine's true clock.
WATCH = """css => {
  window.matchedAt = 0;
  new MutationObserver((_, observer) => {
    if (!document.querySelector(css)) return;
    window.matchedAt = trueNow();
    observer.disconnect();
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


def seat_phones(stack: ExitStack, browser: Browser, server: Server, key: str) -> list[Remote]:
    """Each on plain HTTP behind a proxy of its own, with a clock up to ten minutes out."""
    phones = []
    for seat in range(PHONES):
        network = stack.enter_context(Proxy(server.port))
        # Six phones' animations would take up a small machine, and the times would measure that.
        context = browser.new_context(
            base_url=f"http://{PLAIN_HOST}:{network.port}", reduced_motion="reduce", **PHONE
        )
        context.add_init_script(WRONG_CLOCK % ((seat % 3 - 1) * 10 * MINUTE))
        phones.append(Remote.join(context.new_page(), key, network))
    return phones


def mend(network: Proxy) -> None:
    network.heal()
    network.delay, network.lose_replies, network.block_websockets = 0, 0, False


def spoil(phone: Remote, fault: str) -> None:
    network = phone.network
    if fault == "reload":
        # Plain HTTP has no service worker, so the page itself needs a working network.
        mend(network)
        network.cut()
        phone.page.reload()
    elif fault == "lose_reply":
        network.lose_replies = 3
    elif fault == "block_websockets":
        network.block_websockets = True
        network.cut()
    elif fault == "delay":
        network.delay = 0.2
    else:
        getattr(network, fault)()


def play(server: Server, phones: list[Remote], actions: int, seed: int) -> list[list[int]]:
    """Returns each phone's taps."""
    chance, deadline = random.Random(seed), time.monotonic() + LONGEST_SECONDS
    taps: list[list[int]] = [[] for _ in phones]
    faults: Counter[str] = Counter()
    mend_at: dict[Proxy, int] = {}
    for number in range(actions):
        assert time.monotonic() < deadline, f"Out of time after {number} actions"
        seat = chance.randrange(PHONES)
        by = 1 if 7 + sum(taps[seat]) < chance.randint(4, 14) else -1
        phones[seat].adjust(seat + 1, by)
        taps[seat].append(by)
        if chance.random() < 0.1:
            victim, fault = chance.choice(phones), chance.choice(FAULTS)
            if fault == "reload":
                server.wait_until_ready()
            spoil(victim, fault)
            faults[fault] += 1
            mend_at[victim.network] = number + chance.randint(5, 60)
        for network in [each for each, at in mend_at.items() if at == number]:
            mend(network)
        if number % (actions // KILLS) == actions // KILLS // 2:
            server.wait_until_ready()
            server.kill()
            server.launch()
            faults["server kill"] += 1
            print(f"{number} actions", flush=True)
    server.wait_until_ready()
    for phone in phones:
        mend(phone.network)
    print("Faults:", ", ".join(f"{count} {fault}" for fault, count in faults.most_common()))
    return taps


def logged(server: Server, key: str) -> list[dict[str, Any]]:
    events: list[dict[str, Any]] = []
    while not events or events[-1]["version"] > 1:
        before = {"before": events[-1]["version"]} if events else {}
        page = server.api.http.get(f"/api/tables/{key}/log", params={"limit": 500, **before})
        events += page.json()["events"]
    return [event["action"] for event in reversed(events)][1:]


def audit(server: Server, key: str, phones: list[Remote], taps: list[list[int]]) -> bool:
    wait_until(lambda: not any(waiting_taps(each.page) for each in phones), seconds=180)
    log, table = logged(server, key), server.api.get(key)
    stored = [[each["by"] for each in log if each["player"] == n + 1] for n in range(PHONES)]
    surplus = [len(has) - len(made) for has, made in zip(stored, taps, strict=True)]
    print(
        f"{sum(map(len, taps))} tapped, {len(log)} stored, "
        f"{sum(-each for each in surplus if each < 0)} lost, "
        f"{sum(each for each in surplus if each > 0)} doubled, in order: {stored == taps}"
    )
    for phone in phones:
        phone.reaches(table["version"]).shows(*(7 + sum(made) for made in taps)).is_calm()
    print(f"All {PHONES} phones show version {table['version']} and the counts that were tapped")
    return stored == taps


@contextmanager
def frozen(phone: Remote) -> Iterator[None]:
    """No script runs, and the page is told neither of that nor of its end."""
    debugger = phone.page.context.new_cdp_session(phone.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.send("Debugger.resume")
    debugger.detach()


def time_recoveries(server: Server, key: str, phones: list[Remote], rounds: int) -> bool:
    times: dict[str, list[float]] = defaultdict(list)
    chance = random.Random(0)

    def watch(phone: Remote, css: str) -> Callable[[], float]:
        phone.page.evaluate(WATCH, css)
        return partial(wait_until, lambda: phone.page.evaluate("matchedAt"), css)

    def move() -> None:
        server.api.act(key, "stop_timer")

    def silent_socket(phone: Remote) -> float:
        phone.network.black_hole(new=False)
        move()
        return time.time()

    def lost_broadcast(phone: Remote) -> float:
        phone.page.evaluate("probe.loseBoards = true")
        move()
        return time.time()

    def outage(phone: Remote) -> float:
        phone.network.black_hole()
        move()
        time.sleep(OUTAGE_SECONDS + chance.random())
        phone.network.heal()
        return time.time()

    def waking(phone: Remote) -> float:
        with frozen(phone):
            silent_socket(phone)
            time.sleep(SLEEP_SECONDS)
            return time.time()

    def waking_without_sockets(phone: Remote) -> float:
        phone.network.block_websockets = True
        return waking(phone)

    for number in range(rounds):
        for turn, fault in enumerate(
            (silent_socket, lost_broadcast, outage, waking, waking_without_sockets)
        ):
            phone = phones[(number + turn) % PHONES]
            version = server.api.get(key)["version"]
            # So that faults fall anywhere between two pings.
            time.sleep(chance.random() * PING_SECONDS)
            matched = watch(phone.reaches(version), f'#board[data-version="{version + 1}"]')
            began = fault(phone)
            times[fault.__name__.replace("_", " ")].append(matched() - began * 1000)
            phone.page.evaluate("probe.loseBoards = false")
            mend(phone.network)
        watches = [watch(phone, "#timer.due") for phone in phones]
        ends = server.api.act(key, "start_timer", seconds=2)["timer"]["ends_at"]
        times[COUNTDOWN] += [abs(matched() - ends) for matched in watches]

    print(f"{'ms until right':24} trials median  worst")
    for name, each in times.items():
        print(f"{name:24} {len(each):6} {statistics.median(each):6.0f} {max(each):6.0f}")
    return all(max(each) <= PROMISED_MS[name] for name, each in times.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--actions", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=10, help="of timed faults")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if asked.actions < KILLS or asked.rounds < 0:
        parser.error(f"--actions must be at least {KILLS}, and --rounds at least 0")
    expect.set_options(timeout=30_000)
    with ExitStack() as stack:
        server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory())))
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        key = server.api.deal(*NAMES[:PHONES], tracking="counts")["key"]
        phones = seat_phones(stack, browser, server, key)
        began = time.monotonic()
        whole = audit(server, key, phones, play(server, phones, asked.actions, asked.seed))
        print(f"That took {time.monotonic() - began:.0f} s", flush=True)
        prompt = time_recoveries(server, key, phones, asked.rounds)
        server.check_log()
    return 0 if whole and prompt else 1


if __name__ == "__main__":
    sys.exit(main())
