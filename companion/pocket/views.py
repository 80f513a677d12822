"""Pocket as this server serves it, and "Add to a table"."""

from collections.abc import Callable
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from companion.pocket import adding
from companion.pocket.replaying import read_games
from companion.web import workers
from companion.web.api.query import only_fields, whole_number
from companion.web.changes import never_left_half_done
from companion.web.responses import json_response
from companion.web.security import limits
from companion.web.security.limits import limited
from companion.web.sockets import broadcasts


@cache
def _drawn(draw: Callable[[], str], _language: str | None) -> str:
    """No page changes while the server runs."""
    return draw()


@require_safe
@xframe_options_sameorigin
async def framed_page(request: HttpRequest, draw: Callable[[], str]) -> HttpResponse:
    """Our own pages may frame it: Pocket runs inside a table's page, and its rules inside it."""
    return HttpResponse(await workers.questions.run(_drawn, draw, get_language()))


@csrf_exempt
@require_POST
@limited(limits.EXPORTS)
@never_left_half_done
async def add(request: HttpRequest, key: str) -> HttpResponse:
    only_fields(request, "agreed")
    await workers.writes.run(adding.require_playable, key)
    games = await workers.reports.run(read_games, request.read())
    progress = adding.Progress(agreed=whole_number(request, "agreed"))
    try:
        # Game by game, so that no other table's tap waits for more than one.
        for game in games:
            await workers.writes.run(adding.add_game, key, game, progress)
    except adding.MovedOnError as moved:
        return json_response({"question": str(moved), "game": moved.game}, 409)
    finally:
        if progress.snapshot:
            await broadcasts.tell_changed(progress.snapshot)
    return json_response({"added": progress.added, "message": progress.in_words()})
