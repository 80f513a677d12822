"""Explains a recorded action by the rules that it used, for the log and "What just happened?"."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.games.contract import Why
from companion.reference.catalogue import ENTRIES, GUIDES
from companion.reference.guide import TableInfo
from companion.reference.text import Entry, Statement, written_out
from companion.tables.models import Event

_GUIDES_BY_ENTRY = {entry.id: guide for guide in GUIDES.values() for entry in guide.entries}


@dataclass(frozen=True)
class Explained:
    event: Event
    entry: Entry | None
    sum: str = ""
    statements: tuple[Statement, ...] = ()
    """Empty if the event is from a release that did not keep them."""


def explained(event: Event) -> Explained:
    """By the house rules of its own time."""
    guide, why = _GUIDES_BY_ENTRY.get(event.rule), Why(**event.why or {})
    if guide is None:
        return Explained(event, None)
    then = TableInfo((event.options or {}) | why.in_force)
    used = [guide.statement_at(key, then) for key in why.statements if key in guide.statements]
    added = written_out(why.sum) if why.sum else ""
    return Explained(event, ENTRIES[event.rule], added, tuple(dict.fromkeys(used)))


def in_order(events: Sequence[Event]) -> list[Explained]:
    """A rule that several of them used is given once."""
    moves, said = [], set[Statement]()
    for move in map(explained, events):
        fresh = tuple(each for each in move.statements if each not in said)
        moves.append(Explained(move.event, move.entry, move.sum, fresh))
        said.update(fresh)
    return moves
