"""Reads a length of time as a player typed it."""

import re
import unicodedata
from decimal import Decimal

from django.utils.translation import gettext as _

from companion.tables.errors import MalformedError
from companion.tables.limits import TIMER_SECONDS

LONGEST_TYPED = 40

# `\d`, `int` and `Decimal` all take the digits of every script.
_NUMBER = r"\d+(?:\.\d*)?|\.\d+"
_CLOCK = re.compile(r"(?:(\d+):(?=\d+:))?(\d*):(\d+)")
_HOURS = "h|hrs?|hours?|horas?|heures?|std|stunden?|ساع(?:ة|ات)|ម៉ោង"
_MINUTES = "m|mn|mins?|minut[eo]s?|minuten|'|’|د|دقيق[ةه]|دقا[ئي]ق|នាទី"
_SECONDS = 's|se[cgk]s?|seconde?s?|segundos?|sekunden?|"|”|ث|ثاني[ةه]|ثواني?|វិនាទី'
# The last number needs no unit: "1 h 30" and "1 min 30".
WITH_UNITS = (
    rf"(?:({_NUMBER}) ?(?:{_HOURS})\.? ?)?"
    rf"(?:({_NUMBER}) ?(?:(?:{_MINUTES})\.? ?|$))?"
    rf"(?:({_NUMBER}) ?(?:(?:{_SECONDS})\.?|$))?"
)
"""Hours, minutes and seconds. Pocket's script uses it too."""
_THOUSANDS = re.compile(r"(\d+)\.\d{3}(?!\d)")
_DECIMAL_MARKS = str.maketrans(dict.fromkeys(",٫،。、", "."))


def read_seconds(typed: str) -> int:
    """The seconds in "5", "2,5", "1:30", "1:05:00" or "1 min 30 s". A bare number is minutes.

    Raises `MalformedError` with the reason for anything else, and for what could mean two things.
    """
    text = _plain(typed) if len(typed) <= LONGEST_TYPED else ""
    if any(int(whole) for whole in _THOUSANDS.findall(text)):
        raise MalformedError(
            _("That mark could mean thousands or decimals. Leave it out, or type a time like 1:30.")
        )
    hours, minutes, seconds = (Decimal(part or 0) for part in _parts(text))
    total = hours * 3600 + minutes * 60 + seconds
    if total > TIMER_SECONDS:
        raise MalformedError(_("That is longer than a day."))
    return round(total)


def _plain(typed: str) -> str:
    """Without invisible marks and extra spaces, and with one form of each letter and sign."""
    # Numbers are left as they are: the plain form of "1½" would begin with 11.
    signs = (
        each if each.isnumeric() else unicodedata.normalize("NFKC", each)
        for each in typed
        if unicodedata.category(each) != "Cf"
    )
    text = " ".join("".join(signs).lower().translate(_DECIMAL_MARKS).split())
    return re.sub(" ?: ?", ":", text)


def _parts(text: str) -> tuple[str | None, ...]:
    """Hours, minutes and seconds."""
    if clock := _CLOCK.fullmatch(text):
        if any(len(part) != 2 or int(part) > 59 for part in text.split(":")[1:]):
            raise MalformedError(_("After a colon, type two digits from 00 to 59, as in 1:05."))
        return clock.groups()
    if text and (units := re.fullmatch(WITH_UNITS, text)):
        return units.groups()
    raise MalformedError(_("Type minutes, like 5 or 2.5, or minutes and seconds, like 1:30."))
