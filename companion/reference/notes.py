"""Searches the rules that a table has written down for itself."""

import re
from functools import lru_cache

from django.utils.translation import get_language

from companion.games.sentences import Sentence
from companion.games.sentences import gettext as _
from companion.reference.answer import Match
from companion.reference.guide import Guide
from companion.reference.likeness import Index
from companion.reference.text import Basis, Statement

KEY = "notes"
LEAST_OVERLAP = 0.3


def matching(guide: Guide, notes: str, question: str) -> Match | None:
    """The written rules that share a card, a number or much of their wording with the question."""
    found = [
        line
        for line in map(str.strip, re.split(r"\n|(?<=[.!?;؟។]) ", notes))
        if line
        and (
            guide.cards_named(line) & guide.cards_named(question)
            or _index(guide, get_language()).overlap(line, question) >= LEAST_OVERLAP
        )
    ]
    if not found:
        return None
    # As a value, the table's words are never taken for a message to translate.
    statement = Statement(KEY, Basis.HOUSE, Sentence(None, parts=found), guide.entries[0].id)
    return Match(_("Any rules of your own?"), None, statement)


@lru_cache
def _index(guide: Guide, _language: str) -> Index:
    """It knows which words are too usual in a question to tell anything."""
    return Index([(faq.text, "") for each in guide.statements.values() for faq in each.questions])
