"""The pages for what went wrong."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from companion.games.contract import RefusalError
from companion.tables.errors import NoTableError
from companion.tables.keys import is_key
from companion.web.errors import PLAIN_ERRORS, response_for

EXPECTED: tuple[type[Exception], ...] = (RefusalError, *PLAIN_ERRORS)


class ErrorPageMiddleware(MiddlewareMixin):
    """Shows a view's expected failures as a page, with the status that the API would give."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not (isinstance(error, EXPECTED) and request.resolver_match):
            return None
        key = request.resolver_match.kwargs.get("key", "")
        gone = key if isinstance(error, NoTableError) and is_key(key) else None
        return failed(request, error, "pages/error.html", {"heading": _("No luck"), "gone": gone})


def failed(
    request: HttpRequest, error: Exception, template: str, context: dict[str, Any]
) -> HttpResponse:
    """`template`, with the error's sentence as its `message`."""
    answer = response_for(error)
    response = render(request, template, context | {"message": error}, status=answer.status_code)
    if "Retry-After" in answer:
        response["Retry-After"] = answer["Retry-After"]
    return response


def _sorry(request: HttpRequest, status: int, heading: str, message: str) -> HttpResponse:
    context = {"heading": heading, "message": message}
    return render(request, "pages/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _sorry(request, 400, _("Misdeal"), _("That request could not be read."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _sorry(request, 403, _("Not allowed"), _("This link does not allow that."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("That form was too old, or cookies are blocked. Go to the start and try again.")
    return _sorry(request, 403, _("Misdeal"), message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _sorry(request, 404, _("Ghosted"), _("There is no page at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("Something broke on the server. Every confirmed tap is safe.")
    return _sorry(request, 500, _("We dropped the deck"), message)
