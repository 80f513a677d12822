"""Brings a game that an earlier release stored up to the shape in state.py.

Undo can bring such a game back at any time. Fields that are gone are dropped as it is read.
"""

from typing import Any

from companion.games.siko.cards import Card
from companion.games.siko.state import HAND, OUT_AT

_RENAMED_IN_GAME = {"counted_since": "count_entered_since"}
_RENAMED_IN_SEAT = {"own": "keeps_own_count", "stopped_by": "limit_reached_by"}


def upgrade(game: dict[str, Any]) -> None:
    """Changes the stored form in place. One that is up to date stays as it is."""
    _rename(game, _RENAMED_IN_GAME)
    for seat in game["seats"]:
        _rename(seat, _RENAMED_IN_SEAT)
        if seat.get("asked") in ("out", "win"):
            _upgrade_question(seat)
    if stack := game.get("stack"):
        stack["cards"] = [_as_card(card) for card in stack["cards"]]
    for attack in (game.get("attack"), stack and stack.get("attack")):
        if attack and attack["total"] and "cards" not in attack:
            attack["cards"] = _cards_of(attack)
    if recent := game.get("recent"):
        upgrade(recent["start"])


def _rename(stored: dict[str, Any], new_names: dict[str, str]) -> None:
    for old in new_names.keys() & stored.keys():
        stored[new_names[old]] = stored.pop(old)


def _upgrade_question(seat: dict[str, Any]) -> None:
    """0.2.0 kept that a sum had stopped short, and not what it came to."""
    cards, limit = seat.get("cards", HAND), seat.get("out_at", OUT_AT)
    at_the_edge = {("out", limit - 1): limit, ("win", 1): 0}
    seat["expected"] = at_the_edge.get((seat["asked"], cards))
    # One that has been stepped since is simply asked for.
    seat["asked"] = "check" if seat["expected"] is None else None


def _as_card(card: Any) -> Any:
    """0.2.0 kept a stack's values alone."""
    return {"add": card} if isinstance(card, int) else card


def _cards_of(attack: dict[str, Any]) -> list[dict[str, int]]:
    """0.1.0 and 0.2.0 kept an attack's total and its top card. All beneath it counts as one."""
    top = Card(attack["last"]["card"]).facts.value
    return [{"add": add} for add in (attack["total"] - top, top) if add]
