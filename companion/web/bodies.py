"""Reading the JSON that a client sent."""

import json
import re

from django.http import HttpRequest
from django.utils.translation import gettext as _

from companion.tables.errors import MalformedError
from companion.web.errors import NotJsonError

MAX_NESTING = 8
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def json_body(request: HttpRequest) -> object:
    if request.content_type or request.body:
        require_json(request)
    return parse_json(request.body)


def require_json(request: HttpRequest) -> None:
    if request.content_type != "application/json":
        raise NotJsonError(_("Send the body as application/json."))


def parse_json(data: bytes) -> object:
    """UTF-8 JSON that any database can store, or `MalformedError`. Nothing at all means `{}`."""
    try:
        # Python would take NaN and Infinity, which are not JSON. `int` refuses them.
        value = json.loads(data.decode("utf-8-sig") or "{}", parse_constant=int)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        message = _("That is not valid JSON: see line {line}, column {column}.")
        raise MalformedError(message.format(line=error.lineno, column=error.colno)) from None
    except UnicodeDecodeError:
        raise _not_utf8() from None
    except ValueError:
        raise MalformedError(_("That request could not be read.")) from None
    _check(value, MAX_NESTING)
    return value


def _check(value: object, levels_left: int) -> None:
    if isinstance(value, str) and "\0" in value:
        raise MalformedError(_("Text may not hold a NUL character."))
    if isinstance(value, str) and _HALF_A_CHARACTER.search(value):
        raise _not_utf8()
    if isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, levels_left - 1)


def _not_utf8() -> MalformedError:
    return MalformedError(_("Send the text as UTF-8."))


def _too_deep() -> MalformedError:
    return MalformedError(
        _("JSON may be nested at most {most} levels deep.").format(most=MAX_NESTING)
    )
