"""Winning, and taking a win back."""

import pytest

from companion.games.siko.cards import Card
from tests.games.siko.position import ANA, BEN, CY, DEE, Position


@pytest.mark.parametrize("card", Card)
def test_a_last_card_wins_with_no_effect_target_or_declaration(card):
    game = Position(">1 4 9").play(card)
    assert (game.drawing, game.state.won_by) == ("#0 4 9", "empty_hand")
    assert game.do("set_count", player=ANA, cards=2).drawing == "2 >4 9"


def test_a_last_copy_wins_with_nothing_to_copy():
    assert Position(">7 1 7").play("siko", as_="drop_em").play("copy").drawing == "6 #0 7"


def test_the_last_several_cards_win_too():
    assert Position(">3 7").play("draw_10", count=3).drawing == "#0 7"
    assert Position(">3 7").play("drop_em", dropped=2).drawing == "#0 7"


def test_a_last_card_must_still_answer_the_attack_which_ends_with_it():
    game = Position(">7 1 7").play("draw_4")
    assert game.refuses("draw_2") == "cannot_stack"
    assert game.play("draw_4").drawing == "6 #0 7"
    assert game.do("adjust", player=BEN, by=1).drawing == "6 1 >7"


@pytest.mark.parametrize("held", [1, 4])
def test_show_love_can_win_the_game_for_its_victim(held):
    assert Position(f">7 7 {held}").play("show_love", target=CY).drawing == "6 7 #0"


def test_the_last_player_in_wins_and_nobody_waits_for_mercy():
    game = Position(">7 20 25").play("draw_6").do("take")
    assert (game.drawing, game.state.won_by) == ("#6 26 25", "last_standing")
    assert [game.public[key] for key in ("turn", "attack", "mercy")] == [None] * 3


def test_a_life_saver_or_a_correction_reopens_a_last_standing_win():
    def won():
        return Position(">7 20").play("draw_6").do("take")

    assert won().do("life_saver", player=BEN).drawing == ">6 24"
    assert won().do("set_count", player=BEN, cards=12).drawing == ">6 12"
    assert won().refusal("set_count", player=BEN, cards=25) == "game_over"
    assert won().refusal("adjust", player=ANA, by=1) == "game_over"


def test_a_win_entered_by_mistake_gives_back_the_attack_that_it_interrupted():
    game = Position().play("draw_4").do("set_count", player=DEE, cards=0)
    assert game.drawing == "6 7 7 #0"
    assert game.do("set_count", player=DEE, cards=7).drawing == "6 >7+4 7 7"


def test_a_winner_corrected_to_25_is_out():
    assert Position(">1 7").play("number").do("set_count", player=ANA, cards=25).drawing == "25 #7"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("play", {"card": "number", "force": True}),
        ("draw", {}),
        ("take", {}),
        ("call", {"player": BEN}),
        ("catch", {"player": BEN}),
        ("life_saver", {"player": CY}),
        ("rejoin", {"force": True}),
        ("adjust", {"player": BEN, "by": 1}),
        ("set_count", {"player": CY, "cards": 5}),
        ("swap_counts", {"player": ANA, "target": BEN}),
        ("set_turn", {"player": BEN}),
        ("set_direction", {"direction": "clockwise"}),
        ("set_frozen", {"player": BEN, "turns": 1}),
    ],
)
def test_nothing_else_follows_an_empty_hand(kind, fields):
    assert Position(">1 1 25").play("number").refusal(kind, **fields) == "game_over"


def test_reopening_says_that_the_last_card_did_nothing():
    game = Position(">1 7 7").play("draw_4").do("set_count", player=ANA, cards=2)
    assert game.text.endswith("The +4 had no effect as a last card, so Ben faces nothing.")
    game = Position(">1 7 7").play("number").do("set_count", player=ANA, cards=2)
    assert game.text == "Ana has 2, not 0. The game goes on."
