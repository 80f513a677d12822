"""Dealing: who plays, who opens and what the last game counts for."""

import pytest

from companion.tables import store
from companion.tables.dealing import next_opener
from companion.tables.requests import parse_new_table
from tests.games.siko.position import ANA, BEN, CY, DEE
from tests.tables.playing import StoredTable


def wins(table):
    return [player["wins"] for player in table.json["players"]]


def test_the_first_deal_is_siko_with_seven_each_from_the_first_seat(dealt):
    seat = {
        "cards": 7,
        "out": False,
        "frozen": 0,
        "called": False,
        "unsure": False,
        "recount": False,
        "expected": None,
        "neglected": False,
    }
    assert dealt.game == {
        "out_at": 25,
        "kind": "siko",
        "number": 1,
        "over": False,
        "winner": None,
        "won_by": None,
        "turn": ANA,
        "direction": "clockwise",
        "top": "number",
        "seats": [{"player": player, **seat} for player in (ANA, BEN, CY, DEE)],
        "attack": None,
        "stack": None,
        "mercy": None,
        "mercy_used": False,
        "life_saver_used": False,
    }


@pytest.mark.parametrize(("players", "code"), [(1, "too_few_players"), (13, "too_many_players")])
def test_siko_takes_2_to_12(db, players, code):
    assert StoredTable(players).refusal("deal") == code


def test_a_game_action_needs_its_own_game(table):
    assert table.refusal("draw") == "no_game"
    table.do("deal", game="siku")
    assert table.refusal("take") == "wrong_game"
    assert table.do("deal", force=True)["game"]["kind"] == "siku"


def test_the_winner_opens_a_fresh_game(dealt):
    fresh = dealt.game
    dealt.do("play", card="reverse")
    dealt.do("set_count", player=BEN, cards=25)
    dealt.do("life_saver", player=BEN)
    dealt.do("set_count", player=CY, cards=0)
    assert next_opener(dealt.snapshot.state, dealt.snapshot.state.game.rules) == CY
    assert dealt.do("deal")["game"] == fresh | {"number": 2, "turn": CY}


def test_first_overrides_the_winner_and_must_be_dealt_in(dealt):
    dealt.do("set_count", player=CY, cards=0)
    dealt.do("edit_player", player=DEE, sitting_out=True)
    assert dealt.refusal("deal", first=DEE) == "no_player"
    assert dealt.do("deal", first=BEN)["game"]["turn"] == BEN


def test_the_first_seat_opens_when_the_winner_sits_out(dealt):
    dealt.do("set_count", player=CY, cards=0)
    dealt.do("edit_player", player=CY, sitting_out=True)
    assert dealt.do("deal")["game"]["turn"] == ANA


def test_the_last_siko_winner_is_remembered_through_other_games(dealt):
    dealt.do("deal", force=True, winner=CY)
    dealt.do("deal", force=True, game="siku")
    assert dealt.do("deal", force=True, winner=BEN, game="siko")["game"]["turn"] == CY
    assert wins(dealt) == [0, 1, 1, 0]


def test_an_unfinished_game_needs_force_and_counts_for_its_named_winner_or_nobody(dealt):
    assert dealt.refusal("deal") == dealt.refusal("deal", winner=BEN) == "game_running"
    assert dealt.refusal("deal", force=True, winner=9) == "no_player"
    dealt.do("deal", force=True)
    assert wins(dealt) == [0, 0, 0, 0]
    dealt.do("deal", force=True, winner=BEN)
    assert wins(dealt) == [0, 1, 0, 0]


def test_a_win_counts_at_once_only_once_and_can_be_withdrawn(dealt):
    dealt.do("set_count", player=BEN, cards=0)
    assert wins(dealt) == [0, 1, 0, 0]
    dealt.do("set_count", player=BEN, cards=2)
    assert wins(dealt) == [0, 0, 0, 0]
    dealt.do("set_count", player=CY, cards=0)
    dealt.do("deal", force=True, winner=DEE)
    assert wins(dealt) == [0, 0, 1, 0]


def test_a_reopened_game_ends_when_it_is_won_again(dealt, time):
    dealt.do("set_count", player=BEN, cards=0)
    dealt.do("set_count", player=BEN, cards=2)
    time.wait(60)
    dealt.do("set_count", player=CY, cards=0)
    assert dealt.snapshot.state.game.ended_at == time.now


def test_a_deal_sets_options_and_fills_seats_in_one_step(table):
    table.do("edit_player", player=1, sitting_out=True)
    before = table.json
    shown = table.do("deal", seats=5, options={"multi_card": False, "siko_mode": "standard"})
    assert [seat["player"] for seat in shown["game"]["seats"]] == [2, 3, 4, 5, 6]
    assert (shown["players"][-1]["name"], shown["options"]["multi_card"]) == ("Player 6", False)
    line = table.snapshot.history.latest.text
    assert line == "Game 1: Siko. It is one card a turn. Deal 7 cards each."
    assert table.do("undo") == before | {"version": 3}


def test_the_first_deal_names_its_starter_if_one_was_chosen(table):
    table.do("deal", first=BEN)
    assert table.snapshot.history.latest.text == "Game 1: Siko. Seven cards each. Ben starts."


def test_seats_never_unseats_anyone_and_a_refused_deal_adds_nobody(table):
    assert table.refusal("deal", game="siku", seats=7) == "too_many_players"
    assert len(table.do("deal", seats=2)["game"]["seats"]) == 4


def test_a_table_first_deals_the_game_that_it_was_made_for(table):
    table.key = store.create(parse_new_table({"game": "siku"})).key
    assert table.do("deal", seats=4)["game"]["kind"] == "siku"
    table.do("deal", game="siko", force=True)
    assert table.do("deal", force=True)["game"]["kind"] == "siko"
