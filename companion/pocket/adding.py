"""Adds one of Pocket's games to a table, once and only once.

Every action keeps the id that Pocket gave it, so the table's own log tells how much of a game it
has. Nothing that the table has recorded is ever taken back or changed.
"""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.pocket.reading import Chapter, Step
from companion.pocket.replaying import PocketGame, Replay, has_play
from companion.tables import clock, store
from companion.tables.actions import DEFAULT_OPTIONS, EditPlayer
from companion.tables.models import Event, Table
from companion.tables.record import record
from companion.tables.requests import parse_action
from companion.tables.scores import archive
from companion.tables.state import TableState
from companion.tables.store import Snapshot

DEVICE = "pocket"
_IDS_AT_ONCE = 500


class MovedOnError(Exception):
    """Its text is the question to ask. A request that has `agreed` to this `game` goes ahead."""

    def __init__(self, question: str, game: int) -> None:
        super().__init__(question)
        self.game = game


@dataclass
class Progress:
    agreed: int | None = None
    """The number that the table's present game had when somebody said to go ahead."""
    added: int = 0
    known: int = 0
    outdone: bool = False
    """The table has its own result for a game that Pocket went on with."""
    since: int | None = None
    """The version at which the table and Pocket last had the same game."""
    snapshot: Snapshot | None = None
    """The table after the latest change, if there has been one."""

    def in_words(self) -> str:
        told = []
        if self.added:
            added = ngettext("{count} game was added.", "{count} games were added.", self.added)
            told.append(added.format(count=self.added))
        if self.outdone:
            told.append(
                _("The table keeps the result that it had for one game. Change it in Scores.")
            )
        if self.known and not told:
            told.append(_("The table has these games already."))
        return " ".join(told) or _("There was nothing to add.")


@dataclass(frozen=True)
class _Copy:
    """As much of a game as the table has already."""

    attempt: int
    """0 for the game that Pocket carried on from, and from 1 for each time that we dealt it."""
    number: int
    since: int
    missing: list[Step]
    moved_on: bool


def require_playable(key: str) -> None:
    """Raises unless this is a table's key, and not its watch key."""
    with transaction.atomic():
        store.lock(key)


def add_game(key: str, game: PocketGame, progress: Progress) -> None:
    """All of it, or none. Raises `MovedOnError` if somebody has to agree first."""
    with transaction.atomic():
        before = Snapshot.of(store.lock(key))
        at_home = game.origin is not None and _carried_from(before, game.origin) is not None
        copy = _copy_at(before, game.chapter)
        writer = _Writer(key, before)
        replay = Replay(game, before.state, writer.act, at_home=at_home)
        if at_home and game.origin:
            replay.players = {player.id: player.id for player in game.origin.start.players}

        played = has_play(game.chapter.steps)
        progress.since = copy.since if copy else progress.since

        if copy and not copy.moved_on:
            added = _go_on(replay, writer, copy)
        elif copy and not has_play(copy.missing):
            added = False
        elif copy and (result := archive.find(before, copy.number)) and result.is_counted:
            progress.outdone, added = True, False
        elif played or (at_home and game.is_last and progress.added):
            _require_agreement(before, game, progress)
            _deal_afresh(replay, copy.attempt + 1 if copy else 1)
            added, progress.since = True, None
        else:
            return
        # Each event has its own time, but the table is in use now.
        Table.objects.filter(pk=before.id).update(active_at=clock.now())
    progress.added += added and played
    progress.known += not added
    progress.snapshot = writer.snapshot or progress.snapshot


class _Writer:
    """Records actions through the one write path, each at its own time but never in the future."""

    def __init__(self, key: str, before: Snapshot) -> None:
        self.key, self.before = key, before
        self.earliest = 1
        self.snapshot: Snapshot | None = None

    def act(self, sent: dict[str, Any], at: int | None) -> TableState:
        if at is not None:
            at = self.earliest = min(max(at, self.earliest), clock.now())
        self.snapshot = record(self.key, parse_action(sent | {"device": DEVICE}), at).snapshot
        return self.snapshot.state


def _go_on(replay: Replay, writer: _Writer, copy: _Copy) -> bool:
    """Nothing else has happened at the table, so its game takes up where it stopped."""
    state, latest = replay.state, writer.before.history.latest
    assert state.game is not None, "the table has a copy of this game"
    writer.earliest = state.game.dealt_at if copy.attempt or latest is None else latest.at
    if copy.attempt:
        for seat in replay.of.game.seats:
            replay.match(seat.player)
    playing = has_play(copy.missing)
    with replay.on_one_phone(copy.missing[0].at) if playing else nullcontext():
        replay.play(copy.missing, _suffix(copy.attempt))
    return playing


