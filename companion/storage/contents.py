"""What a SQLite file of any release holds, read without migrating it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from companion.storage import sqlite
from companion.tables.store import UNFINISHED

_GAMES = f"""
    SELECT count(*), total(max(
        coalesce(json_extract(state, '$.game.number'), 0),
        coalesce(json_extract(state, '$.last_filed'), json_extract(state, '$.imported_games'), 0)
    )) FROM tables_table WHERE active_at != {UNFINISHED}
"""
# After a restore a table reaches the same versions by other taps, which their times tell apart.
_LOST = f"""
    SELECT total(version + 1) FROM main.tables_table AS old
    WHERE active_at != {UNFINISHED} AND NOT EXISTS (
        SELECT 1 FROM later.tables_table AS new
        WHERE new.id = old.id AND new.created_at = old.created_at AND new.active_at != {UNFINISHED}
        AND new.version >= old.version
        AND (SELECT at FROM main.tables_event WHERE table_id = old.id AND version = old.version)
        IS (SELECT at FROM later.tables_event WHERE table_id = old.id AND version = old.version)
    )
"""


class StoredTable(NamedTuple):
    id: int
    created_at: int
    """With `id`, which a restore frees for another table, this says which table it is."""
    key: str
    watch_key: str
    code: str
    version: int
    active_at: int
    key_changes: int = 0


def tables(file: Path) -> Iterator[StoredTable]:
    """One at a time, so that a damaged file gives those that lie before the damage."""
    with closing(sqlite.connect(file)) as database:
        columns = database.execute("SELECT name FROM pragma_table_info('tables_table')").fetchall()
        wanted = StoredTable._fields if ("key_changes",) in columns else StoredTable._fields[:-1]
        query = f"SELECT {', '.join(wanted)} FROM tables_table WHERE active_at != ? ORDER BY id"
        for row in database.execute(query, [UNFINISHED]):
            yield StoredTable(*row)


def tables_and_games(file: Path) -> tuple[int, int]:
    with closing(sqlite.connect(file)) as database:
        count, games = database.execute(_GAMES).fetchone()
    return count, int(games)


def lost(earlier: Path, later: Path) -> float:
    """The size, in actions, of the tables that `earlier` holds and `later` does not continue.

    It is endless if either cannot be read, since anything may then be lost.
    """
    try:
        with closing(sqlite.connect(earlier)) as database:
            database.execute("ATTACH ? AS later", [str(sqlite.existing(later))])
            return float(database.execute(_LOST).fetchone()[0])
    except sqlite3.DatabaseError:
        return float("inf")
