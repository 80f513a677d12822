"""Middleware: another site's page may read with a watch key or with no key, and nothing else."""

from collections.abc import Mapping

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from companion.tables import store
from companion.tables.errors import NoTableError, UnavailableError
from companion.web import workers
from companion.web.errors import CrossSiteError, response_for
from companion.web.responses import is_api
from companion.web.security.hosts import is_cross_site

READING = ("GET", "HEAD", "OPTIONS")
_MAY_READ = "companion.another_site_may_read"


class CrossSiteMiddleware(MiddlewareMixin):
    """Covers the API and a table's pages. A key is the route's `key` or the query's `table`."""

    async def process_view(
        self, request: HttpRequest, _view: object, _args: object, route: Mapping[str, str]
    ) -> HttpResponse | None:
        elsewhere = is_cross_site(request.headers.get("Origin"), request.headers.get("Host", ""))
        if not (elsewhere and (is_api(request.path) or "key" in route)):
            return None
        try:
            await _require_only_reading(request, {route.get("key"), request.GET.get("table")})
        except (CrossSiteError, SuspiciousOperation, UnavailableError) as error:
            return response_for(error)
        request.META[_MAY_READ] = True
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if _MAY_READ in request.META:
            response["Access-Control-Allow-Origin"] = "*"
        return response


async def _require_only_reading(request: HttpRequest, keys: set[str | None]) -> None:
    # A preflight is judged as the request that it asks about.
    asked_about = request.headers.get("Access-Control-Request-Method", "GET")
    if request.method not in READING or asked_about not in READING:
        raise CrossSiteError
    for key in filter(None, keys):
        if await workers.reads.run(_can_write, key):
            raise CrossSiteError


def _can_write(key: str) -> bool:
    try:
        return not store.load(key).watching
    except NoTableError:
        return False  # An overlay should be able to read that its table is gone.
