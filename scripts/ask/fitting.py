"""Fits the classifier's weights: linear support vector machines, from scikit-learn."""

import math
from collections import Counter, defaultdict

from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from companion.reference.ask.features import FOR_VERDICT
from companion.reference.ask.opinion import ALWAYS, PER_UNIT
from companion.reference.text import Verdict

TYPICAL_RARITY = 5.5
TYPICAL_TOPIC = 50
SHARED = 0.45
FROM_ENTRY = 0.17
# Smaller weights are most of the file and change next to no answer.
LEAST_FIT, LEAST_LEAN = 0.07, 0.03


def fit(lessons):
    """The topics and each feature's weights, as `Adviser` takes them.

    Rare features are scaled up while it learns, and the scale is then folded into the weights.
    """
    holding = Counter(name for each in lessons for name in each.features)
    scale = {
        name: (1 + math.log(len(lessons) / n)) / TYPICAL_RARITY
        for name, n in holding.items()
        if n > 1
    }

    def seen(lesson):
        return {name: n * scale[name] for name, n in lesson.features.items() if name in scale}

    weights = defaultdict(dict)
    known = [each for each in lessons if each.topic]
    words = [
        {name: value for name, value in seen(each).items() if not name.startswith(FOR_VERDICT)}
        for each in known
    ]
    # A statement that is seldom asked about would otherwise never come first.
    times = Counter(each.topic for each in known)
    counting = [math.sqrt(TYPICAL_TOPIC / times[each.topic]) for each in known]
    names, model = _learn(words, [each.topic for each in known], counting, C=1.5, tol=0.3)
    topics = model.classes_.tolist()
    # A statement borrows from its entry, whose other statements are asked about in like words.
    _names, broad = _learn(words, [each.entry for each in known], None, C=1.5, tol=0.3)
    entries = {each.topic: broad.classes_.tolist().index(each.entry) for each in known}
    rows = [entries[topic] for topic in topics]
    slopes = (1 - FROM_ENTRY) * model.coef_ + FROM_ENTRY * broad.coef_[rows]
    intercepts = (1 - FROM_ENTRY) * model.intercept_ + FROM_ENTRY * broad.intercept_[rows]
    for column, row in enumerate(slopes):
        weights[ALWAYS][column] = intercepts[column]
        for at in (abs(row) >= LEAST_FIT).nonzero()[0]:
            weights[names[at]][column] = row[at] * scale[names[at]]

    # One machine for every lean: each feature counts once for all topics, and once for its own.
    shared = 2 * len(topics)
    own = {topic: len(topics) + at for at, topic in enumerate(topics)}

    def twice(lesson):
        columns = {own.get(lesson.topic): 1, shared: SHARED}
        return {
            (name, column): value * share
            for name, value in seen(lesson).items()
            for column, share in columns.items()
            if column
        }

    judged = [each for each in lessons if each.verdict]
    labels = [each.verdict is Verdict.YES for each in judged]
    names, model = _learn(map(twice, judged), labels, C=3, tol=0.1, fit_intercept=False)
    for (name, column), weight in zip(names, model.coef_[0], strict=True):
        if abs(weight) >= LEAST_LEAN:
            weights[name][column] = weight * scale[name] * (SHARED if column == shared else 1)
    return topics, {name: _as_text(weights[name]) for name in sorted(weights)}


def _learn(rows, labels, counting=None, **options):
    vectors = DictVectorizer()
    matrix = vectors.fit_transform(rows)
    # The solver takes only 32-bit indices.
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model = LinearSVC(dual=True, random_state=0, **options)
    model.fit(matrix, labels, sample_weight=counting)
    return vectors.feature_names_, model


def _as_text(weights):
    return " ".join(f"{column} {round(weight * PER_UNIT)}" for column, weight in weights.items())
