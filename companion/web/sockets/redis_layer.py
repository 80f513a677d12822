"""A channel layer for several processes: the local one, joined to the others by Redis pub/sub.

Phones on the process that took an action hear of it with Redis up or down, which channels-redis
alone cannot do: see tests/web/sockets/test_layers.py. Nor does it retry a subscription that failed,
so the link to the other processes has a heartbeat, and is rebuilt whole when that stops.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import RedisError

from companion.web.sockets.broadcasts import packed, unpacked
from companion.web.sockets.local_layer import LocalLayer, Message

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 0.5
PATIENCE_SECONDS = 2.0
FAILURES = (RedisError, OSError)


class RedisLayer(LocalLayer):
    """Takes the options of `RedisPubSubChannelLayer`. An outage loses messages, raising nothing."""

    def __init__(self, **options: Any) -> None:
        super().__init__()
        self._link = RedisPubSubChannelLayer(**options)
        self._inbox: str | None = None  # This process's channel in Redis, while the link is up.
        self._keeper: asyncio.Task[None] | None = None
        self._tried = asyncio.Event()

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        await self._if_linked(lambda inbox: self._link.group_add(group, inbox))

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)

        async def leave(inbox: str) -> None:
            if group not in self._groups:
                await self._link.group_discard(group, inbox)

        await self._if_linked(leave)

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        envelope = {"group": group, "message": packed(message)}
        await self._if_linked(lambda inbox: self._link.group_send(group, envelope | {"by": inbox}))

    async def is_healthy(self) -> bool:
        await self._if_linked(lambda inbox: self._link.send(inbox, {}))
        return self._inbox is not None

    async def close(self) -> None:
        """Close the link. Using the layer again opens a new one."""
        # Again and again, since a task group that is failing just then swallows a cancellation.
        while self._keeper is not None and self._keeper.cancel():
            await asyncio.wait([self._keeper], timeout=HEARTBEAT_SECONDS)
        await self._drop_link()

    async def _if_linked(self, command: Callable[[str], Awaitable[None]]) -> None:
        if self._keeper is None or self._keeper.done():
            self._inbox, self._tried = None, asyncio.Event()
            self._keeper = asyncio.create_task(self._keep_linked())
        await self._tried.wait()
        if (inbox := self._inbox) is None:
            return
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await command(inbox)
        except FAILURES:
            if self._inbox == inbox:
                self._inbox = None

    async def _keep_linked(self) -> None:
        reported = False
        while True:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    inbox = await self._link.new_channel()
                self._inbox, reported = inbox, False
                for group in list(self._groups):
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        if group in self._groups:
                            await self._link.group_add(group, inbox)
                self._tried.set()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._beat())
                    tasks.create_task(self._listen(inbox))
            except* Exception as failures:  # Whatever broke the link, a new one is the cure.
                if not reported:
                    logger.warning("Redis is out of reach; retrying: %r", failures.exceptions[0])
                reported = True
            self._inbox = None
            self._tried.set()
            await self._drop_link()
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _drop_link(self) -> None:
        with suppress(*FAILURES):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._link.flush()

    async def _beat(self) -> None:
        while await self.is_healthy():  # noqa: ASYNC110  (a pulse, not a wait)
            await asyncio.sleep(HEARTBEAT_SECONDS)
        raise ConnectionError("a command failed")

    async def _listen(self, inbox: str) -> None:
        while True:
            async with asyncio.timeout(PATIENCE_SECONDS):
                envelope = await self._link.receive(inbox)
            if envelope and envelope["by"] != inbox:
                await super().group_send(envelope["group"], unpacked(envelope["message"]))
