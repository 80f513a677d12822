"""The table page's own templates, drawn once with {blanks} for Pocket's script to fill in.

So Pocket's markup is the table's, and follows it. frontend/pocket/board-element.js and sheets.js
choose among these by name.
"""

import json
from collections.abc import Iterator
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.pocket.given import SETTABLE
from companion.tables import limits
from companion.web.boards.siko.carried import WAYS
from companion.web.pages.sheets import house_rules

Part = tuple[str, str, dict[str, Any]]
"""Its name, its template and what that is given."""


def parts(shared: dict[str, Any]) -> dict[str, str]:
    """`shared` is given to every template."""
    shared = shared | {"key": "pocket", "name_length": str(limits.TYPED_NAME_LENGTH)}
    return {
        name: render_to_string(template, shared | context)
        for name, template, context in (*_boards(), *_seats(), *_sheets())
    }


def _blanks(names: str) -> dict[str, Any]:
    return {name: f"{{{name}}}" for name in names.split()}


_SEAT = _blanks("id name short count hue marks room")


def _boards() -> Iterator[Part]:
    board = _blanks("version number name winner opener whose")
    board |= {"line": _blanks("text"), "aside": "{aside}", "step": _blanks("label"), "seats": []}
    ended = {"over": True, "winner_hue": "{hue}", "recount": "{recount}"}
    middles: dict[str, dict[str, Any]] = {
        "birthday": {"middle": "birthday", "news": _("Next birthday starts")},
        "starts": {"middle": "starts"},
        "way": {"middle": "way", "news": "{way}"},
        "paused": {"paused": True},
        "empty_hand": ended,
        "last_standing": ended | {"outlasted": True},
    }
    for name, middle in middles.items():
        yield name, "siko/board.html", board | middle
    yield "timing", "table/clock.html", {"timer": True}
    yield "timing-paused", "table/clock.html", {"timer": True, "paused": True}
    yield "pausing", "table/clock.html", {"paused": True}
    lobby = board | {"can_undo": True, "seats": [_SEAT], "contenders": [_SEAT]}
    yield "empty", "table/lobby.html", lobby | {"seats": []}
    yield "lobby", "table/lobby.html", lobby
    yield "later", "table/lobby.html", lobby | {"later": True}
    yield "unsettled", "table/lobby.html", lobby | {"later": True, "unended": "{number}"}


def _seats() -> Iterator[Part]:
    for mark in ("plain", "called", "risk", "out", "waiting"):
        seat = _SEAT | {mark: True, "steps": True, "takes": True}
        yield f"seat-{mark}", "siko/tile.html", {"seat": seat}
    yield "seat-stars", "siko/tile.html", {"seat": _blanks("wins") | {"uncounted": True}}


def _is_offered(key: dict[str, Any]) -> bool:
    """Every key of House rules but the one for Every card, which Pocket cannot follow."""
    return json.loads(key["act"])["options"].get("tracking", WAYS[0]) in WAYS


def _sheets() -> Iterator[Part]:
    for name in ("players", "wins", "recap", "night", "unended", "deal", "add", "phone"):
        yield name, f"pocket/sheets/{name}.html", {}
    yield "other-book", "pocket/sheets/other_book.html", {}
    present = _blanks("id label hue")
    yield "seating", "sheets/seating.html", {"players": [present, present | {"sitting_out": True}]}
    for place in ("idle", "seated", "late"):
        for suffix, sitting_out in (("", False), ("-out", True)):
            player = _blanks("id label hue") | {"typed_name": "{name}"}
            player |= {"seated": place == "seated", "sitting_out": sitting_out}
            context = {"player": player, "running": place == "late"}
            yield f"player-{place}{suffix}", "sheets/player.html", context
    yield "timer", "sheets/timer.html", {"timing": True}
    yield "timer-paused", "sheets/timer.html", {"paused": True}
    offered = [each for each in house_rules(Siko(), dict(Options())) if each["name"] in SETTABLE]
    options = [
        each | {"now": "", "keys": list(filter(_is_offered, each["keys"]))} for each in offered
    ]
    yield "options", "sheets/options.html", {"house_rules": options}
