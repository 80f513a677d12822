import csv
import json
import random
from dataclasses import astuple

import pytest

from companion.tables.scores import export
from companion.web.boards.looks import hues
from companion.web.scores import game, leaderboard, player
from tests.tables.playing import StoppedClock, StoredTable
from tests.tables.scores.season import do_anything, stack_on_ben, win

pytestmark = pytest.mark.django_db


def test_tonight_becomes_last_time_once_the_night_is_over(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable(2)
    win(table, 1)
    assert game.recap(table.snapshot)["span"] == "Tonight"
    clock.wait(24 * 3600)
    assert game.recap(table.snapshot)["span"] == "That night"
    assert (
        leaderboard.standings(table.snapshot, "night")["to_copy"]
        == "Last time, 1 game of Siko: Ana 1, Ben 0"
    )
    win(table, 2)
    assert leaderboard.standings(table.snapshot, "night")["to_copy"].splitlines() == [
        "Tonight, 1 game of Siko: Ben 1, Ana 0",
        "All time, 2 games of Siko: Ana 1, Ben 1",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_pages_and_both_exports_agree_on_every_game_of_a_chaotic_night(seed):
    table, chance = StoredTable(4), random.Random(seed)
    for _step in range(120):
        do_anything(table, chance)
    results = json.loads(b"".join(export.as_json(table.snapshot)))["results"]
    rows = list(
        csv.DictReader(b"".join(export.as_csv(table.snapshot)).decode("utf-8-sig").splitlines())
    )
    winners = {each["number"]: each["winner"] for each in results if each["winner"]}
    assert {int(row["game"]): int(row["player"]) for row in rows if row["won"] == "1"} == winners

    leagues = leaderboard.standings(table.snapshot, "all")["leagues"]
    assert sum(row.record.wins for league in leagues for row in league.rows) == len(winners)
    for result in results:
        page = game.game(table.snapshot, result["number"])
        assert page["game"].result.winner == result["winner"]
        if result["source"] == "hand":
            assert not page.get("highlights")
        elif result["winner"]:
            assert 1 <= len(page["highlights"]) <= 3


def test_a_nights_summary_has_its_wins_and_the_season(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable(3)
    table.do("name_table", name="Fridays")
    table.do("start_season", name="Winter")
    win(table, 3)
    clock.wait(7 * 24 * 3600)
    stack_on_ben(table)
    table.do("end_game", winner=1)
    win(table, 1)
    assert leaderboard.standings(table.snapshot)["to_copy"].splitlines() == [
        "Fridays",
        "Tonight, 2 games of Siko: Ana 2, Ben 0, Cy 0",
        "Winter, 3 games of Siko: Ana 2, Cy 1, Ben 0",
    ]


def test_a_closed_season_keeps_its_standings_and_its_champions_follow_an_amendment():
    table = StoredTable(3)
    win(table, 3)
    table.do("start_season")
    win(table, 1)
    win(table, 2)
    table.do("start_season")
    win(table, 3)

    def first_season():
        page = leaderboard.standings(table.snapshot, 1)
        champions = [each.name for each in page["season"]["leaders"][0]["people"]]
        return page["to_copy"], champions, [each.result.number for each in page["games"]]

    told = "Season 1, 2 games of Siko: Ana 1, Ben 1, Cy 0"
    assert first_season() == (told, ["Ana", "Ben"], [3, 2])
    table.do("amend_result", game=2, winner=2)
    assert first_season()[1] == ["Ben"]
    titles = [player.player(table.snapshot, who)["titles"] for who in (1, 2, 3)]
    assert titles == [[], [{"number": 1, "title": "Season 1"}], []]


def test_head_to_head_counts_only_games_in_which_both_sat():
    table = StoredTable(3)
    stack_on_ben(table)
    table.do("end_game", winner=1)
    table.do("edit_player", player=3, sitting_out=True)
    win(table, 2)
    win(table, 1)
    (record,) = player.player(table.snapshot, 1)["records"]
    assert [(each.rival.name, *astuple(each)[1:]) for each in record["rivalries"]] == [
        ("Ben", 3, 2, 1, 1, 0),
        ("Cy", 1, 1, 0, 0, 0),
    ]
    assert (record["row"].rate, record["row"].record.form) == (67, [True, False, True])


def test_a_games_log_has_its_own_ending_and_not_the_last_ones():
    table = StoredTable(2)
    table.do("deal")
    table.do("deal", force=True, winner=2)
    first, second = ([text for text, _ in game.game(table.snapshot, n)["lines"]] for n in (1, 2))
    assert first == ["Game 1: Siko. Deal 7 cards each.", "Ben won the last game."]
    assert second == ["Game 2: Siko. Seven cards each. Ben starts."]


def test_a_game_with_only_its_winner_recorded_has_no_chart():
    table = StoredTable(4)
    win(table, 2, game="siku")
    assert "chart" not in game.game(table.snapshot, 1)


def test_counts_that_nobody_was_seen_to_keep_are_charted_as_guesses_and_make_no_highlight():
    table = StoredTable(2, tracking="counts", out_at=30)
    table.do("deal")
    table.do("pick_up", player=1, cards=15, tolerant=True)
    table.do("set_count", player=1, cards=0)
    page = game.game(table.snapshot, 1)
    assert [(line.guessed, line.last) for line in page["chart"].lines] == [
        (True, "0"),
        (True, "7?"),
    ]
    assert not [told for told in page["highlights"] if "holding" in told]
    assert page["chart"].out_y is None, "25 is within the chart, but this table plays to 30"


def test_a_knock_out_with_no_number_and_an_unanswered_sum_end_on_no_count():
    table = StoredTable(3, tracking="counts")
    table.do("deal")
    table.do("adjust", player=1, by=-1, tolerant=True)
    table.do("knock_out", player=2)
    table.do("pick_up", player=3, cards=20, forced=True, tolerant=True)
    table.do("end_game", winner=1)
    page = game.game(table.snapshot, 1)
    assert [line.last for line in page["chart"].lines] == ["6", "", ""]
    assert [hand.cards for hand in page["game"].result.hands] == [6, None, None]


def test_a_player_has_their_seats_colour_everywhere():
    table = StoredTable(13)
    table.do("remove_player", player=2)
    table.do("edit_player", player=1, sitting_out=True)
    table.do("deal")
    table.do("draw")
    table.do("set_count", player=13, cards=0)
    ring, page = hues(table.snapshot.state.ring), game.game(table.snapshot, 1)
    assert {line.name: line.hue for line in page["chart"].lines}["Mo"] == ring[13] != ring[1]
    assert page["night"].rows[0].person.hue == page["game"].winner.hue == ring[13]


def test_an_amended_games_log_ends_on_the_result_that_it_has():
    table = StoredTable(3)
    win(table, 1)

    def last_lines():
        return [text for text, _undone in game.game(table.snapshot, 1)["lines"]][2:]

    to_ben = "A result was changed. Ben won game 1."
    table.do("amend_result", game=1, winner=2)
    table.do("deal")
    assert last_lines() == [to_ben]
    table.do("amend_result", game=1, winner=1)
    assert last_lines() == [to_ben, "A result was changed. Ana won game 1."]
    table.do("amend_result", game=1, winner=None)
    assert last_lines() == [to_ben, "A result was changed. Game 1 counts for nobody."]

    table.do("end_game", winner=1)
    table.do("deal")
    table.do("amend_result", game=2, winner=3)
    assert game.game(table.snapshot, 2)["lines"][-1][0] == "A result was changed. Cy won game 2."


def test_games_that_arrive_out_of_order_read_by_their_dates(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable(2)
    win(table, 1)
    hours_ago = {2: 48, 3: 1, 4: 49}
    for number, hours in hours_ago.items():
        played_at = clock.now - hours * 3_600_000
        table.do("add_result", players=[1, 2], winner=1 if number == 3 else 2, played_at=played_at)

    page = leaderboard.standings(table.snapshot)
    assert [each.result.number for each in page["games"]] == [1, 3, 2, 4]
    assert page["to_copy"].splitlines() == [
        "Tonight, 2 games of Siko: Ana 2, Ben 0",
        "All time, 4 games of Siko: Ana 2, Ben 2",
    ]
    (record,) = player.player(table.snapshot, 1)["records"]
    assert record["row"].record.form == [False, False, True, True]
    pages = {number: game.game(table.snapshot, number) for number in (4, 2, 3, 1)}
    neighbours = [(each["previous"], each["next"]) for each in pages.values()]
    assert neighbours == [(None, 2), (4, 3), (2, 1), (3, None)]
    assert "That made 2 wins in a row for Ana." in pages[1]["highlights"]
    assert pages[2]["night"].in_a_line("Then") == "Then, 2 games of Siko: Ben 2, Ana 0"
    earlier = leaderboard.earlier_games(table.snapshot, 3)["games"]
    assert [each.result.number for each in earlier] == [2, 4]
