"""The board that every phone of a table is sent."""

import pytest

from companion.games.siko.cards import Card
from companion.tables import clock
from companion.web.boards.render import render_board
from companion.web.boards.siko import keypad
from tests.tables.playing import StoredTable

pytestmark = pytest.mark.django_db


def board(table):
    return render_board(table.snapshot, clock.now())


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


def test_every_card_but_number_has_one_place_on_the_keypad():
    assert sorted(key.card for key in keypad.layout()) == sorted(set(Card) - {Card.NUMBER})
