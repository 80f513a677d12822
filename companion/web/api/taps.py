"""A faster route to `views.actions` for the commonest request of all, the tap.

Django's request cycle starts a thread and visits it for each middleware, which costs more than
recording the tap. Whatever is not plainly a tap still goes to the view.
"""

from channels.generic.http import AsyncHttpConsumer

from companion.tables.requests import parse_action
from companion.web import changes
from companion.web.api.views import table_response
from companion.web.bodies import parse_json
from companion.web.errors import response_for
from companion.web.responses import asgi_headers
from companion.web.scopes import Scope, address, header
from companion.web.security import limits
from companion.web.security.hosts import is_cross_site
from companion.web.sockets.consumers import DirectDispatch


def is_json_post_from_here(scope: Scope) -> bool:
    return (
        scope["method"] == "POST"
        and header(scope, b"content-type") == "application/json"
        and not is_cross_site(header(scope, b"origin"), header(scope, b"host") or "")
    )


class TapConsumer(DirectDispatch, AsyncHttpConsumer):  # type: ignore[misc]
    channel_layer_alias = "none"  # It listens for no broadcast.

    async def handle(self, body: bytes) -> None:
        try:
            await limits.spend(address(self.scope), limits.ACTIONS)
            key = self.scope["url_route"]["kwargs"]["key"]
            response = table_response(await changes.act(key, parse_action(parse_json(body))))
        except Exception as error:
            response = response_for(error)
        headers = asgi_headers(response)
        await self.send_response(response.status_code, response.content, headers=headers)