def _deal_afresh(replay: Replay, attempt: int) -> None:
    before = replay.state.model_copy(deep=True)
    if before.paused_at is not None:
        replay.do("resume", None)
    with replay.on_one_phone(replay.of.chapter.at):
        replay.deal(replay.of.chapter.id + _suffix(attempt) + ":deal")
        replay.play(replay.of.chapter.steps, _suffix(attempt))
    if not replay.at_home:
        _put_back(replay, before)


def _put_back(replay: Replay, before: TableState) -> None:
    """A game from elsewhere leaves the table's seating and house rules as it found them."""
    away = {player.id for player in before.players if player.sitting_out}
    for player in list(replay.state.players):
        if player.sitting_out != (player.id in away):
            replay.do("edit_player", None, player=player.id, sitting_out=player.id in away)
    if replay.state.game and replay.state.game.ending:
        replay.arrange(list(dict.fromkeys([*before.ring, *replay.state.ring])), None)
        was, now = DEFAULT_OPTIONS | before.options, DEFAULT_OPTIONS | replay.state.options
        if changed := {name: value for name, value in was.items() if value != now[name]}:
            replay.do("set_options", None, options=changed)


def _require_agreement(table: Snapshot, coming: PocketGame, progress: Progress) -> None:
    game, since = table.state.game, progress.since
    if game is None or progress.agreed == game.number:
        return
    clash = since is not None and _has_moved_on(
        table, since, lambda action_id: action_id.partition(":")[0] in coming.ids
    )
    if game.ending and not clash:
        return
    if game.ending:
        question = _("The table has moved on meanwhile. Add these games after its own?")
    elif clash:
        question = _(
            "The table has moved on meanwhile. Add these games after its own? "
            "Its game {number} then stays unfinished."
        )
    else:
        question = _(
            "Game {number} is still going at that table. Add these games now? "
            "It then stays unfinished."
        )
    raise MovedOnError(question.format(number=game.number), game.number)


def _suffix(attempt: int) -> str:
    """The game that was carried on keeps its ids, as a waiting tap may have arrived with one."""
    return f":{attempt}" if attempt else ""


def _carried_from(table: Snapshot, chapter: Chapter) -> Event | None:
    """The deal of the game that Pocket carried on from, if that was at this table."""
    if chapter.origin is None:
        return None
    _version, dealt, dealt_at = chapter.origin
    return Event.objects.filter(table=table.id, version=dealt, at=dealt_at).first()


def _copy_at(table: Snapshot, chapter: Chapter) -> _Copy | None:
    events = Event.objects.filter(table=table.id)
    deal, attempt = _carried_from(table, chapter), 0
    since = chapter.origin[0] if chapter.origin else 0
    while later := events.filter(action_id=f"{chapter.id}{_suffix(attempt + 1)}:deal").first():
        deal, since, attempt = later, later.version, attempt + 1
    if deal is None:
        return None

    ids = [step.id + _suffix(attempt) for step in chapter.steps]
    had: set[str | None] = set()
    for start in range(0, len(ids), _IDS_AT_ONCE):
        some = events.filter(action_id__in=ids[start : start + _IDS_AT_ONCE])
        had.update(some.values_list("action_id", flat=True))
    last = max((place for place, each in enumerate(ids, 1) if each in had), default=0)
    moved_on = _has_moved_on(table, since, had.__contains__)
    return _Copy(attempt, deal.game, since, chapter.steps[last:], moved_on)


def _has_moved_on(table: Snapshot, since: int, is_ours: Callable[[str], bool]) -> bool:
    later = Event.objects.filter(table=table.id, version__gt=since).order_by("version")
    # A table that has gone back to a backup lacks some of what Pocket started from.
    return table.version < since or any(
        not (is_ours(sent.get("id") or "") or _is_aside(sent))
        for sent in later.values_list("action", flat=True).iterator(_IDS_AT_ONCE)
    )


def _is_aside(sent: dict[str, Any]) -> bool:
    """Whether it is no part of play: a phone taking a seat, or our own setting up."""
    if sent.get("device") == DEVICE:
        return "id" not in sent
    return sent["type"] == "edit_player" and EditPlayer.model_validate(sent).is_claim
