"""Counts: counts and a stack, with no turn."""

import pytest
from pydantic import ValidationError

from companion.games.siko import prompts
from companion.games.siko.state import Stack, StackCard
from tests.games.siko.position import ANA, BEN, CY, DEE, RULES, Position


def counts(drawing=">7 7 7 7", own_counts=()):
    return Position(drawing, own_counts, tracking="counts")


def chips(game):
    stack = game.public["stack"]
    return [card["add"] for card in stack["cards"]] if stack else []


def test_a_lower_card_is_added_too():
    game = counts().do("stack", add=6).do("stack", add=2)
    assert (game.public["stack"]["total"], game.public["stack"]["minimum"]) == (8, 2)
    assert game.text == "+2: the stack is 8."


def test_only_draw_cards_are_stacked_and_only_in_counts():
    with pytest.raises(ValidationError, match="adds 2, 4, 6 or 10"):
        counts().do("stack", add=3)
    assert Position().refusal("stack", add=2) == "not_light"


def test_a_stack_is_taken_by_somebody_who_is_in():
    game = counts(">7 25 7")
    assert game.refusal("take", player=CY) == game.refusal("clear_stack") == "no_attack"
    assert game.do("stack", add=2).refusal("take") == "needs_player"
    assert game.refusal("take", player=BEN) == "player_out"


def test_a_pick_up_ends_the_stack_and_passes_nobody_over():
    game = counts().do("stack", add=2).send("pick_up", player=DEE, cards=20)
    assert (game.drawing, game.public["stack"]) == (">7 7 7 24^", None)
    assert game.do("set_count", player=DEE, cards=27).state.knockouts[0].took == 20


def test_a_step_stops_short_and_clears_no_mark():
    game = counts(">1 24 5? 25")
    game.send("adjust", player=ANA, by=-1).send("adjust", player=BEN, by=1)
    assert game.send("adjust", player=CY, by=-1).drawing == ">1^ 24^ 4? 25"
    assert game.expected == {ANA: 0, BEN: 25}
    assert game.do("set_count", player=ANA, cards=0).drawing == "#0 24^ 4? 25"


def test_a_step_neither_erases_a_knockout_nor_withdraws_a_win():
    game = counts(">7 25 7")
    assert game.refusal("adjust", player=BEN, by=-1, tolerant=True) == "player_out"
    game.do("set_count", player=ANA, cards=0)
    assert game.refusal("adjust", player=ANA, by=-1, tolerant=True) == "game_over"


def test_reverse_turns_the_rotation_round():
    assert counts(">1 2 3").do("reverse").do("rotate_counts", steps=1).drawing == "<2 3 1"


def test_the_life_saver_is_offered_until_play_moves_on():
    game = counts().do("set_count", player=BEN, cards=25)
    assert prompts.life_saver_for(game.state) == BEN
    assert prompts.life_saver_for(game.do("stack", add=2).state) is None
    assert prompts.can_be_saved(game.state, game.state.seat(BEN))


def test_switching_to_counts_keeps_a_stack_and_drops_a_forced_draw():
    game = Position().play("draw_2").play("draw_4").switch(tracking="counts")
    assert (chips(game), game.public["attack"]) == ([2, 4], None)
    game = Position().play("forced_draw").switch(tracking="counts")
    assert (game.public["stack"], game.public["attack"]) == (None, None)


def test_after_the_switch_the_stack_is_aimed_at_nobody():
    game = Position().play("draw_2").switch(tracking="counts")
    assert game.refusal("take") == "needs_player"
    assert game.do("take", player=CY).drawing == "6 >7 9 7"


def test_switching_back_asks_whose_turn_it_is_and_they_face_the_stack():
    game = counts().do("stack", add=2).do("stack", add=4).switch(tracking="cards")
    assert prompts.needs_starter(game.state, game.options)
    assert game.do("set_turn", player=CY).drawing == "7 7 >7+6 7"
    assert not prompts.needs_starter(game.state, game.options)
    assert game.refuses("draw_2") == "cannot_stack"


