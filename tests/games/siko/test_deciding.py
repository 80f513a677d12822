"""The app adds up and people decide: no sum knocks anyone out or wins a game."""

import pytest

from companion.games.siko import prompts
from companion.games.siko.cards import Card
from tests.games.siko.position import ANA, BEN, CY, RULES, Position


@pytest.mark.parametrize("card", Card)
@pytest.mark.parametrize("hand", ["1", "1?"])
def test_a_last_card_asks_and_needs_no_target(card, hand):
    game = Position(f">{hand} 7 7").tap(card)
    assert (game.state.over, game.expected) == (False, {ANA: 0})
    assert game.do("set_count", player=ANA, cards=0).drawing == "#0 7 7"


def test_a_card_that_only_seems_the_last_has_its_effect_unless_it_changes_hands():
    assert Position(">1 7 7").tap("draw_4").drawing == "1^ >7+4 7"
    assert Position(">1 5 7").tap("swap_hands", target=BEN).drawing == "1^ >5 7"


def test_if_such_a_card_was_not_the_last_the_hands_that_it_changed_are_asked_for():
    game = Position(">1 5 7").tap("swap_hands", target=BEN).do("set_count", player=ANA, cards=5)
    assert game.asked[BEN] == "check"


@pytest.mark.parametrize("fields", [{"count": 5}, {"dropped": 2}, {"dropped": 9}])
def test_a_hand_always_has_enough_cards(fields):
    assert Position(">3? 7").tap("drop_em", **fields).drawing == "1?^ >7"


def test_a_sum_stops_one_short_and_keeps_what_it_came_to():
    game = Position(">7 19 7").tap("draw_10").send("take", cards=16)
    assert (game.drawing, game.text) == ("6 24^ >7", "Ben picked up 16. Is Ben out?")
    assert (game.expected, game.state.seat(BEN).added_to) == ({BEN: 35}, 19)
    assert RULES.counts(game.state)[BEN] is None


def test_later_sums_go_on_from_what_it_came_to():
    game = Position(">7 20 7", tracking="counts").send("pick_up", player=BEN, cards=6)
    assert game.send("adjust", player=BEN, by=-1).expected == {BEN: 25}
    assert game.send("adjust", player=BEN, by=-1).drawing == ">7 24 7"
    game.send("pick_up", player=BEN, cards=99)
    assert game.expected == {BEN: 99}


def test_a_sum_at_nothing_goes_on_from_nothing():
    game = Position(">1 7", tracking="counts").send("adjust", player=ANA, by=-1)
    assert game.send("adjust", player=ANA, by=-1).expected == {ANA: 0}
    assert game.send("adjust", player=ANA, by=1).drawing == ">1 7"


def test_playing_the_drawn_card_takes_the_question_back():
    game = Position(">24? 7").send("draw").tap("number", drawn=True)
    assert (game.drawing, game.text) == ("24? >7", "Ana drew and played Number.")


def test_ghosting_a_show_love_takes_the_question_back():
    game = Position(">7 3? 9").tap("show_love", target=BEN)
    assert game.drawing == "6 >1?^ 9"
    assert game.tap("ghosted", BEN).drawing == "6 >2? 5"


def test_a_waiting_sum_moves_with_the_hand():
    game = Position(">7 20 7", tracking="counts").send("pick_up", player=BEN, cards=8)
    assert game.send("swap_counts", player=CY, target=BEN).expected == {CY: 28}


def test_still_in_answers_without_a_number():
    game = Position(">1 7").tap("number").do("still_in", player=ANA)
    assert (game.drawing, game.asked, game.expected) == ("1? >7", {}, {})


@pytest.mark.parametrize(("answer", "fields"), [("set_count", {"cards": 26}), ("knock_out", {})])
def test_the_attacker_has_the_credit_for_a_yes(answer, fields):
    game = Position(">7 20 7").tap("draw_6").send("take").tap("number")
    [knockout] = game.do(answer, player=BEN, **fields).state.knockouts
    assert (knockout.by, knockout.took) == (ANA, 6)


def test_a_no_ends_the_attackers_claim():
    game = Position(">7 20 7").tap("draw_6").send("take").do("set_count", player=BEN, cards=22)
    assert game.do("knock_out", player=BEN).state.knockouts[0].by is None


def test_a_knock_out_quotes_no_number_and_can_be_taken_back():
    game = Position().do("knock_out", player=BEN)
    assert (game.text, game.label, RULES.counts(game.state)[BEN]) == ("Ben is out!", "Out", None)
    assert game.public["mercy"]["player"] == BEN
    assert game.refusal("knock_out", player=BEN) == "player_out"
    game.do("still_in", player=BEN)
    assert (game.state.knockouts, game.asked) == ([], {BEN: "check"})


def test_the_last_one_standing_waits_for_the_answer():
    game = Position(">7 20?").tap("draw_6").send("take")
    assert game.drawing == ">6 24?^"
    assert game.do("set_count", player=BEN, cards=25).drawing == "#6 25"


def test_the_life_saver_answers_a_sum():
    game = Position(">7 20? 7").tap("draw_6").send("take")
    assert prompts.can_be_saved(game.state, game.state.seat(BEN))
    assert game.do("life_saver", player=BEN).drawing == "6 24 >7"
    assert Position(">7 24").refusal("life_saver", player=BEN) == "not_out"


def test_whoever_is_handed_an_unsure_hand_is_asked():
    assert Position(">7 8? 9").tap("swap_hands", target=BEN).asked == {ANA: "moved"}
    assert Position(">7 8? 9").tap("rotate_1").asked == {CY: "moved"}
    assert Position(">7 8 9").tap("swap_hands", target=BEN).asked == {}
    assert Position(">7 8 9").tap("rotate_1").asked == {}


@pytest.mark.parametrize("tracking", ["cards", "counts"])
def test_hands_that_come_full_circle_ask_nobody(tracking):
    game = Position(">7? 8? 9?", own_counts=[ANA], tracking=tracking)
    if tracking == "cards":
        game.tap("rotate_3")
    else:
        game.send("rotate_counts", player=ANA, steps=3)
    assert (game.text, game.asked) == ("Ana played Rotate 3x. Every hand comes full circle.", {})
