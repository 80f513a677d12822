"""Undo, a game that was not over, a knock-out that was wrong, and taps that clash."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, DEE


def test_undo_takes_back_the_card_and_not_a_friends_choice_of_seat(night):
    game = night()
    at = game.held_phone().card("number").shows(6, 7, 7, 7)
    game.shown(at, "edit_player", player=BEN, has_phone=True).sees("#undo", "Ana Number")
    at.undo().shows(7, 7, 7, 7).sees("#s2.phone")
    game.shown(at, "edit_player", player=CY, has_phone=True).offer("Redo").shows(6, 7, 7, 7)

    # With follow-ups in the line, Redo is still in the menu.
    at.card("draw").card("skip").shows(6, 8, 6, 7).undo().shows(6, 8, 7, 7)
    at.tap("Menu").tap("Redo").shows(6, 8, 6, 7).lacks("dialog")


def test_undo_asks_before_an_arrival_a_pause_a_deal_or_in_counts_another_phones_tap(night):
    game = night(**COUNTS)
    at = game.held_phone()
    for kind, fields, named in [
        ("add_player", {"name": "Hal", "cards": 7}, "Hal"),
        ("pause", {}, "Paused"),
        ("deal", {"force": True}, "Game 2"),
        ("adjust", {"player": BEN, "by": 1}, "Another phone tapped this. Take it back? Ben"),
    ]:
        game.do(kind, **fields)
        with game.records(0, at):
            at.undo().asks(named).answer("Cancel")
    at.undo().answer("Undo").shows(7, 7, 7, 7, 7)
    at.later(2).step(CY, "plus").shows(7, 7, 8, 7, 7).undo().shows(7, 7, 7, 7, 7).lacks("#prompt")


def test_a_game_that_ended_on_a_wrong_count_is_not_over(night):
    game = night()
    game.counts(1)
    at = (
        game.held_phone()
        .card("draw_4")
        .decide("Yes: Siko Out!")
        .tap("Not over")
        .sees("#seat", "Ana really hold")
    )
    at.number(3).shows(3, 7, 7, 7, turn=BEN).sees("#take", "Take 4")
    assert game.table["players"][0]["wins"] == 0

    game.set_up(at, 3, 25, 25, 25).sees("#middle", "last one standing")
    at.tap("Not over").number(12).answer("Was never out").shows(3, 25, 25, 12)
    assert not game.game["over"]


def test_a_lower_count_for_someone_who_is_out_asks_how_they_are_back(night):
    game = night(5, **COUNTS)
    game.counts(7, 25, 26, 27)
    at = game.held_phone().lacks('.seat.out [data-key="minus"]')
    with game.records(0, at):
        at.seat(BEN).number(24).asks("How is Ben back?").answer("Cancel")
    at.seat(DEE).number(24).answer("Was never out").shows(7, 25, 26, 24, 7)
    assert not game.game["life_saver_used"]
    at.seat(CY).number(24).answer("Life Saver").seat(BEN).number(20).answer("Mercy Rejoin")
    at.shows(7, 20, 24, 24, 7)
    assert game.game["life_saver_used"]
    assert game.game["mercy_used"]


def test_a_stale_tap_names_what_it_clashed_with_and_two_winners_count_as_one(night):
    game = night()
    at = game.held_phone().card("spy")
    game.do("play", card="reverse")
    game.shown(at, "start_timer", seconds=600).seat(CY).sees("#repeat", "Ana played Reverse")
    assert "timer" not in at.page.locator("#repeat").inner_text()
    at.rule_on_repeat("Same one")

    at.menu("New game").sees("#sheet", "Who won?")
    game.shown(at, "deal", force=True, winner=BEN).tap("Ben")
    at.sees("#sheet .error", "Another phone got there first")
    at.close_sheet().menu("New game").tap("Cy").shows(7, 7, 7, 7, turn=CY)
    assert [player["wins"] for player in game.table["players"]] == [0, 1, 1, 0]


def test_caught_asks_first_on_a_big_hand_and_a_second_catch_costs_nothing(night):
    game = night()
    game.counts(13)
    at = game.held_phone()
    with game.records(0, at):
        at.seat(ANA).tap("Caught").asks("Ana is not down to one card").answer("Cancel")
    at.seat(ANA).tap("Caught").answer("Caught").shows(3, 7, 7, 7)
    at.later(2).seat(ANA).tap("Caught").answer("Caught").says("already").shows(3, 7, 7, 7)
