"""A list of wordings, each with the words that stand for it.

A line of its file is `meaning = wording wording …`, and an indented line continues the one before.
An empty meaning drops the wording. In a wording:

    pick-up           hyphens join the words of a phrase
    lose|miss-my|-go  bars part the choices for one word, and an empty choice leaves it out
    pioch*  *karte    a star allows any ending, or any beginning
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from companion.reference.likeness import words_of

_KHMER = "\u1780-\u17ff"
# Without an umlaut key, people type either "wunschen" or "wuenschen".
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Glossary:
    def __init__(self, path: Path) -> None:
        text = re.sub(r"\n +", " ", re.sub(r"(?m)^#.*$", "", path.read_text(encoding="utf-8")))
        self.wordings: dict[str, list[str]] = {}
        """By meaning, as the file has them, with the commonest first."""
        for line in filter(str.strip, text.splitlines()):
            meaning, wordings = line.split("=")
            self.wordings.setdefault(meaning.strip(), []).extend(wordings.split())
        self._meanings = {
            spelling: meaning
            for meaning, wordings in self.wordings.items()
            for wording in wordings
            for spelling in _spellings(wording)
        }
        self._lengths = sorted({len(spelling) for spelling in self._meanings}, reverse=True)
        self._openings = {spelling[:2] for spelling in self._meanings}
        self.words = {word for spelling in self._meanings for word in spelling.split()}

    def rewrite(self, words: Sequence[str]) -> list[str]:
        """Words that it does not list stay as they are."""
        text, pieces, done = _spaced(words), [], 0
        for start, end, meaning in self._found_in(text):
            pieces += [text[done:start], meaning]
            done = end
        return " ".join([*pieces, text[done:]]).split()

    def letters_known(self, words: Sequence[str]) -> int:
        text = _spaced(words)
        return sum(len(text[start:end].replace(" ", "")) for start, end, _ in self._found_in(text))

    def _found_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """From left to right, the longest wording at each place."""
        at = 0
        while at < len(text):
            lengths = self._lengths if text[at : at + 2] in self._openings else ()
            pieces = (text[at : at + length] for length in lengths)
            found = next(filter(self._meanings.__contains__, pieces), None)
            if found is None:
                at += 1
                continue
            start, end = at, at + len(found)
            if not _is_khmer(found):
                # A starred wording takes the rest of its word with it.
                start, end = text.rindex(" ", 0, start + 1), text.index(" ", end - 1) + 1
            yield start, end, self._meanings[found]
            at = end


def _spaced(words: Sequence[str]) -> str:
    """Each word has a space of its own at both ends, so that a wording can claim them."""
    return "".join(f" {word} " for word in words)


def _spellings(wording: str) -> Iterator[str]:
    for choice in product(*(word.split("|") for word in wording.split("-"))):
        phrase = " ".join(choice).strip()
        for typed in dict.fromkeys([phrase, phrase.translate(_UMLAUTS_SPELT_OUT)]):
            spelling = _spaced(words_of(typed))
            # Khmer is written with no spaces between words.
            if typed.startswith("*") or _is_khmer(typed):
                spelling = spelling.lstrip()
            if typed.endswith("*") or _is_khmer(typed):
                spelling = spelling.rstrip()
            yield spelling


def _is_khmer(text: str) -> bool:
    return bool(re.search(f"[{_KHMER}]", text))
