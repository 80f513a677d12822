"""The sheets that slide over the table."""

import json
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from companion.games.catalogue import GAMES
from companion.games.contract import AnyRules
from companion.games.options import declared
from companion.tables import arriving, clock, store
from companion.tables.state import TableState
from companion.web import workers
from companion.web.address import phone_origin
from companion.web.boards.looks import hues
from companion.web.pages.table import table_context

_FOR_WATCHERS = ("invite",)
_SHEETS = (
    *_FOR_WATCHERS,
    *("claim", "seating", "players", "group", "options", "deal", "end", "timer", "access"),
)
REGULARS_SHOWN = 8


@require_safe
@workers.reads.view
def sheet(request: HttpRequest, key: str, name: str) -> HttpResponse:
    snapshot = store.load(key)
    if name not in (_FOR_WATCHERS if snapshot.watching else _SHEETS):
        raise Http404
    state = snapshot.state
    context = table_context(request, snapshot, key)
    options = dict(context["rules"].options(state.options))
    context |= {
        "players": _players(state),
        "options": options,
        "house_rules": house_rules(context["rules"], options),
        "games": GAMES.values(),
        "group": state.name,
        "regulars": _regulars(state),
        "version": str(snapshot.version),
        "running": bool(state.running_game),
        "paused": state.paused_at is not None,
        "timing": state.timer_ends is not None,
        "origin": phone_origin(request, request.GET.get("at", "")),
        "watch_key": snapshot.watch_key,
    }
    return render(request, f"sheets/{name}.html", context)


def _regulars(state: TableState) -> list[dict[str, Any]]:
    """The latest to have left who could come back by their name, the last of them first."""
    by_name = {name: player for player, name in state.leavers.items() if name and state.last_number}
    return [
        {
            "name": name,
            "hue": str(hues([player])[player]),
            "act": json.dumps({"type": "add_player", "name": name, "returning": True}),
        }
        for name, player in reversed(by_name.items())
    ][:REGULARS_SHOWN]


def _players(state: TableState) -> list[dict[str, Any]]:
    labels, colours = state.labels(), hues(state.ring)
    seated = state.running_game.counts if state.running_game else {}
    return [
        {
            **dict(player),
            "has_phone": arriving.is_on_a_phone(state, player, clock.now()),
            "id": str(player.id),
            "label": labels[player.id],
            "hue": str(colours[player.id]),
            "seated": player.id in seated,
        }
        for player in state.players
    ]


def house_rules(rules: AnyRules, chosen: dict[str, Any]) -> list[dict[str, Any]]:
    """Each declared option as the sheet shows it. `now` words a value that has no key."""
    questions = []
    for name, option in declared(rules.options_type).items():
        keys = [
            {
                "label": _(choice.label),
                "act": json.dumps({"type": "set_options", "options": {name: choice.value}}),
                "chosen": choice.value == chosen[name],
            }
            for choice in option.choices
        ]
        questions.append(
            {
                "name": name,
                "question": _(option.question),
                "keys": keys,
                "value": chosen[name],
                "unit": option.typed and option.typed.unit,
                "now": "" if any(key["chosen"] for key in keys) else option.log_line(chosen[name]),
                "note": option.note and _(option.note),
            }
        )
    return questions
