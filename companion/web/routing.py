"""Sends each connection to Django's views or to a consumer."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from companion.web.api.taps import TapConsumer, is_json_post_from_here
from companion.web.scopes import Application, Receive, Scope, Send
from companion.web.security.gate import Gate, refuse_socket
from companion.web.sockets.consumers import BoardConsumer, TableConsumer


def build_application(django: Any) -> Application:
    """The whole application, given Django's."""
    refuse: Any = refuse_socket  # Django's types expect views, and Channels routes to applications.
    sockets = URLRouter(
        [
            path("ws/tables/<key>", TableConsumer.as_asgi()),
            path("ws/boards/<key>", BoardConsumer.as_asgi()),
            re_path("", refuse),
        ]
    )
    tap_or_django = URLRouter(
        [path("api/tables/<key>/actions", TapConsumer.as_asgi()), re_path("", django)]
    )

    async def http(scope: Scope, receive: Receive, send: Send) -> None:
        await (tap_or_django if is_json_post_from_here(scope) else django)(scope, receive, send)

    return Gate(ProtocolTypeRouter({"http": http, "websocket": sockets}))
