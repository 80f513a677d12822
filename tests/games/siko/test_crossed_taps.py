"""Taps and counts from several phones that come in another order than the cards."""

import pytest

from tests.games.siko.position import ANA, BEN, CY, DEE, Position


def counted(game, player, cards):
    return game.do("set_count", player=player, cards=cards, device="a phone")


def test_a_count_for_any_other_reason_is_passed_on():
    game = counted(Position(">5 21 9"), BEN, 20).tap("swap_hands", target=BEN)
    assert (game.drawing, game.asked) == ("20 >4 9", {})


def test_a_withdrawn_win_is_not_passed_on():
    game = counted(Position(">1 6 9").play("number"), ANA, 5)
    assert game.tap("swap_hands", target=ANA).drawing == "5 5 >9"


def test_a_phones_count_does_not_come_between_a_hit_and_its_ghosted():
    game = counted(Position().tap("skip"), DEE, 9)
    assert game.tap("ghosted", BEN).drawing == "6 6 7 >9"


def test_a_phones_count_does_not_come_between_a_draw_and_its_card():
    game = counted(Position().send("draw"), CY, 9)
    assert game.refuses("number", drawn=True) == "not_just_drawn"
    assert game.tap("number", drawn=True).drawing == "7 >7 9 7"


def test_a_knockout_does_come_between():
    assert counted(Position().tap("swap_hands", target=BEN), ANA, 25).state.hit is None


def test_a_show_love_taken_back_after_a_count_knocks_nobody_out():
    game = counted(Position(">7 24 9").tap("show_love", target=BEN), BEN, 23)
    assert not game.tap("ghosted", BEN).state.knockouts


def test_a_count_that_overtakes_its_swap_asks_both_players():
    game = counted(Position(">5 21 9"), BEN, 4).tap("swap_hands", target=BEN)
    assert game.asked == {ANA: "moved", BEN: "moved"}


def test_counts_that_overtake_their_rotation_ask_everyone():
    game = counted(counted(Position(">3 5 8 12", tracking="counts"), CY, 5), DEE, 8)
    assert list(game.send("rotate_counts", player=ANA, steps=1).asked) == [ANA, BEN, CY, DEE]


def test_a_count_that_is_ten_seconds_old_has_overtaken_nothing():
    assert counted(Position(">5 21 9"), BEN, 4).wait(10).tap("swap_hands", target=BEN).asked == {}


def test_a_program_that_knows_every_card_is_not_asked():
    assert counted(Position(">5 21 9"), BEN, 4).play("swap_hands", target=BEN).asked == {}


@pytest.mark.parametrize("card", ["number", "show_love"])
def test_an_entered_count_changes_the_sum_of_no_later_tap(card):
    entered = counted(counted(Position(">7 12 7"), ANA, 6), BEN, 8).tap(card, target=BEN)
    assert (entered.drawing, entered.asked) == (
        Position(">6 8 7").tap(card, target=BEN).drawing,
        {},
    )
