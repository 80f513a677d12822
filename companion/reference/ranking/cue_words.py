"""The words that point most to each statement, for the search on a phone with no server."""

from collections import defaultdict
from functools import cache

from companion.reference.catalogue import GUIDES
from companion.reference.ranking.classifier import classifier_of
from companion.reference.ranking.features import features
from companion.reference.ranking.reading import ENGLISH, active_language, glossary, read

CUES_A_STATEMENT = 10
WORDINGS_A_MEANING = 2
SHORTEST = 4
"""The phone matches runs of letters, and those of a shorter word are in too many others."""


def cues(kind: str) -> dict[str, str]:
    """By statement key, words in the active language, the strongest first."""
    return _cues(kind, active_language())


@cache
def _cues(kind: str, language: str) -> dict[str, str]:
    pull: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for word in _candidates(kind, language):
        for feature, value in features(read(word, language)).items():
            for key, weight in classifier_of(kind).weights(feature):
                pull[key][word] += value * weight
    return {key: " ".join(_strongest(pull[key])) for key in GUIDES[kind].statements}


def _strongest(pull: dict[str, float]) -> list[str]:
    towards = [word for word in pull if pull[word] > 0]
    return sorted(towards, key=lambda word: -pull[word])[:CUES_A_STATEMENT]


def _candidates(kind: str, language: str) -> list[str]:
    """Only a few words of one meaning, or its synonyms would fill the list."""
    listed = [
        [each.strip("*") for each in wordings if each.strip("*") and not set(each) & set("-|")]
        for wordings in glossary(language).wordings.values()
    ]
    if language == ENGLISH:
        unlisted = classifier_of(kind).words.difference(glossary(ENGLISH).words)
        listed += [[word] for word in sorted(unlisted) if word.isascii()]
    long_enough = ([word for word in words if len(word) >= SHORTEST] for words in listed)
    return list(dict.fromkeys(word for words in long_enough for word in words[:WORDINGS_A_MEANING]))
