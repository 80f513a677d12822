"""Daphne, with a bound on all that it keeps for a connection.

As it comes, it stores a body of any size before the application hears of the request, queues a
socket's frames without end, and buffers all that a client does not read. It has no settings for
these, so this file, and no other, leans on more than the documented parts of Daphne and Twisted.
tests/config/test_daphne_server.py fails if those move.

Importing this module installs Twisted's reactor, as importing Daphne's server does.
"""

import asyncio
import logging
import socket
import sys
import time
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import Any, ClassVar
from weakref import WeakSet

from daphne.server import Server

# isort: split
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.utils import translation
from django.utils.translation import gettext as _
from twisted.internet import reactor
from twisted.web.http import HTTPChannel

from companion.tables.errors import UnavailableError
from companion.web.errors import TooLargeError, response_for
from companion.web.language import asked_language
from companion.web.responses import asgi_headers
from companion.web.security.sizes import MAX_BODY_BYTES, MAX_FRAME_BYTES, most_bytes

logger = logging.getLogger(__name__)

# Closing on a client that is still sending resets the connection, and it never reads the refusal.
DRAIN_SECONDS = 5
# How long a client may leave full buffers unread. A download may be on a slow line.
UNREAD_SOCKET_SECONDS = 5
UNREAD_ANSWER_SECONDS = 30
# The system would let each connection's buffer grow to megabytes.
SEND_BUFFER_BYTES = 128 * 1024
MOST_WAITING_FRAMES = 500
# Daphne and Django pass a body on without a pause, which takes far longer in small pieces.
BODY_PIECE_BYTES = 256 * 1024
# Bodies past the usual limit, each of which may fill that much disk and then memory.
MOST_LARGE_BODIES = 4
# Sockets are refused first: a phone can do without one, but not without its taps.
SHARE_FOR_SOCKETS = 0.85


