"""The reference, one of its rules, a reply from Ask, and "What can I play now?"."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language

from companion.reference import asking
from companion.reference.catalogue import DEFAULT_GUIDE, ENTRIES, GUIDES
from companion.reference.guide import TableInfo
from companion.tables.errors import NoTableError, UnavailableError
from companion.web import workers
from companion.web.rules.context import entries_at, table_at
from companion.web.security import limits
from companion.web.security.limits import limited

_PAGE = "rules/reference.html"


@limited(limits.QUESTIONS)
async def reference(request: HttpRequest) -> HttpResponse:
    """It opens whatever has become of the table: a player who wants the rules gets them."""
    key, table = await _table_if_any(request)
    return await workers.questions.run(_reference, request, key, table)


@limited(limits.QUESTIONS)
async def reply(request: HttpRequest) -> HttpResponse:
    _key, table = await _table_if_any(request)
    return render(request, "rules/reply.html", await workers.questions.run(_reply, request, table))


@limited(limits.QUESTIONS)
async def answers(request: HttpRequest, key: str) -> HttpResponse:
    return await workers.questions.run(_answers, request, key, await table_at(key))


def _answers(request: HttpRequest, key: str, table: TableInfo) -> HttpResponse:
    return render(request, "rules/answers.html", {"key": key, "in_sheet": True, **_facing(table)})


@limited(limits.QUESTIONS)
async def entry(request: HttpRequest, key: str, rule: str) -> HttpResponse:
    """One rule as this table plays it, for a sheet."""
    if rule not in ENTRIES:
        raise Http404
    return await workers.questions.run(_entry, request, key, rule, await table_at(key))


def _entry(request: HttpRequest, key: str, rule: str, table: TableInfo) -> HttpResponse:
    return render(request, "rules/entry.html", {"key": key, "entry": entries_at(table)[rule]})


async def _table_if_any(request: HttpRequest) -> tuple[str, TableInfo]:
    key = request.GET.get("table", "")
    try:
        return key, await table_at(key)
    except (NoTableError, UnavailableError):
        return "", TableInfo()


def plain_page() -> str:
    """The page for no table, which needs no server, in the active language."""
    return render_to_string(_PAGE, _context(TableInfo(), DEFAULT_GUIDE.kind) | {"alone": True})


def _reference(request: HttpRequest, key: str, table: TableInfo) -> HttpResponse:
    context = {
        "key": key,
        **_context(table, _game_shown(request, table)),
        **(_reply(request, table) if "q" in request.GET else {}),
    }
    return render(request, _PAGE, context)


def _context(table: TableInfo, shown: str) -> dict[str, Any]:
    """Every game is in the page, so that a stored copy serves any table. One is shown."""
    guides = sorted(GUIDES.values(), key=lambda guide: guide.kind != shown)
    english = (get_language() or "en").startswith("en")
    games = [
        {
            "guide": guide,
            "entries": [each for each in guide.entries_at(table) if not each.about_app],
            "house": guide.house_rules_in_short(table),
            "tools": guide.tools(table),
        }
        for guide in guides
    ]
    return {
        "games": games,
        "guides": list(GUIDES.values()),
        "shown": shown,
        "about_app": [each for each in DEFAULT_GUIDE.entries if each.about_app],
        "app_game": DEFAULT_GUIDE.kind,
        "notes": table.notes,
        "cues": {guide.kind: guide.adviser.cues for guide in guides} if english else {},
        "longest": asking.LONGEST_QUESTION,
        **_facing(table),
    }


def _game_shown(request: HttpRequest, table: TableInfo) -> str:
    wanted = (request.GET.get("game"), table.kind, DEFAULT_GUIDE.kind)
    return next(kind for kind in wanted if kind and kind in GUIDES)


def _reply(request: HttpRequest, table: TableInfo) -> dict[str, Any]:
    question = request.GET.get("q", "")
    answer = asking.ask(question, _game_shown(request, table), table)
    return {
        "question": question[: asking.LONGEST_QUESTION],
        "answer": answer,
        "matches": [(each, ENTRIES[each.statement.rule]) for each in answer.matches],
    }


def _facing(table: TableInfo) -> dict[str, Any]:
    guide = GUIDES.get(table.kind or "")
    facing = guide.facing(table) if guide else None
    if guide is None or facing is None:
        return {}
    return {"facing": facing, "facing_rule": guide.statement_at(facing.statement, table)}