def test_the_first_tap_after_counts_passes_nobody_over():
    game = counts(">7 7 20 7").do("stack", add=6).switch(tracking="cards")
    assert game.send("take", player=CY).drawing == "7 7 24^ >7"


def test_a_card_from_a_hand_leaves_it_and_its_player_has_the_credit():
    game = counts(">7 20 7").do("stack", add=2).send("stack", add=4, player=CY, reverse=True)
    assert game.public["stack"]["cards"] == [{"add": 2, "player": None}, {"add": 4, "player": CY}]
    assert game.drawing == "<7 20 6"
    assert game.text == "Cy played +4: the stack is 6. Play turns round."
    game.send("take", player=BEN).do("set_count", player=BEN, cards=26)
    assert RULES.knockouts(game.state) == [(BEN, CY)]


def test_a_last_card_can_be_recorded_while_a_stack_waits():
    game = counts(">1 7").do("stack", add=4).send("adjust", player=ANA, by=-1)
    assert (game.drawing, chips(game)) == (">1^ 7", [4])
    assert game.do("set_count", player=ANA, cards=0).drawing == "#0 7"


def test_a_card_comes_off_with_its_flip_and_goes_back_to_its_hand():
    game = counts().do("stack", add=2).send("stack", add=4, player=BEN, reverse=True)
    game.do("stack", add=6).do("unstack", index=1)
    assert (game.drawing, chips(game)) == (">7 7 7 7", [2, 6])
    assert game.refusal("unstack", index=2) == game.refusal("unstack", index=-1) == "out_of_range"
    assert game.do("unstack", index=0).do("unstack", index=0).public["stack"] is None
    assert game.refusal("unstack", index=0) == "no_attack"


def test_a_card_that_goes_back_takes_back_a_question_and_knocks_nobody_out():
    assert counts(">1 7").send("stack", add=2, player=ANA).do("unstack", index=0).drawing == ">1 7"
    game = counts(">7 7").send("stack", add=2, player=ANA).do("set_count", player=ANA, cards=24)
    assert game.do("unstack", index=0).drawing == ">24^ 7"


def test_a_fresh_stack_replaces_one_that_nobody_said_was_taken():
    game = counts().do("stack", add=10).wait(120).do("stack", add=10, fresh=True)
    assert (chips(game), game.state.stack.touched_at) == ([10], 120_000)
    assert game.send("take", player=BEN).drawing == ">7 17 7 7"


def test_a_fresh_stack_can_be_joined_to_the_old_one_only_at_once():
    def fresh():
        return counts().do("stack", add=10).do("stack", add=2, fresh=True)

    game = fresh().do("join_stacks")
    assert (chips(game), game.text) == ([10, 2], "+2: the stack is 12.")
    assert game.refusal("join_stacks") == counts().refusal("join_stacks") == "no_attack"
    assert fresh().do("stack", add=4).refusal("join_stacks") == "no_attack"


def test_a_stack_stops_at_99():
    game = counts()
    for _ in range(9):
        game.do("stack", add=10)
    assert game.refusal("stack", add=10) == "out_of_range"
    assert game.do("stack", add=10, fresh=True).refusal("join_stacks") == "out_of_range"


def test_a_forced_draw_is_picked_up_as_such_and_counts_as_no_stack():
    game = counts().send("pick_up", player=BEN, cards=9, forced=True)
    assert (game.drawing, game.text) == (">7 16 7 7", "Ben picked up 9 for a Forced Draw.")
    assert RULES.tallies(game.state)[BEN]["biggest_stack"] == 0


