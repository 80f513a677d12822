"""Rewrites a question in any language into one small English vocabulary.

"darf ich eine +4 legen" becomes "can i plus 4 play" by the German and English glossaries in words/,
and then "can i drawcard plusfour play" by the glossary of phrases.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.utils.translation import get_language
from rapidfuzz import process
from rapidfuzz.distance import OSA

from companion.reference.likeness import plain, words_of
from companion.reference.ranking.glossary import Glossary

ENGLISH = "en"
LANGUAGES = (ENGLISH, "es", "fr", "de", "km", "ar")
SHORTEST_MENDED, LONG_WORD = 4, 8
_FRENCH_ELISION = re.compile(r"\b([cdjlmnst]|\w*qu)['’](?=\w)", re.IGNORECASE)
# Among right-to-left words, +4 is often typed as it looks.
_PLUS_BEHIND = re.compile(r"(?<![+\d])(\d+)\+(?!\s?\d)")


@dataclass(frozen=True)
class Reading:
    language: str
    typed: list[str]
    """In lower case, with no accents, and with slips mended."""
    words: list[str]
    """In English base forms."""
    terms: list[str]
    """The same, with one term for each of the games' phrases."""


@cache
def glossary(name: str) -> Glossary:
    return Glossary(Path(__file__).with_name("words") / f"{name}.txt")


def active_language() -> str:
    code = (get_language() or ENGLISH).partition("-")[0]
    return code if code in LANGUAGES else ENGLISH


def read(text: str, language: str | None = None, known: Container[str] | None = None) -> Reading:
    """Given the words that are `known`, any other is taken for a slip of the thumb and mended."""
    text = _PLUS_BEHIND.sub(r"+\1", plain(_FRENCH_ELISION.sub(r"\1 ", text)))
    words = words_of(text.replace("+", " plus "))
    language = language or _language_of(words)
    if known is not None:
        words = [word if word in known else _mended(word, language) for word in words]
    glossed = words if language == ENGLISH else glossary(language).rewrite(words)
    # In any language, since players borrow English words.
    base = glossary(ENGLISH).rewrite(glossed)
    return Reading(language, words, base, glossary("phrases").rewrite(base))


def _language_of(words: list[str]) -> str:
    """The one whose glossary knows the most of it. The reader's own wins a tie."""
    # The cards keep their English names in every language, so those tell nothing.
    shared = glossary("phrases").words - glossary(ENGLISH).words
    unshared = [word for word in words if word not in shared]
    return max(
        (active_language(), *LANGUAGES), key=lambda each: glossary(each).letters_known(unshared)
    )


def _mended(word: str, language: str) -> str:
    """The listed word that is one slip away, or two if it is long, and begins alike."""
    if len(word) < SHORTEST_MENDED or glossary(language).letters_known([word]):
        return word
    slips = 2 if len(word) >= LONG_WORD else 1
    near = process.extract(word, _listed(language), scorer=OSA.distance, score_cutoff=slips)
    return next((each for each, _slips, _at in near if each[0] == word[0]), word)


@cache
def _listed(language: str) -> list[str]:
    """Longest first, since a dropped letter is the commonest slip."""
    words = glossary(language).words | glossary("phrases").words
    return sorted(words, key=lambda word: (-len(word), word))
