"""Walks a JSON file that is too large to parse in one go.

Parsed whole, it would take ten times its size in memory, and stop every table meanwhile.
"""

import codecs
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any

import ijson
from django.utils.translation import gettext as _

from companion.tables.errors import MalformedError

MOST_NESTING = 32
MOST_PARTS = 50_000
"""In any one value that is built. A real one has a few hundred."""
_LONGEST_TEXT = 8000
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}

Events = Iterator[tuple[str, Any]]


def not_an_export() -> MalformedError:
    return MalformedError(_("That is not a table's file. Choose the JSON that Scores downloads."))


def fields(
    file: Iterable[bytes], long_lists: Collection[str], most_parts: int = MOST_PARTS
) -> Iterator[tuple[str, Any]]:
    """(name, value) for each field of the one object in a file, which comes in pieces.

    Each of `long_lists` comes as an iterator, which has to be used up before the next field.
    """
    pieces = iter(file)
    head = next(pieces, b"").removeprefix(codecs.BOM_UTF8)
    if not head.lstrip().startswith(b"{"):
        raise not_an_export()
    events = ijson.basic_parse(ijson.from_iter(chain([head], pieces)), use_float=True)
    with _refusing_bad_json():
        for event, name in events:
            if event == "map_key":
                first = next(events)
                if name in long_lists and first[0] == "start_array":
                    yield name, _items(events, most_parts)
                else:
                    yield name, _value(first, events, most_parts)


@contextmanager
def _refusing_bad_json() -> Iterator[None]:
    try:
        yield
    except (ijson.JSONError, UnicodeError, OverflowError):
        raise MalformedError(_("That file is cut short or damaged. Download it again.")) from None


def _items(events: Events, most_parts: int) -> Iterator[Any]:
    with _refusing_bad_json():
        while (first := next(events))[0] != "end_array":
            yield _value(first, events, most_parts)


def _value(first: tuple[str, Any], events: Events, most_parts: int) -> Any:
    """The value that begins with `first`, unless it is larger than any that an export holds."""
    builder, depth = ijson.ObjectBuilder(), 0
    for event, value in chain([first], islice(events, most_parts)):
        depth += _NESTING.get(event, 0)
        is_bad_text = isinstance(value, str) and ("\0" in value or len(value) > _LONGEST_TEXT)
        if is_bad_text or depth > MOST_NESTING:
            break
        builder.event(event, value)
        if depth == 0:
            return builder.value
    raise not_an_export()
