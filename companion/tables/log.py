"""Reading what has happened at a table."""

from typing import Any

from companion.tables import limits
from companion.tables.models import Event


def page(table: int, before: int | None = None, limit: int = limits.LOG_PAGE) -> list[Event]:
    """Up to `limit` events below version `before`, newest first."""
    events = Event.objects.filter(table=table).defer("before").order_by("-version")
    if before is not None:
        events = events.filter(version__lt=before)
    return list(events[: min(limit, limits.LONGEST_LOG_PAGE)])


def last_moves(table: int, version: int, game: int, limit: int) -> list[Event]:
    """The latest events of that game that used a rule and stand, oldest first."""
    recent = Event.objects.filter(table=table, version__gt=version - limits.LONGEST_LOG_PAGE)
    moves = recent.filter(game=game, undone=False, why__isnull=False)
    return list(moves.defer("before").order_by("-version")[:limit])[::-1]


def event_json(event: Event) -> dict[str, Any]:
    return {
        "version": event.version,
        "at": event.at,
        "action": event.action,
        "text": str(event.text),
        "undone": event.undone,
    }
