"""JSON answers and the headers that every answer of the API carries."""

from django.http import HttpResponse
from pydantic_core import to_json

API_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def is_api(path: str) -> bool:
    """Whether programs read this address, so that even its errors are JSON."""
    return path in ("/api", "/healthz") or path.startswith("/api/")


def json_response(value: object, status: int = 200) -> HttpResponse:
    """`value` as compact UTF-8 JSON."""
    body = to_json(value)
    headers = {**API_HEADERS, "Content-Length": len(body)}
    return HttpResponse(body, content_type="application/json", status=status, headers=headers)


def error_response(status: int, code: str, message: str, **more: str) -> HttpResponse:
    """The one shape of error that the API has. `message` is a sentence for a player."""
    return json_response({"error": {"code": code, "message": message, **more}}, status)


def asgi_headers(response: HttpResponse) -> list[tuple[bytes, bytes]]:
    """For an answer that is sent without Django's help."""
    return [(name.encode(), value.encode("latin-1")) for name, value in response.items()]
