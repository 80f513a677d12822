"""The first thing that every request and socket meets, static files included."""

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from companion.web.address import listener
from companion.web.language import asked_language
from companion.web.responses import asgi_headers, error_response
from companion.web.scopes import Application, Receive, Scope, Send, header
from companion.web.security.hosts import is_our_host


class Gate:
    """Refuses foreign hosts, and works out who is asking, in what language."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Always, since a connection that is kept alive may still have its last request's language.
        translation.activate(asked_language(scope.get("query_string", b"").decode("latin-1")))
        if is_our_host(header(scope, b"host") or ""):
            await self.application(_as_sent(scope), receive, send)
        elif scope["type"] == "http":
            message = _(
                "This server does not answer to that name. "
                "Use its address, or have its host add the name to COMPANION_ALLOWED_HOSTS."
            )
            refusal = error_response(400, "malformed", message)
            status, headers = refusal.status_code, asgi_headers(refusal)
            await send({"type": "http.response.start", "status": status, "headers": headers})
            await send({"type": "http.response.body", "body": refusal.content})
        else:
            await refuse_socket(scope, receive, send)


async def refuse_socket(_scope: Scope, receive: Receive, send: Send) -> None:
    """An ASGI application that answers a socket's handshake with 403."""
    await receive()
    await send({"type": "websocket.close"})


def _as_sent(scope: Scope) -> Scope:
    """The scope with the address and scheme that the outermost trusted proxy saw."""
    # Daphne lets any client choose the root path with a header, and links are built from it.
    scope = {**scope, "root_path": "", "headers": list(map(_plain_content_type, scope["headers"]))}
    hops = 1 if _came_through_our_tunnel(scope) else settings.COMPANION_PROXY_HOPS
    if address := _forwarded(scope, b"x-forwarded-for", hops):
        scope["client"] = (address, 0)
    if scope["type"] == "http" and _forwarded(scope, b"x-forwarded-proto", hops) == "https":
        scope["scheme"] = "https"
    return scope


def _plain_content_type(line: tuple[bytes, bytes]) -> tuple[bytes, bytes]:
    """Drop every parameter but a form's boundary: Django would obey any charset, even rot13."""
    name, value = line
    if name != b"content-type":
        return line
    media_type, *parameters = map(bytes.strip, value.split(b";"))
    boundary = [each for each in parameters if each.lower().startswith(b"boundary=")]
    return name, b"; ".join([media_type, *boundary])


def _came_through_our_tunnel(scope: Scope) -> bool:
    """Phones on the Wi-Fi reach the same port, so only this computer's word is taken for it."""
    is_shared = listener.shared_url and listener.is_shared_as(header(scope, b"host") or "")
    return bool(is_shared and scope["client"][0] == scope["server"][0])


def _forwarded(scope: Scope, name: bytes, hops: int) -> str | None:
    # Each proxy appends one entry. Whatever stands left of ours, the client made up.
    entries = header(scope, name) if hops else None
    return entries.split(",")[-hops:][0].strip() if entries else None
