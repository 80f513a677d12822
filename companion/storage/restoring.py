"""Putting a backup in place of the present tables, which keep their present keys."""

import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, transaction

from companion.storage import backups, contents, copying, kept, live, schema, sqlite, thinning
from companion.storage.contents import StoredTable
from companion.storage.kept import Reason
from companion.tables import keys
from companion.tables.models import Table


@dataclass
class Restored:
    set_aside: Path | None
    """Where the tables that were here have gone."""
    with_later_keys: int = 0
    """How many tables have had new keys since the backup, and keep them."""
    unconfirmed: int = 0
    """How many tables' present keys could not be read."""


def restore(source: Path) -> Restored:
    folder = kept.folders().set_aside
    folder.mkdir(mode=0o700, exist_ok=True)
    with (
        schema.locked(),
        kept.lock(),
        TemporaryDirectory(dir=folder, prefix=thinning.SCRATCH_PREFIX) as scratch,
    ):
        # Checked and migrated as a copy, so the backup stays as it is and a bad one costs nothing.
        shutil.copyfile(source, draft := Path(scratch, "draft"))
        if (log := Path(f"{source}-wal")).exists():  # A data folder's own file, not a backup.
            shutil.copyfile(log, f"{draft}-wal")
        if sqlite.fault(draft):
            raise CommandError(f"{source} is not a backup of Siko Companion, or it is damaged.")
        with copying.opened(draft) as alias:
            restored = Restored(_set_aside())
            _give_latest_keys(draft, alias, restored)
            if file := live.file():
                sqlite.copy_into(draft, file)
            else:
                copying.into_postgresql(alias)
    return restored


def _set_aside() -> Path | None:
    if not (file := live.file()):
        was_empty = schema.Schema().is_empty
        copying.migrate(DEFAULT_DB_ALIAS, "The stored data")
        return None if was_empty else backups.back_up(Reason.RESTORE)
    if not sqlite.fault(file):
        return backups.back_up(Reason.RESTORE)
    # Even with the file missing: a log left beside it may hold the latest taps.
    sqlite.move(file, aside := kept.new_file(Reason.DAMAGED))
    return aside if aside.exists() else None


def _give_latest_keys(draft: Path, alias: str, restored: Restored) -> None:
    """Each table takes the latest keys that the present tables or any kept backup have for it."""
    earlier = [_readable(backup.file) for backup in kept.backups()]
    # Read last, and from the database itself if it is there, since a server may be running.
    file = live.file()
    latest_copy = file if file and file.exists() else restored.set_aside
    present = _readable(latest_copy) if latest_copy else {}
    with transaction.atomic(using=alias):
        for identity, own in _readable(draft).items():
            known = [own, *(each[identity] for each in [*earlier, present] if identity in each)]
            # Earlier releases did not count changes of keys, but each change was activity.
            latest = max(reversed(known), key=lambda each: (each.key_changes, each.active_at))
            restored.unconfirmed += identity not in present
            if latest.key != own.key:
                restored.with_later_keys += identity in present
                _set_keys(alias, latest)


def _readable(file: Path) -> dict[tuple[int, int], StoredTable]:
    """By what tells one table from another. Of a damaged file, as many as can still be read."""
    found = {}
    with suppress(sqlite3.DatabaseError):
        for table in contents.tables(file):
            if keys.is_key(str(table.key)) and keys.is_key(str(table.watch_key)):
                found[table.id, table.created_at] = table
    return found


def _set_keys(alias: str, table: StoredTable) -> None:
    tables = Table.objects.using(alias)
    # Codes are short enough to be drawn twice, so another table may have had this one back then.
    tables.filter(code=table.code).update(code=keys.new_code())
    tables.filter(pk=table.id).update(
        key=table.key, watch_key=table.watch_key, code=table.code, key_changes=table.key_changes
    )
