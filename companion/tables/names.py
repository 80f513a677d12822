"""Players' names: reading what was typed, and telling apart two players who share one."""

import unicodedata
from collections.abc import Mapping

import regex

from companion.games.sentences import Sentence, gettext
from companion.games.sentences import gettext_noop as _
from companion.tables import limits

_UNNAMED = _("Player {number}")
_NUMBERED = _("{name} ({number})")
# Left in, these would turn the rest of a sentence round. Right-to-left names need none of them.
_DIRECTION_OVERRIDES = regex.compile("[\u202a-\u202e\u2066-\u2069\ufeff]")
# U+2800 is the blank Braille pattern, which Unicode counts as a visible symbol.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\u2800]")
_ACCENTS = regex.compile(r"[\u0300-\u036f\u064b-\u0655\p{Punctuation}\s]")
_UNPRINTABLE = regex.compile(r"[\p{Control}\p{Surrogate}]")
_LIST_NUMBER = regex.compile(r"(?:^|(?<=[\s,;，；]))[(（]?\d{1,2}[.)．）、](?!\d)")
_BULLET = regex.compile(r"^(?:[-*–—]\s|[•◦·])")


def without_overrides(typed: str) -> str:
    return _DIRECTION_OVERRIDES.sub("", typed)


def tidy(typed: str) -> str:
    """The name to store, empty if nothing shows. Raises ValueError with a sentence."""
    name = " ".join(without_overrides(typed).split())
    too_long = len(name) > limits.TYPED_NAME_LENGTH
    if too_long or len(unicodedata.normalize("NFC", name)) > limits.NAME_LENGTH:
        message = _("A name has at most {most} characters.")
        raise ValueError(Sentence(message, most=limits.NAME_LENGTH))
    if _UNPRINTABLE.search(name):
        raise ValueError(Sentence(_("That name holds a character that cannot be shown.")))
    return name if appearance(name) else ""


def split_list(text: str) -> list[str]:
    """The names in a typed or pasted list, not yet tidied.

    Lines, tabs, any script's commas and semicolons, a list's numbers and "and" separate names. A
    space alone does not, since "Mary Ann" is one player.
    """
    text = without_overrides(text).strip()
    if _LIST_NUMBER.match(text):
        text = _LIST_NUMBER.sub("\n", text)
    lines = "".join("\n" if _is_separator(each) else each for each in text).splitlines()
    # Translators: the word between the last two names of a list, as in "Ana and Ben".
    conjunction = rf"(?i)(?<!\S)(?:and|{regex.escape(gettext('and'))}|[&+/])\s"
    parts = (part for line in lines for part in regex.split(conjunction, line))
    found = (_BULLET.sub("", part.strip()).strip() for part in parts)
    return [name for name in found if appearance(name)]


def _is_separator(character: str) -> bool:
    if unicodedata.category(character) != "Po":
        return character == "\t"
    return unicodedata.name(character).endswith(("COMMA", "SEMICOLON"))


def appearance(name: str) -> str:
    """What a name comes to on a screen, whatever its case, width and invisible characters."""
    if name.isascii():
        return name.lower()
    shown = _INVISIBLE.sub("", name)
    return " ".join(unicodedata.normalize("NFKC", shown).casefold().split())


def without_accents(name: str) -> str:
    """Its `appearance`, as somebody might type it who does not know the spelling."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", appearance(name)))


def unnamed(player: int) -> Sentence:
    """What to call a player who has no name."""
    return Sentence(_UNNAMED, number=player)


def unnamed_in_english(player: int) -> str:
    """The same for the API's `name`, which does not depend on who reads it."""
    return _UNNAMED.format(number=player)


def tell_apart(names: Mapping[int, str]) -> dict[int, str]:
    """A label for each player: their name, numbered if one before it in `names` has it."""
    labels: dict[int, str] = {}
    taken: set[str] = set()
    for player, name in names.items():
        english = name or unnamed_in_english(player)
        look, number = appearance(english), 1
        while look in taken:
            number += 1
            look = appearance(_NUMBERED.format(name=english, number=number))
        taken.add(look)
        label = name or unnamed(player)
        labels[player] = label if number == 1 else Sentence(_NUMBERED, name=label, number=number)
    return labels
