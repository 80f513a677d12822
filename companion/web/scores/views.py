"""The pages of scores. A watch key reads all but the form for entering a game."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from companion.tables import clock, store
from companion.tables.limits import NAME_LENGTH
from companion.web import workers
from companion.web.scores import entering
from companion.web.security import limits
from companion.web.security.limits import limited

Gather = Callable[..., dict[str, Any] | HttpResponse]
"""Gives a template's context or a redirect, from the table and the rest of the address."""


@limited(limits.READS)
@workers.reports.view
def page(
    request: HttpRequest, key: str, template: str, gather: Gather, **address: object
) -> HttpResponse:
    snapshot = store.load(key)
    context = gather(snapshot, **address)
    if isinstance(context, HttpResponse):
        return context
    context |= {"key": key, "group": snapshot.state.name, "watching": snapshot.watching}
    context |= {"version": snapshot.version, "now": clock.now(), "name_length": NAME_LENGTH}
    response = render(request, f"scores/{template}.html", context)
    add_never_cache_headers(response)  # Back shows a stored page without asking the server.
    return response


async def winners(request: HttpRequest, key: str) -> HttpResponse:
    """The part of the form for entering a game that follows its other fields."""
    return await page(request, key, "winners", entering.winners, fields=request.GET)
