"""What the reference needs from a game. Each game's folder has one guide."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.games.catalogue import GAMES
from companion.games.options import declared, replaced_statements
from companion.reference.answer import Answer
from companion.reference.ask.lexicon import Lexicon
from companion.reference.ask.opinion import Adviser
from companion.reference.ask.question import Question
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
class Playable:
    """A card that can be played now, and what would come of it."""

    card: str
    name: str
    outcome: str


@dataclass(frozen=True)
class Facing:
    """Someone faces an attack: "What can I play now?"."""

    headline: str
    choices: tuple[Playable, ...]
    otherwise: str
    """What happens if they play none of these."""
    statement: str
    """The key of the statement behind it."""
    suspends: tuple[str, ...] = ()
    """The entries about an ordinary turn, which do not apply while the attack waits."""


@dataclass(frozen=True)
class Lookup:
    """A question that a guide answers at GET /api/<kind>/<name>."""

    fields: Mapping[str, Collection[str]]
    """The query's fields, each with the values that it may have."""
    answer: Callable[..., Answer]
    """Takes the fields as keywords."""
    defaults: Mapping[str, str] = field(default_factory=dict)


class Guide:
    kind: str
    title: str

    def __init__(self, entries: Sequence[Entry], lexicon: Lexicon, adviser: Adviser) -> None:
        self.entries = tuple(entries)
        self.lexicon = lexicon
        self.adviser = adviser
        self.statements = {each.key: each for entry in entries for each in entry}

    def house_rules(self, table: TableInfo) -> dict[str, str]:
        """What the table plays in place of a statement, by that statement's key."""
        return replaced_statements(GAMES[self.kind].options(table.options))

    def house_rules_in_short(self, table: TableInfo) -> list[str]:
        """A sentence for each option that changes a rule."""
        options = GAMES[self.kind].options(table.options)
        chosen = ((each, getattr(options, name)) for name, each in declared(type(options)).items())
        return [str(option.log_line(value)) for option, value in chosen if option.replaces(value)]

    def answer(self, question: Question, table: TableInfo) -> Answer | None:
        """What the engine can work out for a question in English, with its own `question`."""
        return None

    def answers_by_name(self, text: str, table: TableInfo) -> list[Answer]:
        """What the engine can tell from the names of cards alone, in any language."""
        return []

    def restricts_play(self, table: TableInfo) -> bool:
        """Whether what may be done on an ordinary turn may not be done just now."""
        return False

    def facing(self, table: TableInfo) -> Facing | None:
        """The choice that someone faces right now, in a game that has such moments."""
        return None

    def tools(self, table: TableInfo) -> list[tuple[str, Any]]:
        """Templates to show on /rules, each with the data that it gets as `checker`."""
        return []

    def lookups(self) -> dict[str, Lookup]:
        """This game's own routes, by name."""
        return {}

    def entries_at(self, table: TableInfo) -> list[Entry]:
        """The whole reference, with this table's house rules in it."""
        house = self.house_rules(table)
        return [entry.with_house_rules(house) for entry in self.entries]

    def statement_at(self, key: str, table: TableInfo) -> Statement:
        """The statement, or the house rule that stands in for it."""
        return self.statements[key].with_house_rule(self.house_rules(table).get(key))
