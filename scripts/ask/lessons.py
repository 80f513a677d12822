"""The labelled questions, and what the classifier is taught from them."""

import json
from dataclasses import dataclass
from pathlib import Path

from companion.reference import english
from companion.reference.ask.opinion import FOREIGN
from companion.reference.ask.spelling import typed_words
from companion.reference.asking import guide_for
from companion.reference.guide import TableInfo
from companion.reference.text import Verdict

QUESTIONS = Path(__file__).with_name("questions")


@dataclass(frozen=True)
class Lesson:
    topic: str | None
    entry: str | None
    """The entry of the reference that holds the topic."""
    verdict: Verdict | None
    """On the question put the usual way round."""
    features: dict


def read_cases(name):
    lines = (QUESTIONS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def guide_of(case):
    return guide_for(typed_words(case["q"]), case.get("game"))


def lesson(guide, case):
    """A case with an empty list of statements is off the subject. One with no list has no topic."""
    topic = (case["statements"] or [FOREIGN])[0] if "statements" in case else None
    if topic not in (*guide.statements, FOREIGN, None):
        raise ValueError(f"{guide.title} has no statement {topic!r}: {case['q']}")
    reading = english.read(guide, case["q"], TableInfo())
    verdict = Verdict(case["verdict"]) if case.get("verdict") else None
    if verdict and reading.question.reversed:
        verdict = verdict.opposite
    entry = guide.statements[topic].rule if topic in guide.statements else topic
    return Lesson(topic, entry, verdict, reading.features)


def own_cases(guide):
    """The reference teaches too: each of its questions, and the words of each statement."""
    for key, statement in guide.statements.items():
        yield {"q": statement.text, "statements": [key]}
        for each in statement.questions:
            yield {"q": each.text, "verdict": each.verdict, "statements": [key]}
