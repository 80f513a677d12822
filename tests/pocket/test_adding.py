"""Add to a table: nothing is lost, nothing counts twice, and nothing else changes."""

import json

import pytest

from companion.pocket import planning
from companion.tables import limits
from companion.tables.models import Event, PastGame
from companion.tables.scores import archive, standings
from companion.web.scores import display
from tests.pocket import released
from tests.pocket.books import Book, all_but_the_records, wins
from tests.pocket.evenings import START, Evening
from tests.tables.importing.test_reading import exported, imported
from tests.tables.playing import StoredTable
from tests.tables.scores.season import all_time, counted, last_night, win

pytestmark = pytest.mark.usefixtures("add")

DAY = 86_400_000


def starting(at, *names):
    evening = Evening(0)
    evening.now = at
    return Book(*names, evening=evening)


def test_games_match_by_name_keep_their_dates_and_count_once(add):
    table = StoredTable(3)
    book = Book("zoe", " BEN", "Ana", mercy_seconds=60).won_by(2).do("deal")
    book.evening.now += 3 * DAY
    book.do("edit_player", player=1, name="Zoë").won_by(1).do("deal")

    assert add(table, book).json()["added"] == 2
    assert wins(table) == {"Ana": 0, "Ben": 1, "Cy": 0, "Zoë": 1}
    first, second = counted(table)
    assert (first.dealt_at, second.dealt_at) == (book.chapters[1]["at"], book.chapters[2]["at"])
    assert second.played_at == book.chapters[2]["steps"][-2]["at"] > START + 3 * DAY
    assert first.players == [4, 2, 1]
    assert [each["wins"] for each in table.json["players"]] == [0, 1, 0]

    assert "The table has these games already." in add(table, book).json()["message"]
    assert table.json["version"] == 1


@pytest.mark.parametrize("kind", ["siko", "siku"])
def test_a_live_table_keeps_its_seats_rules_notes_game_and_opener(add, kind):
    table = StoredTable(3, tracking="cards", notes="No peeking", out_at=30)
    win(table, 3, kind)
    table.do("deal")
    before = all_but_the_records(table)
    book = Book("Ana", "Ben", "Zoë", tracking="stacks", hand_size=5)
    book.do("remove_player", player=1).won_by(2).do("deal").do("stack", add=4)

    answer = add(table, book).json()
    assert (answer["added"], answer["handed_back"]) == (1, False)
    assert answer["message"] == (
        "1 game was added. New at this table: Zoë. The game that is still going stays in Pocket."
    )
    assert all_but_the_records(table) == before
    assert table.do("deal", force=True, winner=1)["game"]["number"] == 4


def test_a_record_has_its_figures_and_its_chart(add):
    table, book = StoredTable(2), Book("Ben", "Ana").do("stack", add=10).do("take", player=1)
    add(table, book.won_by(2))
    result = archive.find(table.snapshot, 1)
    assert (result.source, result.hands[0].tallies["biggest_stack"]) == ("pocket", 10)
    moments = archive.story_of(table.snapshot, result).moments
    assert [each.counts for each in moments] == [{1: 7, 2: 7}, {1: 7, 2: 17}, {1: 0, 2: 17}]
    copy = imported(exported(table))
    assert archive.story_of(copy.snapshot, archive.find(copy.snapshot, 1)).moments == moments
    assert add(copy, book).json()["added"] == 0


def test_only_an_empty_table_gives_seats_and_only_to_those_who_stayed(add):
    table = StoredTable(0)
    add(table, Book("Cy", "Ana", "Ben").won_by(2).do("remove_player", player=2).do("deal"))
    assert [each["name"] for each in table.json["players"]] == ["Cy", "Ben"]
    assert wins(table)["Ana"] == 1


def test_a_leaver_who_comes_back_is_one_person_and_two_namesakes_are_two(add):
    table = StoredTable(2)
    book = Book("Ana", "Sam", "Sam").won_by(1).do("remove_player", player=1)
    add(table, book.do("add_player", name="ana").do("deal").won_by(4).do("deal").won_by(3))
    assert [(game.winner, game.players) for game in counted(table)] == [
        (1, [3, 4, 1]),
        (1, [3, 4, 1]),
        (4, [3, 4, 1]),
    ]


