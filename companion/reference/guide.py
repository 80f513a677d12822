"""What the reference needs from a game. Each game's folder has one guide."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.games.catalogue import GAMES
from companion.reference.answer import Answer, Match
from companion.reference.house import HouseRules
from companion.reference.text import Entry, Statement


@dataclass(frozen=True)
class TableInfo:
    """What is known of the table that asks. With none, the defaults hold."""

    options: Mapping[str, Any] = field(default_factory=dict)
    names: Mapping[int, str] = field(default_factory=dict)
    kind: str | None = None
    state: object = None
    """The engine's state of the game of that kind."""

    @property
    def notes(self) -> str:
        """The table's own rules, in its own words."""
        return str(self.options.get("notes") or "")


@dataclass(frozen=True)
class Lookup:
    """A question that a guide answers at GET /api/<kind>/<name>."""

    fields: Mapping[str, Collection[str]]
    """The query's fields, each with the values that it may have."""
    answer: Callable[..., Answer]
    """Takes the fields as keywords."""
    defaults: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """A template, and what it gets as `part`."""

    template: str
    data: Any


class Guide:
    """A game with no cards to check needs only `kind`, `title` and its entries."""

    kind: str
    title: str

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = tuple(entries)
        self.statements = {each.key: each for entry in entries for each in entry}

    def house_rules(self, table: TableInfo) -> HouseRules:
        return HouseRules.of(GAMES[self.kind].options(table.options))

    def entries_at(self, table: TableInfo) -> list[Entry]:
        """The whole reference, as this table plays it."""
        return list(map(self.house_rules(table).applied_to, self.entries))

    def statement_at(self, key: str, table: TableInfo) -> Statement:
        """The statement, or whatever stands in for it at this table."""
        house = self.house_rules(table)
        key = house.left_out.get(key, key)
        return self.statements[key].with_house_rule(house.replaced.get(key))

    def waiting(self, table: TableInfo, question: str) -> Match | None:
        """What waits to be answered at the table. It comes first, whatever the question."""
        return None

    def decided(self, table: TableInfo, question: str) -> Match | None:
        """The engine's verdict on this very question, if it can read every word of it."""
        return None

    def worked_out(self, table: TableInfo, question: str, statement: Statement) -> str:
        """A sum or a fact of this game that bears on the statement, and is true by itself."""
        return ""

    def cards_named(self, text: str) -> set[str]:
        """The cards that a text names, however they are written."""
        return set()

    def waiting_part(self, table: TableInfo) -> Part | None:
        """What /rules shows first, and keeps up to date."""
        return None

    def tools(self, table: TableInfo) -> list[Part]:
        """What /rules shows after How to play."""
        return []

    def lookups(self) -> dict[str, Lookup]:
        """This game's own routes, by name."""
        return {}
