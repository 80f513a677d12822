"""Keys, watch keys and typed codes."""

import pytest

from companion.tables import keys, store
from companion.tables.errors import NoTableError, WatchOnlyError
from companion.tables.models import Event
from companion.tables.public import table_json
from companion.tables.record import record
from companion.tables.requests import parse_action
from tests.tables.playing import StoredTable

DAY = 24 * 60 * 60


def test_the_watch_key_reads_and_shows_neither_key_nor_code(table, time):
    own = table.snapshot
    watched = store.load(own.watch_key)
    shown = table_json(watched, time.now, watching=watched.watching)
    assert shown == {key: value for key, value in table.json.items() if key not in ("key", "code")}


def test_the_watch_key_changes_nothing(table):
    before = table.snapshot
    for change in (
        store.rekey,
        store.delete,
        lambda key: record(key, parse_action({"type": "deal"})),
    ):
        with pytest.raises(WatchOnlyError):
            change(before.watch_key)
    assert table.snapshot == before


@pytest.mark.parametrize("key", ["", "x" * 22, "\x00" * 22, "é" * 22], ids=ascii)
def test_an_unknown_key_has_no_table(table, key):
    with pytest.raises(NoTableError):
        store.load(key)


def test_a_code_is_read_whatever_its_case_spaces_and_hyphens(table):
    code = table.snapshot.code
    assert store.key_for_code(f" {code[:3].lower()} - {code[3:]} ") == table.key
    assert keys.read_code("ｋｑ７–ｍｘｐ") == "KQ7MXP"
    assert keys.read_code("kq٧ m៣۹") == keys.read_code("\u200fḰQ7-M39") == "KQ7M39"
    assert keys.read_code("KQ7MX") is None


def test_a_code_lapses_a_day_after_the_last_action_and_the_key_does_not(table, time):
    code = table.snapshot.code
    time.wait(DAY - 1)
    table.do("deal")
    time.wait(DAY - 1)
    assert store.key_for_code(code) == table.key
    time.wait(1)
    with pytest.raises(NoTableError, match="lapses"):
        store.key_for_code(code)
    table.do("draw")
    assert store.key_for_code(code) == table.key


def test_new_keys_end_the_old_ones_and_leave_the_game(dealt):
    old = dealt.snapshot
    new = store.rekey(old.key)
    assert (store.load(new.key).state, store.key_for_code(new.code)) == (old.state, new.key)
    assert store.versions_of([old.key, old.watch_key]) == {}
    assert store.versions_of([new.watch_key])[new.watch_key] == 1
    with pytest.raises(NoTableError):
        store.key_for_code(old.code)


def test_a_code_drawn_twice_is_drawn_again(db, monkeypatch):
    monkeypatch.setattr(keys, "new_code", iter(["CCCCCC", "CCCCCC", "DDDDDD"]).__next__)
    assert [StoredTable().snapshot.code for _ in range(2)] == ["CCCCCC", "DDDDDD"]


def test_deleting_a_table_takes_its_log_and_leaves_other_tables(dealt):
    other = StoredTable()
    other.do("deal")
    store.delete(dealt.key)
    with pytest.raises(NoTableError):
        store.load(dealt.key)
    assert [event.table_id for event in Event.objects.all()] == [other.snapshot.id]


def test_a_request_for_new_keys_can_be_repeated_on_a_process_with_another_secret(table, settings):
    first = store.rekey(table.key, "a-secret-random-id")
    settings.SECRET_KEY = "another" * 8
    assert store.rekey(table.key, "a-secret-random-id") == first