def test_somebody_who_is_removed_and_dealt_back_in_has_one_seat_in_that_game(add):
    table, book = StoredTable(3), Book("Ana", "Ben", "Cy").do("remove_player", player=1)
    book.do("add_player", name="ana").do("deal_in", player=4, cards=3).won_by(4)
    add(table, book.do("deal").won_by(4))
    assert wins(table) == {"Ana": 2, "Ben": 0, "Cy": 0}


def test_somebody_who_was_renamed_at_the_table_is_known_by_their_earlier_games(add):
    table, book = StoredTable(2), Book("Ana", "Ben").won_by(2)
    add(table, book)
    table.do("edit_player", player=2, name="Benny")
    add(table, book.do("deal").won_by(2))
    assert wins(table) == {"Ana": 0, "Benny": 2}


def test_a_newcomer_is_not_said_to_have_left_until_they_have(add):
    table = StoredTable(2)
    add(table, Book("Ana", "Zoë").won_by(2))
    assert display.people_at(imported(exported(table)).snapshot.state)[3].name == "Zoë"
    table.do("add_player", name="Zoë", returning=True)
    table.do("remove_player", player=3)
    assert display.people_at(table.snapshot.state)[3].name == "Zoë (left)"


def test_one_undo_takes_them_all_back_and_they_can_be_added_again(add):
    table, book = StoredTable(2), Book("Ana", "Zoë").won_by(1).do("deal").won_by(2)
    add(table, book)
    table.do("undo")
    assert wins(table) == {"Ana": 0, "Ben": 0}
    assert table.do("redo")["players"][0]["wins"] == 1
    table.do("undo")
    win(table, 2)
    assert add(table, book).json()["added"] == 2
    assert wins(table) == {"Ana": 1, "Ben": 1, "Zoë": 1}


def test_an_earlier_night_leaves_tonight_the_streak_and_a_later_season_alone(add):
    table = StoredTable(3)
    table.do("start_season")
    for _game in range(2):
        win(table, 1)
    add(table, Book("Ana", "Ben", "Cy").won_by(3))
    win(table, 1)
    assert last_night(table)["siko"].games == 3
    assert [game.season for game in counted(table)] == [None, 1, 1, 1]
    ana = all_time(table)["siko"].records[1]
    assert (ana.played, ana.streak, ana.form) == (4, 3, [False, True, True, True])
    assert [each.wins_tonight for each in table.snapshot.state.players] == [2, 0, 0]


def test_games_that_are_added_after_their_season_closed_count_for_it(add, time):
    table = StoredTable(2)
    table.do("start_season")
    win(table, 1)
    book = starting(time.now + DAY, "Ana", "Ben").won_by(2).do("deal").won_by(2)
    time.wait(7 * 24 * 3600)
    table.do("close_season")
    add(table, book)
    assert standings.season_leaders(counted(table)) == {(1, "siko"): [2]}


def test_a_game_counts_for_whoever_was_named_or_was_left_alone_and_else_for_nobody(add):
    table = StoredTable(2)
    book = Book("Ana", "Ben").do("deal", force=True, winner=2).do("reverse").do("deal", force=True)
    add(table, book.do("remove_player", player=2))
    assert [(game.winner, game.won_by) for game in counted(table)] == [
        (2, "declared"),
        (1, "last_standing"),
    ]


def test_a_game_in_stacks_only_is_kept_without_counts(add):
    table = StoredTable(3, tracking="counts")
    book = Book("Ana", "Ben", "Cy", tracking="stacks").do("stack", add=10)
    book.do("take", player=2, tolerant=True).do("life_saver", player=2).do("knock_out", player=3)
    add(table, book.won_by(1))
    result = archive.find(table.snapshot, 1)
    assert (result.winner, [hand.cards for hand in result.hands]) == (1, [None] * 3)


def test_a_result_that_the_table_has_stands_and_is_named(add):
    table, book = StoredTable(2), Book("Ana", "Ben").won_by(1)
    add(table, book)
    table.do("amend_result", game=1, winner=2)
    for sent in (book.file, book.do("set_count", player=1, cards=2)):
        assert "keeps its own result: Ben won game 1." in add(table, sent).json()["message"]
    assert wins(table) == {"Ana": 0, "Ben": 1}


@pytest.mark.parametrize(("answer", "games"), [("?same=1", 1), ("?agreed=1", 2)])
def test_a_game_with_the_players_and_time_of_another_is_asked_about_once(add, answer, games):
    table = StoredTable(2)
    one, other = Book("Ana", "Ben").won_by(1), Book("ben", "ana").won_by(2)
    add(table, one)
    asked = add(table, other)
    assert (asked.status_code, asked.json()["overlaps"], table.json["version"]) == (409, [1], 1)
    assert asked.json()["question"].endswith("Ana won game 1. Is this the same game?")
    assert add(table, other, answer).status_code == add(table, other).status_code == 200
    assert wins(table) == {"Ana": games, "Ben": 0}


