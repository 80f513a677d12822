"""Which taps repeat another phone's, and which collide with it."""

import pytest

from companion.games.siko.dispatch import ACTION_TYPES
from tests.games.siko.position import ANA, BEN, RULES, Position


def parsed(sent):
    return ACTION_TYPES[sent["type"]].model_validate(sent)


def repeats(game, first, second):
    action = parsed(first)
    state, _ = RULES.apply(game.state, action, game.context)
    return any(
        all(second.get(name) == value for name, value in echo.action.items())
        for echo in RULES.echoes(state, action, game.context)
    )


def step(player, by):
    return {"type": "adjust", "player": player, "by": by, "tolerant": True}


SKIP = {"type": "play", "card": "skip"}
TAKE = {"type": "take", "player": BEN}
PICK_UP = {"type": "pick_up", "player": BEN, "cards": 2}
SWAP = {"type": "swap_counts", "player": ANA, "target": BEN}
ALONE = [{"type": "reverse"}, {"type": "rotate_counts", "steps": 1}, {"type": "clear_stack"}]
STACKED = [{"type": "stack", "add": 2}, {"type": "stack", "add": 4}]
OWN_CARD = STACKED[0] | {"player": ANA, "tolerant": True}


@pytest.mark.parametrize(
    ("first", "second", "asks"),
    [
        (SKIP, SKIP | {"player": ANA}, True),
        (SKIP | {"player": ANA}, SKIP, True),
        (SKIP, SKIP | {"player": BEN}, False),
        (SKIP, SKIP | {"card": "number"}, False),
        ({"type": "draw"}, {"type": "draw", "player": ANA}, True),
        (PICK_UP, PICK_UP | {"player": ANA}, False),
        ({"type": "catch", "player": ANA}, {"type": "catch", "player": ANA}, True),
    ],
)
def test_with_every_card(first, second, asks):
    assert repeats(Position(), first, second) is asks


@pytest.mark.parametrize(
    ("first", "second", "asks"),
    [
        *((sent, sent, True) for sent in [*ALONE[:2], *STACKED, step(ANA, -1)]),
        (SWAP, SWAP | {"player": BEN, "target": ANA}, True),
        (OWN_CARD, STACKED[0], True),
        (STACKED[0], OWN_CARD, False),
        (OWN_CARD, OWN_CARD | {"player": BEN}, False),
        (step(ANA, -1), step(ANA, 1), False),
        (step(ANA, -1), step(BEN, -1), False),
        (*STACKED, False),
    ],
)
def test_in_counts(first, second, asks):
    assert repeats(Position(tracking="counts").do("stack", add=2), first, second) is asks


def test_in_counts_only_taps_about_the_same_thing_collide():
    taps = [
        parsed(sent) for sent in [*ALONE, *STACKED, step(ANA, -1), TAKE, PICK_UP | {"player": 3}]
    ]
    for first in taps:
        for second in taps:
            same = first is second or (first.type, second.type) == ("stack", "take")
            assert bool(first.changes() & second.rests_on()) is same


def picked_up(game):
    return {seat.player: seat.picked_up.cards for seat in game.state.seats if seat.picked_up}


def test_a_pick_up_is_remembered_however_long_ago_it_was():
    game = Position(">7 7 7").tap("draw_10").send("take").wait(600).tap("number")
    assert picked_up(game) == {BEN: 10}
    assert picked_up(Position().send("pick_up", player=ANA, cards=3)) == {ANA: 3}


@pytest.mark.parametrize(
    "since",
    [
        lambda game: game.tap("draw_2"),
        lambda game: game.tap("forced_draw"),
        lambda game: game.tap("number", BEN),
        lambda game: game.send("draw", player=BEN),
        lambda game: game.do("set_count", player=BEN, cards=17),
        lambda game: game.tap("swap_hands", target=BEN),
        lambda game: game.tap("number").tap("number").tap("number", 3),
        lambda game: game.switch(tracking="counts").do("stack", add=2),
    ],
)
def test_an_attack_or_anything_of_their_own_since_makes_the_next_pick_up_a_new_one(since):
    assert picked_up(since(Position(">7 7 7").tap("draw_10").send("take"))) == {}


def test_drawing_one_is_no_pick_up():
    assert picked_up(Position().send("draw")) == {}
    assert picked_up(Position(tracking="counts").send("adjust", player=ANA, by=1)) == {}


def test_cards_drawn_one_by_one_while_a_stack_waits_may_be_its_pick_up():
    game = Position(tracking="counts").do("stack", add=2)
    game.send("adjust", player=ANA, by=1).send("adjust", player=ANA, by=1)
    assert picked_up(game) == {ANA: 2}
    assert picked_up(game.do("clear_stack")) == {ANA: 2}
