"""Counts: −1 and +1 on each seat, a table at which nobody counts, and Count check."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, DEE


def take_a_stack(game, player, *cards):
    game.stack(*cards)
    return game.do("take", player=player, tolerant=True)["version"]


def test_with_nobody_tapping_minus_one_only_a_count_that_a_phone_keeps_is_shown(night):
    game = night(**COUNTS)
    game.do("edit_player", player=DEE, has_phone=True, keeps_count=True)
    at = game.held_phone().lacks(".seat.turn")
    at.reaches(take_a_stack(game, ANA, 4, 10)).shows("21?", "7?", "7?", 7).lacks(".tag.hot")
    at.reaches(take_a_stack(game, BEN, 2)).shows("?", "?", "?", 7).says("Nobody is tapping −1")
    at.lacks(".tag.hot").step(CY, "minus").asks("How many does Cy hold?").number(4, "#picker")
    at.shows("?", "?", 4, 7)

    game.shown(at, "undo").offer("Switch to Stacks only").sees("#table.is-stacks").shows(7)
    at.sees("#s4", "own count")


def test_a_table_that_taps_minus_one_keeps_its_counts_however_long_it_waits(night):
    game = night(**COUNTS)
    take_a_stack(game, ANA, 4, 10)
    game.do("adjust", player=BEN, by=-1, tolerant=True)
    take_a_stack(game, CY, 2)
    game.held_phone().later(600).step(DEE, "minus").shows(21, 6, 9, 6).sees("#s1", "4 to out")


def test_swap_and_rotate_ask_who_played_the_card_and_take_it_from_that_hand(night):
    game = night(**COUNTS)
    game.counts(3, 9, 12, 5)
    at = game.held_phone().more("Swap").asks("Who played it?").seat(BEN)
    at.asks("Ben swaps with whom?").seat(ANA).shows(8, 3, 12, 5)
    at.more("Rotate").answer("1x").asks("Who played it?").seat(CY).shows(5, 8, 3, 11)
    at.lacks("#counting")


def test_a_forced_draw_is_picked_up_as_such_and_is_no_stack(night):
    game = night(**COUNTS)
    at = game.held_phone()
    for player in (ANA, BEN):
        at.waits(2).more("Forced to draw").seat(player).number(5, "#picker").says("Forced Draw")
    at.shows(12, 12, 7, 7)


def test_a_count_check_asks_every_phone_and_one_phone_steps_through_the_rest(night):
    game = night(**COUNTS)
    game.do("edit_player", player=BEN, has_phone=True)
    keeper, ben = game.held_phone(), game.held_phone(me=BEN)
    keeper.more("Count check").sees("#counting h2", "How many does Ana hold?")
    ben.sees("#counting h2", "How many does Ben hold?")
    game.shown(ben, "reverse").says("turns round").number(11, "#counting").lacks("#counting")

    # The same key in the same place now asks about Cy.
    keeper.double_tap(
        keeper.button("5", "#counting", exact=True), lambda: keeper.sees("#counting h2", "Cy")
    )
    keeper.number(3, "#counting").sees("#counting h2", "Dee").number(7, "#counting")
    keeper.lacks("#counting").shows(5, 11, 3, 7)

    keeper.waits(2).more("Count check").tap("End the check").lacks("#counting")
    ben.says("check").lacks("#counting")
