import csv
import io
import json

import pytest

from companion.tables.scores import export
from tests.tables.playing import StoppedClock, StoredTable
from tests.tables.scores.season import stack_on_ben, win

pytestmark = pytest.mark.django_db


def rows(table, **dialect):
    text = b"".join(export.as_csv(table.snapshot)).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), **dialect))


def named(name):
    table = StoredTable(2)
    table.do("edit_player", player=1, name=name)
    win(table, 1)
    return table


def test_the_csv_has_a_row_for_each_player_in_each_game_that_is_done(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable(2)
    stack_on_ben(table)
    table.do("deal", game="siku")
    clock.wait(90)
    table.do("deal", force=True)
    assert b"".join(export.as_csv(table.snapshot)).decode().split("\r\n") == [
        "\ufeffgame,kind,dealt_utc,seconds,outcome,player,name,won,won_by,cards,knocked_out,"
        "knockouts_dealt,biggest_stack,life_savers,mercy_rejoins,matches,pairs",
        "1,siko,2027-01-15 08:00:00,0,won,1,Ana,1,last_standing,6,0,1,0,0,0,,",
        "1,siko,2027-01-15 08:00:00,0,won,2,Ben,0,,30,1,0,10,0,0,,",
        "2,siku,2027-01-15 08:00:00,,abandoned,1,Ana,0,,8,,,,,,0,0",
        "2,siku,2027-01-15 08:00:00,,abandoned,2,Ben,0,,7,,,,,,0,0",
        "",
    ]


@pytest.mark.parametrize("name", ["សុខា", "李明", "نور", "Zoë 🎉", 'Al, "Ace"', "Jo-Ann", "R2", "E"])
def test_a_name_comes_back_as_it_was_typed(name):
    assert rows(named(name))[1][6] == name


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(1)", "＝1", "007", "1/2", "TRUE"])
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert rows(named(name))[1][6] == f"'{name}"


@pytest.mark.parametrize("name", ["a;=1+1;", 'a;"=1+1";', "a; @b"])
def test_no_cell_is_a_formula_where_semicolons_separate(name):
    cells = [cell.lstrip(' "') for row in rows(named(name), delimiter=";") for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@"))]


def test_the_json_holds_players_results_and_the_whole_log_and_no_key(monkeypatch):
    monkeypatch.setattr(export, "EVENTS_PER_QUERY", 2)
    table = StoredTable(3)
    win(table, 2)
    table.do("remove_player", player=2)
    table.do("deal")
    table.do("undo")
    snapshot = table.snapshot
    text = b"".join(export.as_json(snapshot)).decode()
    found = json.loads(text)
    assert found["format"] == 1
    assert found["players"][-1] == {"id": 2, "name": "Ben", "left": True}
    assert [(each["number"], each["winner"]) for each in found["results"]] == [(1, 2)]
    assert [each["version"] for each in found["log"]] == [1, 2, 3, 4, 5]
    assert [each["version"] for each in found["log"] if each["undone"]] == [4]
    assert not any(secret in text for secret in (snapshot.key, snapshot.watch_key, snapshot.code))


def test_a_new_table_exports_headings_and_empty_lists():
    table = StoredTable(0)
    found = json.loads(b"".join(export.as_json(table.snapshot)))
    assert (len(rows(table)), found["results"], found["log"]) == (1, [], [])
