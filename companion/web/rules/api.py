"""GET /api/ask, and each guide's own lookups."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from companion.reference import asking
from companion.reference.catalogue import GUIDES
from companion.reference.guide import Lookup
from companion.web import workers
from companion.web.api.query import one_of, only_fields
from companion.web.responses import json_response
from companion.web.rules.context import answer_json, match_json, table_at
from companion.web.security import limits
from companion.web.security.limits import limited


@csrf_exempt
@require_safe
@limited(limits.QUESTIONS)
async def ask(request: HttpRequest) -> HttpResponse:
    only_fields(request, "q", "game", "table")
    game = one_of(request, "game", GUIDES) if request.GET.get("game") else None
    table = await table_at(request.GET.get("table"))
    answer = await workers.questions.run(asking.ask, request.GET.get("q", ""), game, table)
    return json_response({**answer_json(answer), "matches": list(map(match_json, answer.matches))})


@csrf_exempt
@require_safe
async def look_up(request: HttpRequest, lookup: Lookup) -> HttpResponse:
    only_fields(request, *lookup.fields)
    given = {
        field: one_of(request, field, values)
        for field, values in lookup.fields.items()
        if request.GET.get(field) or field not in lookup.defaults
    }
    return json_response(answer_json(lookup.answer(**{**lookup.defaults, **given})))
