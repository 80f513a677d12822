"""What every view under /api shares: its language, its headers and the shape of its errors."""

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from companion.web.errors import response_for
from companion.web.language import asked_language
from companion.web.responses import API_HEADERS, error_response, is_api


class ApiMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if is_api(request.path):
            translation.activate(asked_language(request.META.get("QUERY_STRING", "")))

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return response_for(error) if is_api(request.path) else None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if is_api(request.path):
            if isinstance(response, HttpResponseNotAllowed):
                response = _other_method(request, response["Allow"])
            for name, value in API_HEADERS.items():
                response.setdefault(name, value)
        return response


def _other_method(request: HttpRequest, allowed: str) -> HttpResponse:
    if request.method == "OPTIONS":
        # Some clients label even a GET as JSON, which makes a browser ask first.
        response = HttpResponse(
            status=204, headers={"Access-Control-Allow-Headers": "Content-Type"}
        )
    else:
        message = _("Use {methods} here.").format(methods=allowed)
        response = error_response(405, "wrong_method", message)
    response["Allow"] = allowed
    return response
