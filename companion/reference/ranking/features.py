"""What the classifier sees of a question."""

import math
import re
from itertools import combinations, pairwise

from companion.reference.ranking.reading import ENGLISH, Reading

# Words that hold a question together, and say too little to be worth pairing with every other.
_GLUE = frozenset(
    re.findall(
        r"\w+",
        """1 allowed and as at be because but by can card do does for from game get go have he i if
        in is it me must my of on or play player right rule s still that them there this to we what
        when with yeah""",
    )
)
MOST_PAIRED = 20
"""Pairs grow with the square of the words, so only those at the end of a long question pair up."""
STEM = 4


def features(reading: Reading) -> dict[str, float]:
    """By name, scaled so that a long question weighs as much as a short one."""
    words, terms = reading.words, reading.terms
    telling = sorted(set([term for term in terms if term not in _GLUE][-MOST_PAIRED:]))
    kinds = (
        (1.0, [f"={term}" for term in terms]),
        (0.7, [f"'{word}" for word in words]),
        # As typed too, since rewriting loses words such as "even", and now and then misreads.
        (0.5, [f"~{word}" for word in reading.typed if reading.language == ENGLISH]),
        # The opening tells "who" from "how many" and "can I".
        (0.5, [f"^{'.'.join(terms[:length])}" for length in (1, 2)]),
        (0.5, [f"#{word[:STEM]}" for word in words if len(word) >= STEM]),
        (0.5, [f"{first}.{second}" for first, second in pairwise(terms)]),
        (0.35, [f"{first}&{second}" for first, second in combinations(telling, 2)]),
    )
    found = {name: value for value, names in kinds for name in names}
    length = math.hypot(*found.values())
    return {name: value / length for name, value in found.items()}
