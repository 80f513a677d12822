"""The statements that every tap runs, as SQL.

The ORM would compose them afresh each time: docs/architecture.md has what that costs. The columns
still come from the models, and tests/tables/test_rows.py holds the results to the ORM's. Everything
rarer uses the ORM.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import JSONField

from companion.tables.fields import SentenceField
from companion.tables.models import Event, PastGame, Table


def _slots(values: Sequence[object]) -> str:
    return ", ".join(["%s"] * len(values))


def _columns(fields: Sequence[Any]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


_TABLES, _EVENTS, _GAMES = Table._meta.db_table, Event._meta.db_table, PastGame._meta.db_table
_TABLE_FIELDS = [field.attname for field in Table._meta.concrete_fields]
_EVENT_FIELDS = [field for field in Event._meta.concrete_fields if not field.primary_key]
_FIND = (
    f"SELECT {_columns(Table._meta.concrete_fields)} FROM {_TABLES} "
    'WHERE "key" = %s OR watch_key = %s'
)
_INSERT = f"INSERT INTO {_EVENTS} ({_columns(_EVENT_FIELDS)}) VALUES ({_slots(_EVENT_FIELDS)})"
_GAME_FIELDS = [field for field in PastGame._meta.concrete_fields if not field.primary_key]
_INSERT_GAME = f"INSERT INTO {_GAMES} ({_columns(_GAME_FIELDS)}) VALUES ({_slots(_GAME_FIELDS)})"
_UPDATE = (
    f"UPDATE {_TABLES} SET version = %s, active_at = %s, state = %s, history = %s WHERE id = %s"
)


def find_table(key: str, *, lock: bool) -> Table | None:
    """The table with this key or watch key; with `lock`, held until the transaction ends."""
    # SQLite has no row locks, and needs none: its transactions begin by taking the write lock.
    locking = lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    found = _fetch(f"{_FIND} FOR UPDATE" if locking else _FIND, [key, key])
    return Table.from_db(DEFAULT_DB_ALIAS, _TABLE_FIELDS, found[0]) if found else None


def has_action(table_id: int, action_id: str) -> bool:
    return Event.objects.filter(table=table_id, action_id=action_id).exists()


def append(event: Event, *, state: str, history: str) -> None:
    """Insert `event`, and bring its table to that version with the state that it led to."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(_INSERT, _event_values(vars(event), database))
        cursor.execute(_UPDATE, [event.version, event.at, state, history, event.table_id])


def add_events(table_id: int, events: list[dict[str, Any]]) -> None:
    """Insert many events, given by their columns. Every tap waits meanwhile, so it is SQL too."""
    database = connections[DEFAULT_DB_ALIAS]
    values = [_event_values(columns | {"table_id": table_id}, database) for columns in events]
    with transaction.atomic(), database.cursor() as cursor:
        cursor.executemany(_INSERT, values)


def add_games(table_id: int, games: list[dict[str, Any]]) -> None:
    """The same for past games."""
    whole = ({"table_id": table_id, "moments": None} | columns for columns in games)
    values = [[columns[field.attname] for field in _GAME_FIELDS] for columns in whole]
    with transaction.atomic(), connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.executemany(_INSERT_GAME, values)


def _event_values(columns: dict[str, Any], database: Any) -> list[Any]:
    values = [columns[field.attname] for field in _EVENT_FIELDS]
    for place, field in enumerate(_EVENT_FIELDS):
        if isinstance(field, JSONField | SentenceField):  # The driver takes the rest as they are.
            values[place] = field.get_db_prep_save(values[place], database)
    return values


def _fetch(sql: str, values: Sequence[Any]) -> list[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())
