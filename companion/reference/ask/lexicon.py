"""Rewrites a question into a small vocabulary, so that one word stands for many phrasings.

"couldnt stack the +6 so i picked up" becomes "cant stack draw_6 i took". Single words are
mapped by words.txt; then the lines of phrases.txt, and of the game's own, apply in order.
"""

import re
from collections.abc import Container, Iterable, Mapping
from functools import cached_property
from pathlib import Path

from companion.reference.ask.lines import expand, read_lines
from companion.reference.ask.spelling import SHORTEST_MENDED, Speller, split_words

_HERE = Path(__file__).parent
_BASE_FORMS = {
    variant: base.strip()
    for base, variants in (line.split("=") for line in read_lines(_HERE / "words.txt"))
    for variant in variants.split()
}
GLUE = frozenset(" ".join(read_lines(_HERE / "glue.txt")).split())
_EVERYDAY = " ".join(read_lines(_HERE / "everyday.txt")).split()


class Lexicon:
    def __init__(
        self, folder: Path, names: Mapping[str, Iterable[str]], classes: Mapping[str, str]
    ) -> None:
        """`names` gives each card's names; they apply where the folder's phrases.txt says NAMES."""
        self.classes = dict(classes)
        self._rewrites: list[tuple[str, str]] = []
        self._folder = folder
        self._lines = read_lines(_HERE / "phrases.txt")
        if (folder / "phrases.txt").exists():
            self._lines += read_lines(folder / "phrases.txt")
        for line in self._lines:
            self._learn(line, names)

    # These two wait for the first question, so that the server starts sooner.
    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(rf"(?<!\S)(?:{old})(?!\S)"), new) for old, new in self._rewrites]

    @cached_property
    def speller(self) -> Speller:
        written = " ".join([*self._lines, *_BASE_FORMS, *_BASE_FORMS.values()])
        prose = split_words((self._folder / "rules.toml").read_text(encoding="utf-8"))
        return Speller(re.findall(r"\b[a-z]+\b", written), [*_EVERYDAY, *prose])

    def _learn(self, line: str, names: Mapping[str, Iterable[str]]) -> None:
        if line == "NAMES":
            keys = {_base_forms(split_words(name)): key for key in names for name in names[key]}
            for name in sorted(keys, key=len, reverse=True):
                self._rewrites.append((name, keys[name]))
            return
        result, pattern = (part.strip() for part in line.split("=", 1))
        pattern = expand(re.sub(r"\| ", "|", pattern), self.classes)
        if result.isupper():
            self.classes[result] = pattern
        else:
            self._rewrites.append((pattern, result))

    def rewrite(self, text: str) -> str:
        words = _base_forms(self.speller.mend(word) for word in split_words(text))
        for pattern, result in self._compiled:
            words, changes = pattern.subn(result, words)
            if changes:
                words = " ".join(words.split())
        return words

    def is_topical(self, words: str) -> bool:
        """Whether rewritten text has a word that belongs to the game."""
        return bool(re.search(rf"\b(?:{self.classes['TOPICAL']})\b", words))

    def is_foreign(self, words: str, met: Container[str]) -> bool:
        """Whether it has none of the game's words, and one that is neither known nor in `met`."""
        strange = (word for word in words.split() if not (self.speller.knows(word) or word in met))
        return not self.is_topical(words) and any(len(word) >= SHORTEST_MENDED for word in strange)


def _base_forms(words: Iterable[str]) -> str:
    return " ".join(" ".join(_BASE_FORMS.get(word, word) for word in words).split())
