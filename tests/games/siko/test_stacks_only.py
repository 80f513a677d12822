"""Stacks only: nobody has a count, but for those who keep their own."""

import pytest

from companion.games.siko import prompts
from tests.games.siko.position import ANA, BEN, CY, RULES, Position


def stacks(own_counts=(), drawing=">7 7 7"):
    return Position(drawing, own_counts, tracking="stacks")


def test_sums_change_nothing_and_ask_nothing():
    game = stacks()
    for _ in range(4):
        game.send("stack", add=10, player=ANA).send("take", player=BEN)
    assert (game.drawing, game.asked, game.text) == (">- - -", {}, "Ben picked up 10.")
    assert RULES.tallies(game.state)[BEN]["biggest_stack"] == 10
    assert RULES.guessed(game.state, game.options) == []


def test_a_knock_out_is_credited_to_the_stack_just_taken():
    game = stacks().send("stack", add=10, player=ANA).send("take", player=BEN)
    [knockout] = game.do("knock_out", player=BEN).state.knockouts
    assert (game.drawing, knockout.by, knockout.took) == (">- -x -", ANA, 10)


def test_a_knock_out_long_after_a_stack_is_credited_to_nobody():
    game = stacks().send("stack", add=10, player=ANA).send("take", player=BEN).do("stack", add=2)
    assert game.do("knock_out", player=BEN).state.knockouts[0].took is None


def test_still_in_takes_back_a_knock_out_or_a_win():
    game = stacks().do("knock_out", player=BEN).do("knock_out", player=CY)
    assert game.drawing == "#- -x -x"
    assert game.do("still_in", player=CY).drawing == ">- -x -"
    assert game.do("set_count", player=CY, cards=0).drawing == "- -x #-"
    assert game.refusal("still_in", player=ANA) == "game_over"
    assert game.do("still_in", player=CY).drawing == ">- -x -"


def test_both_comebacks_need_no_count():
    game = stacks().do("knock_out", player=BEN).do("rejoin", force=True)
    assert prompts.can_be_saved(game.state, game.state.seat(CY))
    assert game.do("life_saver", player=CY).drawing == ">- - -"


def test_a_shout_leaves_no_mark_that_nothing_would_take_off():
    assert stacks().send("call", player=BEN).send("catch", player=BEN).drawing == ">- - -"


def test_an_own_count_is_kept_and_asks_as_in_counts():
    game = stacks([ANA], ">20 7 7").send("stack", add=6, player=ANA).send("take", player=ANA)
    assert (game.drawing, game.expected) == (">24^ - -", {ANA: 25})


def test_an_own_count_does_not_go_with_the_hand():
    game = stacks([ANA]).send("swap_counts", player=ANA, target=BEN, played=True)
    assert (game.drawing, game.asked) == (">- - -", {ANA: "moved"})
    assert game.do("set_count", player=ANA, cards=9).drawing == ">9 - -"


def test_leaving_in_mid_game_makes_the_missing_counts_unsure_and_asks_for_them():
    game = stacks([ANA]).do("stack", add=4).switch(tracking="counts")
    assert (game.asked, game.public["stack"]["total"]) == ({BEN: "check", CY: "check"}, 4)
    assert [RULES.counts(game.state)[player] for player in (BEN, CY)] == [None, None]


def test_arriving_in_mid_game_drops_the_counts_and_their_questions():
    game = Position(">7 20 25").send("pick_up", player=BEN, cards=6).do("count_check")
    game.switch(tracking="stacks")
    assert (game.drawing, game.asked, game.expected) == (">- - -x", {}, {})


@pytest.mark.parametrize(("seconds", "took", "by"), [(59, 2, ANA), (60, None, None)])
def test_a_knock_out_is_put_down_only_to_a_pick_up_just_before_it(seconds, took, by):
    game = stacks().do("stack", add=2, player=ANA).send("take", player=BEN).wait(seconds)
    (knockout,) = game.do("knock_out", player=BEN).state.knockouts
    assert (knockout.took, knockout.by) == (took, by)
