"""The two sockets, which push a table to its phones and answer pings. Neither writes."""

import asyncio
import logging
import time
from contextlib import AsyncExitStack, suppress

from channels.exceptions import DenyConnection
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic_core import to_json

from companion.tables import clock, store
from companion.tables.errors import MalformedError, UnavailableError
from companion.tables.public import table_json
from companion.tables.store import Snapshot
from companion.web import workers
from companion.web.boards.render import render_board
from companion.web.bodies import parse_json
from companion.web.errors import PLAIN_ERRORS, TooLargeError
from companion.web.scopes import Receive, Scope, Send, address, header
from companion.web.security import limits
from companion.web.security.hosts import is_cross_site
from companion.web.security.sizes import MAX_FRAME_BYTES
from companion.web.sockets import broadcasts
from companion.web.sockets.local_layer import Message
from companion.web.sockets.versions import stored_versions

logger = logging.getLogger(__name__)

# Broadcasts can be lost, and not every client pings: a socket this quiet reads the database.
QUIET_SECONDS = 5.0
# A socket that ends in an error closes with this plus the error's HTTP status.
CLOSE_CODE_BASE = 4000


class DirectDispatch:
    """For a consumer that reaches the database only through `workers`.

    Before each message Channels tidies the connections of one shared thread. Every board of every
    table would queue there, for a thread that has no connection.
    """

    async def dispatch(self, message: Message) -> None:
        await getattr(self, message["type"].replace(".", "_"))(message)


class TableConsumer(DirectDispatch, AsyncWebsocketConsumer):  # type: ignore[misc]
    """Sends the table as JSON on connecting and after each change, never an older after a newer."""

    accepted = False
    version_sent = -1
    checked_at = 0.0

    def render(self, table: Snapshot) -> str:
        fields = table_json(table, clock.now(), watching=self.watching)
        return to_json({"type": "table", "table": fields}).decode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The server raises OSError for a frame that is sent as the phone leaves.
        with suppress(OSError):
            try:
                async with AsyncExitStack() as self.on_leaving:
                    await super().__call__(scope, receive, send)
            except Exception as error:
                if not isinstance(error, OSError):
                    await self._close_for(error)

    async def connect(self) -> None:
        self.key: str = self.scope["url_route"]["kwargs"]["key"]
        await limits.spend(address(self.scope), limits.SOCKETS)
        self.on_leaving.enter_context(limits.held_open(address(self.scope), limits.SOCKETS))
        table = await workers.reads.run(store.load, self.key)
        self.watching = table.watching
        # Sockets that agree on these are sent the very same frames.
        self.audience = type(self), self.watching, get_language()
        origin, host = header(self.scope, b"origin"), header(self.scope, b"host") or ""
        if is_cross_site(origin, host) and not self.watching:
            raise DenyConnection
        membership = broadcasts.group_of(table.id), self.channel_name
        self.on_leaving.push_async_callback(self.channel_layer.group_discard, *membership)
        await self.channel_layer.group_add(*membership)
        # Read again now that we have joined, or a change in between would be missed.
        table = await workers.reads.run(store.load, self.key)
        await self.accept()
        self.accepted = True
        await self.table_stored(broadcasts.stored(table))
        self.on_leaving.callback(asyncio.create_task(self._check_when_quiet()).cancel)

    async def receive(self, text_data: str = "", bytes_data: bytes = b"") -> None:
        limits.spend_frame(self.channel_name)
        try:
            _require_ping(bytes_data or text_data.encode())
        except MalformedError as error:
            reply: Message = {
                "type": "error",
                "error": {"code": "malformed", "message": str(error)},
            }
        else:
            version = await stored_versions.of(self.key)
            reply = {"type": "pong", "version": version, "now": clock.now()}
        await self.send(to_json(reply).decode())

    async def table_stored(self, message: Message) -> None:
        table, frames = message["table"], message["frames"]
        if self.key not in (table.key, table.watch_key):
            # This socket missed a change of keys, and must not be sent the new ones.
            await self.table_check(message)
        elif table.version > self.version_sent:
            self.version_sent, self.checked_at = table.version, time.monotonic()
            if self.audience not in frames:
                frames[self.audience] = self.render(table)
            await self.send(frames[self.audience])

    async def table_check(self, _message: Message) -> None:
        stored = await stored_versions.of(self.key)
        if stored < self.version_sent:
            # A backup was restored. Only a new connection may start from an older table.
            raise UnavailableError
        if stored > self.version_sent:
            table = await workers.reads.run(store.load, self.key)
            await self.table_stored(broadcasts.stored(table))

    async def _check_when_quiet(self) -> None:
        while True:
            await asyncio.sleep(self.checked_at + QUIET_SECONDS - time.monotonic())
            if time.monotonic() >= self.checked_at + QUIET_SECONDS:
                self.checked_at = time.monotonic()
                await self.channel_layer.send(self.channel_name, broadcasts.CHECK_VERSION)

    async def _close_for(self, error: Exception) -> None:
        if type(error) not in PLAIN_ERRORS:
            logger.error("A socket failed", exc_info=error)
        status, _code = PLAIN_ERRORS.get(type(error), (500, ""))
        if not self.accepted:
            # A browser cannot tell why a handshake was refused, but it can read a close code.
            await self.accept()
        await self.close(CLOSE_CODE_BASE + status)


class BoardConsumer(TableConsumer):
    """For the pages: sends the board as HTML, which starts with `<` and so is told from a pong."""

    def render(self, table: Snapshot) -> str:
        return render_board(table, clock.now())


def _require_ping(frame: bytes) -> None:
    if len(frame) > MAX_FRAME_BYTES:
        raise TooLargeError(MAX_FRAME_BYTES)
    if parse_json(frame) != {"type": "ping"}:
        message = _("The socket takes only {ping}. Send actions by POST.")
        raise MalformedError(message.format(ping='{"type": "ping"}'))
