"""Finds a guide's questions by their wording, in the reader's language."""

from functools import lru_cache

from django.utils.translation import get_language

from companion.reference.answer import Match
from companion.reference.ask.likeness import Index
from companion.reference.guide import Guide, TableInfo
from companion.reference.text import Faq

HOUSE_RULES = "house-rules"
"""The statement that is answered with the list of a table's house rules."""


class Search:
    """Every question of a guide. A statement that has none is asked by its entry's title."""

    def __init__(self, guide: Guide) -> None:
        self._places: list[tuple[str, int]] = []
        texts = []
        for entry in guide.entries:
            for statement in entry:
                for at, question in enumerate(statement.questions or [Faq(entry.title_id)]):
                    self._places.append((statement.key, at))
                    texts.append((question.text, f"{entry.title} {entry.aliases} {statement.text}"))
        self._index = Index(texts)

    def nearest(self, text: str) -> dict[str, tuple[float, int]]:
        """By statement, best first: how like the text it is, and which of its questions is most."""
        found: dict[str, tuple[float, int]] = {}
        scored = zip(self._index.scores(text), self._places, strict=True)
        for score, (key, at) in sorted(scored, key=lambda each: -each[0]):
            found.setdefault(key, (score, at))
        return found


def search_of(guide: Guide) -> Search:
    return _search_of(guide, get_language())


@lru_cache
def _search_of(guide: Guide, _language: str) -> Search:
    return Search(guide)


def match_of(guide: Guide, key: str, at: int, table: TableInfo) -> Match:
    """A statement as the table plays it, under one of its questions."""
    statement = guide.statement_at(key, table)
    if not statement.questions:
        title = next(entry.title for entry in guide.entries if entry.id == statement.rule)
        return Match(title, None, statement)
    listed = [*guide.house_rules_in_short(table), table.notes] if key == HOUSE_RULES else []
    question = statement.questions[at]
    return Match(question.text, question.verdict, statement, " ".join(listed).strip())
