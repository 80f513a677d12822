"""How many taps each thing takes. A table drops an app that costs more."""

from contextlib import contextmanager

from companion.games.siko.cards import Card
from tests.browser.night import COUNTS, STACKS
from tests.browser.table import ANA, BEN, CY, DEE, AtTable

DRAW_CARDS = ("draw_2", "draw_4", "reverse_draw_4", "draw_6", "draw_10", "reverse_draw_10")


@contextmanager
def within(taps, at):
    """What is done inside takes exactly `taps` taps and records exactly one action."""
    before, at.taps = at.version, 0
    yield at
    at.reaches(before + 1)
    assert at.taps == taps


def test_home_to_a_running_game_is_two_taps_and_one_more_to_keep_it_another_way(phone):
    at = AtTable(phone(reduced_motion="reduce"), held=True)
    for start, way, counts, key in [
        ("New table", None, (7, 7, 7, 7), "stack_draw_2"),
        ("New table", "Stacks only", (), "stack_draw_2"),
        ("New table", "Every card", (7, 7, 7, 7), "number"),
        ("Play Siku", None, (8, 7, 7, 7), "lead"),
    ]:
        at.taps = 0
        at.visit("/").tap(start)
        (at.deal(way) if way else at.tap("Deal")).sees(f'#pad [data-key="{key}"]').shows(*counts)
        assert at.taps == (3 if way else 2)
        at.lacks("dialog")


def test_joining_is_one_tap_on_my_name(night, phone):
    at = AtTable(phone()).visit(f"/j/{night().table['code']}")
    with within(1, at):
        at.tap("Cy", "#sheet")
    at.sees(".seat.me[data-edge=bottom]", "Cy").lacks("dialog")


def test_each_card_in_every_card(night):
    game = night()
    at = game.held_phone()
    for card in Card:
        if card in (Card.DROP_EM, Card.SIKO):
            continue
        with within(2 if card.facts.targeted else 1, at):
            at.card(card)
            if card.facts.targeted:
                at.seat(CY)
        at.says(f"Ana played {card.label}")
        game.shown(at, "undo")
    at.waits(3).card("reverse").sees("#undo", "Ana Reverse")
    with within(1, at):
        at.undo()
    with within(2, at):
        at.card("drop_em").number(3, "#picker")
    with within(2, at):
        at.tap("×2").card("number")
    with within(3, at):
        at.card("siko").card("draw_6").seat(ANA)
    at.shows(3, 5, 6, 7)
    assert game.game["attack"] == {"kind": "draw", "victim": ANA, "total": 6, "minimum": 6}


def test_drawing_taking_and_answering_in_every_card(night):
    game = night()
    at = game.held_phone()
    with within(1, at):
        at.tap("Drew 1")
    with within(1, at):
        at.offer("Played it: Number")
    at.tap("Drew 1").shows(7, 8, 7, 7)
    with within(2, at):
        at.offer("Played it: other").card("skip")
    with within(1, at):
        at.offer("Cy ghosts it")
    at.shows(7, 7, 6, 7, turn=ANA).card("draw_2").shows(6, 7, 6, 7)
    with within(1, at):
        at.card("draw_4")
    with within(1, at):
        at.tap("Take 6")
    at.card("forced_draw").shows(6, 6, 12, 6)
    with within(2, at):
        at.tap("Take…").number(9, "#picker")
    with within(2, at):
        at.card("pick_up").number(5, "#picker")
    at.shows(15, 11, 12, 6, turn=CY)

    game.shown(at, "play", card="number", player=DEE)
    with within(2, at):
        at.offer("Cy played…").card("reverse")
    at.says("Reverse").sees("#s3:not(.unsure)", "11")


def test_corrections_and_comebacks_in_both_ways_of_keeping(night):
    game = night()
    at = game.held_phone()
    for tracking in ("cards", "counts"):
        game.do("set_options", options={"tracking": tracking})
        game.set_up(at.later(0), 7, 1, 7, 7)
        with within(2, at):
            at.seat(BEN).tap("Caught")
        with within(2, at):
            at.seat(ANA).number(18)
        with within(2, at):
            at.seat(CY).tap("Out", exact=True)
        with within(1, at):
            at.offer("Cy: Life Saver")
        at.shows(18, 3, 24, 7)

        game.do("set_options", options={"mercy_seconds": 1})
        ends = game.do("set_count", player=DEE, cards=25)["now"] + 1000
        at.shows(18, 3, 24, 25).later(2).sees("#alarm", "Dee may rejoin")
        game.wait_for(ends)
        with within(1, at):
            at.offer("Dee rejoins")
        at.shows(18, 3, 24, 20)
        with within(2, at):
            at.seat(BEN).tap("Siko Out!")
        at.sees("#middle", "Ben")
        with within(1, at):
            at.tap("Deal again")
        at.shows(7, 7, 7, 7).sees("#middle", "Ben\nstarts")


