import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.tables.models import PastGame, Table
from companion.tables.scores import archive
from tests.tables.playing import StoppedClock, StoredTable
from tests.tables.scores.season import all_time, is_tonight, last_night, stack_on_ben, win

pytestmark = pytest.mark.django_db
HOUR = 3600


def wins(standings):
    return {player: own.wins for player, own in standings.records.items() if own.wins}


def test_each_kind_of_game_has_standings_of_its_own():
    table = StoredTable()
    win(table, 1)
    win(table, 2, "siku")
    win(table, 1)
    siko, siku = all_time(table).values()
    assert (siko.games, wins(siko), siko.records[1].streak) == (2, {1: 2}, 2)
    assert (siku.games, wins(siku)) == (1, {2: 1})


def test_knock_outs_stacks_and_comebacks_are_counted():
    table = StoredTable(3)
    stack_on_ben(table)
    table.do("rejoin", force=True)
    table.do("set_count", player=3, cards=25)
    table.do("life_saver", player=3)
    table.do("set_count", player=3, cards=25)
    table.do("set_count", player=2, cards=25)
    ana, ben, cy = all_time(table)["siko"].records.values()
    assert (ana.won_by, ana.stats) == ({"last_standing": 1}, {"knockouts_dealt": 1})
    assert ben.stats == {"knocked_out": 2, "biggest_stack": 10, "mercy_rejoins": 1}
    assert cy.stats == {"knocked_out": 1, "life_savers": 1}


def test_an_abandoned_game_is_not_played_and_a_declared_one_is():
    table = StoredTable()
    win(table, 1)
    table.do("deal")
    table.do("deal", force=True)
    table.do("deal", force=True, winner=1)
    ana = all_time(table)["siko"].records[1]
    assert (ana.played, ana.streak, ana.won_by) == (2, 2, {"empty_hand": 1, "declared": 1})
    outcomes = [each.outcome for each in archive.find_all(table.snapshot, [4, 3, 2, 1])]
    assert outcomes == ["running", "won", "abandoned", "won"]


def test_a_win_taken_back_across_a_deal_goes_to_the_real_winner():
    table = StoredTable()
    win(table, 1)
    table.do("deal")
    table.do("undo")
    table.do("set_count", player=1, cards=2)
    assert all_time(table) == {}
    table.do("set_count", player=3, cards=0)
    table.do("deal")
    assert wins(all_time(table)["siko"]) == {3: 1}


def test_a_winner_who_leaves_keeps_the_win_and_their_last_count():
    table = StoredTable()
    win(table, 2)
    table.do("remove_player", player=2)
    table.do("deal")
    assert wins(all_time(table)["siko"]) == {2: 1}
    cards = {hand.player: hand.cards for hand in archive.find(table.snapshot, 1).hands}
    assert cards == {1: 7, 2: 0, 3: 7, 4: 7}


def test_equal_wins_share_a_place():
    table = StoredTable()
    for player in (3, 2):
        win(table, player)
    ranked = last_night(table)["siko"].ranked()
    assert [(place, player) for place, player, _own in ranked] == [(1, 2), (1, 3), (3, 1), (3, 4)]


def test_a_night_runs_past_midnight_and_ends_after_six_idle_hours(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable()
    for _game in range(6):
        clock.wait(5 * HOUR)
        win(table, 1)
    assert wins(last_night(table)["siko"]) == {1: 6}
    clock.wait(6 * HOUR)
    assert not is_tonight(table)
    win(table, 2)
    assert wins(last_night(table)["siko"]) == {2: 1}


def test_a_game_belongs_to_the_night_it_was_played_on(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable()
    table.do("deal")
    clock.wait(100 * HOUR)
    table.do("deal", force=True, winner=1)
    clock.wait(100 * HOUR)
    assert not is_tonight(table)
    table.do("set_count", player=2, cards=0)
    assert is_tonight(table)
    assert wins(last_night(table)["siko"]) == {2: 1}


def test_games_are_found_by_their_numbers():
    table = StoredTable()
    for _game in range(5):
        win(table, 1)
    snapshot = table.snapshot
    assert [each.number for each in archive.find_all(snapshot, [5, 2, 9])] == [5, 2]
    assert [archive.find(snapshot, number) for number in (0, 6)] == [None, None]


def test_a_long_season_takes_no_more_queries_and_hardly_more_state():
    table = StoredTable()

    def cost_after(games):
        for game in range(games):
            win(table, game % 4 + 1)
        with CaptureQueriesContext(connection) as queries:
            win(table, 1)
            all_time(table)
        row, latest = Table.objects.get(), PastGame.objects.latest("number")
        return len(queries), len(row.state + row.history + latest.digest)

    (early_queries, early_size), (late_queries, late_size) = cost_after(8), cost_after(80)
    assert late_queries == early_queries
    assert late_size < early_size * 1.1
