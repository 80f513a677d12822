"""The host's page: where phones should go, and every table, for a group that has lost its link.

Its address holds a secret. That a request comes from this computer proves nothing, since those
that a proxy or a tunnel passes on do too.
"""

import secrets
import time
from dataclasses import dataclass
from datetime import datetime

import segno
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from companion.tables import clock, store
from companion.tables.models import Table
from companion.tables.state import TableState
from companion.web import workers
from companion.web.address import phone_origin, phone_origins
from companion.web.security import limits
from companion.web.security.limits import limited

TABLES_A_PAGE = 20
TICKET_SECONDS = 120
_ticket_ends: dict[str, float] = {}


@dataclass(frozen=True)
class Listed:
    key: str
    name: str
    players: str
    games: int
    last_used: datetime

    @classmethod
    def of(cls, table: Table) -> "Listed":
        state = TableState.model_validate_json(table.state)
        labels = state.labels()
        players = ", ".join(str(labels[player]) for player in state.ring)
        used = clock.moment(table.active_at)
        return cls(table.key, state.name, players, state.last_number, used)


def host_path() -> str:
    """It lasts as long as the server's secret does."""
    return reverse("host", args=[_secret()])


def one_use_path() -> str:
    """It leads to `host_path` once, and only soon: for a command line, which others can read."""
    ticket = secrets.token_hex(16)
    _ticket_ends[ticket] = time.monotonic() + TICKET_SECONDS
    return reverse("host", args=[ticket])


def _secret() -> str:
    return salted_hmac("host link", "", algorithm="sha256").hexdigest()[:32]


@require_safe
@never_cache
@limited(limits.READS)
@workers.reports.view
def host(request: HttpRequest, secret: str) -> HttpResponse:
    if secret in _ticket_ends and time.monotonic() < _ticket_ends.pop(secret):
        return redirect(host_path())
    if not constant_time_compare(secret, _secret()):
        raise Http404
    page = Paginator(store.in_use(), TABLES_A_PAGE).get_page(request.GET.get("page"))
    origins = phone_origins(request)
    # The page stays open all evening, so it keeps asking whether this is still what it shows.
    showing = " ".join([str(page.paginator.count), *origins])
    if "showing" in request.GET:
        is_current = request.GET["showing"] == showing
        return HttpResponse(status=204) if is_current else HttpResponseClientRefresh()
    origin = phone_origin(request, request.GET.get("at", ""))
    context = {
        "origin": origin,
        "origins": origins,
        "qr": segno.make_qr(origin, error="m").svg_data_uri(omitsize=True, border=3, light="#fff"),
        "showing": showing,
        "tables": [Listed.of(table) for table in page],
        "page": page,
    }
    return render(request, "pages/host.html", context)