def test_a_played_swap_rotation_or_reverse_leaves_the_hand_first_and_asks_nothing():
    game = counts(">3 5 9").send("swap_counts", player=ANA, target=CY, played=True)
    assert (game.drawing, game.asked) == (">9 5 2", {})
    assert game.send("reverse", player=BEN).drawing == "<9 4 2"
    assert (game.send("rotate_counts", player=CY, steps=1).drawing, game.asked) == ("<4 1 9", {})


def test_a_swap_or_rotation_that_may_be_a_last_card_moves_nothing():
    game = counts(">1 5 9").send("swap_counts", player=ANA, target=CY, played=True)
    assert game.drawing == counts(">1 5 9").send("rotate_counts", player=ANA, steps=1).drawing
    assert game.drawing == ">1^ 5 9"


def test_whoever_keeps_their_own_count_is_asked_for_a_hand_that_nobody_kept():
    swap = {"player": ANA, "target": CY, "played": True}
    assert counts(own_counts=[ANA]).send("swap_counts", **swap).asked == {ANA: "moved"}
    assert counts(own_counts=[ANA, CY]).send("swap_counts", **swap).asked == {}
    kept = counts(own_counts=[ANA]).send("adjust", player=DEE, by=-1)
    assert kept.send("swap_counts", **swap).asked == {}


def neglected(game):
    return [seat.player for seat in game.state.seats if seat.neglected]


def take_a_stack(game):
    return game.do("stack", add=2).send("take", player=DEE)


def test_counts_that_no_phone_keeps_are_neglected_after_two_stacks_with_no_step():
    game = take_a_stack(counts(own_counts=[ANA]))
    assert (neglected(game), RULES.guessed(game.state, game.options)) == ([], [BEN, CY, DEE])
    assert neglected(take_a_stack(game.send("adjust", player=ANA, by=-1))) == [BEN, CY, DEE]
    assert neglected(game.do("set_count", player=CY, cards=4)) == [BEN, DEE]


def test_a_step_between_two_stacks_shows_that_somebody_is_counting():
    game = take_a_stack(take_a_stack(counts()).send("adjust", player=BEN, by=-1))
    assert (neglected(game), RULES.guessed(game.state, game.options)) == ([], [])


def test_answering_a_sum_does_not():
    game = take_a_stack(counts(">7 7 7 24")).do("set_count", player=DEE, cards=12)
    assert neglected(take_a_stack(game)) == [ANA, BEN, CY, DEE]


def test_a_rotation_asks_those_who_keep_their_own_count_unless_everybody_does():
    def asked(own_counts):
        game = counts(">3 5 9", own_counts).send("adjust", player=CY, by=-1)
        return list(game.send("rotate_counts", player=ANA, steps=1).asked)

    assert (asked([ANA, BEN]), asked([ANA, BEN, CY]), asked([])) == ([ANA, BEN], [], [])


def test_stacks_taken_while_everybody_keeps_their_own_count_are_held_against_nobody():
    game = take_a_stack(take_a_stack(counts(own_counts=[ANA, BEN, CY, DEE])))
    game.own_counts -= {ANA}
    RULES.own_counts_changed(game.state, game.context)
    assert neglected(take_a_stack(game)) == []


def test_beside_a_player_in_my_hand_the_others_are_guesses_until_somebody_taps_for_them():
    game = counts(own_counts=[ANA]).send("adjust", player=ANA, by=-1)
    assert RULES.guessed(game.state, game.options) == [BEN, CY, DEE]
    assert RULES.guessed(game.send("adjust", player=BEN, by=-1).state, game.options) == []


def test_nobody_is_out_on_a_stack_for_a_forced_draw():
    game = counts(">7 20 7").send("pick_up", player=BEN, cards=6, forced=True)
    assert game.do("set_count", player=BEN, cards=26).state.knockouts[0].took is None


def test_a_chip_that_stands_for_several_cards_can_be_faced():
    game = counts()
    game.state.stack = Stack([StackCard(8)])
    assert game.switch(tracking="cards").public["attack"]["total"] == 8
