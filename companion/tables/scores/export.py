"""A table's results as files. Their columns and fields are promised: add, but never change.

Each comes in parts that are read as they are asked for, with no query left open in between.
"""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic_core import from_json, to_json

from companion.games.catalogue import GAMES
from companion.games.sentences import Sentence, to_data
from companion.tables import clock, log, store
from companion.tables.actions import DEFAULT_OPTIONS
from companion.tables.models import Event, PastGame
from companion.tables.names import unnamed_in_english
from companion.tables.scores import archive
from companion.tables.scores.results import Outcome, Result
from companion.tables.store import Snapshot

FORMAT = 1
"""Raised only when an earlier release would misread the file. Added fields do not raise it."""
EVENTS_PER_QUERY = 400
GAMES_PER_QUERY = 100

_PRESENT = (
    *("game", "first_game", "remembered", "merged", "never_seated"),
    *("paused_at", "paused_before", "timer_ends"),
)
"""The fields of a `TableState` that it takes to carry on playing."""
_COLUMNS = (
    *("game", "kind", "dealt_utc", "seconds", "outcome"),
    *("player", "name", "won", "won_by", "cards"),
)
_STATS = tuple(dict.fromkeys(stat.key for rules in GAMES.values() for stat in rules.stats))

# Where Excel's list separator is a semicolon it starts a new cell at one, quoted or not.
_FORMULA = re.compile(r"""(^|;)(?=[\s"\u200b-\u200f\u2060]*[-=+@－＝＋＠])""")
# Excel would show 007 as 7, and 1/2 as a date.
_NUMBER_LIKE = re.compile(r"[\s.,:/%$€£()+e-]*\d[\d\s.,:/%$€£()+e-]*|true|false", re.IGNORECASE)


def as_csv(snapshot: Snapshot) -> Iterator[bytes]:
    """A row for each player in each game. Excel reads UTF-8 only after a byte-order mark."""
    names = {
        player: _spreadsheet_safe(str(name)) for player, name in snapshot.state.labels().items()
    }
    yield codecs.BOM_UTF8 + _csv([_COLUMNS + _STATS])
    for results in _results(snapshot):
        yield _csv(row for result in results for row in _rows(result, names))
    store.load(snapshot.key)  # Raises if the table has gone meanwhile, and parts with it.


def _spreadsheet_safe(name: str) -> str:
    """`name`, with an apostrophe wherever a spreadsheet would see a formula or a number."""
    return f"'{name}" if _NUMBER_LIKE.fullmatch(name) else _FORMULA.sub(r"\1'", name)


def as_json(snapshot: Snapshot) -> Iterator[bytes]:
    """The whole table, with its results by number and its log oldest first. It holds no key."""
    state = snapshot.state
    players = [
        {"id": each.id, "name": each.name, "left": False}
        | each.model_dump(include={"sitting_out", "named_at"}, exclude_defaults=True)
        for each in state.players
    ]
    players += [
        {"id": player, "name": name or unnamed_in_english(player), "left": True}
        for player, name in state.leavers.items()
    ]
    head = {
        "format": FORMAT,
        "version": snapshot.version,
        "name": state.name,
        "options": DEFAULT_OPTIONS | state.options,
        "players": players,
        "seasons": state.seasons,
        "present": state.model_dump(mode="json", include=set(_PRESENT)),
    }
    yield to_json(head).removesuffix(b"}") + b',"results":['
    yield from _items(_results_json(snapshot, results) for results in _results(snapshot))
    yield b'],"log":['
    yield from _items(_log(snapshot))
    store.load(snapshot.key)  # As in `as_csv`.
    yield b"]}"


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _rows(result: Result, names: dict[int, str]) -> Iterator[tuple[object, ...]]:
    dealt = clock.moment(result.dealt_at).strftime("%Y-%m-%d %H:%M:%S")
    for hand in result.hands:
        won = hand.player == result.winner
        known = {} if result.source == "hand" else hand.tallies
        yield (
            *(result.number, result.kind, dealt, result.seconds, result.outcome.value),
            *(hand.player, names[hand.player], int(won)),
            *(result.won_by if won else None, hand.cards),
            *(known.get(stat) for stat in _STATS),
        )


def _items(parts: Iterable[list[dict[str, Any]]]) -> Iterator[bytes]:
    """The inside of one JSON list that holds the items of all `parts`."""
    for number, part in enumerate(filter(None, parts)):
        yield (b"," if number else b"") + to_json(part)[1:-1]


def _results(snapshot: Snapshot) -> Iterator[list[Result]]:
    """The games that have ended, by their numbers, some at a time."""
    for first in range(1, snapshot.state.last_number + 1, GAMES_PER_QUERY):
        found = archive.find_all(snapshot, range(first, first + GAMES_PER_QUERY))
        yield [result for result in found if result.outcome is not Outcome.RUNNING]


def _results_json(snapshot: Snapshot, results: list[Result]) -> list[dict[str, Any]]:
    filed = [result.number for result in results if result.source]
    rows = PastGame.objects.filter(table=snapshot.id, number__in=filed, moments__isnull=False)
    moments = {
        each: {"moments": from_json(own or "")}
        for each, own in rows.values_list("number", "moments")
    }
    return [_result_json(result) | moments.get(result.number, {}) for result in results]


def _result_json(result: Result) -> dict[str, Any]:
    seats = [
        hand.model_dump(exclude={"tallies"}, exclude_defaults=True) | hand.tallies
        for hand in result.hands
    ]
    return result.model_dump(mode="json", exclude={"hands"}) | {"seats": seats}


def _log(snapshot: Snapshot) -> Iterator[list[dict[str, Any]]]:
    events = Event.objects.filter(table=snapshot.id).defer("before").order_by("version")
    options = None
    for first in range(1, snapshot.version + 1, EVENTS_PER_QUERY):
        last = min(first + EVENTS_PER_QUERY - 1, snapshot.version)
        part = []
        for event in events.filter(version__range=(first, last)):
            changed = {} if event.options == options else {"options": event.options}
            part.append(_event_json(event) | changed)
            options = event.options
        yield part


def _event_json(event: Event) -> dict[str, Any]:
    sentence = isinstance(event.text, Sentence) and to_data(event.text)
    optional = {
        "rule": event.rule,
        "why": event.why,
        "guessed": event.guessed,
        "sentence": sentence,
    }
    optional["moments"] = event.moments and from_json(event.moments)
    return {
        **log.event_json(event),
        "game": event.game,
        "counts": event.counts,
        **{name: value for name, value in optional.items() if value},
    }
