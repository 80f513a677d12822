"""Ask: answers any text with what is true at the table.

The words of a question only choose which sentences are shown. A verdict on it comes from the
engine, or from the reference if it is one of the reference's own.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from django.utils.translation import get_language

from companion.games.sentences import gettext as _
from companion.reference import notes, ranking
from companion.reference.answer import Answer, Match
from companion.reference.catalogue import DEFAULT_GUIDE, ENTRIES, GUIDES
from companion.reference.guide import Guide, TableInfo
from companion.reference.likeness import runs_of, words_of
from companion.reference.text import Basis

LONGEST_QUESTION = 400
MOST_WORDS = 120
"""One character can stand for several words, as + and some ligatures do."""
MOST_MATCHES = 3
HOUSE_RULES = "house-rules"
"""The statement that is answered with the list of a table's house rules."""


def ask(text: str, game: str | None = None, table: TableInfo | None = None) -> Answer:
    """The game is the one that the question names, else `game`, else the table's, else Siko."""
    table, words = table or TableInfo(), words_of(text[:LONGEST_QUESTION])
    if len(text) > LONGEST_QUESTION:
        reason = _("That is a lot to take in. Try it in {most} characters or fewer.")
        return Answer(None, Basis.NONE, reason.format(most=LONGEST_QUESTION))
    if max(len(words), text.count("+")) > MOST_WORDS:
        return Answer(None, Basis.NONE, _("That is a lot to take in. Try it in fewer words."))
    if not words:
        return Answer(None, Basis.NONE, _("Ask about a rule, such as “can a +4 go on a +2?”"))

    guide = guide_for(words, game or table.kind)
    own = _own_question(guide, table, text)
    waiting = guide.waiting(table, text)
    decided = guide.decided(table, text) if waiting or not own else None
    # The reference's own verdicts suppose that nothing waits.
    judge = decided or (None if waiting else own)
    about = [ENTRIES[judge.statement.rule].title] if judge else []
    written = notes.matching(guide, table.notes, text, *about)
    rules = _each_once(own, *_ranked(guide, table, text))
    leading = (decided or waiting, written) if waiting else (written, decided)
    matches = _each_once(*leading, *rules)
    if not matches:
        return _off_the_subject()

    best = matches[0]
    return Answer(
        judge.verdict if judge and not written else None,
        best.statement.basis,
        best.text,
        tuple(dict.fromkeys(each.statement.rule for each in matches)),
        best.statement.key,
        matches,
        _each_once(written, decided and replace(decided, worked_out=""), *rules),
    )


def guide_for(words: list[str], kind: str | None) -> Guide:
    """The default game's name is also a card and a shout, so another's name counts for more."""
    named = [each for each in GUIDES.values() if each.kind in words and each is not DEFAULT_GUIDE]
    return named[-1] if named else GUIDES.get(kind or "", DEFAULT_GUIDE)


def _each_once(*matches: Match | None) -> tuple[Match, ...]:
    by_key: dict[str, Match] = {}
    for match in filter(None, matches):
        by_key.setdefault(match.statement.key, match)
    return tuple(by_key.values())[:MOST_MATCHES]


def _ranked(guide: Guide, table: TableInfo, text: str) -> Iterator[Match]:
    # Some may stand in for each other at this table.
    for kind, key in ranking.ranked(guide.kind, text)[: 2 * MOST_MATCHES]:
        yield _match(GUIDES[kind], key, table, text)


def _match(guide: Guide, key: str, table: TableInfo, text: str) -> Match:
    """A statement as the table plays it, under whichever of its questions is most like `text`."""
    statement, asked = guide.statement_at(key, table), runs_of(text)
    worked_out = guide.worked_out(table, text, statement)
    if statement.key == HOUSE_RULES:
        listed = GUIDES.get(table.kind or "", guide).house_rules(table).in_short
        worked_out = " ".join([*map(str, listed), table.notes]).strip()
    if not statement.questions:
        return Match(ENTRIES[statement.rule].title, None, statement, worked_out)
    faq = min(statement.questions, key=lambda each: len(asked ^ runs_of(each.text)))
    return Match(faq.text, faq.verdict, statement, worked_out)


def _own_question(guide: Guide, table: TableInfo, text: str) -> Match | None:
    """The match for one of the reference's questions, asked word for word."""
    for owner in (guide, DEFAULT_GUIDE):
        key = _questions(owner, get_language()).get(tuple(words_of(text)))
        # Only the default guide says how to use the app.
        if key and (owner is guide or owner.statements[key].basis is Basis.APP):
            match = _match(owner, key, table, text)
            return match if match.statement.key == key else replace(match, verdict=None)
    return None


@lru_cache
def _questions(guide: Guide, _language: str) -> dict[tuple[str, ...], str]:
    statements = guide.statements.items()
    return {tuple(words_of(faq.text)): key for key, each in statements for faq in each.questions}


def _off_the_subject() -> Answer:
    games = " & ".join(guide.title for guide in GUIDES.values())
    reason = _("You've got me there. I only know the rules of {games}.").format(games=games)
    return Answer(None, Basis.NONE, reason)
