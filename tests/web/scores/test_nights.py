"""Nights, their champions, and the play that BG Stats is given."""

import json

import pytest

from companion.games.contract import RefusalError
from companion.web.scores import game, leaderboard, nights
from tests.tables.playing import StoredTable
from tests.tables.scores.season import stack_on_ben, win

pytestmark = pytest.mark.django_db

DAY = 24 * 3600


def play_nights(table, time, *winners_by_night):
    for winners in winners_by_night:
        time.wait(DAY)
        for winner in winners:
            win(table, winner)


def champions(page):
    return [[person.name for person in night["champions"]] for night in page["nights"]]


def figures(page, name):
    return {player["name"]: player[name] for player in json.loads(page["facts"])["players"]}


def test_scores_lists_who_won_each_night_and_follows_an_amendment(time):
    table = StoredTable(3)
    play_nights(table, time, [1, 1, 2], [2, 1])
    table.do("start_season")
    play_nights(table, time, [3])

    def read(span):
        page = leaderboard.standings(table.snapshot, span)
        return champions(page), [(person.name, won) for person, won in page["nights_won"]]

    assert read("all") == ([["Cy"], ["Ana", "Ben"], ["Ana"]], [("Ana", 2), ("Ben", 1), ("Cy", 1)])
    assert read(1) == ([["Cy"]], [("Cy", 1)])
    table.do("amend_result", game=1, winner=2)
    assert read("all")[1] == [("Ben", 2), ("Ana", 1), ("Cy", 1)]


def test_any_of_its_games_leads_to_a_night_with_the_titles_of_its_time(time):
    table = StoredTable(2)
    play_nights(table, time, [1], [1, 2, 1], [1])
    for number in (2, 4):
        page = nights.night(table.snapshot, number)
        assert [each.result.number for each in page["games"]] == [4, 3, 2]
        assert figures(page, "nights") == {"Ana": 2, "Ben": 0}
    assert figures(nights.ending(table.snapshot), "nights") == {"Ana": 3, "Ben": 0}


def test_following_earlier_nights_reaches_each_once(time):
    table = StoredTable(2)
    play_nights(table, time, *[[1]] * 7)
    first = leaderboard.standings(table.snapshot)
    second = nights.earlier(table.snapshot, first["nights_before"])
    assert [each["number"] for each in first["nights"] + second["nights"]] == [7, 6, 5, 4, 3, 2, 1]
    assert not second["nights_before"]


def test_an_unended_game_is_asked_about_and_both_games_count_for_the_night():
    table = StoredTable(3)
    win(table, 1, game="siku")
    stack_on_ben(table)
    assert "facts" not in nights.ending(table.snapshot)
    table.do("end_game", winner=1)
    page = nights.ending(table.snapshot)
    assert figures(page, "wins") == {"Ana": 2, "Ben": 0, "Cy": 0}
    assert [2, "biggest_stack", 10] in json.loads(page["facts"])["games"][1]["figures"]


def test_ending_the_night_is_no_step_and_needs_a_champion_of_tonight(time):
    table = StoredTable(2)
    play_nights(table, time, [2, 1])
    before = table.snapshot.state.as_stored()
    table.do("end_night")
    assert table.snapshot.history.crowning.champions == [1, 2]
    assert table.snapshot.state.as_stored() == before
    table.do("undo", seen=table.snapshot.version - 1, device="another")
    assert table.snapshot.state.running_game
    assert not table.snapshot.history.crowning
    with pytest.raises(RefusalError, match="still being played"):
        table.do("end_night")

    time.wait(DAY)
    table.do("end_game")
    assert not nights.ending(table.snapshot)
    with pytest.raises(RefusalError, match="Nobody has won"):
        table.do("end_night")


def test_bg_stats_knows_a_player_by_one_id_at_one_table_only(time):
    def play(table, number):
        return json.loads(game.game(table.snapshot, number)["bg_stats"])

    def ids(table, number):
        return [each["sourcePlayerId"] for each in play(table, number)["players"]]

    table, other = StoredTable(2), StoredTable(2)
    table.do("deal")
    assert not game.game(table.snapshot, 1)["bg_stats"]
    time.wait(300)
    table.do("set_count", player=2, cards=0)
    first, before = play(table, 1), ids(table, 1)
    assert (first["durationMin"], [each["winner"] for each in first["players"]]) == (
        5,
        [False, True],
    )

    table.do("amend_result", game=1, played_at=time.now - DAY * 1000)
    table.do("edit_player", player=1, name="Anna")
    table.do("add_result", players=[1, 2], winner=1, played_at=1000)
    win(table, 1)
    win(other, 1)
    assert ids(table, 1) == ids(table, 2) == ids(table, 3) == before
    assert set(before).isdisjoint(ids(other, 1))
    assert play(table, 1)["sourcePlayId"] == first["sourcePlayId"] != play(table, 3)["sourcePlayId"]
    assert "durationMin" not in play(table, 2)
