"""A channel layer for one process.

Channels' in-memory layer drops the newest board when a socket is behind, and goes through every
table's sockets for each message. tests/web/sockets/test_layers.py shows both.
"""

import asyncio
from collections.abc import Mapping
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

Message = Mapping[str, Any]
Queue = asyncio.Queue[Message]


class LocalLayer:
    """Members of a group are given the same message, not copies.

    A full channel loses its oldest message, since each board replaces the one before.
    """

    extensions = ("groups",)

    def __init__(self, capacity: int = 20) -> None:
        self._capacity = capacity
        self._numbers = count()
        # A channel lasts while it is in a group or somebody is waiting on it.
        self._channels: WeakValueDictionary[str, Queue] = WeakValueDictionary()
        self._groups: dict[str, dict[str, Queue]] = {}

    async def new_channel(self) -> str:
        return f"local.{next(self._numbers)}"

    async def send(self, channel: str, message: Message) -> None:
        _put(self._queue(channel), message)

    async def receive(self, channel: str) -> Message:
        return await self._queue(channel).get()

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, {})[channel] = self._queue(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self._groups.get(group, {})
        members.pop(channel, None)
        if not members:
            self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for queue in self._groups.get(group, {}).values():
            _put(queue, message)

    async def is_healthy(self) -> bool:
        """Whether a message sent now would reach every process."""
        return True

    def _queue(self, channel: str) -> Queue:
        if (queue := self._channels.get(channel)) is None:
            queue = self._channels[channel] = Queue(self._capacity)
        return queue


def _put(queue: Queue, message: Message) -> None:
    if queue.full():
        queue.get_nowait()
    queue.put_nowait(message)
