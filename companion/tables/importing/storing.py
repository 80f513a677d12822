"""Stores a checked import in several short writes. Nobody can reach it until the last."""

from collections.abc import Iterator

from django.db import transaction

from companion.tables import clock, rows, store
from companion.tables.actions import NewTable
from companion.tables.importing.reading import Batch, Checked
from companion.tables.models import Event, PastGame, Table
from companion.tables.scores import archive
from companion.tables.store import Snapshot


def begin() -> Snapshot:
    """An empty table whose keys nobody knows yet."""
    with transaction.atomic():
        return store.load(store.hide(store.create(NewTable()).key))


def add_next(table: Snapshot, batches: Iterator[Batch]) -> bool:
    """Store one more batch. False if there was none."""
    model, batch = next(batches, (PastGame, []))
    if model is Event:
        rows.add_events(table.id, batch)
    else:
        rows.add_games(table.id, batch)
    return bool(batch)


def finish(table: Snapshot, checked: Checked) -> Snapshot:
    archive.count_wins(table.id, checked.state)
    Table.objects.filter(pk=table.id).update(
        version=checked.version,
        state=checked.state.as_stored(),
        history=checked.history.model_dump_json(),
        active_at=clock.now(),
    )
    return store.load(table.key)
