"""Reads what 0.2.0 saved, which is format 1. frontend/pocket/upgrade.js does so for its books."""

from contextlib import suppress
from typing import Any


def upgrade(chapter: Any) -> Any:
    """Changes it in place. Damage is left for the reader, which names its place."""
    with suppress(LookupError, TypeError, AttributeError):
        if game := chapter["start"].get("game"):
            _upgrade_game(game)
        for step in chapter["steps"]:
            step["format"] = 1
    return chapter


def _upgrade_game(game: dict[str, Any]) -> None:
    """Format 1 kept a stack's values alone, and that a sum had stopped but not what it came to."""
    game["stack"] = [{"add": add} for add in game["stack"]]
    at_the_edge = {("out", game["out_at"] - 1): game["out_at"], ("win", 1): 0}
    for seat in game["seats"]:
        seat["expected"] = at_the_edge.get((seat.get("asked"), seat["cards"]))
        if seat.get("asked") in ("out", "win"):
            seat["asked"] = "check" if seat["expected"] is None else None
