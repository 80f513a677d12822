"""How often one address may do each thing. The figures are far above a party's needs."""

from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import wraps
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from typing import Any, NamedTuple, TypeVar, cast

from django.conf import settings
from django.http import HttpRequest

from companion.web.errors import SlowDownError
from companion.web.security import counters

View = TypeVar("View", bound=Callable[..., Coroutine[Any, Any, Any]])


class Limit(NamedTuple):
    """At most `times` in the `seconds` that follow the first, and `at_once` on one process."""

    name: str
    times: int
    seconds: int
    at_once: int = 0


WRONG_CODES = Limit("codes", 20, 600)
TABLES = Limit("tables", 100, 600)
ACTIONS = Limit("actions", 1200, 60)
READS = Limit("reads", 600, 60)
QUESTIONS = Limit("questions", 300, 60)
EXPORTS = Limit("exports", 60, 60, at_once=8)
SOCKETS = Limit("sockets", 600, 60, at_once=300)
FRAMES = Limit("frames", 200, 10)  # For each socket.

_open: Counter[tuple[Limit, str]] = Counter()


def caller(address: str) -> str:
    """Whose allowance an address draws on. One IPv6 customer holds a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        # Some proxies append the port, which changes with every connection.
        host, colon, _port = address.rpartition(":")
        return caller(host.strip("[]")) if colon else "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def limited(limit: Limit) -> Callable[[View], View]:
    """A decorator that counts each request to an async view."""

    def decorate(view: View) -> View:
        @wraps(view)
        async def counted(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            await spend(address_of(request), limit)
            return await view(request, *args, **kwargs)

        return cast(View, counted)

    return decorate


async def spend(address: str, limit: Limit, times: int = 1) -> None:
    """Count one use, raising `SlowDownError` past `limit`. With `times=-1`, give one back."""
    if settings.COMPANION_RATE_LIMITS:
        usage = await counters.count(f"{limit.name}:{caller(address)}", limit.seconds, times)
        if times > 0:
            _require_within(limit, usage)


def spend_frame(channel: str) -> None:
    """Count a frame that one socket has sent, raising `SlowDownError` past `FRAMES`."""
    if settings.COMPANION_RATE_LIMITS:
        _require_within(FRAMES, counters.count_here(f"{FRAMES.name}:{channel}", FRAMES.seconds))


@contextmanager
def held_open(address: str, limit: Limit) -> Iterator[None]:
    """Take one of the places that `limit.at_once` allows, or raise `SlowDownError`."""
    place = limit, caller(address)
    if settings.COMPANION_RATE_LIMITS and _open[place] >= limit.at_once:
        raise SlowDownError(limit.seconds)
    _open[place] += 1
    try:
        yield
    finally:
        _open[place] -= 1
        if not _open[place]:
            del _open[place]


def _require_within(limit: Limit, usage: counters.Usage) -> None:
    if usage.times > limit.times:
        raise SlowDownError(max(1, ceil(usage.seconds_left)))
