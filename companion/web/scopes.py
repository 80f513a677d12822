"""What ASGI hands to an application."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


def address(scope: Scope) -> str:
    """The client's address."""
    return str(scope["client"][0]) if scope.get("client") else ""


def header(scope: Scope, name: bytes) -> str | None:
    """A request header, with repeated lines joined by commas."""
    values = [value for key, value in scope["headers"] if key == name]
    return b",".join(values).decode("latin-1") if values else None
