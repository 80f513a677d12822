"""Finds the cards that a question names, and whether it asks nothing but if one goes on another.

A question is plain only if every word of it is in words.toml, which has no negation, no "must" and
no time. So a word that could turn the verdict round always stops there being one.
frontend/rules/reading.js reads the same way from `grammar()`, and a test holds the two together.
"""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from django.utils.translation import get_language

from companion.games.siko.cards import Card
from companion.reference.likeness import plain, words_of

CARD, NUMBER, ON, UNKNOWN, FILLER = "C", "N", "O", "?", ""
_SIGNS = {
    "on": ON,
    "on_it": "I",
    "stop": "S",
    "with": "W",
    "they": "T",
    "may": "M",
    "play": "P",
    "filler": FILLER,
    "on_own": ON.lower(),
}
"""What stands for each kind of word in a shape."""
_VERBS = {Card.GHOSTED: "G", Card.COPY: "K"}
"""These cards are verbs too, as in "can I ghost it"."""
_ASKER = "A"
_ANY = "[CGK]"
_SHAPES = [
    # The shape, whether the card is meant to stop the other, and whether it is named first.
    (f"(?:T|MA)?[MP]*{_ANY}[MP]*O{_ANY}[MP]*", False, True),
    (f"[MP]*O{_ANY}[MP]*{_ANY}[MP]*", False, False),
    (f"T{_ANY}MP*{_ANY}I?P*", False, False),
    (f"M*{_ANY}M*S{_ANY}M*", True, True),
    (f"M*W{_ANY}(?:S{_ANY}|{_ANY}S)", True, True),
    (f"M*(?:S{_ANY}W{_ANY}|{_ANY}W{_ANY}S)M*", True, False),
    (f"MA?G{_ANY}", True, True),
    (f"MK{_ANY}", False, True),
    # One card, against whatever waits.
    (f"MA?(?:P{_ANY}I?|{_ANY}I?P|K)M?", False, True),
    (f"MA?(?:SW{_ANY}|W{_ANY}S|G)", True, True),
]
_WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_LETTER = "[a-z\u0621-\u064a]"
"""Of the scripts that part their words with spaces."""


class Word(NamedTuple):
    sign: str
    text: str
    """For a card, its key."""

    @property
    def is_card(self) -> bool:
        return bool(re.fullmatch(_ANY, self.sign))


class Move(NamedTuple):
    card: Card
    on: Card | None
    stops: bool


@dataclass(frozen=True)
class Reading:
    words: list[Word]
    move: Move | None
    """What a plain question asks about."""

    @property
    def cards(self) -> list[Card]:
        return [Card(each.text) for each in self.words if each.is_card]


def read(text: str, names: Iterable[str] = ()) -> Reading:
    """In the reader's language, or else in English. `names` are those who may be the asker."""
    askers = {_spaced(name): Word(_ASKER, name) for name in names}
    readings = [_read(_spaced(text), askers, language) for language in _languages()]
    return max(readings, key=lambda each: (each.move is not None, len(each.cards)))


def grammar() -> dict[str, Any]:
    """All that a phone needs to read as `read` does."""
    vocabularies = [_vocabulary(language) for language in _languages()]
    return {"vocabularies": vocabularies, "shapes": _SHAPES}


def _languages() -> list[str]:
    language = (get_language() or "en").partition("-")[0]
    return [each for each in dict.fromkeys((language, "en")) if each in _WORDS]


def _read(text: str, askers: dict[str, Word], language: str) -> Reading:
    pattern, known = _vocabulary(language)
    words = [
        known.get(each) or askers.get(each) or Word(NUMBER if each.isdigit() else UNKNOWN, each)
        for each in re.findall(pattern, text)
    ]
    signs, cards = "".join(each.sign for each in words), Reading(words, None).cards
    for shape, stops, is_first in _SHAPES:
        if re.fullmatch(shape, signs):
            card, *on = cards if is_first else cards[::-1]
            return Reading(words, Move(card, on[0] if on else None, stops))
    return Reading(words, None)


@lru_cache
def _vocabulary(language: str) -> tuple[str, dict[str, Word]]:
    """A pattern that takes a text word by word, and what each known word or phrase is."""
    lists = _WORDS[language]
    known = {
        _spaced(phrase): Word(sign, "")
        for kind, sign in _SIGNS.items()
        for phrase in filter(None, lists.get(kind, "").split(","))
    }
    for card in Card:
        # "Number" is too everyday a word to be taken for the card.
        names = [] if card is Card.NUMBER else [card.facts.name]
        for each in (_WORDS["en"], lists):
            names += filter(None, each["cards"].get(card, "").split(","))
        sign = _VERBS.get(card, CARD)
        known |= {_spaced(name): Word(sign, card) for name in (*names, *card.facts.aliases)}
    longest_first = sorted(known, key=len, reverse=True)
    return "|".join([*map(_whole, longest_first), f"{_LETTER}+", "[0-9]+", r"\S"]), known


def _whole(phrase: str) -> str:
    goes_on = next((each for each in (_LETTER, "[0-9]") if re.match(each, phrase[-1])), None)
    return f"{phrase}(?!{goes_on})" if goes_on else phrase


def _spaced(text: str) -> str:
    # Among right-to-left words, +4 is often typed as it looks.
    turned = re.sub(r"(^|[^+0-9])([0-9]+)\+(?! ?[0-9])", r"\1+\2", plain(text))
    return " ".join(words_of(turned.replace("+", " plus ")))
