"""Checks and whole copies of SQLite databases."""

import sqlite3
from contextlib import closing
from enum import StrEnum
from pathlib import Path

from companion.tables.soundness import is_damage


class Fault(StrEnum):
    """What can be wrong with a file, in words that follow "The file is"."""

    MISSING = "missing"
    EMPTY = "empty"
    DAMAGED = "damaged"
    NOT_OURS = "not a database of Siko Companion"


def copy_into(source: Path, target: Path) -> None:
    """Make the database `target` hold what `source` holds, even while `target` is in use."""
    with closing(connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer)


def write_copy(database: sqlite3.Connection, target: Path) -> None:
    """Write one moment of `database` to an empty file.

    The copy never has a write-ahead log, which a network share could not keep.
    """
    database.execute("VACUUM INTO ?", [str(target)])


def fault(file: Path) -> Fault | None:
    """What is wrong with `file` as a store of tables, if anything.

    It reads every page. Being locked or unreadable is no fault of the file's, and raises.
    """
    if not file.exists():
        return Fault.MISSING
    # Asked first, since SQLite would take it for a new database and delete the log beside it.
    if not file.stat().st_size:
        return Fault.EMPTY
    try:
        with closing(connect(file)) as database:
            if _column(database, "PRAGMA integrity_check(1)") != ["ok"]:
                return Fault.DAMAGED
            tables = _column(database, "SELECT name FROM sqlite_master WHERE type = 'table'")
            if "tables_table" not in tables:
                return Fault.NOT_OURS
            return Fault.DAMAGED if any(_has_zeros(database, each) for each in tables) else None
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return Fault.DAMAGED
        raise


def activity(file: Path) -> tuple[int, ...]:
    """The number of tables in `file`, then figures that change whenever anything happens."""
    with closing(connect(file)) as database:
        figures = "count(*), total(version), total(active_at)"
        return tuple(map(int, database.execute(f"SELECT {figures} FROM tables_table").fetchone()))


def move(file: Path, target: Path) -> None:
    """Rename a database together with the files that SQLite keeps beside it."""
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{suffix}")).exists():
            part.replace(f"{target}{suffix}")


def connect(file: Path) -> sqlite3.Connection:
    """Open a database that exists. By its path, since SQLite's URIs cannot name a network share."""
    file.stat()
    return sqlite3.connect(file)


def _has_zeros(database: sqlite3.Connection, table: str) -> bool:
    """SQLite's own check does not notice when the last page of a long value has been zeroed."""
    texts = "SELECT name FROM pragma_table_info(?) WHERE lower(type) = 'text'"
    blank = [f"instr(CAST(\"{name}\" AS BLOB), x'00')" for name in _column(database, texts, table)]
    return bool(blank and _column(database, f'SELECT 1 FROM "{table}" WHERE {" OR ".join(blank)}'))


def _column(database: sqlite3.Connection, sql: str, *values: str) -> list[str]:
    return [row[0] for row in database.execute(sql, values).fetchall()]
