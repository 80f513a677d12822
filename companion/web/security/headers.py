"""Middleware: the headers of every page."""

from collections.abc import Awaitable, Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

# Older Safari does not count a socket to the page's own host as 'self'.
POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; img-src 'self' data:; object-src 'none'; "
    "media-src blob:; base-uri 'none'; form-action 'self'; frame-ancestors {framers}"
)


@async_only_middleware
def protect_pages(get_response: Handler) -> Handler:
    """Allow a page nothing inline and nothing from elsewhere, and keep it out of shared caches."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        framers = "'self'" if response.get("X-Frame-Options") == "SAMEORIGIN" else "'none'"
        policy = POLICY.format(socket=socket, framers=framers)
        response.setdefault("Content-Security-Policy", policy)
        response.setdefault("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware
