"""Puts the statements in order, by the classifier's fit and by likeness to their own wording."""

from collections.abc import Callable
from functools import cache

from django.utils.translation import override

from companion.reference.catalogue import GUIDES
from companion.reference.likeness import Index
from companion.reference.ranking.classifier import OFF_SUBJECT, Classifier, classifier_of
from companion.reference.ranking.features import features
from companion.reference.ranking.reading import ENGLISH, read
from companion.reference.text import Basis

Place = tuple[str, str]
"""A game's kind, and the key of one of its statements."""

# These were chosen on taught questions left out of a fit: `python -m scripts.ask --tune`.
LIKENESS_IN_ENGLISH, LIKENESS_OTHERWISE = 0.2, 0.8
"""What likeness counts for beside the fit. The classifier was taught mostly in English."""
BENEFIT_OF_DOUBT = 0.15
"""Turning away a real question is worse than showing rules to someone who wanted none."""
NO_FIT = -1.0
"""The fit of a statement that is newer than the weights."""
ELSEWHERE = "elsewhere"
"""The glossaries' term for chess, the weather and the like."""


def ranked(
    kind: str, text: str, classifiers: Callable[[str], Classifier] = classifier_of
) -> list[Place]:
    """The game's statements and those on using the app, best first. Empty if off the subject.

    `classifiers` lets the trainer score weights that it has not saved.
    """
    places = _places(kind)
    models = {game: classifiers(game) for game, _key in places}
    reading = read(text, known=frozenset().union(*(each.words for each in models.values())))
    if not reading.terms or ELSEWHERE in reading.terms:
        return []
    seen = features(reading)
    by_game = {game: model.fits(seen) for game, model in models.items()}
    fits = {(game, key): by_game[game].get(key, NO_FIT) for game, key in places}
    if max(fits.values()) + BENEFIT_OF_DOUBT < min(each[OFF_SUBJECT] for each in by_game.values()):
        return []
    likeness = _likeness(kind, reading.language, text)
    share = LIKENESS_IN_ENGLISH if reading.language == ENGLISH else LIKENESS_OTHERWISE
    return sorted(places, key=lambda place: -fits[place] - share * likeness[place])


@cache
def _places(kind: str) -> list[Place]:
    return [
        (game, key)
        for game, guide in GUIDES.items()
        for key, statement in guide.statements.items()
        if game == kind or statement.basis is Basis.APP
    ]


def _likeness(kind: str, language: str, text: str) -> dict[Place, float]:
    """Of each statement, by the most like of its questions."""
    places, index = _index(kind, language)
    return dict(sorted(zip(places, index.scores(text), strict=True), key=lambda each: each[1]))


@cache
def _index(kind: str, language: str) -> tuple[list[Place], Index]:
    """In the question's language, which may not be the reader's."""
    places, texts = [], []
    with override(language):
        for game, key in _places(kind):
            statement = GUIDES[game].statements[key]
            for wording in [each.text for each in statement.questions] or [statement.text]:
                places.append((game, key))
                texts.append((wording, statement.text))
    return places, Index(texts)
