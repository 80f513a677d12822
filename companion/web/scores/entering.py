"""Gathers the form for a game that was played without the app."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import QueryDict

from companion.games.catalogue import GAMES
from companion.tables import clock, keys
from companion.tables.scores import archive, guests
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display


def form(snapshot: Snapshot, saved: int = 0) -> dict[str, Any]:
    """After game `saved`, it is filled in for the next game of that evening."""
    if snapshot.watching:
        raise PermissionDenied
    state, people = snapshot.state, display.people_at(snapshot.state)
    last = archive.find(snapshot, saved)
    ticked = last.digest.players if last else state.ring
    played = {state.kind, state.first_game, *(game.kind for game in archive.by_date(snapshot))}
    return {
        "entry": keys.new_key(),
        "games": [display.summary(last, people)] if last else [],
        "kinds": [rules for kind, rules in GAMES.items() if kind in played],
        "kind": last.kind if last else state.kind,
        "played_at": last.played_at if last else clock.now(),
        "people": [people[each] for each in [*state.ring, *reversed(state.leavers)]],
        "ticked": ticked,
        "candidates": _candidates(state, ticked),
    }


def winners(snapshot: Snapshot, fields: QueryDict) -> dict[str, Any]:
    """Those who can have won, as the form's `fields` stand."""
    state = snapshot.state
    ticked = guests.ticked(state, fields)
    try:
        everyone = guests.entrants(state, ticked, fields.get("others", ""))
    except ValueError:  # Saving says what is wrong with the name.
        everyone = list(ticked)
    return {"candidates": _candidates(state, everyone), "chosen": fields.get("winner")}


def _candidates(state: TableState, everyone: Iterable[guests.Entrant]) -> list[dict[str, Any]]:
    people, labels = display.people_at(state), state.labels()
    return [
        {"value": f"+{each}", "name": each}
        if isinstance(each, str)
        else {"value": str(each), "name": labels[each], "hue": people[each].hue}
        for each in everyone
    ]
