"""Files as people save them and drop them, and files that are damaged."""

import json

import pytest

from companion.pocket import reading
from companion.tables.models import Table
from companion.web.security.sizes import MAX_POCKET_BYTES
from tests.pocket import released
from tests.pocket.books import Book, all_but_the_records, wins
from tests.tables.importing.test_reading import FIRST_RELEASE, exported, imported
from tests.tables.playing import StoredTable
from tests.tables.scores.season import win

pytestmark = pytest.mark.usefixtures("add")


def two_games(change=id):
    file = Book("Ana", "Ben", hand_size=5).won_by(1).do("deal").won_by(2).file
    change(file)
    return file


def last_step(**fields):
    return lambda file: file["chapters"][-1]["steps"][-1].update(fields)


def a_game_twice(file):
    file["chapters"].append(file["chapters"][-1])


def to_import(client, sent):
    return client.post("/api/tables/import", sent, content_type="application/json")


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (lambda: json.dumps(two_games())[:-40], "cut short"),
        (lambda: two_games(lambda file: file.update(format=reading.FORMAT + 1)), "newer Pocket"),
        (lambda: released.saved("own") | {"chapters": [{"start": 1}]}, "damaged at “chapters.0"),
        (lambda: two_games(last_step(at="noon")), "damaged at “chapters.2.steps.0.at”"),
        (lambda: two_games(last_step(player=9)), "Game 2 in that file"),
        (lambda: two_games(last_step(cards=400)), "Game 2 in that file"),
        (lambda: two_games(last_step(type="undo")), "Game 2 in that file"),
        (lambda: two_games(a_game_twice), "a tap twice"),
    ],
)
def test_a_damaged_file_says_why_and_changes_nothing(add, client, sent, cause):
    table = StoredTable(2)
    for refused in (add(table, sent()), to_import(client, sent())):
        assert refused.status_code == 400
        assert cause in refused.json()["error"]["message"]
    assert (table.json["version"], Table.objects.count()) == (0, 1)


@pytest.mark.parametrize("sent", [b"", b"\xff\xfe", b'{"games": []}'])
def test_another_kind_of_file_is_named_as_such(add, sent):
    assert "not a file from Pocket" in add(StoredTable(2), sent).json()["error"]["message"]


def test_a_file_past_a_limit_says_which(add, client, monkeypatch):
    table = StoredTable(2)
    refused = to_import(client, two_games() | {"padding": " " * MAX_POCKET_BYTES})
    assert (refused.status_code, "5 MB" in refused.json()["error"]["message"]) == (413, True)
    monkeypatch.setattr(reading, "MOST_GAMES", 2)
    assert "more than 2 games" in add(table, two_games()).json()["error"]["message"]
    assert table.json["version"] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_that_an_editor_saved_again_reads_the_same(add, encoding):
    text = json.dumps(two_games(), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert add(StoredTable(2), text.encode(encoding)).json()["added"] == 2


def test_pockets_file_on_the_home_pages_import_makes_a_table(client):
    made = to_import(client, json.dumps(two_games()).encode("utf-8-sig"))
    table = made.json()
    assert (made.status_code, table["notice"]) == (201, "2 games were added.")
    assert [(each["name"], each["wins"]) for each in table["players"]] == [("Ana", 1), ("Ben", 1)]
    assert (table["options"]["hand_size"], table["options"]["tracking"]) == (5, "counts")


def test_a_tables_export_on_pockets_import_adds_its_games_once(add):
    source, table = StoredTable(3), StoredTable(2)
    win(source, 3)
    win(source, 1, "siku")
    before = all_but_the_records(table)
    assert [add(table, exported(source)).json()["added"] for _time in range(2)] == [2, 0]
    assert (wins(table), all_but_the_records(table)) == ({"Ana": 1, "Ben": 0, "Cy": 1}, before)
    assert add(source, exported(table)).json()["added"] == 0


def test_namesakes_in_an_export_keep_their_own_wins(add):
    source = StoredTable(2)
    for _namesake in range(2):
        source.do("add_player", name="Sam")
    source.do("edit_player", player=3, sitting_out=True)
    table = imported(exported(source))
    win(source, 4)
    add(table, exported(source))
    assert wins(table) == {"Ana": 0, "Ben": 0, "Sam": 0, "Sam (2)": 1}


def test_a_game_that_was_finished_at_a_copy_of_the_table_is_offered_to_it(add):
    table = StoredTable(2)
    table.do("deal")
    copy = imported(exported(table))
    copy.do("set_count", player=2, cards=0)
    assert add(table, exported(copy)).status_code == 409
    assert add(table, exported(copy), "?agreed=1").json()["added"] == 1


def test_players_with_no_names_keep_their_seats_and_wins_at_a_new_table(client):
    book = Book().do("deal", seats=3).won_by(2).do("remove_player", player=2).do("deal").won_by(3)
    players = to_import(client, book.file).json()["players"]
    assert [(each["name"], each["wins"]) for each in players] == [("Player 1", 0), ("Player 3", 1)]


def test_the_first_releases_export_says_that_it_lacks_the_house_rules(add, client):
    assert "house rules" in to_import(client, FIRST_RELEASE).json()["notice"]
    assert "notice" not in to_import(client, exported(StoredTable(2))).json()
    assert add(StoredTable(2), FIRST_RELEASE).json()["added"] == 3