def test_so_is_one_in_which_nothing_was_tapped_but_its_winner(add):
    table = StoredTable(2)
    books = [starting(START + late, "Ana", "Ben") for late in (0, 4000)]
    answers = [add(table, book.do("deal", force=True, winner=2)) for book in books]
    assert [answer.status_code for answer in answers] == [200, 409]


def test_the_game_straight_after_a_quick_one_is_not(add):
    table, first = StoredTable(2), Book("Ana", "Ben").won_by(1)
    first.chapters[-1]["steps"][-1]["at"] = (dealt := first.chapters[-1]["at"]) + 1000
    second = Book("Ana", "Ben").won_by(1)
    second.chapters[-1]["at"] = dealt + 2000
    assert [add(table, book).json()["added"] for book in (first, second)] == [1, 1]


def test_one_game_at_the_table_is_the_copy_of_only_one(add):
    table, slow, quick = StoredTable(2), Book("Ana", "Ben"), Book("Ana", "Ben")
    slow.evening.now += 1_000_000
    quick.evening.now += 990_000
    add(table, slow.won_by(1))
    quick.won_by(1).do("deal")
    quick.chapters[-1]["at"] = counted(table)[0].played_at - 5000
    assert add(table, quick.won_by(2), "?same=1").json()["added"] == 1
    assert wins(table) == {"Ana": 1, "Ben": 1}


def test_a_full_table_takes_none_of_them(add, monkeypatch):
    monkeypatch.setattr(limits, "FILED_GAMES", 1)
    table = StoredTable(2)
    refused = add(table, Book("Ana", "Zoë").won_by(1).do("deal").won_by(2))
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "table_full")
    assert (wins(table), PastGame.objects.count()) == ({"Ana": 0, "Ben": 0}, 0)


def test_a_deal_while_the_games_are_prepared_loses_neither(add, monkeypatch):
    table, plan = StoredTable(2), planning.plan
    win(table, 1)

    def plan_then_deal(*given):
        monkeypatch.setattr(planning, "plan", plan)
        planned = plan(*given)
        win(table, 1)
        return planned

    monkeypatch.setattr(planning, "plan", plan_then_deal)
    add(table, Book("Ana", "Ben").won_by(2))
    assert [(game.number, game.winner) for game in counted(table)] == [(3, 2), (1, 1), (2, 1)]


def test_files_from_0_2_0_come_to_what_they_came_to_then(add):
    table = StoredTable(3)
    assert add(table, released.saved("own")).json()["added"] == 1
    first = archive.find(table.snapshot, 1)
    assert (first.winner, [hand.cards for hand in first.hands]) == (1, [0, 24, 25])
    assert add(table, released.saved("own")).json()["added"] == 0


def test_a_file_from_0_3_0_comes_to_what_it_came_to_then(add):
    table = StoredTable(0)
    assert add(table, json.loads(released.FILE_OF_0_3_0.read_bytes())).json()["added"] == 2
    assert wins(table) == {"Ana": 0, "Zoë": 1, "李 🎉": 1}
    tallies = archive.find(table.snapshot, 1).hands[1].tallies
    assert (tallies["biggest_stack"], tallies["life_savers"]) == (20, 1)


@pytest.mark.parametrize("voided", [False, True])
def test_a_game_that_0_2_0_added_by_playing_it_at_the_table_is_known(add, voided):
    table, file = StoredTable(3), released.saved("own")
    for attempt in (1, 2):
        table.do("deal", force=True, id=f"{file['chapters'][1]['id']}:{attempt}:deal")
    table.do("set_count", player=1, cards=0)
    if voided:
        table.do("amend_result", game=2, winner=None)
    assert add(table, file).json()["added"] == 0


def test_a_watcher_cannot_add_and_a_phones_clock_cannot_date_a_game_ahead(add, time):
    table, file = StoredTable(2), starting(time.now + 400 * DAY, "Ana", "Ben").won_by(1).file
    assert add(table.snapshot.watch_key, file).status_code == 403
    assert not Event.objects.exists()
    add(table, file)
    assert counted(table)[0].played_at <= time.now
