"""Ask: finds up to three questions that the reference or the engine can answer, for any text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from django.utils.translation import get_language

from companion.games.sentences import gettext as _
from companion.reference import english
from companion.reference.answer import Answer, Match
from companion.reference.ask.likeness import words_of
from companion.reference.ask.lines import read_lines
from companion.reference.ask.opinion import FOREIGN
from companion.reference.ask.spelling import typed_words
from companion.reference.catalogue import DEFAULT_GUIDE, GUIDES
from companion.reference.guide import Guide, TableInfo
from companion.reference.searching import match_of, search_of
from companion.reference.text import Basis, Verdict

LONGEST_QUESTION = 400
MOST_WORDS = 120
"""One character can stand for several words, as + and some ligatures do."""
MOST_MATCHES = 3
LEAST_LIKENESS, CLOSE_LIKENESS = 0.25, 0.7
"""On the scale of `Index.scores`: enough to be shown, and enough to be shown first."""
_OTHER_SUBJECTS = re.compile(
    rf"\b(?:{'|'.join(read_lines(Path(__file__).parent / 'ask' / 'elsewhere.txt'))})\b"
)
_ENGLISH_OPENER = re.compile(
    r"\b(?:can i|do i|do we|how many|how do|what|who|does|is it|is there)\b"
)


def ask(text: str, game: str | None = None, table: TableInfo | None = None) -> Answer:
    """Any text gets an answer, whose own verdict is given only where it is likely to be right.

    The game is the one named in the question, else `game`, else the table's, else the default.
    """
    table = table or TableInfo()
    if len(text) > LONGEST_QUESTION:
        reason = _("That is a lot to take in. Try it in {most} characters or fewer.")
        return Answer(None, Basis.NONE, reason.format(most=LONGEST_QUESTION))
    typed = typed_words(text)
    if max(len(words_of(text)), text.count("+")) > MOST_WORDS:
        return Answer(None, Basis.NONE, _("That is a lot to take in. Try it in fewer words."))
    if not typed:
        return Answer(None, Basis.NONE, _("Ask about a rule, such as “can a +4 go on a +2?”"))
    guide = guide_for(typed, game or table.kind)
    answer = _ask(guide, text, table)
    if guide is not DEFAULT_GUIDE and guide.kind not in typed:
        # Only the default guide says how to use the app.
        usual = _ask(DEFAULT_GUIDE, text, TableInfo())
        is_about_app = usual and usual.basis is Basis.APP
        if is_about_app and not (answer and _beats_app_answer(guide, text, answer)):
            answer = usual
    return answer or _off_the_subject()


def guide_for(typed: list[str], kind: str | None) -> Guide:
    """The default game's name is also a card and a shout, so another's name counts for more."""
    named = [
        guide for guide in GUIDES.values() if guide.kind in typed and guide is not DEFAULT_GUIDE
    ]
    return named[-1] if named else GUIDES.get(kind or "", DEFAULT_GUIDE)


def _ask(guide: Guide, text: str, table: TableInfo) -> Answer | None:
    """None if the question is about something else."""
    nearest = search_of(guide).nearest(text)
    similar = [
        match_of(guide, key, at, table)
        for key, (score, at) in list(nearest.items())[:MOST_MATCHES]
        if score >= LEAST_LIKENESS
    ]
    if similar and words_of(similar[0].question) == words_of(text):
        return _answer(similar[0].verdict, similar)
    if _is_english(text):
        return _in_english(guide, text, nearest, similar, table)
    named = [_as_match(guide, each, table) for each in guide.answers_by_name(text, table)]
    close = [each for each in similar if nearest[each.statement.key][0] >= CLOSE_LIKENESS]
    matches = list(dict.fromkeys([*close[:1], *named, *similar]))
    return _answer(None, matches) if matches else None


def _is_english(text: str) -> bool:
    # People whose phone is in another language still ask in English now and then.
    return (get_language() or "en").startswith("en") or bool(_ENGLISH_OPENER.search(text.lower()))


def _in_english(
    guide: Guide,
    text: str,
    nearest: dict[str, tuple[float, int]],
    similar: list[Match],
    table: TableInfo,
) -> Answer | None:
    if _OTHER_SUBJECTS.search(" ".join(typed_words(text))):
        return None
    reading = english.read(guide, text, table)
    from_engine, matches, verdict = reading.from_engine, similar, None
    if guide.adviser.topics:
        opinion = guide.adviser.on(reading.features)
        if english.is_foreign(guide, reading, opinion):
            return None
        keys = [key for key in opinion.ranked if key != FOREIGN and key in nearest][:MOST_MATCHES]
        matches = [match_of(guide, key, nearest[key][1], table) for key in keys]
        faqs = guide.statements[keys[0]].questions
        faq = faqs[nearest[keys[0]][1]] if faqs else None
        verdict = english.verdict_on(guide, reading, opinion, keys[0], faq, table)
    if from_engine:
        own = _as_match(guide, from_engine, table)
        others = [each for each in matches if each.statement.key != own.statement.key]
        if not from_engine.half_read:
            if guide.restricts_play(table):
                # A Yes about an ordinary turn would sit badly under the engine's No.
                others = [each for each in others if each.verdict is not Verdict.YES]
            matches, verdict = [own, *others], from_engine.verdict
        else:
            matches = [each if each in others else own for each in matches]
    if not matches:
        return None
    return _answer(verdict.opposite if verdict and reading.question.reversed else verdict, matches)


def _as_match(guide: Guide, from_engine: Answer, table: TableInfo) -> Match:
    """The engine's answer as a match, with the statement that it rests on."""
    statement = guide.statement_at(from_engine.statement, table)
    explanation = "" if from_engine.reason == statement.text else str(from_engine.reason)
    return Match(from_engine.question, from_engine.verdict, statement, explanation)


def _answer(verdict: Verdict | None, matches: Sequence[Match]) -> Answer:
    """The reason leaves out the first match's verdict, as its question may not be the asker's."""
    matches = tuple(matches[:MOST_MATCHES])
    best = matches[0]
    rules = tuple(dict.fromkeys(each.statement.rule for each in matches))
    reason = replace(best, verdict=None).text
    return Answer(verdict, best.statement.basis, reason, rules, best.statement.key, matches=matches)


def _beats_app_answer(guide: Guide, text: str, answer: Answer) -> bool:
    """Whether a game's own answer is better than one on using the app."""
    if words_of(answer.matches[0].question) == words_of(text):
        return True
    return _is_english(text) and english.best_fit(guide, text) > english.best_fit(
        DEFAULT_GUIDE, text
    )


def _off_the_subject() -> Answer:
    games = " & ".join(guide.title for guide in GUIDES.values())
    reason = _("You've got me there. I only know the rules of {games}.").format(games=games)
    return Answer(None, Basis.NONE, reason)
