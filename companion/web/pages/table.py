"""The table page, its board and its QR code."""

from io import BytesIO
from typing import Any

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from companion.games.catalogue import GAMES
from companion.tables import clock, store
from companion.tables.limits import TYPED_NAME_LENGTH
from companion.tables.store import Snapshot
from companion.web import workers
from companion.web.address import phone_origin, phone_origins
from companion.web.boards import data
from companion.web.boards.controls import controls
from companion.web.boards.render import render_board
from companion.web.boards.screens import screen_for
from companion.web.pages.phrases import phrases
from companion.web.security import limits
from companion.web.security.limits import limited

USUAL_SIZE = 4
_PARTS = ("head", "pad", "seat", "own", "counts", "tiles", "sheets")


def table_context(request: HttpRequest, snapshot: Snapshot, key: str) -> dict[str, Any]:
    """What any template of the table may use. A watcher's holds neither key nor code."""
    screen = screen_for(snapshot.state)
    return {
        "key": key,
        "code": "" if snapshot.watching else f"{snapshot.code[:3]} {snapshot.code[3:]}",
        "watching": snapshot.watching,
        "name_length": str(TYPED_NAME_LENGTH),
        "origins": phone_origins(request),
        "rules": GAMES[snapshot.state.kind],
        "parts": {part: screen.template(part) for part in _PARTS},
        **screen.page(),
    }


@require_safe
@workers.reads.view
def table(request: HttpRequest, key: str, *, centre: bool = False) -> HttpResponse:
    snapshot = store.load(key)
    screen, context = screen_for(snapshot.state), table_context(request, snapshot, key)
    page_data: data.Page = {
        "key": key,
        "code": context["code"],
        "watching": snapshot.watching,
        "language": get_language() or settings.LANGUAGE_CODE,
        "phrases": phrases(),
        "controls": controls(screen, context["rules"]),
    }
    context |= {
        "board": render_board(snapshot, clock.now()),
        "page_data": data.as_script(page_data, "page-data"),
        "ways_to_deal": screen.ways_to_deal(),
        "usual_way": screen.usual_way(snapshot.state.options),
        "usual_size": str(USUAL_SIZE),
        "centre": centre,
        "languages": [(code, own, code == get_language()) for code, own in settings.LANGUAGES],
        "dealt": snapshot.state.game is not None,
    }
    return render(request, "table/page.html", context)


@require_safe
@workers.reads.view
def board(request: HttpRequest, key: str) -> HttpResponse:
    """For a phone whose socket is down or behind."""
    snapshot = store.load(key)
    return HttpResponse(render_board(snapshot, clock.now()), headers={"Cache-Control": "no-store"})


@require_safe
@limited(limits.READS)
@workers.reports.view
def qr(request: HttpRequest, key: str) -> HttpResponse:
    """The table's link as a picture: at the best address, or at the one asked for if it is ours."""
    store.load(key)
    link = phone_origin(request, request.GET.get("at", "")) + reverse("table", args=[key])
    picture = BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(picture, kind="svg", omitsize=True, border=3, light="#fff")
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
