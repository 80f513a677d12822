"""The board that every phone of a table is sent."""

import json
import re
from unittest.mock import ANY

import pytest

from companion.games.siko.cards import Card
from companion.tables import clock
from companion.web.boards.render import render_board
from companion.web.boards.siko import keypad
from tests.tables.playing import StoredTable

pytestmark = pytest.mark.django_db


def board(table, seconds_later=0):
    return render_board(table.snapshot, clock.now() + seconds_later * 1000)


@pytest.mark.parametrize("tracking", ["cards", "counts"])
def test_an_update_is_within_8_kb_with_eight_players_and_the_longest_names(tracking):
    table = StoredTable(8, tracking=tracking)
    table.do("deal")
    for player, cards in enumerate([19, 22, 27, 1, 26, 1, 30, 20], 1):
        table.do("edit_player", player=player, name="ស" * 39 + str(player), has_phone=True)
        table.do("set_count", player=player, cards=cards)
    table.do("start_timer", seconds=60)
    table.do("play", card="draw_6", player=8, device="d" * 21)
    assert len(board(table).encode()) <= 8000


def test_a_board_holds_no_key_or_code():
    table = StoredTable()
    shown = table.do("deal")
    assert not [each for each in ("key", "watch_key", "code") if shown[each] in board(table)]


def test_names_and_devices_stay_text_wherever_they_show():
    table = StoredTable()
    table.do("deal")
    for player in (1, 2, 3):
        table.do("edit_player", player=player, name="\"'><img src=x>{name}")
    for kind, fields in [
        ("set_count", {"player": 3, "cards": 25}),
        ("play", {"card": "skip"}),
        ("play", {"card": "draw_2"}),
        ("set_count", {"player": 1, "cards": 0}),
    ]:
        table.do(kind, device='"><img src=x>', **fields)
        assert "<img" not in board(table)
        assert "&lt;img src=x&gt;{name}" in board(table)


def test_a_board_can_be_shown_whoever_has_left():
    table = StoredTable(3)
    table.do("deal")
    table.do("set_count", player=2, cards=25)
    table.do("set_count", player=3, cards=25)
    for player in (3, 1, 2):
        table.do("remove_player", player=player)
        assert "Ana" in board(table)


def data_of(html):
    return json.loads(re.search(r'id="board-data">(.*?)</script>', html)[1])


def test_a_board_names_its_latest_step_unless_an_undo_or_a_redo_led_to_it():
    dealt = StoredTable()
    dealt.do("deal")
    dealt.do("knock_out", player=2)
    saved = dealt.do("life_saver", player=2)
    latest = {"type": "life_saver", "player": 2, "at": ANY, "version": saved["version"]}
    assert data_of(board(dealt))["latest"] == latest
    for kind in ("undo", "redo"):
        dealt.do(kind)
        assert "latest" not in data_of(board(dealt))


def test_the_lobby_and_the_win_screen_show_a_timer_and_a_pause():
    lobby, ended = StoredTable(), StoredTable()
    ended.do("deal")
    ended.do("set_count", player=1, cards=0)
    for table in (lobby, ended):
        assert "Paused" not in board(table)
        table.do("pause")
        assert "Paused" in board(table)
        table.do("start_timer", seconds=60)
        assert 'data-timer="timer"' in board(table)


def test_a_timer_that_has_ended_leaves_the_screen_long_before_it_leaves_the_data():
    table = StoredTable()
    table.do("start_timer", seconds=30)
    assert 'data-timer="timer"' not in board(table, seconds_later=100)
    assert "timer" in data_of(board(table, seconds_later=100))["timers"]
    assert not data_of(board(table, seconds_later=3700))["timers"]


def test_every_card_but_number_has_one_place_on_the_keypad():
    assert sorted(key.card for key in keypad.layout()) == sorted(set(Card) - {Card.NUMBER})
