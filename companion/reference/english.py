"""Reads a question in English: the engine where it can, and the word classifier for the rest."""

import math
import re
from dataclasses import dataclass

from companion.reference.answer import Answer
from companion.reference.ask.features import features
from companion.reference.ask.opinion import FOREIGN, Opinion
from companion.reference.ask.question import Frame, Question, read_question
from companion.reference.ask.spelling import typed_words
from companion.reference.guide import Guide, TableInfo
from companion.reference.text import Basis, Faq, Verdict

# These were chosen on taught questions left out of a fit: `python -m scripts.ask --tune`.
SHARPNESS, STEEPNESS = 6.0, 5.0
"""They turn a topic's fit, and its lean, into log odds."""
SURE = 1.5
"""The log odds that a verdict needs. Each reason for doubt adds to them."""
IF_LONG, IF_DENIED, IF_ABOUT_EFFECTS, IF_HALF_READ = 1.6, 0.8, 0.4, 0.4
PER_FIT = 0.5
"""A question that fits its statement well needs less, and one that fits it badly needs more."""
SHORT, LONG = 12, 26
"""In words. The longer a question, the likelier a twist that the classifier cannot see."""
DENIALS = frozenset({"cant", "no", "nobody", "none", "not", "nothing", "without"})
LONGEST_UNDER_HOUSE_RULE = 18
"""A longer question is not taken to be the very one that a house rule answers."""
LEAST_FIT, FIT_WITH_NO_GAME_WORD, FIT_WITH_STRANGE_WORD = -0.75, -0.65, -0.35
NEARLY_BEST = 0.1
_CLAIMED_NUMBER = re.compile(r"(?:does|is)(?: [a-z_]+){1,4} (\d+)(?: cards?| minutes?)?(?: each)?")


@dataclass(frozen=True)
class Reading:
    """What the engine and the classifier make of one question."""

    question: Question
    length: int
    from_engine: Answer | None
    features: dict[str, float]


def read(guide: Guide, text: str, table: TableInfo) -> Reading:
    question, typed = read_question(guide.lexicon.rewrite(text)), typed_words(text)
    from_engine = guide.answer(question, table)
    # The classifier learns from these how far to trust the engine on a question that it half read.
    mark = "!?" if from_engine and from_engine.half_read else "!"
    clues = (
        [f"{mark}{from_engine.statement}", f"{mark}{from_engine.verdict}"] if from_engine else []
    )
    return Reading(question, len(typed), from_engine, features(question, typed, clues))


def is_foreign(guide: Guide, reading: Reading, opinion: Opinion) -> bool:
    """Whether the question is about something other than the game."""
    best, words = opinion.ranked[0], reading.question.whole
    if reading.from_engine:
        return False
    if opinion.fits.get(FOREIGN, -math.inf) >= opinion.fits[best] - NEARLY_BEST:
        return True
    if guide.lexicon.is_topical(words):
        return False
    strange = guide.lexicon.is_foreign(words, guide.adviser.words)
    return opinion.fits[best] < (FIT_WITH_STRANGE_WORD if strange else FIT_WITH_NO_GAME_WORD)


def best_fit(guide: Guide, text: str) -> float:
    """How well the likeliest of a guide's statements fits the question."""
    fits = guide.adviser.on(read(guide, text, TableInfo()).features).fits
    return max((fit for topic, fit in fits.items() if topic != FOREIGN), default=-math.inf)


def chance_of_yes(opinion: Opinion) -> float:
    """Over every topic that the question may be about."""
    odds = {topic: math.exp(SHARPNESS * fit) for topic, fit in opinion.fits.items()}
    yes = sum(odds[each] / (1 + math.exp(-STEEPNESS * opinion.leans[each])) for each in odds)
    return yes / sum(odds.values())


def verdict_on(
    guide: Guide, reading: Reading, opinion: Opinion, key: str, faq: Faq | None, table: TableInfo
) -> Verdict | None:
    """The verdict on the asker's own question, put the usual way round, where that is sure.

    `key` is the statement that answers it, and `faq` that statement's nearest question.
    """
    question, statement = reading.question, guide.statement_at(key, table)
    if question.frame is Frame.OPEN or statement.basis is Basis.UNKNOWN:
        return None
    verdict = _learnt(reading, opinion, key)
    claimed = not question.story and _CLAIMED_NUMBER.fullmatch(question.asked)
    figures = re.findall(r"\d+", statement.text)
    if claimed and figures and faq and faq.verdict is None:
        if claimed[1] not in figures:
            return Verdict.NO
        if statement.basis is Basis.HOUSE:
            return Verdict.YES
    # The classifier learnt the usual rules, on an ordinary turn.
    if statement.basis is Basis.HOUSE:
        is_short = reading.length <= LONGEST_UNDER_HOUSE_RULE
        same_question = faq and verdict is faq.verdict and is_short
        verdict = faq.house_verdict if faq and same_question else None
    elif statement.rule in {guide.statements[each].rule for each in guide.house_rules(table)}:
        return None
    if verdict is Verdict.YES and question.frame is Frame.CAN and guide.restricts_play(table):
        return None
    return verdict


def _learnt(reading: Reading, opinion: Opinion, key: str) -> Verdict | None:
    chance = chance_of_yes(opinion)
    needed = 1 / (1 + math.exp(PER_FIT * opinion.fits[key] - SURE - _doubt(reading)))
    if max(chance, 1 - chance) < needed or opinion.fits[key] < LEAST_FIT:
        return None
    return Verdict.of(chance > 1 / 2)


def _doubt(reading: Reading) -> float:
    """The kinds of question on which the classifier is surer than it should be."""
    longness = min(1, max(0, (reading.length - SHORT) / (LONG - SHORT)))
    return (
        IF_LONG * longness
        + IF_DENIED * (not DENIALS.isdisjoint(reading.question.asked.split()))
        # "Does it…" turns on who does what to whom more often than "can I…" does.
        + IF_ABOUT_EFFECTS * (reading.question.frame is Frame.DOES)
        + IF_HALF_READ * (reading.from_engine is not None)
    )