def test_counts(night):
    game = night(**COUNTS)
    at = game.held_phone()
    for card in ("draw_2", "draw_4", "reverse_draw_4", "draw_6", "draw_10", "reverse_draw_10"):
        with within(1, at):
            at.card(f"stack_{card}")
    at.sees("#pile .total", "+36")
    for _ in range(3):
        with within(1, at):
            at.waits(1).undo()
    with within(1, at):
        at.step(BEN, "take")
    with within(1, at):
        at.step(ANA, "minus")
    with within(1, at):
        at.step(CY, "plus")
    at.shows(6, 17, 8, 7).sees("#middle", "Counter-clockwise")
    with within(4, at):
        at.more("Swap").seat(ANA).seat(BEN)
    at.shows(17, 5, 8, 7)
    with within(4, at):
        at.more("Rotate").answer("1x").seat(DEE)
    at.shows(5, 8, 6, 17)
    with within(1, at):
        at.card("turn_round")
    at.card("stack_draw_4").stack_is(4)
    with within(2, at):
        at.press(at.page.locator("#pile")).tap("Clear them all")
    at.stack_is().shows(5, 8, 6, 17)


def test_stacks_only(night):
    at = night(**STACKS).held_phone()
    with within(1, at):
        at.card("stack_draw_10")
    with within(1, at):
        at.step(BEN, "take")
    with within(2, at):
        at.seat(BEN).tap("Out", exact=True)
    with within(2, at):
        at.sees("#s2.out").seat(CY).tap("Siko Out!")
    at.sees("#middle .won", "Cy")


def test_picking_up_in_counts_on_a_phone_with_a_seat(night):
    with within(3, night(**COUNTS).held_phone(me=CY)) as at:
        at.more("Picked up").number(11, "#picker")
    at.shows("7?", "7?", "18?", "7?")


def test_my_hand_in_every_card(night):
    game = night(2)
    at = game.held_phone(me=ANA).tap("My hand").sees("#own h2", "Ana").reaches(3)
    with within(1, at):
        at.tap("Played")
    game.shown(at, "play", card="number", player=BEN)
    with within(1, at):
        at.tap("Drew")
    game.shown(at, "play", card="draw_4", player=BEN)
    with within(1, at):
        at.tap("Take 4")
    game.shown(at.holds(11), "draw", player=BEN)
    for card in (*DRAW_CARDS, "reverse"):
        with within(1, at):
            at.card(card)
        game.shown(at.holds(10), "undo")
    with within(2, at):
        at.tap("Other…", exact=True).card("skip")
    game.shown(at.lacks("#pad"), "set_turn", player=ANA)
    with within(2, at):
        at.tap("Picked up").number(6, "#picker")
    with within(2, at.holds(16)):
        at.tap("I now hold").number(9)
    at.holds(9)


def test_my_hand_in_counts(night):
    game = night(2, **COUNTS)
    game.counts(15)
    at = game.held_phone(me=ANA).more("My hand").reaches(3)
    with within(1, at):
        at.tap("Played")
    with within(1, at.holds(14)):
        at.tap("Drew")
    for played, card in enumerate(DRAW_CARDS, 1):
        with within(1, at):
            at.card(f"own_stack_{card}")
        at.holds(15 - played)
    assert game.game["stack"]["total"] == 36
    with within(1, at):
        at.card("own_turn_round")
    game.do("clear_stack")
    game.shown(at.holds(8), "stack", add=6, player=BEN).sees(".own-take", "Ben")
    with within(1, at):
        at.tap("Pick up 6")
    game.shown(at.holds(14), "adjust", player=ANA, by=-1)
    with within(2, at):
        at.tap("Picked up").number(2, "#picker")
    with within(2, at.holds(15)):
        at.press(at.page.locator("button.huge")).tap("Siko Out!")
    at.sees("#middle .won", "Ana")
