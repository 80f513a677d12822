"""Sentences kept as data, so that each reader can have them in their own language.

A sentence is a message id, which is its English template, and the values that fill it in. It holds
the names of its time: renaming a player does not rewrite what has happened.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

Template = str | tuple[str, str]
"""A message id, or those of a singular and a plural between which the value `count` chooses."""


class _Catalogue:
    """The games know no framework, so whoever runs them says how to translate."""

    singular: Callable[[str], str] = str
    plural: Callable[[str, str, int], str] = staticmethod(
        lambda one, many, count: one if count == 1 else many
    )


def translate_with(singular: Callable[[str], str], plural: Callable[[str, str, int], str]) -> None:
    """Look messages up with these from now on."""
    _Catalogue.singular = singular
    _Catalogue.plural = plural


def gettext(message: str) -> str:
    """The message in the present reader's language. For text that is shown and not stored."""
    return _Catalogue.singular(message)


def gettext_noop(message: str) -> str:
    """Mark a message that is translated later, where it is shown."""
    return message


def ngettext_noop(one: str, many: str) -> tuple[str, str]:
    """Mark a singular and its plural, for a `Sentence` that has a `count`."""
    return one, many


class Sentence(str):
    """Text that remembers what it was made from.

    As a string it reads in the language that was active when it was made, and `str(sentence)` gives
    it in the language that is active now. Adding or formatting it makes a plain string, which stays
    in one language: use `joined`, or pass it as a value of another sentence.

    A value is a number, plain text such as a name, another sentence, or a list of these.
    """

    template: Template | None
    """None for a run of sentences, which are then the value `parts`."""
    values: Mapping[str, Any]

    def __new__(cls, template: Template | None, /, **values: Any) -> Self:
        sentence = super().__new__(cls, _in_words(template, values))
        sentence.template, sentence.values = template, values
        return sentence

    def __str__(self) -> str:
        return _in_words(self.template, self.values)

    def __reduce__(self) -> tuple[Callable[[Any], Any], tuple[Any]]:
        return from_data, (to_data(self),)


def joined(parts: Iterable[str]) -> str:
    """The sentences that are not empty, one after another."""
    said = [part for part in parts if part]
    return Sentence(None, parts=said) if len(said) > 1 else next(iter(said), "")


def to_data(value: Any) -> Any:
    """A sentence as JSON values. Plain text stays as it is. This form is stored."""
    if isinstance(value, Sentence):
        values = {name: to_data(each) for name, each in value.values.items()}
        template = list(value.template) if isinstance(value.template, tuple) else value.template
        return {"id": template, "values": values} if values else {"id": template}
    return [to_data(each) for each in value] if isinstance(value, list) else value


def from_data(stored: Any) -> Any:
    """The reverse of `to_data`, in the present reader's language."""
    if isinstance(stored, dict):
        template = tuple(stored["id"]) if isinstance(stored["id"], list) else stored["id"]
        values = {name: from_data(each) for name, each in stored.get("values", {}).items()}
        return Sentence(template, **values)
    return [from_data(each) for each in stored] if isinstance(stored, list) else stored


def first_sentence(stored: Any) -> Any:
    """The first of a stored run of sentences: what was tapped, without what came of it."""
    is_run = isinstance(stored, dict) and stored["id"] is None
    return first_sentence(stored["values"]["parts"][0]) if is_run else stored


def _in_words(template: Template | None, values: Mapping[str, Any]) -> str:
    if template is None:
        return " ".join(map(str, values["parts"]))
    if isinstance(template, tuple):
        wording = _Catalogue.plural(*template, values["count"])
    else:
        wording = _Catalogue.singular(template)
    return wording.format_map({name: _word(value) for name, value in values.items()})


def _word(value: object) -> object:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return str(value) if isinstance(value, Sentence) else value
