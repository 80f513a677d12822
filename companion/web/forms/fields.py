"""Fields for what players type, in any script."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from companion.tables import names
from companion.tables.durations import read_seconds
from companion.tables.errors import MalformedError

MOST_DIGITS = 9


class NameField(forms.Field):
    """The name of a player, a group or a season. It may be empty."""

    def clean(self, value: str | None) -> str:
        try:
            return names.tidy(value or "")
        except ValueError as error:
            raise ValidationError(str(error)) from None


class WholeNumberField(forms.Field):
    """Stricter than Django's IntegerField, which reads "1.000" as 1."""

    def clean(self, value: str | None) -> int:
        digits = (value or "").strip()
        if not digits.isdecimal() or len(digits) > MOST_DIGITS:
            raise ValidationError(_("Type a whole number."))
        return int(digits)


class SecondsField(forms.Field):
    """A length of time, typed as minutes or as "1:30"."""

    def clean(self, value: str | None) -> int:
        try:
            return read_seconds(value or "")
        except MalformedError as error:
            raise ValidationError(str(error)) from None


class LinesField(forms.Field):
    """Free text. It may be empty."""

    def clean(self, value: str | None) -> str:
        return (value or "").replace("\r\n", "\n").strip()


class WinnerField(forms.IntegerField):
    """A player's id. The key for "Nobody" sends 0, which becomes None."""

    def clean(self, value: str | None) -> int | None:
        return super().clean(value) or None


class MomentField(forms.Field):
    """Unix milliseconds. The page works them out, since only the phone knows its time zone."""

    def clean(self, value: str | None) -> int:
        try:
            return int(value or "")
        except ValueError:
            raise ValidationError(_("Choose a day and a time.")) from None
