"""Tags that every page may use."""

from functools import cache, lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A picture from our own set, to go beside a word. Each card has one under its key."""
    sprite = static("icons/sprite.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def each_seat(template_name: str, seats: list[dict[str, Any]]) -> SafeString:
    """The template for each `seat`. A tap changes few seats, so the rest come from a cache."""
    language = get_language()
    return mark_safe("".join([_seat(template_name, language, *seat.items()) for seat in seats]))


@lru_cache(maxsize=8192)
def _seat(template_name: str, _language: str, *fields: tuple[str, Any]) -> str:
    return " ".join(render_to_string(template_name, {"seat": dict(fields)}).split())
