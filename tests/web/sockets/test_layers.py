"""Our channel layers, and the faults of Channels' own for which they exist."""

import asyncio
import sys
from itertools import count

import pytest
from channels.layers import InMemoryChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from companion.web.sockets.local_layer import LocalLayer
from companion.web.sockets.redis_layer import RedisLayer


@pytest.fixture
async def processes(redis):
    """Two layers, as two processes would have."""
    layers = RedisLayer(hosts=[redis.url]), RedisLayer(hosts=[redis.url])
    yield layers
    for layer in layers:
        await layer.close()


async def join(layer, group):
    channel = await layer.new_channel()
    await layer.group_add(group, channel)
    return channel


async def first_to_cross(sender, receiver, group, channel):
    """Keep sending until a message arrives, since a subscription takes a moment to hold."""
    async with asyncio.timeout(30):
        arrival = asyncio.create_task(receiver.receive(channel))
        while not arrival.done():
            await sender.group_send(group, {"type": "hello"})
            await asyncio.wait([arrival], timeout=0.05)
    return arrival.result()


@pytest.mark.parametrize(("make", "kept"), [(LocalLayer, [3, 4]), (InMemoryChannelLayer, [0, 1])])
async def test_only_ours_keeps_the_newest_messages_for_a_member_that_is_behind(make, kept):
    layer = make(capacity=2)
    channel = await join(layer, "table")
    for number in range(5):
        await layer.group_send("table", {"type": "count", "number": number})
    await layer.group_send("another", {"type": "count", "number": 99})
    assert [(await layer.receive(channel))["number"] for _message in range(2)] == kept


@pytest.mark.parametrize(("make", "grows"), [(LocalLayer, False), (InMemoryChannelLayer, True)])
async def test_only_with_ours_do_other_tables_sockets_add_nothing_to_a_broadcast(make, grows):
    async def calls_made(idle_sockets):
        layer, calls = make(), count()
        for number in range(idle_sockets):
            await join(layer, f"idle{number}")
        channel = await join(layer, "table")
        sys.setprofile(lambda *_event: next(calls))
        try:
            await layer.group_send("table", {"type": "hello"})
            await layer.receive(channel)
        finally:
            sys.setprofile(None)
        return next(calls)

    assert (await calls_made(1000) - await calls_made(0) > 1000) == grows


async def test_only_ours_reaches_the_senders_own_sockets_while_redis_is_down(redis, processes):
    ours, stock = processes[0], RedisPubSubChannelLayer(hosts=[redis.url])
    channel = await join(ours, "table")
    redis.crash()
    await ours.group_send("table", {"type": "hello"})
    assert await ours.receive(channel) == {"type": "hello"}
    with pytest.raises(RedisError):
        await stock.group_send("table", {"type": "hello"})
    await stock.flush()


async def test_one_member_leaving_does_not_disturb_another():
    layer = LocalLayer()
    leaver, stayer = await join(layer, "table"), await join(layer, "table")
    await layer.group_discard("table", leaver)
    await layer.group_send("table", {"type": "hello"})
    assert await layer.receive(stayer) == {"type": "hello"}


async def test_a_process_does_not_hear_its_own_message_twice(processes):
    here, there = processes
    ours, theirs = await join(here, "table"), await join(there, "other")
    await first_to_cross(here, there, "other", theirs)
    await here.group_send("table", {"type": "ours"})
    assert await here.receive(ours) == {"type": "ours"}
    assert await first_to_cross(there, here, "table", ours) == {"type": "hello"}


async def test_groups_joined_before_and_during_an_outage_work_after_it(redis, processes):
    here, there = processes
    before = await join(there, "before")
    assert await here.is_healthy()
    redis.crash()
    during = await join(there, "during")
    assert not await here.is_healthy()
    await asyncio.to_thread(redis.start)
    assert await first_to_cross(here, there, "before", before) == {"type": "hello"}
    assert await first_to_cross(here, there, "during", during) == {"type": "hello"}
    assert await here.is_healthy()
