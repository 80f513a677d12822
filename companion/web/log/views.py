"""A table's log, a page at a time."""

from dataclasses import dataclass, replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap, retarget
from django_htmx.middleware import HtmxDetails

from companion.reference.text import Entry
from companion.tables import log as events
from companion.tables import store
from companion.tables.models import Event
from companion.web import workers
from companion.web.api.query import whole_number
from companion.web.rules.context import entries_at, table_of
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
    event: Event
    counts: list[CountChange]
    entry: Entry | None
    explained: bool
    """Whether the house rules of its time are known, so that `entry` can be quoted."""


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
    context = {
        "key": key,
        "lines": _rows(snapshot, shown),
        "earlier": shown[-1].version if len(found) > len(shown) and not only_new else None,
        "newest": before is None,
        "version": str(found[0].version if found else 0),
    }
    response = render(request, "log/lines.html" if request.htmx else "log/page.html", context)
    if after is not None and not only_new:
        return reswap(retarget(response, "#log"), "innerHTML")
    return response


def _rows(snapshot: store.Snapshot, shown: list[Event]) -> list[LogRow]:
    """Each line is explained by the house rules of its own time."""
    table, entries, rows = table_of(snapshot), {}, []
    lacks_options = any(event.options is None for event in shown)
    same_since = events.options_last_set(snapshot.id) if lacks_options else 0
    for event in shown:
        options = table.options if event.options is None else event.options
        if repr(options) not in entries:
            entries[repr(options)] = entries_at(replace(table, options=options))
        # Someone whose arrival was undone has no name any more.
        counts = [
            CountChange(
                table.names.get(player, "?"), before, after, player in (event.guessed or ())
            )
            for player, before, after in event.counts
            if (before, after) != (None, None)
        ]
        explained = event.options is not None or event.version >= same_since
        rows.append(LogRow(event, counts, entries[repr(options)].get(event.rule), explained))
    return rows