class BoundedChannel(HTTPChannel):
    """A connection that can refuse in mid-request, and is dropped if its client stops reading.

    The transport goes on pausing and resuming it after it has become a socket.
    """

    MAX_LENGTH = MAX_BODY_BYTES  # Of the address, or of one header.
    totalHeadersSize = 2 * MAX_BODY_BYTES  # noqa: N815
    transport: Any
    factory: Any
    refused = False
    unread_seconds = UNREAD_ANSWER_SECONDS
    _dropping: asyncio.TimerHandle | None = None

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        self.has_room = asyncio.Event()
        self.has_room.set()
        if self.factory.server.is_fuller_than(1):
            self.transport.abortConnection()

    @property
    def most_bytes(self) -> int:
        """For the body of the request that is coming in."""
        return most_bytes(getattr(self, "_path", b"").partition(b"?")[0].decode("latin-1"))

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        if not self.refused:
            super().dataReceived(data)

    def lineLengthExceeded(self, line: bytes) -> None:  # noqa: N802
        self.refuse()  # Twisted would hang up without a word.

    def refuse(self, *, full: bool = False) -> None:
        """Answer that the request is too large, or the server full, and keep nothing more."""
        if self.refused:
            return
        self.refused = True
        query = getattr(self, "_path", b"").partition(b"?")[2].decode("latin-1")
        with translation.override(asked_language(query)):
            no_room = UnavailableError(_("The server is full. Try again shortly."))
            response = response_for(no_room if full else TooLargeError(self.most_bytes))
        response["Connection"] = "close"
        status = f"HTTP/1.1 {response.status_code} {response.reason_phrase}".encode()
        head = [status, *map(b": ".join, asgi_headers(response))]
        self.transport.write(b"\r\n".join([*head, b"", response.content]))
        if full and self.most_bytes == MAX_BODY_BYTES:
            self.transport.loseConnection()
        asyncio.get_running_loop().call_later(DRAIN_SECONDS, self.transport.abortConnection)

    def pauseProducing(self) -> None:  # noqa: N802
        super().pauseProducing()
        if self.has_room.is_set():
            self.has_room.clear()
            loop = asyncio.get_running_loop()
            self._dropping = loop.call_later(self.unread_seconds, self.transport.abortConnection)

    def resumeProducing(self) -> None:  # noqa: N802
        super().resumeProducing()
        self._stop_waiting()

    def stopProducing(self) -> None:  # noqa: N802
        super().stopProducing()
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        self.has_room.set()
        if self._dropping:
            self._dropping.cancel()


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Has its channel refuse it as soon as its body is known to be too large."""

    content: Any
    _large: ClassVar["WeakSet[BoundedRequest]"] = WeakSet()

    def __init__(self, *args: Any) -> None:
        # Django parses forms; Twisted's own attempt is wasted and fails less politely.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        most = self.channel.most_bytes
        self.content = BytesIO() if most == MAX_BODY_BYTES else SpooledTemporaryFile(MAX_BODY_BYTES)  # noqa: SIM115 - Twisted closes it
        if length is not None and length > most:
            self.requestHeaders.removeHeader(b"Expect")  # Or "100 Continue" would follow.
            self.channel.refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        size = self.content.tell() + len(data)
        if size > self.channel.most_bytes:
            self.channel.refuse()
        elif size > MAX_BODY_BYTES and not self._has_large_place():
            self.channel.refuse(full=True)
        else:
            self.content.write(data)

    def _has_large_place(self) -> bool:
        """A request holds its place until it is answered or cut off, which closes its body."""
        bodies = (getattr(each, "content", None) for each in self._large)
        taken = sum(body is not None and not body.closed for body in bodies)
        if taken < MOST_LARGE_BODIES:
            self._large.add(self)
        return self in self._large

    def process(self) -> None:
        if (self.getHeader(b"Upgrade") or b"").lower() == b"websocket":
            self.channel.unread_seconds = UNREAD_SOCKET_SECONDS
            if self.server.is_fuller_than(SHARE_FOR_SOCKETS):
                self.channel.refuse(full=True)
        if not self.channel.refused:
            super().process()

    def handle_exception(self, exception: Exception) -> None:
        if self._response_started and not self.finished:
            self.transport.abortConnection()  # So that half an export is not taken for a whole.
        else:
            super().handle_exception(exception)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Keeps only so many frames for the application, and only enough of each to be refused."""

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        if self.application_queue.qsize() >= MOST_WAITING_FRAMES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload[: MAX_FRAME_BYTES + 1], isBinary=True)

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        if self.state != self.STATE_OPEN:
            raise ConnectionResetError  # ASGI asks for an OSError.
        super().serverSend(content, binary)


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    """Makes connections whose requests are bounded."""

    protocol = BoundedChannel

    def buildProtocol(self, addr: object) -> Any:  # noqa: N802
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel

    def acceptableProtocols(self) -> list[bytes]:  # noqa: N802
        """HTTP/2 has a channel of its own, with no such bounds."""
        return [b"http/1.1"]

    def log(self, request: object) -> None:
        """Keep no access log: paths hold keys."""


class BoundedServer(Server):  # type: ignore[misc]
    """Takes the arguments of Daphne's `Server`, and how many connections it may hold."""

    def __init__(self, *args: Any, most_connections: int, **options: Any) -> None:
        super().__init__(*args, request_buffer_size=BODY_PIECE_BYTES, **options)
        self._most_connections = most_connections
        self._quiet_until = 0.0

    def is_fuller_than(self, share: float) -> bool:
        """Whether more than `share` of the connections are taken. The host is told if so."""
        taken = len(reactor.getReaders())  # type: ignore[misc]
        full = taken > share * self._most_connections
        if full and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
            logger.warning(
                "Turning connections away: %d are open, of the %d that this system allows. %s",
                taken,
                self._most_connections,
                "" if sys.platform == "win32" else "Raise its limit on open files (ulimit -Hn).",
            )
        return full

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.channel:
            await protocol.channel.has_room.wait()

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ws_factory.protocol = BoundedSocket
        port.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)

    @property
    def http_factory(self) -> BoundedFactory:
        return self._bounded_factory

    @http_factory.setter
    def http_factory(self, _stock: HTTPFactory) -> None:
        # `run` builds its factory and listens with it in one go; this is the only seam between.
        self._bounded_factory = BoundedFactory(self)
