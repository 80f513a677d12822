"""Fits a game's classifier: linear support vector machines, from scikit-learn."""

import math
from collections import Counter

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from companion.reference.ranking.classifier import ALWAYS, OFF_SUBJECT, PER_UNIT
from companion.reference.ranking.features import features

TYPICAL_RARITY = 5.5
TYPICAL_TOPIC, FOR_BEING_SELDOM = 50, 0.25
FROM_ENTRY = 0.17
LEAST_WEIGHT = 0.245
"""Smaller weights would be most of the file, and change next to no answer."""
FOR_BEING_COMMON = 0.15
"""A common feature keeps smaller weights, by this power of how many questions have it."""


def fit(kind, lessons):
    """The lines of the game's file of weights, as `Classifier` takes them."""
    lessons = [each for each in lessons if each.kind == kind or each.topic == OFF_SUBJECT]
    names, scale, matrix = _vectors([features(each.reading) for each in lessons])
    # A statement that is seldom asked about would otherwise never come first.
    times = Counter(each.topic for each in lessons)
    counting = [(TYPICAL_TOPIC / times[each.topic]) ** FOR_BEING_SELDOM for each in lessons]
    topics, own = _learn(matrix, [each.topic for each in lessons], counting)
    # A statement borrows from its entry, whose other statements are asked about in like words.
    entries, broad = _learn(matrix, [each.entry for each in lessons], None)
    entry_of = {each.topic: entries.index(each.entry) for each in lessons}
    weights = (1 - FROM_ENTRY) * own + FROM_ENTRY * broad[[entry_of[each] for each in topics]]
    holding = np.append(matrix.getnnz(axis=0), len(lessons))
    weights[abs(weights) * holding**FOR_BEING_COMMON < LEAST_WEIGHT] = 0
    whole = np.rint(weights * [*scale, 1] * PER_UNIT).astype(int)
    rows = [
        f"{name}\t" + " ".join(f"{topic} {row[topic]}" for topic in row.nonzero()[0])
        for name, row in zip([*names, ALWAYS], whole.T, strict=True)
        if row.any()
    ]
    return [" ".join(topics), " ".join(_words_met(lessons)), *rows]


def _vectors(rows):
    """Rare features are scaled up, and those that only one question has are left out."""
    holding = Counter(name for row in rows for name in row)
    scale = {
        name: (1 + math.log(len(rows) / count)) / TYPICAL_RARITY
        for name, count in holding.items()
        if count > 1
    }
    vectors = DictVectorizer()
    matrix = vectors.fit_transform(
        {name: value * scale[name] for name, value in row.items() if name in scale} for row in rows
    )
    # The solver takes only 32-bit indices.
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    return vectors.feature_names_, [scale[name] for name in vectors.feature_names_], matrix


def _learn(matrix, labels, counting):
    """The labels, and for each a row of weights that ends with its intercept."""
    model = LinearSVC(dual=True, random_state=0, C=2, tol=0.3)
    model.fit(matrix, labels, sample_weight=counting)
    return model.classes_.tolist(), np.column_stack([model.coef_, model.intercept_])


def _words_met(lessons):
    """A word that was typed only once may well be a slip."""
    times = Counter(word for each in lessons for word in set(each.reading.typed))
    return sorted(word for word, count in times.items() if count > 1)
