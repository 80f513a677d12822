"""Hands the reference what it may know of a table, and its answers to the outside."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse

from companion.reference.answer import Answer, Match
from companion.reference.catalogue import ENTRIES, GUIDES
from companion.reference.guide import TableInfo
from companion.reference.text import Basis, Entry
from companion.tables import log, store
from companion.tables.models import Event
from companion.web import workers

LAST_MOVES = 5


@dataclass(frozen=True)
class Seen:
    """A table at one version, as the rules page shows it."""

    key: str = ""
    version: int = 0
    table: TableInfo = field(default_factory=TableInfo)
    moves: Sequence[Event] = ()


def look_at(key: str) -> Seen:
    snapshot = store.load(key)
    moves = log.last_moves(snapshot.id, snapshot.version, snapshot.state.game_number, LAST_MOVES)
    return Seen(key, snapshot.version, _table_of(snapshot), moves)


async def table_at(key: str | None) -> TableInfo:
    """The table with this key or watch key; with no key, one that plays by the defaults."""
    if not key:
        return TableInfo()
    return _table_of(await workers.reads.run(store.load, key))


def _table_of(snapshot: store.Snapshot) -> TableInfo:
    state = snapshot.state
    return TableInfo(state.options, state.labels(), state.kind, state.game and state.game.state)


def entries_at(table: TableInfo) -> dict[str, Entry]:
    """Every game's entries as this table plays them, by id."""
    return {entry.id: entry for guide in GUIDES.values() for entry in guide.entries_at(table)}


def answer_json(answer: Answer) -> dict[str, Any]:
    return {
        "verdict": answer.verdict,
        **_basis_json(answer.basis),
        "answer": answer.text,
        "entries": [
            {"id": rule, "title": ENTRIES[rule].title, "url": f"{reverse('rules')}#{rule}"}
            for rule in answer.rules
        ],
    }


def match_json(match: Match) -> dict[str, Any]:
    return {
        "question": match.question,
        "verdict": match.verdict,
        "answer": match.text,
        **_basis_json(match.statement.basis),
        "statement": match.statement.key,
    }


def _basis_json(basis: Basis) -> dict[str, Any]:
    """A house rule, and how the app works, count as rulings. A house rule is flagged apart."""
    ours = basis in (Basis.HOUSE, Basis.APP)
    return {"basis": Basis.RULING if ours else basis, "house_rule": basis is Basis.HOUSE}
