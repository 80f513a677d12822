"""The host's list of every table, for a group that has lost its link.

Its address holds a secret. That a request comes from this computer proves nothing, since those
that a proxy or a tunnel passes on do too.
"""

from dataclasses import dataclass
from datetime import datetime

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from companion.tables import clock, store
from companion.tables.models import Table
from companion.tables.state import TableState
from companion.web import workers
from companion.web.security import limits
from companion.web.security.limits import limited

TABLES_A_PAGE = 20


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
        return cls(table.key, state.name, players, state.game_number, used)


def host_path() -> str:
    """It lasts as long as the server's secret does."""
    return reverse("host", args=[_secret()])


def _secret() -> str:
    return salted_hmac("host link", "", algorithm="sha256").hexdigest()[:32]


@require_safe
@never_cache
@limited(limits.READS)
@workers.reports.view
def host(request: HttpRequest, secret: str) -> HttpResponse:
    if not constant_time_compare(secret, _secret()):
        raise Http404
    page = Paginator(store.in_use(), TABLES_A_PAGE).get_page(request.GET.get("page"))
    tables = [Listed.of(table) for table in page]
    return render(request, "pages/host.html", {"tables": tables, "page": page})
