"""A table's log, a page at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap, retarget
from django_htmx.middleware import HtmxDetails

from companion.tables import log as events
from companion.tables import store
from companion.tables.models import Event
from companion.web import workers
from companion.web.api.query import whole_number
from companion.web.rules.moves import Explained, explained
from companion.web.security import limits
from companion.web.security.limits import limited

LINES_PER_PAGE = 30


class HtmxRequest(HttpRequest):
    """For the type checker: a request that has passed through HtmxMiddleware."""

    htmx: HtmxDetails


@dataclass(frozen=True)
class CountChange:
    name: str
    before: int | None
    after: int | None
    guessed: bool

    @property
    def change(self) -> str:
        if self.before is None or self.after in (None, self.before):
            return ""
        return f"{(self.after or 0) - self.before:+}".replace("-", "−")


@dataclass(frozen=True)
class LogRow:
    move: Explained
    counts: list[CountChange]


async def log(request: HtmxRequest, key: str) -> HttpResponse:
    """The page, or with htmx just its lines `before` or `after` a version."""
    before, after = whole_number(request, "before"), whole_number(request, "after")
    if after is not None and (await workers.reads.run(store.versions_of, [key])).get(key) == after:
        return HttpResponse(status=204)
    return await _log(request, key, before, after)


@limited(limits.READS)
@workers.reports.view
def _log(request: HtmxRequest, key: str, before: int | None, after: int | None) -> HttpResponse:
    snapshot = store.load(key)
    # One more than is shown, to learn whether there are earlier lines.
    found = events.page(snapshot.id, before, LINES_PER_PAGE + 1)
    new = [event for event in found if after is not None and event.version > after]
    # Undo and Redo change earlier lines too. Otherwise those stay, open or closed as they are.
    rewound = any(event.action["type"] in ("undo", "redo") for event in new)
    only_new = 0 < len(new) < len(found) and not rewound
    shown = new if only_new else found[:LINES_PER_PAGE]
    names = snapshot.state.labels()
    context = {
        "key": key,
        "lines": [_row(event, names) for event in shown],
        "earlier": shown[-1].version if len(found) > len(shown) and not only_new else None,
        "newest": before is None,
        "version": str(found[0].version if found else 0),
    }
    response = render(request, "log/lines.html" if request.htmx else "log/page.html", context)
    if after is not None and not only_new:
        return reswap(retarget(response, "#log"), "innerHTML")
    return response


def _row(event: Event, names: Mapping[int, str]) -> LogRow:
    # Someone whose arrival was undone has no name any more.
    counts = [
        CountChange(names.get(player, "?"), before, after, player in (event.guessed or ()))
        for player, before, after in event.counts
        if (before, after) != (None, None)
    ]
    return LogRow(explained(event), counts)
