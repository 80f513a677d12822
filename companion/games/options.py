"""How a house rule is declared: on its field, with its range and all its words.

The options sheet, the log and the reference read it there. Texts are message ids.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from companion.games.sentences import Sentence, joined, ngettext_noop
from companion.games.sentences import gettext_noop as _

# Tabs and line breaks are ordinary text. Half a surrogate pair could not be stored.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Choice:
    """One value that the sheet has a key for."""

    value: object
    label: str
    log_line: str = ""
    """What the log says when the table chooses it. If empty, the `Range`'s is used."""
    replaces: Mapping[str, str] = field(default_factory=dict)
    """What the reference then says in place of a statement, by its key. The first sums it up."""
    leaves_out: Mapping[str, str] = field(default_factory=dict)
    """Statements that then do not apply, each with the key of the one that answers instead."""

    def fill(self, template: str, _value: Any) -> Sentence:
        """A choice's sentences have no blanks."""
        return Sentence(template)


@dataclass(frozen=True)
class Range:
    """Any other value, which is typed.

    Its sentences may hold {value}, which for seconds reads "5 minutes", and {clock}, as "5:00".
    For text, `lowest` and `highest` limit its length.
    """

    lowest: int
    highest: int
    unit: Literal["seconds", "number", "text"]
    log_line: str
    replaces: Mapping[str, str] = field(default_factory=dict)
    offsets: Mapping[str, int] = field(default_factory=dict)
    """More blanks for its sentences, each the value plus so much."""

    def fill(self, template: str, value: Any) -> Sentence:
        if self.unit == "text":
            return Sentence(template)
        in_words = _duration(value) if self.unit == "seconds" else value
        blanks = {"value": in_words, "clock": as_clock(value)}
        blanks |= {name: value + offset for name, offset in self.offsets.items()}
        used = {name: each for name, each in blanks.items() if f"{{{name}}}" in template}
        return Sentence(template, **used)

    def objection(self, value: Any) -> Sentence | None:
        """Why `value` is not in this range, or None if it is."""
        if self.unit != "text":
            if value is None or not self.lowest <= value <= self.highest:
                message = _("It has to be from {lowest} to {highest}.")
                shown = as_clock if self.unit == "seconds" else str
                return Sentence(message, lowest=shown(self.lowest), highest=shown(self.highest))
        elif len(value) > self.highest:
            return Sentence(_("It can be at most {most} characters long."), most=self.highest)
        elif _CONTROL.search(value):
            return Sentence(_("It holds a control character."))
        return None


@dataclass(frozen=True)
class Option:
    """Goes in the `Annotated` type of a field of a game's options, and checks its range."""

    question: str
    choices: tuple[Choice, ...]
    typed: Range | None = None
    note: str = ""
    """A line under its keys."""

    def log_line(self, value: Any) -> Sentence:
        """The log's sentence for this value."""
        words = self._words(value)
        return words.fill(words.log_line, value)

    def replaces(self, value: Any) -> dict[str, str]:
        """What the reference says under this value, by the key of the statement replaced."""
        words = self._words(value)
        return {key: words.fill(template, value) for key, template in words.replaces.items()}

    def leaves_out(self, value: Any) -> Mapping[str, str]:
        words = self._words(value)
        return words.leaves_out if isinstance(words, Choice) else {}

    def _words(self, value: object) -> Choice | Range:
        worded = (choice for choice in self.choices if choice.value == value and choice.log_line)
        words = next(worded, self.typed)
        assert words is not None, "every value of an option needs a Choice or a Range"
        return words

    def _check(self, value: Any) -> Any:
        if any(choice.value == value for choice in self.choices):
            return value
        why = (
            self.typed.objection(value) if self.typed else Sentence(_("It is none of the choices."))
        )
        if why:
            # It is named as the sheet names it.
            raise ValueError(joined([Sentence(self.question), why]))
        return value

    def __get_pydantic_core_schema__(self, source: Any, inner: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, inner(source))


def declared(options: type[BaseModel]) -> dict[str, Option]:
    """The options that carry their words, by name, in the order of the sheet."""
    return {
        name: each
        for name, info in options.model_fields.items()
        for each in info.metadata
        if isinstance(each, Option)
    }


def as_clock(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def _duration(seconds: int) -> Sentence:
    minutes, rest = divmod(seconds, 60)
    if rest:
        return Sentence(ngettext_noop("{count} second", "{count} seconds"), count=seconds)
    return Sentence(ngettext_noop("{count} minute", "{count} minutes"), count=minutes)
