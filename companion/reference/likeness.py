"""Finds the texts most like a question, in any language, by the runs of letters that they share.

Runs of three need no spaces between words, and survive prefixes, endings and slips.
frontend/rules/likeness.js does the same on a phone, and a test holds the two together.
"""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

RUN = 3
IN_THE_REST = 0.7
"""What a run counts for in a text's statement or title, against 1 in its question."""
OF_THE_QUESTION = 0.25
"""The share of the score that goes to how much of the text's own question was asked."""
USUAL = 0.03
# Accents, Arabic's optional marks and joiner, apostrophes, and Khmer's invisible spaces.
_IGNORED = re.compile("[\u0300-\u036f\u0640\u064b-\u065f\u0670\u200b-\u200f\ufeff'’]")
_SAME = str.maketrans({"ة": "ه", "ى": "ي", "ß": "ss"})
_WORD = re.compile("[0-9]+|(?:[^\\W\\d_]|[\u17b4-\u17d3])+")


def plain(text: str) -> str:
    """In lower case, with no accents and with ASCII digits."""
    letters = _IGNORED.sub("", unicodedata.normalize("NFKD", text).lower()).translate(_SAME)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), letters)


def words_of(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def runs_of(text: str) -> set[str]:
    padded = (f" {word} " for word in words_of(text))
    return {word[at : at + RUN] for word in padded for at in range(len(word) - RUN + 1)}


class Index:
    def __init__(self, texts: Sequence[tuple[str, str]]) -> None:
        """Each text is a question, and the rest of the words that it should be found by."""
        self._count = len(texts)
        self._holders: dict[str, list[tuple[int, bool]]] = defaultdict(list)
        questions = [runs_of(question) for question, _rest in texts]
        for at, (_question, rest) in enumerate(texts):
            for run in questions[at] | runs_of(rest):
                self._holders[run].append((at, run in questions[at]))
        self._sizes = [math.fsum(map(self._rarity, question)) or 1 for question in questions]

    def scores(self, asked: str) -> list[float]:
        """For each text, from 0 for nothing shared to 1 for its very question."""
        rarities = {run: self._rarity(run) for run in sorted(runs_of(asked))}
        shared, more = [0.0] * self._count, [0.0] * self._count
        for run, rarity in rarities.items():
            for at, in_question in self._holders.get(run, ()):
                (shared if in_question else more)[at] += rarity
        each = (1 - OF_THE_QUESTION) / (sum(rarities.values()) or 1)
        return [
            each * (own + IN_THE_REST * other) + OF_THE_QUESTION * own / size
            for own, other, size in zip(shared, more, self._sizes, strict=True)
        ]

    def unusual(self, text: str) -> set[str]:
        """Its runs, but for those that many of the texts have."""
        return {
            run for run in runs_of(text) if len(self._holders.get(run, ())) < USUAL * self._count
        }

    def _rarity(self, run: str) -> float:
        return math.log(1 + self._count / (len(self._holders.get(run, ())) or 1))
