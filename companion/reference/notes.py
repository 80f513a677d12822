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


def matching(guide: Guide, notes: str, *about: str) -> Match | None:
    """The written rules that bear on a question, or on the title of its answer."""
    lines = filter(None, map(str.strip, re.split(r"\n|(?<=[.!?;؟។]) ", notes)))
    found = [line for line in lines if any(_bears_on(guide, line, text) for text in about)]
    if not found:
        return None
    # As a value, the table's words are never taken for a message to translate.
    statement = Statement(KEY, Basis.HOUSE, Sentence(None, parts=found), guide.entries[0].id)
    return Match(_("Any rules of your own?"), None, statement)


def _bears_on(guide: Guide, line: str, text: str) -> bool:
    """Whether they share a card, an unusual number, or much of the shorter one's wording."""
    ours, theirs = map(_index(guide, get_language()).unusual, (line, text))
    shared = ours & theirs
    return (
        not guide.cards_named(line).isdisjoint(guide.cards_named(text))
        or any(run[0] == run[-1] == " " and run[1].isdigit() for run in shared)
        or len(shared) > LEAST_OVERLAP * min(len(ours), len(theirs))
    )


@lru_cache
def _index(guide: Guide, _language: str) -> Index:
    """It knows which words are too usual in a question to tell anything."""
    return Index([(faq.text, "") for each in guide.statements.values() for faq in each.questions])
