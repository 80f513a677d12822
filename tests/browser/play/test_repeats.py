"""One event tapped on two phones is judged by what has happened since, and by what was on show."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, DEE

ALREADY = "Another phone just recorded this"


def test_a_card_or_an_undo_that_another_phone_has_just_recorded_asks(night):
    game = night()
    at = game.held_phone(me=ANA)
    game.shown(at, "play", card="reverse")
    with game.records(0, at):
        at.card("reverse").sees("#repeat", f"{ALREADY}: Ana played Reverse")
        at.rule_on_repeat("Same one")
    at.waits(1).card("skip").shows(5, "7?", "7?", "7?").lacks("#repeat")

    game.shown(at, "undo")
    with game.records(0, at):
        at.undo().sees("#repeat", ALREADY).rule_on_repeat("Same one")
    at.waits(3).undo().shows(7, 7, 7, 7)


def test_in_counts_the_same_tap_asks_until_this_screen_has_shown_it_for_two_seconds(night):
    game = night(**COUNTS)
    at = game.held_phone()
    for kind, fields, same_again in [
        ("adjust", {"player": BEN, "by": -1, "tolerant": True}, lambda: at.step(BEN, "minus")),
        ("swap_counts", {"player": CY, "target": DEE}, lambda: at.more("Swap").seat(DEE).seat(CY)),
        ("rotate_counts", {"steps": 1}, lambda: at.more("Rotate").answer("1x").seat(ANA)),
        ("reverse", {}, lambda: at.card("turn_round")),
        ("stack", {"add": 4}, lambda: at.card("stack_draw_4")),
    ]:
        game.do(kind, **fields)
        with game.records(0, at):
            same_again().sees("#repeat", ALREADY).rule_on_repeat("Same one")
    at.card("stack_draw_6").stack_is(4, 6)

    game.shown(at, "stack", add=6).waits(1.5).card("stack_draw_6").rule_on_repeat("Same one")
    at.waits(1).card("stack_draw_6").stack_is(4, 6, 6, 6).lacks("#repeat")


def test_the_question_stays_through_other_taps_and_time_until_it_is_answered(night):
    game = night(**COUNTS)
    at = game.held_phone()
    game.shown(at, "stack", add=4).card("stack_draw_4").sees("#repeat", ALREADY)
    at.step(ANA, "minus").seat(BEN).close_sheet().shows(6, 7, 7, 7)
    game.shown(at.waits(20), "adjust", player=CY, by=-1).waits(2)
    at.rule_on_repeat("Record another").stack_is(4, 4).lacks("#repeat")


def test_a_draw_card_from_my_own_hand_never_asks(night):
    game = night(2, **COUNTS).with_phones(ANA, BEN)
    at = game.held_phone(me=BEN).has_sent_all()
    game.shown(at, "stack", add=4, player=ANA).card("own_stack_draw_4").holds(6)
    at.sees(".own-take", "Pick up 8").lacks("#repeat")

    game.do("deal", force=True, winner=ANA, options={"tracking": "cards"})
    at.holds(7).has_sent_all()
    game.shown(at, "play", card="draw_4", player=ANA).card("draw_4").holds(6).lacks("#repeat")
    assert game.game["attack"]["total"] == 8


def test_a_second_pick_up_with_no_attack_since_asks_however_late_it_comes(night):
    game = night()
    game.do("play", card="draw_10")
    game.do("take", tolerant=True)
    at = game.held_phone(me=BEN).later(9)
    with game.records(0, at):
        at.card("pick_up").number(10, "#picker")
        at.sees("#repeat", "Ben has just picked up 10").rule_on_repeat("Same one")
    at.shows(6, 17, 7, 7).lacks("#counting")


def test_same_one_settles_the_stack_that_was_drawn_card_by_card(night):
    game = night(**COUNTS)
    at = game.held_phone().card("stack_draw_2").stack_is(2)
    for _ in range(2):
        game.shown(at, "adjust", player=ANA, by=1, tolerant=True)
    at.step(ANA, "take").sees("#repeat", "Ana has just picked up 2").rule_on_repeat("Same one")
    at.stack_is().shows(9, 7, 7, 7)


def test_a_pick_up_after_a_new_attack_is_no_repeat_of_an_earlier_draw_or_pick_up(night):
    game = night(2)
    at = game.held_phone(me=ANA)
    game.do("draw", player=ANA, tolerant=True)
    game.shown(at, "play", card="draw_10", player=BEN).tap("Take 10").shows(18, 6)
    game.shown(at.waits(1), "play", card="draw_2", player=BEN).tap("Take 2").shows(20, 5)
    at.lacks("#repeat")


def test_a_late_tap_is_quoted_by_its_card_and_undo_names_whose_tap_it_takes_back(night):
    game = night()
    game.do("play", card="number")
    game.do("play", card="number", player=CY, tolerant=True)
    at = game.held_phone(me=BEN)
    game.shown(at, "play", card="number", player=BEN, late=True, tolerant=True)
    at.sees("#undo", "Ben").card("number").sees("#repeat", "Ben played Number")
    at.rule_on_repeat("Same one")
    game.shown(at, "set_count", player=DEE, cards=25).sees("#undo", "Dee")
