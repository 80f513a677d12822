"""Pocket as this server serves it."""

from collections.abc import Callable
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_safe

from companion.web import workers


@cache
def _drawn(draw: Callable[[], str], _language: str | None) -> str:
    """No page changes while the server runs."""
    return draw()


@require_safe
@xframe_options_sameorigin
async def framed_page(request: HttpRequest, draw: Callable[[], str]) -> HttpResponse:
    """Our own pages may frame it: Pocket runs inside a table's page, and its rules inside it."""
    return HttpResponse(await workers.questions.run(_drawn, draw, get_language()))
