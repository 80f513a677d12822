"""A table as a file to download. It is made only as fast as it is read."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterator

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from companion.tables import clock, store
from companion.tables.scores import export
from companion.web import workers
from companion.web.security import limits
from companion.web.security.limits import limited

PIECE_BYTES = 64 * 1024
_MEDIA_TYPES = {"csv": "text/csv; charset=utf-8", "json": "application/json"}


@csrf_exempt
@require_safe
@limited(limits.EXPORTS)
async def download(request: HttpRequest, key: str, extension: str) -> HttpResponseBase:
    table = await workers.reads.run(store.load, key)
    write = export.as_csv if extension == "csv" else export.as_json
    pieces = _pieces(write(table), limits.address_of(request))
    first = await anext(pieces)  # Before the headers, so that a failure can still have its status.
    response: HttpResponseBase
    if len(first) < PIECE_BYTES or request.method == "HEAD":
        await pieces.aclose()
        response = HttpResponse(first)
    else:
        response = StreamingHttpResponse(_rejoined(first, pieces))
    # Django would gzip each piece by itself, and most clients would read only the first.
    request.META.pop("HTTP_ACCEPT_ENCODING", None)
    group = slugify(table.state.name, allow_unicode=True) or "siko-companion"
    name = f"{group}-{clock.moment(clock.now()):%Y-%m-%d}.{extension}"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    response["Content-Type"] = _MEDIA_TYPES[extension]
    return response


async def _pieces(parts: Iterator[bytes], address: str) -> AsyncGenerator[bytes]:
    """Only the last piece is shorter than `PIECE_BYTES`."""
    with limits.held_open(address, limits.EXPORTS):
        while piece := await workers.reports.run(_next_piece, parts):
            yield piece


def _next_piece(parts: Iterator[bytes]) -> bytes:
    piece = bytearray()
    for part in parts:
        piece += part
        if len(piece) >= PIECE_BYTES:
            break
    return bytes(piece)


async def _rejoined(first: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield first
    async for piece in rest:
        yield piece
