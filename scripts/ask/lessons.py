"""The labelled questions, and what the classifier is taught from them."""

import json
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation import override

from companion.reference.catalogue import GUIDES
from companion.reference.likeness import words_of
from companion.reference.ranking.classifier import OFF_SUBJECT
from companion.reference.ranking.reading import ENGLISH, LANGUAGES, Reading, read

QUESTIONS = Path(__file__).with_name("questions")


@dataclass(frozen=True)
class Lesson:
    kind: str
    topic: str
    entry: str
    """The entry of the reference that holds the topic."""
    reading: Reading


def sets_of(prefix):
    """The cases of each file whose name begins so, by that name."""
    return {path.stem: read_cases(path.stem) for path in sorted(QUESTIONS.glob(f"{prefix}*.jsonl"))}


def read_cases(name):
    lines = (QUESTIONS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def kind_of(case):
    """As Ask has it: a question that names Siku is about Siku."""
    return "siku" if "siku" in words_of(case["q"]) else case.get("game") or "siko"


def lesson(case):
    """A case with an empty list of statements is off the subject."""
    kind, reading = kind_of(case), read(case["q"], case.get("lang", ENGLISH))
    if not case["statements"]:
        return Lesson(kind, OFF_SUBJECT, OFF_SUBJECT, reading)
    statement = GUIDES[kind].statements.get(case["statements"][0])
    if statement is None:
        raise ValueError(f"{kind} has no statement {case['statements'][0]!r}: {case['q']}")
    return Lesson(kind, statement.key, statement.rule, reading)


def own_cases():
    """The reference teaches too: each statement and each of its questions, in every language."""
    cases = {}
    for language in LANGUAGES:
        with override(language):
            for kind, guide in GUIDES.items():
                for key, statement in guide.statements.items():
                    for text in [statement.text, *(each.text for each in statement.questions)]:
                        # What is not yet translated comes back in English, and is taught once.
                        case = {"q": text, "lang": language, "game": kind, "statements": [key]}
                        cases.setdefault((kind, key, text), case)
    return list(cases.values())
