"""A late tap leaves the table as it would have been on time."""

import json

import pytest

from companion.games.siko import late, prompts
from companion.games.siko.cards import Card
from tests.games.siko.position import ANA, BEN, CY, DEE, EVE, RULES, Position


@pytest.mark.parametrize("card", Card)
def test_any_card_may_be_late(card):
    fields = {"target": DEE, "dropped": 2} | ({"as_": "draw_4"} if card is Card.SIKO else {})

    def play_on(game):
        return game.send("pick_up", player=BEN, cards=2).tap("skip", CY)

    on_time = play_on(Position(">5 6 8 9").tap(card, ANA, **fields))
    game = play_on(Position(">5 6 8 9")).tap(card, ANA, late=True, **fields)
    assert game.state == on_time.state


def test_a_move_that_named_nobody_goes_to_whoever_was_really_on_turn():
    game = Position().tap("number", DEE).tap("number").tap("reverse", ANA, late=True)
    assert game.drawing == "6 <7 6 6"
    assert game.text == "Ana played Reverse. Play turns round. A late tap."


def test_late_taps_may_come_in_any_order():
    game = Position().tap("number", DEE).tap("number", CY, late=True)
    game.send("draw", player=ANA, late=True).tap("number", BEN, late=True)
    assert game.drawing == ">8 6 6 6"


def test_one_tap_settles_one_missed_turn():
    game = Position(">7 7").tap("number", BEN).tap("number", BEN)
    assert game.tap("number", ANA, late=True).drawing == ">6? 5"
    assert game.tap("number", ANA, late=True).drawing == ">5 5"
    assert game.refuses("number", player=ANA, late=True) == "no_missed_turn"


def test_a_missed_turn_can_be_made_good_for_six_moves():
    def after(moves):
        game = Position(">9 9 9").tap("number", BEN)
        for _ in range(moves - 1):
            game.tap("number").do("set_direction", direction="clockwise")
        return game

    assert after(6).tap("number", ANA, late=True).drawing == "6 >7 7"
    assert after(7).refuses("number", player=ANA, late=True) == "no_missed_turn"
    assert after(7).state.recent is None


def test_a_miss_that_has_gone_out_of_reach_stays_unsure():
    game = Position(">20 20")
    for _ in range(7):
        game.tap("number", BEN)
    for _ in range(3):
        game.tap("number", ANA, late=True)
    assert game.drawing == ">17? 13"


def test_a_count_entered_since_stands_in_place_of_the_late_card():
    game = Position().tap("number", BEN).do("set_count", player=ANA, cards=6)
    assert game.tap("number", ANA, late=True).drawing == "6 6 >7 7"


def test_a_late_draw_may_be_played():
    game = Position().tap("number", BEN).send("draw", player=ANA, late=True)
    assert game.tap("number", ANA, late=True, drawn=True).drawing == "7 6 >7 7"
    assert game.refuses("number", player=ANA, late=True, drawn=True) == "no_missed_turn"


def test_a_late_tap_is_for_the_earliest_missed_turn():
    game = Position(">7 7 7").tap("number", CY).tap("draw_6", ANA).tap("number", CY)
    assert prompts.passed_attack(game.state) is None
    game.tap("number", BEN, late=True).send("pick_up", player=BEN, cards=6, late=True)
    assert (game.drawing, prompts.passed_attack(game.state)) == (">6? 12 5", None)


def test_a_move_that_no_longer_fits_is_left_out_and_named():
    game = Position(">1 7 7").tap("skip", BEN).play("number", player=ANA, late=True)
    assert game.drawing == "#0 7 7"
    assert game.text.endswith("Left out, as it no longer fits: Skip for Ben.")
    game = Position().tap("number", BEN).tap("draw_4", ANA, late=True)
    assert game.drawing == "6 >7+4 7 7"
    assert game.text.endswith("Left out, as it no longer fits: Number for Ben.")


def test_a_knockout_that_a_strict_late_card_leads_to_is_told():
    game = Position(">7 7 21 7").play("draw_2", player=BEN).do("take")
    assert game.play("draw_2", player=ANA, late=True).text.endswith("Cy is out!")
    assert game.drawing == "6 6 25 >7"


@pytest.mark.parametrize("tolerant", [True, False])
def test_a_tolerant_late_card_only_asks_however_the_later_taps_were_sent(tolerant):
    game = Position(">7 7 21 7").tap("draw_2", BEN).do("take", tolerant=tolerant)
    game.tap("draw_2", ANA, late=True)
    assert (game.drawing, game.expected) == ("6 6 24^ >7", {CY: 25})


def test_a_late_last_card_asks_and_the_later_taps_stand():
    assert Position(">1 7 7").tap("skip", BEN).tap("number", ANA, late=True).drawing == ">1^ 6 7"


def test_a_tap_is_late_by_default_only_just_after_the_miss():
    game = Position(">7 7 7 7 7").wait(3).tap("number", BEN).wait(1)
    assert prompts.missed_turn(game.state, BEN) is None
    assert prompts.missed_turn(game.tap("number").state, ANA) == prompts.MissedTurn(
        3000, is_recent=True
    )
    assert not prompts.missed_turn(game.tap("number").state, ANA).is_recent
    assert not prompts.missed_turn(Position(">7 7").tap("number", BEN).state, ANA).is_recent


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.leave(EVE),
        lambda game: game.switch(multi_card=False),
        lambda game: RULES.join(game.state, 6, 7, game.context),
        lambda game: RULES.reorder(game.state, [ANA, CY, BEN, DEE, EVE]),
    ],
)
def test_nothing_is_played_again_round_another_table_or_under_other_rules(change):
    game = Position(">7 7 7 7 7").tap("number", BEN)
    change(game)
    assert game.refuses("number", player=ANA, late=True) == "no_missed_turn"


def test_what_is_kept_stays_small():
    game = Position().tap("number", BEN)
    for _ in range(late.MOST_TAPS - 1):
        game.do("set_count", player=DEE, cards=9)
    assert len(json.dumps(RULES.dump(game.state))) < 4000
    assert game.do("set_count", player=DEE, cards=9).state.recent is None
    assert Position().tap("number", ANA).tap("draw_2", BEN).state.recent is None
