"""Pocket's pages, and the two routes that take its file or a table's export alike."""

from collections.abc import Callable
from functools import cache
from io import BytesIO

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from companion.pocket import adding, batch, planning, reading
from companion.pocket.batch import Batch
from companion.tables import store
from companion.tables.actions import NewTable
from companion.tables.errors import UnavailableError
from companion.web import changes, workers
from companion.web.api.importing import import_export, imported, in_pieces
from companion.web.api.query import only_fields, whole_number, whole_numbers
from companion.web.bodies import require_json
from companion.web.errors import TooLargeError
from companion.web.responses import json_response
from companion.web.security import limits
from companion.web.security.limits import limited
from companion.web.security.sizes import MAX_POCKET_BYTES

_TRIES = 3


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
async def add_games(request: HttpRequest, key: str) -> HttpResponse:
    only_fields(request, "agreed", "same")
    answers = planning.Answers(whole_number(request, "agreed") or 0, whole_numbers(request, "same"))
    store.require_key(key, (await workers.reads.run(store.load, key)).key)
    games = await workers.imports.run(lambda: batch.read(request.read()))
    try:
        plan = await _add(key, games, answers)
    except planning.QuestionError as asked:
        return json_response({"question": str(asked), "game": asked.game} | asked.more, 409)
    handed_back = plan.hand_back is not None
    return json_response(
        {"added": plan.added, "handed_back": handed_back, "message": plan.in_words()}
    )


@csrf_exempt
@require_POST
@limited(limits.TABLES)
async def import_table(request: HttpRequest) -> HttpResponse:
    require_json(request)
    start = await workers.imports.run(request.read, MAX_POCKET_BYTES + 1)
    if not reading.is_from_pocket(start):
        return await import_export(in_pieces(BytesIO(start), request))
    if len(start) > MAX_POCKET_BYTES:
        raise TooLargeError(MAX_POCKET_BYTES)
    games = await workers.imports.run(batch.read, start)
    last = games.last_state
    # One with no name is called after their id, which may be another at the new table.
    seats = enumerate(last.players, start=1)
    names = [each.typed_name if each.id == place else each.name for place, each in seats]
    wanted = NewTable(options=last.options, players=names)
    key = (await workers.writes.run(store.create, wanted)).key
    try:
        plan = await _add(key, games, planning.Answers())
    except BaseException:
        await workers.writes.run(store.delete, key)
        raise
    return imported(await workers.reads.run(store.load, key), plan.in_words())


async def _add(key: str, games: Batch, answers: planning.Answers) -> adding.Plan:
    for _try in range(_TRIES):
        plan = await workers.reports.run(lambda: planning.plan(store.load(key), games, answers))
        try:
            if action := plan.action:
                await changes.act(key, action, plan.perform)
        except adding.OutdatedError:
            continue
        return plan
    raise UnavailableError(_("The table keeps changing, so nothing was added. Try again."))
