"""The pages of scores. A watch key reads all but the form for entering a game."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers

from companion.tables import clock, store
from companion.web import workers
from companion.web.scores import entering, game, leaderboard, player
from companion.web.security import limits
from companion.web.security.limits import limited


async def standings(request: HttpRequest, key: str, span: str | int | None = None) -> HttpResponse:
    return await _page(request, "standings", leaderboard.standings, key, span)


async def earlier_games(request: HttpRequest, key: str, before: int) -> HttpResponse:
    return await _page(request, "earlier", leaderboard.earlier_games, key, before)


async def past_game(request: HttpRequest, key: str, number: int) -> HttpResponse:
    return await _page(request, "game", game.game, key, number)


async def players_page(request: HttpRequest, key: str, who: int) -> HttpResponse:
    try:
        return await _page(request, "player", player.player, key, who)
    except player.MergedError as merged:
        return redirect("player", key, merged.into)


async def enter_game(request: HttpRequest, key: str, saved: int = 0) -> HttpResponse:
    return await _page(request, "enter", entering.form, key, saved)


async def winners(request: HttpRequest, key: str) -> HttpResponse:
    """A fragment of the form for entering a game."""
    return await _page(request, "winners", entering.winners, key, request.GET)


async def unended(request: HttpRequest, key: str) -> HttpResponse:
    """A fragment of the forms for seasons."""
    return await _page(request, "unended", leaderboard.unended, key)


async def recap(request: HttpRequest, key: str) -> HttpResponse:
    """A fragment for the win screen."""
    return await _page(request, "recap", game.recap, key)


@limited(limits.READS)
@workers.reports.view
def _page(
    request: HttpRequest, name: str, gather: Callable[..., dict[str, Any]], key: str, *more: object
) -> HttpResponse:
    snapshot = store.load(key)
    context = {"key": key, "group": snapshot.state.name, "watching": snapshot.watching}
    context |= {"version": snapshot.version, "now": clock.now(), **gather(snapshot, *more)}
    response = render(request, f"scores/{name}.html", context)
    add_never_cache_headers(response)  # Back shows a stored page without asking the server.
    return response
