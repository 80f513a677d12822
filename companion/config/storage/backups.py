"""Backups. One is always a SQLite file, so it also carries tables to and from PostgreSQL."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model

from companion.config.storage import schema, sqlite

SCRATCH_PREFIX = ".backup-"
_BATCH = 500


def back_up(target: Path) -> None:
    """Write the tables of one moment to `target`, which appears whole and sound or not at all."""
    with verified(target) as draft:
        if file := live_file():
            # The source is checked too, because copying may smooth damage over by dropping rows.
            _refuse_fault(file, sqlite.fault(file), "Nothing was backed up. ")
            with closing(sqlite.connect(file)) as database:
                sqlite.write_copy(database, draft)
        else:
            schema.Schema().require_current()
            with _opened(draft) as alias, transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                _copy_rows(DEFAULT_DB_ALIAS, alias)


@contextmanager
def verified(target: Path) -> Iterator[Path]:
    """An empty file to write a backup to. It replaces `target` once it is on disk and checked."""
    # Beside the target, so that the last step is a rename.
    with TemporaryDirectory(dir=target.parent, prefix=SCRATCH_PREFIX) as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)  # It holds every table's key.
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if fault := sqlite.fault(draft):
            raise CommandError(f"The copy came out {fault}, so {target} was left as it was.")
        draft.replace(target)


def set_aside(reason: str) -> Path:
    """Back up into the data folder under a new name, and return it."""
    target = _aside(reason)
    back_up(target)
    return target


def restore(source: Path) -> Path | None:
    """Put the backup's tables in place of all others. Return where any of those went."""
    with TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        # Checked and migrated as a copy, so the backup stays as it is and a bad one costs nothing.
        draft = Path(scratch, "draft")
        shutil.copyfile(source, draft)
        if (log := Path(f"{source}-wal")).exists():  # A data folder's own file, not a backup.
            shutil.copyfile(log, f"{draft}-wal")
        if sqlite.fault(draft):
            raise CommandError(f"{source} is not a backup of Siko Companion, or it is damaged.")
        with _opened(draft) as alias, schema.locked():
            file = live_file()
            return _restore_sqlite(draft, file) if file else _restore_postgresql(alias)


def live_file() -> Path | None:
    """The SQLite file in use; None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def daily_folder() -> Path:
    return Path(settings.DATA_DIR, "daily")


def dailies() -> list[Path]:
    """The backups that `serve` has kept, oldest first."""
    return sorted(daily_folder().glob("????-??-??.sqlite3"))


def require_data() -> None:
    """Raise `CommandError` if no server has used the data folder: it is likely the wrong one."""
    if (file := live_file()) and not (file.exists() and file.stat().st_size):
        require_sound()
        raise CommandError(
            f"There is no data in {settings.DATA_DIR}. Set COMPANION_DATA_DIR as it is for serve."
        )


def require_sound() -> None:
    """Raise `CommandError` if the SQLite file is damaged, or is gone from a folder in use."""
    if file := live_file():
        fault = sqlite.fault(file)
        if _in_use().exists() or fault not in (sqlite.Fault.MISSING, sqlite.Fault.NOT_OURS):
            _refuse_fault(file, fault)


def note_in_use() -> None:
    """From now on, a missing SQLite file is a loss and not a first start."""
    if live_file():
        _in_use().touch()


def _in_use() -> Path:
    return Path(settings.DATA_DIR, "in-use")


def _refuse_fault(file: Path, fault: sqlite.Fault | None, outcome: str = "") -> None:
    if fault:
        newest = next(reversed(dailies()), "FILE")
        raise CommandError(
            f"{file} is {fault}. {outcome}To go back to a backup, run: siko-companion restore "
            f"{newest} (or, to start again with no tables, rename the folder {file.parent})."
        )


def _restore_sqlite(draft: Path, file: Path) -> Path | None:
    kept: Path | None
    if sqlite.fault(file):
        # Even with the file missing: a log left beside it may hold the latest taps.
        sqlite.move(file, aside := _aside("damaged"))
        kept = aside if aside.exists() else None
    else:
        kept = set_aside("before-restore")
    sqlite.copy_into(draft, file)
    return kept


def _restore_postgresql(alias: str) -> Path | None:
    was_empty = schema.Schema().is_empty
    _migrate(DEFAULT_DB_ALIAS, "The stored data")
    kept = None if was_empty else set_aside("before-restore")
    names = [model._meta.db_table for model in _models()]
    with transaction.atomic(), connection.cursor() as cursor:
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), names))
        _copy_rows(alias, DEFAULT_DB_ALIAS)
        for statement in connection.ops.sequence_reset_sql(no_style(), _models()):
            cursor.execute(statement)
    return kept


@contextmanager
def _opened(file: Path) -> Iterator[str]:
    """The alias under which Django reaches `file`, migrated to this release."""
    alias = str(file)
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file), "OPTIONS": {}}
    connections.settings[alias] = {**connection.settings_dict, **config}
    try:
        _migrate(alias, "The backup")
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]
        del connections.settings[alias]


def _migrate(alias: str, subject: str) -> None:
    schema.Schema(alias).refuse_if_newer(subject)
    # Django's own command: ours would wait for the lock that the caller may hold.
    call_command(migrate.Command(), database=alias, verbosity=0)


def _copy_rows(source: str, target: str) -> None:
    # One transaction, at whose end the foreign keys are checked, so any order of models will do.
    with transaction.atomic(using=target):
        for model in _models():
            rows = model._base_manager.using(source).iterator(_BATCH)
            while batch := list(islice(rows, _BATCH)):
                model._base_manager.using(target).bulk_create(batch)


def _models() -> list[type[Model]]:
    return apps.get_models(include_auto_created=True)


def _aside(reason: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    stem = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{reason}"
    names = (folder / f"{stem}{f'-{number}' if number else ''}.sqlite3" for number in count())
    return next(name for name in names if not name.exists())
