"""The one way in which anything happens at a table."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.db import IntegrityError, transaction

from companion.games.actions import ANYTHING, TURN, Action
from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence, to_data
from companion.games.sentences import gettext_noop as _
from companion.tables import (
    arriving,
    clock,
    echoes,
    limits,
    rewinding,
    roster,
    rows,
    store,
    transitions,
)
from companion.tables.actions import (
    AddResult,
    AmendResult,
    EditPlayer,
    EndNight,
    Join,
    MergePlayers,
    Redo,
    Undo,
)
from companion.tables.change import Change
from companion.tables.errors import MalformedError
from companion.tables.history import EventSummary
from companion.tables.models import Event, Table
from companion.tables.scores import amending, archive, crowning, filing, merging
from companion.tables.state import DealtGame, Step, TableState
from companion.tables.store import Snapshot

Perform = Callable[[int, Change, Any], Happened]
"""Applies an action to the table with that id, whose records it may read and write."""

_ON_RECORDS: dict[type[Action], Perform] = {
    AmendResult: amending.amend,
    AddResult: filing.add_result,
    MergePlayers: merging.merge_players,
}


@dataclass(frozen=True)
class Recorded:
    snapshot: Snapshot
    changed: bool
    """False when the table already had an action with this id."""


def record(key: str, action: Action, perform: Perform | None = None) -> Recorded:
    """Store `action` and the state that it leads to, or raise and change nothing.

    When this returns, the transaction has been committed. `perform` is for an action that was
    prepared beforehand, because that takes too long to keep other tables waiting.
    """
    table = None
    try:
        with transaction.atomic():
            table = store.lock(key)
            return Recorded(_apply_and_save(table, action, perform), changed=True)
    except (RefusalError, MalformedError, IntegrityError):
        # A repeat is either refused or stopped by the unique index on ids, and rolled back. Repeats
        # are rare, so looking for one only now spares every other tap a query.
        if table and action.id and rows.has_action(table.pk, action.id):
            return Recorded(store.load(key), changed=False)
        raise


def _apply_and_save(table: Table, action: Action, perform: Perform | None) -> Snapshot:
    snapshot = Snapshot.of(table)
    game = snapshot.state.game
    if isinstance(action, Join):
        action = arriving.settle(snapshot.state, action)
    _check_allowed(snapshot, action)

    change = Change(snapshot.state, snapshot.history, table.version + 1, clock.now())
    counts_before = dict(game.counts) if game else {}
    leavers_before, night_ended = set(snapshot.state.leavers), arriving.night_ends(snapshot.state)
    if isinstance(action, EditPlayer) and action.is_claim:
        happened, summary = _claim(change, action)
    elif isinstance(action, EndNight):  # No step either, so Undo still takes back the last win.
        happened = crowning.end_night(snapshot, change)
        summary = EventSummary(action=action.as_sent())
    else:
        happened, summary = _step(table.pk, change, action, perform)
    change.history.note_id(action)
    if isinstance(action, EditPlayer | MergePlayers | Undo | Redo):
        _update_own_counts(change)
    if _number(game) != _number(change.state.game):
        counts_before = {}
        if game and game.number < _number(change.state.game):
            archive.close(table.pk, game, change.state)
            rewinding.forget_games_before(table.pk, change, game)
        elif not game:  # Games may have been filed before the first deal, tonight.
            archive.count_wins(table.pk, change.state)
    elif change.state.game and change.state.game.touched_at >= night_ended:  # It is played on.
        archive.count_wins(table.pk, change.state)
    if leavers_before - change.state.leavers.keys():  # Somebody has come back.
        archive.count_wins(table.pk, change.state)
    _save(table, change, happened, summary, counts_before)
    return replace(snapshot, version=change.version, state=change.state)


def _check_allowed(snapshot: Snapshot, action: Action) -> None:
    if version := snapshot.history.stale_since(action):
        if isinstance(action, EditPlayer):
            raise RefusalError("stale", Sentence(_("Someone has just taken that seat.")))
        text = Event.objects.values_list("text", flat=True).get(table=snapshot.id, version=version)
        raise RefusalError("stale", Sentence(_("Another phone got there first. {text}"), text=text))
    if snapshot.version >= limits.EVENTS:
        message = _("This table has recorded its limit of {most} actions. Start a new one.")
        raise RefusalError("table_full", Sentence(message, most=limits.EVENTS))


def _claim(change: Change, action: EditPlayer) -> tuple[Happened, EventSummary]:
    """Who sits where is logged, but is no part of the play that Undo and Redo step through."""
    happened = roster.edit_player(change, action)
    change.history.note_change(action.changes(), change.version, action.device)
    echoes.update(change, action, None, None)
    return happened, EventSummary(action=action.as_sent())


def _step(
    table: int, change: Change, action: Action, perform: Perform | None
) -> tuple[Happened, EventSummary]:
    """Apply an action that Undo can take back, or an Undo or a Redo."""
    focus, history = _focus(change.state), change.history
    history.crowning = None
    if isinstance(action, Undo | Redo):
        rewind = rewinding.undo if isinstance(action, Undo) else rewinding.redo
        step, happened = rewind(table, change)
        amending.rewind(table, change, step, undone=isinstance(action, Undo))
        history.latest = EventSummary(
            text_data=to_data(happened.text),
            action=action.as_sent(),
            rule=happened.rule,
            at=change.now,
        )
    else:
        if perform := perform or _ON_RECORDS.get(type(action)):
            happened = perform(table, change, action)
        else:
            happened = transitions.advance(change, action)
        history.redo = []
        history.latest = change.state.step = step = Step(
            text_data=to_data(happened.text),
            action=action.as_sent(),
            rule=happened.rule,
            at=change.now,
            version=change.version,
            label_data=to_data(happened.label),
            player=happened.player,
            changes=sorted(action.changes()),
            replaced=change.replaced,
            replaced_date=change.replaced_date,
        )
    changed = {ANYTHING, *step.changes}
    if _focus(change.state) != focus:
        changed.add(TURN)
    history.note_change(changed, change.version, action.device)
    echoes.update(change, action, step, history.latest.text_data)
    return happened, history.latest


def _update_own_counts(change: Change) -> None:
    """Tell the game who keeps their own count. A state that Undo puts back may be out of date."""
    if game := change.state.game:
        game.rules.own_counts_changed(game.state, change.state.context(game.rules, change.now))


def _focus(state: TableState) -> Hashable:
    """What a move depends on, such as whose turn it is."""
    return state.game and state.game.rules.focus(state.game.state)


def _number(game: DealtGame | None) -> int:
    return game.number if game else 0


def _guessed(state: TableState) -> list[int] | None:
    if state.game is None:
        return None
    rules = state.game.rules
    return rules.guessed(state.game.state, rules.options(state.options)) or None


def _save(
    table: Table,
    change: Change,
    happened: Happened,
    summary: EventSummary,
    counts_before: Mapping[int, int | None],
) -> None:
    state, history = change.state, change.history
    counts = state.game.counts if state.game else {}
    event = Event(
        table_id=table.pk,
        version=change.version,
        at=change.now,
        action_id=summary.action.get("id"),
        action=summary.action,
        text=happened.text,
        rule=happened.rule or "",
        why=happened.why.as_stored(),
        game=state.game_number,
        counts=[[player, counts_before.get(player), cards] for player, cards in counts.items()],
        guessed=_guessed(state),
        options=state.options,
        moments=change.moments,
        before=table.state,
    )
    # The latest event is usually the state's step, and need not be stored twice.
    in_the_state = {"latest"} if history.latest is state.step else None
    rows.append(
        event, state=state.as_stored(), history=history.model_dump_json(exclude=in_the_state)
    )
