"""The linear classifier that says how well each of a game's statements fits a question.

`python -m scripts.ask` learns its weights from labelled questions.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights")
OFF_SUBJECT = "(off)"
"""The topic of questions that are not about the game. Every other topic is a statement's key."""
ALWAYS = "(always)"
"""A feature that every question has."""
PER_UNIT = 12
"""Weights are kept as whole numbers, this many to 1."""


class Classifier:
    def __init__(self, lines: Iterable[str]) -> None:
        """The lines are the topics, the words that it has met, and then one for each feature.

        That has its name, a tab, and "topic weight topic weight…", with topics by number.
        """
        topics, words, *rows = lines
        self.topics = topics.split()
        self.words = frozenset(words.split())
        # Left as text until a question needs them, which saves memory and time at the start.
        self._rows = dict(row.split("\t") for row in rows)

    def fits(self, features: Mapping[str, float]) -> dict[str, float]:
        """By topic: about 1 if the question is about it, and -1 if not."""
        fits = dict.fromkeys(self.topics, 0.0)
        for name, value in {**features, ALWAYS: 1.0}.items():
            for topic, weight in self.weights(name):
                fits[topic] += value * weight
        return fits

    def weights(self, feature: str) -> list[tuple[str, float]]:
        numbers = map(int, self._rows.get(feature, "").split())
        pairs = zip(numbers, numbers, strict=True)
        return [(self.topics[topic], weight / PER_UNIT) for topic, weight in pairs]


@cache
def classifier_of(kind: str) -> Classifier:
    return Classifier((WEIGHTS / f"{kind}.tsv").read_text(encoding="utf-8").splitlines())
