"""From a POST to the last of 8 phones' boards, in pairs measured turn about."""

import asyncio
from functools import partial
from statistics import median

from benchmarks.speed.client import Http
from benchmarks.speed.tables import NAMES, Table, product, relay
from tests.support.history import multiply

PHONES = 8
TAPS_A_BLOCK = 40
WARM_UP_TAPS = 5
# Lets a server finish with one tap, as it would between real ones, before the next is timed.
PAUSE_SECONDS = 0.002


async def block(table):
    """The times of a run of taps."""
    times = []
    for _tap in range(WARM_UP_TAPS + TAPS_A_BLOCK):
        times.append(await table.tap())
        await asyncio.sleep(PAUSE_SECONDS)
    return times[WARM_UP_TAPS:]


async def on_new_table(*ports):
    """A block on a table made for it, with the phones spread over `ports`."""
    table = await Table.dealt(ports[0])
    await table.seat(ports * (PHONES // len(ports)))
    times = await block(table)
    table.close()
    return times


async def medians(scale, *subjects):
    """Each subject's median. They take turns, so that a noisy moment falls on all of them."""
    times = [[] for _subject in subjects]
    for _round in range(max(2, round(10 * scale))):
        for subject, taken in zip(subjects, times, strict=True):
            taken.extend(await subject())
    return [median(taken) for taken in times]


async def compare(title, target, scale, subject, yardstick):
    ours, theirs = await medians(scale, subject, yardstick)
    result = f"{ours / theirs:.2f} times ({ours:.2f} ms against {theirs:.2f} ms)"
    if target is None:
        return title, "measured", result, None
    return title, f"at most {target} times", result, ours / theirs <= target


async def against_relay(scale):
    for kind, target in (("stock", 2.2), ("tuned", None)):
        with product() as server, relay(kind) as port:
            bare = await Table(await Http.to(port), "relay", PHONES).seat([port] * PHONES)
            title = f"POST to the last of 8 boards, against the {kind} relay"
            yield await compare(
                title, target, scale, partial(on_new_table, server.port), partial(block, bare)
            )
            bare.close()


async def long_history(scale):
    actions = round(10_000 * scale)
    with product() as server:
        old = await Table.dealt(server.port)
        for _action in range(actions):
            await old.tap()
        await old.seat([server.port] * PHONES)
        title = f"After {actions:,} actions, against a new table"
        yield await compare(
            title, 1.2, scale, lambda: block(old), lambda: on_new_table(server.port)
        )
        old.close()


async def many_tables(scale):
    tables = round(10_000 * scale)
    with product() as full, product() as empty:
        multiply(full.data_dir, full.api.deal(*NAMES)["key"], tables - 1)
        title = f"With {tables:,} stored tables, against an empty server"
        yield await _against_empty(title, 1.2, scale, full, empty)


async def idle_sockets(scale):
    with product() as full, product() as empty:
        idle = [
            await (await Table.dealt(full.port, 5)).seat([full.port] * 5)
            for _table in range(round(200 * scale))
        ]
        # Reading is what answers Daphne's keep-alive pings.
        readers = [asyncio.create_task(phone.frame()) for table in idle for phone in table.phones]
        title = f"With {len(readers):,} idle sockets, against an empty server"
        yield await _against_empty(title, 1.3, scale, full, empty)
        if any(reader.done() for reader in readers):
            raise RuntimeError("An idle socket was closed or was sent a board")
        for reader in readers:
            reader.cancel()
        for table in idle:
            table.close()


async def _against_empty(title, target, scale, full, empty):
    subjects = (lambda: on_new_table(full.port)), (lambda: on_new_table(empty.port))
    return await compare(title, target, scale, *subjects)
