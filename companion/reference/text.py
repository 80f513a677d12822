"""A game's rules as data: entries made of statements, each with its basis."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from companion.games.sentences import Sentence, gettext
from companion.games.sentences import gettext_noop as _


class Basis(StrEnum):
    """Where a statement gets its authority."""

    PRINTED = "printed"
    RULING = "ruling"
    HOUSE = "house"
    APP = "app"
    UNKNOWN = "unknown"
    NONE = "none"

    @property
    def label(self) -> str:
        return gettext(_LABELS[self])


_LABELS = {
    Basis.PRINTED: _("Printed"),
    Basis.RULING: _("Our ruling"),
    Basis.HOUSE: _("House rule"),
    Basis.APP: _("This app"),
    Basis.UNKNOWN: _("Not printed"),
    Basis.NONE: _("No rule"),
}


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"

    @classmethod
    def of(cls, holds: bool) -> "Verdict":
        return cls.YES if holds else cls.NO

    @property
    def label(self) -> str:
        return gettext(_("Yes.") if self is Verdict.YES else _("No."))


@dataclass(frozen=True)
class Faq:
    """A plainly worded question that a statement answers."""

    text_id: str
    verdict: Verdict | None = None
    house_verdict: Verdict | None = None
    """The verdict at a table whose house rule replaces the statement."""

    @property
    def text(self) -> str:
        return _translated(self.text_id)


@dataclass(frozen=True)
class Statement:
    key: str
    basis: Basis
    text_id: str
    """Its English, which is the message id."""
    rule: str
    """The id of the entry that holds it."""
    questions: tuple[Faq, ...] = ()

    @property
    def text(self) -> str:
        """In the active language."""
        return _translated(self.text_id)

    def with_house_rule(self, house: str | None) -> "Statement":
        """The house rule as a statement of its own, if there is one."""
        if not house:
            return self
        questions = tuple(Faq(each.text_id, each.house_verdict) for each in self.questions)
        return Statement(self.key, Basis.HOUSE, house, self.rule, questions=questions)


@dataclass(frozen=True)
class Entry:
    id: str
    section_id: str
    title_id: str
    icon: str | None
    aliases: str
    """Other names that a search should find it by."""
    main: tuple[Statement, ...]
    fine: tuple[Statement, ...]
    """The fine points, which the page folds away."""
    about_app: bool
    """Whether it says how to use the app, and so belongs with every game."""
    see: tuple[str, ...] = ()
    """The keys of other entries' statements that people look for here."""

    @property
    def section(self) -> str:
        return gettext(self.section_id)

    @property
    def title(self) -> str:
        return gettext(self.title_id)

    def __iter__(self) -> Iterator[Statement]:
        return iter(self.main + self.fine)


def written_out(values: Sequence[int]) -> str:
    return f"{' + '.join(map(str, values))} = {sum(values)}"


def read_entries(path: Path, card_names: Mapping[str, Sequence[str]]) -> tuple[Entry, ...]:
    """The entries of a rules file, in its order. A card's first name is its entry's title.

    The questions come from questions.toml beside it, if there is one.
    """
    questions = _read_questions(path.with_name("questions.toml"))
    for card, (name, *_aliases) in card_names.items():
        questions[card].append(Faq(Sentence(_("What does {card} do?"), card=Sentence(name))))

    def statements(rule: str, rows: list[list[str]]) -> tuple[Statement, ...]:
        return tuple(
            Statement(key, Basis(basis), text, rule, questions=tuple(questions[key]))
            for key, basis, text in rows
        )

    return tuple(
        Entry(
            id=entry["id"],
            section_id=entry["section"],
            title_id=entry.get("title") or card_names[entry["card"]][0],
            icon=entry.get("card") or entry.get("icon"),
            aliases=" ".join(card_names.get(entry.get("card"), ())),
            main=statements(entry["id"], entry["main"]),
            fine=statements(entry["id"], entry.get("fine", [])),
            about_app=all(basis == Basis.APP for _key, basis, _text in entry["main"]),
            see=tuple(entry.get("see", ())),
        )
        for entry in tomllib.loads(path.read_text(encoding="utf-8"))["entry"]
    )


def _read_questions(path: Path) -> defaultdict[str, list[Faq]]:
    questions = defaultdict(list)
    if path.exists():
        for key, text, *verdicts in tomllib.loads(path.read_text(encoding="utf-8"))["questions"]:
            questions[key].append(Faq(text, *map(Verdict, verdicts)))
    return questions


def _translated(text_id: str) -> str:
    return str(text_id) if isinstance(text_id, Sentence) else gettext(text_id)
