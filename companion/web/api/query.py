"""Reading a query string as strictly as a body: an unknown field or value is malformed."""

import re
from collections.abc import Collection

from django.http import HttpRequest
from django.utils.translation import gettext as _

from companion.tables.errors import MalformedError
from companion.web import language


def only_fields(request: HttpRequest, *fields: str) -> None:
    fields = (*fields, language.FIELD)
    if set(request.GET) - set(fields):
        raise MalformedError(_("This takes only: {fields}.").format(fields=", ".join(fields)))


def one_of(request: HttpRequest, field: str, values: Collection[str]) -> str:
    value = request.GET.get(field, "").strip().lower()
    if value not in values:
        message = _("“%(field)s” has to be one of: %(values)s.")
        raise MalformedError(message % {"field": field, "values": ", ".join(values)})
    return value


def whole_number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name)
    return _whole(name, text) if text else None


def whole_numbers(request: HttpRequest, name: str) -> list[int]:
    """With commas between them."""
    return [_whole(name, text) for text in request.GET.get(name, "").split(",") if text]


def _whole(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise MalformedError(_("“{field}” has to be a whole number.").format(field=name))
    return int(text)
