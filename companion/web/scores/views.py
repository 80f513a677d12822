"""The pages of scores. All take a watch key too."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from companion.tables import store
from companion.web import workers
from companion.web.scores import game, leaderboard, player
from companion.web.security import limits
from companion.web.security.limits import limited


async def standings(request: HttpRequest, key: str, span: str | int | None = None) -> HttpResponse:
    return await _page(request, "standings", leaderboard.standings, key, span)


async def earlier_games(request: HttpRequest, key: str, before: int) -> HttpResponse:
    return await _page(request, "earlier", leaderboard.earlier_games, key, before)


async def past_game(request: HttpRequest, key: str, number: int) -> HttpResponse:
    return await _page(request, "game", game.game, key, number)


async def players_page(request: HttpRequest, key: str, who: int) -> HttpResponse:
    return await _page(request, "player", player.player, key, who)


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
    context |= {"version": snapshot.version, **gather(snapshot, *more)}
    return render(request, f"scores/{name}.html", context)
