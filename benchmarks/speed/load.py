"""A busy evening on one process: many tables acting while every phone pings."""

import asyncio
import random
import re
import time
from statistics import median, quantiles
from typing import NamedTuple

import psutil

from benchmarks.speed.tables import Table, product

TABLES, PHONES = 250, 5
MOST_TABLES, STEP_TABLES = 800, 50
P95_MS = 100
ACTION_SECONDS = 3
PING_SECONDS = 5  # After the last pong or board, as the table page does during play.
GRACE_SECONDS = 2
# Less than this between the second quarter and the last is the allocator settling.
STEADY_MB = 5
_VERSION = re.compile(rb'data-version="(\d+)"')


class Evening:
    def __init__(self, seconds):
        self.start = time.perf_counter()
        self.end = self.start + seconds
        self.chance = random.Random(1)
        self.sent = {}  # (table key, version) -> when its action was due
        self.arrived = {}  # (table key, version) -> when each phone had its board
        self.ping_due = {}
        self.pings = self.pongs = 0

    async def every(self, seconds):
        """Yields the moments of a fixed schedule, which a slow server does not push back."""
        due = self.start + self.chance.uniform(0, seconds)
        while due < self.end:
            await asyncio.sleep(due - time.perf_counter())
            yield due
            due += seconds

    async def play(self, table):
        async for due in self.every(ACTION_SECONDS):
            action = table.next_action()
            self.sent[table.key, table.version] = due
            await table.http.post(table.path, action)

    async def ping(self, phone):
        self.ping_due[phone] = self.start + self.chance.uniform(0, PING_SECONDS)
        while (due := self.ping_due[phone]) < self.end:
            await asyncio.sleep(due - time.perf_counter())
            if self.ping_due[phone] == due:
                self.ping_due[phone] += PING_SECONDS
                self.pings += 1
                phone.ping()

    async def listen(self, table, phone):
        while True:
            frame = await phone.frame()
            now = time.perf_counter()
            self.ping_due[phone] = now + PING_SECONDS
            if found := _VERSION.search(frame):
                self.arrived.setdefault((table.key, int(found[1])), []).append(now)
            else:
                self.pongs += 1


class Outcome(NamedTuple):
    p95: float
    median: float
    actions: int
    pings: int
    lost: int
    megabytes: list[float]
    core_share: float

    @property
    def fits(self):
        return self.p95 < P95_MS and not self.lost


async def measure(server, size, seconds):
    """`size` new tables play on `server` for `seconds`."""
    tables = [
        await (await Table.dealt(server.port, PHONES)).seat([server.port] * PHONES)
        for _table in range(size)
    ]
    process, evening = psutil.Process(server.process.pid), Evening(seconds)
    before = sum(process.cpu_times()[:2])
    seats = [(table, phone) for table in tables for phone in table.phones]
    listeners = [asyncio.create_task(evening.listen(*seat)) for seat in seats]
    try:
        async with asyncio.TaskGroup() as tasks:
            memory = tasks.create_task(_megabytes(process, evening))
            for work in (*map(evening.play, tables), *(evening.ping(each) for _, each in seats)):
                tasks.create_task(work)
        await asyncio.sleep(GRACE_SECONDS)
        # Over the planned time, so that a server which fell behind is charged for catching up.
        core_share = (sum(process.cpu_times()[:2]) - before) / seconds
        lost = evening.pings - evening.pongs
        lost += sum(abs(PHONES - len(evening.arrived.get(tap, ()))) for tap in evening.sent)
        for table in tables:
            stored = await table.http.get(f"/api/tables/{table.key}")
            lost += abs(table.version - stored["version"])
    finally:
        for listener in listeners:
            listener.cancel()
        # A socket that the server closed has been counted by the boards that it missed.
        await asyncio.gather(*listeners, return_exceptions=True)
        for table in tables:
            table.close()
    times = [(max(at) - evening.sent[tap]) * 1000 for tap, at in evening.arrived.items()]
    p95 = quantiles(times, n=20)[-1]
    counts = len(evening.sent), evening.pings, lost
    return Outcome(p95, median(times), *counts, memory.result(), core_share)


async def busy_evening(scale):
    size, seconds = round(TABLES * scale), max(12, round(120 * scale))
    with product() as server:
        outcome = await measure(server, size, seconds)
    memory, quarter = outcome.megabytes, len(outcome.megabytes) // 4
    growth = median(memory[-quarter:]) - median(memory[quarter : 2 * quarter])
    yield (
        f"{size} tables of {PHONES} pinging phones, each acting every 3 s, for {seconds} s",
        "p95 under 100 ms, nothing lost, under 200 MB, no growth",
        f"p95 {outcome.p95:.1f} ms (median {outcome.median:.1f}), {outcome.lost} lost of "
        f"{outcome.actions:,} actions and {outcome.pings:,} pings, {max(memory):.0f} MB, growth "
        f"{growth:+.1f} MB, {outcome.core_share:.0%} of a core",
        outcome.fits and max(memory) < 200 and growth < STEADY_MB,
    )


async def capacity(scale):
    """Halves the gap between a number of tables that fits and one that does not."""
    fitting, too_many, best = 0, round(MOST_TABLES * scale), None
    while too_many - fitting > STEP_TABLES:
        size = (fitting + too_many) // 2
        with product() as server:
            try:
                outcome = await measure(server, size, max(6, round(9 * scale)))
            except* (RuntimeError, ConnectionError):  # It was swamped, and refused.
                outcome = None
        if outcome and outcome.fits:
            fitting, best = size, outcome
        else:
            too_many = size
    result = (
        f"{fitting} (p95 {best.p95:.0f} ms, {best.core_share:.0%} of a core)" if best else "none"
    )
    yield (
        f"Such tables that fit under p95 100 ms, to within {STEP_TABLES}",
        "measured",
        result,
        None,
    )


async def _megabytes(process, evening):
    return [process.memory_info().rss / 1e6 async for _due in evening.every(1)]
