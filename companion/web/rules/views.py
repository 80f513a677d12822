"""The reference, one of its rules, a reply from Ask, and what is happening at the table now."""

import zlib
from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRefresh

from companion.reference import asking, ranking
from companion.reference.catalogue import DEFAULT_GUIDE, ENTRIES, GUIDES
from companion.reference.guide import Part, TableInfo
from companion.tables import store
from companion.tables.errors import NoTableError, UnavailableError
from companion.web import workers
from companion.web.api.query import whole_number
from companion.web.rules.context import Seen, entries_at, look_at, table_at
from companion.web.rules.moves import in_order
from companion.web.security import limits
from companion.web.security.limits import limited

_PAGE = "rules/reference.html"


@limited(limits.QUESTIONS)
async def reference(request: HttpRequest) -> HttpResponse:
    """It opens whatever has become of the table: a player who wants the rules gets them."""
    return await workers.questions.run(_reference, request, await _table_if_any(request))


@limited(limits.QUESTIONS)
async def reply(request: HttpRequest) -> HttpResponse:
    seen = await _table_if_any(request)
    context = await workers.questions.run(_reply, request, seen.table)
    return render(request, "rules/reply.html", context)


async def now(request: HttpRequest, key: str) -> HttpResponse:
    """The parts of the page that follow the table, if it has changed `after` that version."""
    version = (await workers.reads.run(store.versions_of, [key])).get(key)
    if version is not None and version == whole_number(request, "after"):
        return HttpResponse(status=204)
    return await _changed(request, key)


@limited(limits.READS)
async def _changed(request: HttpRequest, key: str) -> HttpResponse:
    context = await workers.questions.run(_now, await workers.reads.run(look_at, key))
    if request.GET.get("rules", context["rules"]) != context["rules"]:
        return HttpResponseClientRefresh()
    return await workers.questions.run(render, request, "rules/changed.html", context)


@limited(limits.QUESTIONS)
async def answers(request: HttpRequest, key: str) -> HttpResponse:
    """What waits, for a sheet."""
    return await workers.questions.run(_answers, request, await table_at(key))


def _answers(request: HttpRequest, table: TableInfo) -> HttpResponse:
    return render(request, "rules/answers.html", {"now": _waiting(table)})


@limited(limits.QUESTIONS)
async def entry(request: HttpRequest, key: str, rule: str) -> HttpResponse:
    """One rule as this table plays it, for a sheet."""
    if rule not in ENTRIES:
        raise Http404
    return await workers.questions.run(_entry, request, key, rule, await table_at(key))


def _entry(request: HttpRequest, key: str, rule: str, table: TableInfo) -> HttpResponse:
    return render(request, "rules/entry.html", {"key": key, "entry": entries_at(table)[rule]})


def plain_page(*more: Part) -> str:
    """The page for no table, which needs no server, in the active language."""
    context = _context(TableInfo(), DEFAULT_GUIDE.kind)
    return render_to_string(_PAGE, context | {"alone": True, "more": more})


async def _table_if_any(request: HttpRequest) -> Seen:
    key = request.GET.get("table")
    with suppress(NoTableError, UnavailableError):
        return await workers.reads.run(look_at, key) if key else Seen()
    return Seen()


def _reference(request: HttpRequest, seen: Seen) -> HttpResponse:
    context = _context(seen.table, _game_shown(request, seen.table)) | _now(seen)
    if "q" in request.GET:
        context |= _reply(request, seen.table)
    return render(request, _PAGE, context)


def _context(table: TableInfo, shown: str) -> dict[str, Any]:
    """Every game is in the page, so that a stored copy serves any table. One is shown."""
    guides = sorted(GUIDES.values(), key=lambda guide: guide.kind != shown)
    games = [
        {
            "guide": guide,
            "entries": [each for each in guide.entries_at(table) if not each.about_app],
            "house": guide.house_rules(table),
            "tools": guide.tools(table),
        }
        for guide in guides
    ]
    return {
        "games": games,
        "guides": list(GUIDES.values()),
        "shown": shown,
        "about_app": [each for each in DEFAULT_GUIDE.entries_at(table) if each.about_app],
        "app_game": DEFAULT_GUIDE.kind,
        "notes": table.notes,
        "house": vars(guides[0].house_rules(table)),
        "cues": {guide.kind: ranking.cues(guide.kind) for guide in guides},
        "longest": asking.LONGEST_QUESTION,
    }


def _now(seen: Seen) -> dict[str, Any]:
    table = seen.table
    # All that the rest of the page says of the table. When this changes, the page is loaded again.
    house = [table.kind, table.notes, *(guide.house_rules(table) for guide in GUIDES.values())]
    return {
        "key": seen.key,
        "version": str(seen.version),
        "rules": str(zlib.crc32(repr(house).encode())),
        "now": _waiting(table),
        "moves": in_order(seen.moves),
    }


def _waiting(table: TableInfo) -> Part | None:
    return GUIDES.get(table.kind or "", DEFAULT_GUIDE).waiting_part(table)


def _game_shown(request: HttpRequest, table: TableInfo) -> str:
    wanted = (request.GET.get("game"), table.kind, DEFAULT_GUIDE.kind)
    return next(kind for kind in wanted if kind and kind in GUIDES)


def _reply(request: HttpRequest, table: TableInfo) -> dict[str, Any]:
    question = request.GET.get("q", "")
    answer = asking.ask(question, _game_shown(request, table), table)
    return {
        "question": question[: asking.LONGEST_QUESTION],
        "answer": answer,
        "matches": [(each, ENTRIES[each.statement.rule]) for each in answer.sentences],
    }
