"""Tolerant moves and pick-ups, at a table where some taps never come."""

import pytest

from companion.games.siko import prompts
from tests.games.siko.position import ANA, BEN, CY, DEE, Position


def test_a_pick_up_ends_any_attack_and_passes_over_those_before_it():
    game = Position().tap("draw_2").send("pick_up", player=DEE, cards=8)
    assert game.drawing == ">6 7? 7? 15"
    assert game.text == "Dee picked up 8. No tap for Ben, Cy."


def test_after_a_pick_up_the_turn_goes_on_as_after_a_take():
    game = Position(victim_keeps_turn=True)
    assert game.send("pick_up", player=ANA, cards=2).drawing == ">9 7 7 7"
    game.tap("target_10", target=CY).send("pick_up", player=CY, cards=10)
    assert game.drawing == "8 7 17 >7"


@pytest.mark.parametrize("cards", [-1, 0, 100])
def test_a_pick_up_is_of_1_to_99_cards(cards):
    assert Position().refusal("pick_up", player=ANA, cards=cards) == "out_of_range"


def test_a_move_passes_over_a_victim_and_adds_nothing_to_their_count():
    game = Position(">7 7* 7 7 7").tap("draw_6").send("draw", player=DEE)
    assert game.drawing == "6 7*? 7? 8 >7"
    assert prompts.passed_attack(game.state) == (BEN, 6)
    game.send("pick_up", player=BEN, cards=6, late=True)
    assert (game.drawing, prompts.passed_attack(game.state)) == ("6 13* 7? 8 >7", None)


def test_a_card_that_passes_over_a_victim_does_not_claim_to_void_the_attack():
    assert Position().tap("draw_6").tap("number", CY).text == "Cy played Number. No tap for Ben."


def test_the_victim_is_refereed_until_some_count_is_unsure():
    game = Position().tap("draw_4")
    assert game.refusal("draw", player=BEN, tolerant=True) == "attack_pending"
    assert Position(">7 7 7?").tap("draw_4").send("draw", player=BEN).drawing == "6 8 >7?"
    assert Position(">7 7 7?").tap("draw_4").tap("draw_2", BEN).drawing == "6 6 >7?+6"


def test_a_stack_that_has_passed_over_a_victim_is_a_guess():
    def stacked():
        return Position(">7 7 7 20").tap("draw_4").tap("draw_4", CY)

    assert stacked().state.attack.maybe_taken
    assert stacked().send("take", player=DEE, cards=8).drawing == ">6 7? 6 24^"
    assert stacked().send("take", player=DEE, cards=4).drawing == ">6 7? 6 24"
    assert stacked().send("take").drawing == ">6 7? 6 24?^"


def test_somebody_other_than_the_victim_may_take_only_tolerantly():
    game = Position().tap("draw_2")
    assert game.refusal("take", player=CY) == "attack_pending"
    assert game.send("take", player=CY, cards=4).drawing == "6 7? 11 >7"


def test_the_turn_is_a_guess_when_it_reaches_somebody_who_did_not_tap_their_last():
    game = Position(">9 9 9").tap("number", BEN)
    assert not prompts.turn_is_guess(game.state)
    assert prompts.turn_is_guess(game.tap("number", CY).state)
    assert not prompts.turn_is_guess(game.tap("number", ANA).state)


def test_saying_whose_turn_it_is_ends_the_guess():
    game = Position(">9 9 9").tap("number", CY).tap("number", CY)
    assert prompts.turn_is_guess(game.state)
    assert not prompts.turn_is_guess(game.do("set_turn", player=BEN).state)


def test_a_count_check_asks_everyone_in_and_blocks_nothing():
    game = Position(">7 7? 25 7").send("draw").do("count_check")
    assert game.asked == dict.fromkeys([ANA, BEN, DEE], "check")
    game.tap("number", drawn=True).do("set_count", player=BEN, cards=4)
    assert (game.drawing, list(game.asked)) == ("7 >4 25 7", [ANA, DEE])
    assert game.do("count_check", stop=True).asked == {}


def test_stopping_a_count_check_leaves_a_sum_waiting():
    game = Position(">1? 7").tap("number").do("count_check").do("count_check", stop=True)
    assert (game.asked, game.expected) == ({}, {ANA: 0})


def test_a_call_on_an_unsure_count_settles_it_at_one():
    assert Position(">7 5?").refusal("call", player=BEN) == "not_on_one_card"
    assert Position(">7 5?").send("call", player=BEN).drawing == ">7 1!"
    assert Position(">7 5").refusal("call", player=BEN, tolerant=True) == "not_on_one_card"


def test_an_old_call_does_not_shield_somebody_who_has_been_passed_over():
    assert Position(">7 1!?").send("catch", player=BEN).drawing == ">7 3"
    assert Position(">7 1!").refusal("catch", player=BEN, tolerant=True) == "already_called"


def test_a_second_catch_logs_no_more_cards_until_the_hand_changes():
    game = Position(">1 7").do("catch", player=ANA).do("catch", player=ANA)
    assert (game.drawing, game.text) == (">3 7", "Ana has been caught already, and draws no more.")
    game.play("number", count=2).do("catch", player=ANA)
    assert game.text == "Ana was caught on one card and drew 2."
