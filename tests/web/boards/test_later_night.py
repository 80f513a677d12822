"""A table that nobody has played at for a night's gap shows its lobby again."""

import json
import re

import pytest

from companion.tables.scores import archive
from companion.tables.scores.results import NIGHT_GAP_MS
from companion.web.boards.render import render_board
from tests.tables.playing import StoredTable

ANA, BEN, CY, DEE, EVE = range(1, 6)
WEEK = 7 * 24 * 3600


@pytest.fixture
def table(db, time):
    """Game 1 is under way."""
    table = StoredTable()
    table.do("deal")
    return table


@pytest.fixture
def board(table, time):
    return lambda: render_board(table.snapshot, time.now)


def away(html):
    data = json.loads(re.search(r'id="board-data">(.*?)</script>', html)[1])
    return [seat["id"] for seat in data["seats"] if "away" in seat["marks"]]


def test_last_weeks_win_gives_way_to_the_question_of_who_is_here(table, time, board):
    table.do("set_count", player=ANA, cards=0)
    time.wait(NIGHT_GAP_MS / 1000 - 1)
    assert "Not over" in board()
    time.wait(1)
    assert "here tonight?" in board()
    of_last_week = ("Not over", 'data-key="undo"', "wins!", "no ending")
    assert not [each for each in of_last_week if each in board()]
    assert away(board()) == [ANA, BEN, CY, DEE]


def test_arrivals_are_no_play_and_count_as_here(table, time, board):
    table.do("edit_player", player=ANA, has_phone=True)
    time.wait(WEEK)
    table.do("add_players", names="Eve")
    table.do("edit_player", player=BEN, has_phone=True)
    assert away(board()) == [ANA, CY, DEE]


def test_last_weeks_phones_are_not_shown(table, time, board):
    table.do("edit_player", player=ANA, has_phone=True)
    time.wait(WEEK)
    assert "phone" not in board()
    table.do("edit_player", player=ANA, has_phone=True)
    assert "phone" in board()


def test_one_step_settles_seats_and_deals_and_undo_asks_again(table, time, board):
    time.wait(WEEK)
    assert "Game 1 has no ending yet" in board()
    assert table.refusal("deal", force=True, winner=BEN, players=[CY]) == "too_few_players"
    assert table.refusal("deal", force=True, players=[CY, EVE]) == "no_player"
    dealt = table.do("deal", force=True, winner=BEN, players=[DEE, ANA, CY])
    assert [seat["player"] for seat in dealt["game"]["seats"]] == [DEE, ANA, CY]
    assert dealt["players"][3] == {"id": BEN, "name": "Ben", "sitting_out": True, "wins": 1}
    assert "Game 2" in board()
    table.do("undo")
    assert "Game 1 has no ending yet" in board()


def test_an_unended_game_can_be_played_on(table, time, board):
    time.wait(WEEK)
    table.do("resume")
    assert 'id="ring"' in board()


def test_last_weeks_wins_are_not_tonights_when_its_game_is_played_on(table, time):
    table.do("deal", force=True, winner=ANA)
    time.wait(WEEK)
    table.do("resume")
    ana = table.snapshot.state.player(ANA)
    assert (ana.wins, ana.wins_tonight) == (1, 0)


def test_ending_a_pause_does_not_bring_back_last_weeks_win(table, time, board):
    table.do("set_count", player=ANA, cards=0)
    table.do("pause")
    time.wait(WEEK)
    table.do("resume")
    assert "here tonight?" in board()


@pytest.mark.parametrize("leavers", [[], [CY], [ANA, CY, DEE]])
def test_setting_up_for_tonight_leaves_last_weeks_game_in_last_week(table, time, leavers):
    dealt_at = time.now
    time.wait(WEEK)
    table.do("set_options", options={"tracking": "stacks"})
    for player in leavers:
        table.do("remove_player", player=player)
    table.do("deal", force=True, winner=BEN, seats=2)
    assert archive.find(table.snapshot, 1).played_at == dealt_at
    assert table.snapshot.state.player(BEN).wins_tonight == 0


def test_undo_in_the_lobby_does_not_forget_who_has_arrived(table, time, board):
    time.wait(WEEK)
    table.do("add_players", names="Typo")
    time.wait(5)
    table.do("edit_player", player=BEN, has_phone=True)
    table.do("undo")
    assert away(board()) == [ANA, CY, DEE]


def test_undoing_the_first_deal_names_no_starter_that_nobody_chose(board):
    assert '"Take this back? Game 1: Siko. Deal 7 cards each."' in board()
