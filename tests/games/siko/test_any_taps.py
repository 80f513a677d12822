"""Whatever is tapped, in whatever order, the engine refuses it or keeps a sound game."""

from contextlib import suppress
from random import Random

import pytest

from companion.games.contract import RefusalError
from companion.games.siko import prompts
from companion.games.siko.cards import Card
from tests.games.siko.position import RULES, Position

CARDS = list(Card)


def any_tap(dice):
    player, other = dice.randint(1, 4), dice.randint(1, 4)
    move = {"player": dice.choice([None, player, player]), "tolerant": True, "device": "phone"}
    late = move | {"late": dice.random() < 0.3}
    play = {"card": dice.choice(CARDS), "target": other, "drawn": dice.random() < 0.05}
    return dice.choice(
        [
            *[("play", late | play | {"as_": dice.choice([None, *CARDS]), "dropped": 2})] * 9,
            *[("draw", late)] * 2,
            ("pick_up", late | {"player": player, "cards": dice.randint(1, 12)}),
            ("take", move | {"cards": dice.choice([None, 4])}),
            ("adjust", move | {"player": player, "by": dice.choice([-1, 1])}),
            (
                "set_count",
                {"player": player, "cards": dice.choice([1, 3, 9, 24, 25]), "device": "a"},
            ),
            ("take", move | {"player": player}),
            ("stack", move | {"add": dice.choice([2, 10]), "fresh": dice.random() < 0.3}),
            ("unstack", {"index": dice.randint(0, 1)}),
            ("swap_counts", move | {"player": player, "target": other, "played": other > 2}),
            ("rotate_counts", move | {"steps": 1}),
            ("reverse", move),
            (dice.choice(["call", "catch"]), move | {"player": player}),
            (dice.choice(["life_saver", "still_in", "set_turn", "knock_out"]), {"player": player}),
            (dice.choice(["clear_stack", "join_stacks", "count_check", "rejoin"]), {}),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_the_game_stays_sound(seed):
    dice, game = Random(seed), Position(">3 7 12 20", own_counts=[1], mercy_seconds=30)
    for _ in range(100):
        if dice.random() < 0.03:
            game.switch(tracking=dice.choice(["cards", "cards", "counts", "stacks"]))
        kind, fields = any_tap(dice)
        with suppress(RefusalError):
            game.wait(3).do(kind, **fields)
        state = game.state
        assert RULES.load(RULES.dump(state)) == state
        assert not (state.stack and state.attack and game.options.tracking == "cards")
        assert state.over or not state.seat(state.turn).out
        assert state.attack is None or not state.seat(state.attack.victim).out
        prompts.passed_attack(state)
        prompts.turn_is_guess(state)
        for seat in state.seats:
            assert not seat.recount or seat.cards == (24 if seat.expected else 1)
        if state.over and dice.random() < 0.5:
            game.state = Position(">3 7 12 20", tracking=game.options.tracking).state


def results(game):
    return {seat.player for seat in game.state.seats if seat.out}, game.state.winner


@pytest.mark.parametrize("tracking", ["cards", "counts", "stacks"])
@pytest.mark.parametrize("seed", range(8))
def test_no_tolerant_action_knocks_out_or_wins(tracking, seed):
    """Strict taps come in between, and every hand starts near an edge."""
    dice, asked = Random(f"{tracking} {seed}"), 0
    for _ in range(10):
        hands = " ".join(str(dice.choice([1, 2, 4, 15, 22, 24])) for _ in range(4))
        game = Position(f">{hands}", own_counts=[1, 2], tracking=tracking, mercy_seconds=5)
        for _ in range(20):
            kind, fields = any_tap(dice)
            if "tolerant" in fields and dice.random() < 0.2:
                fields = fields | {"tolerant": False}
            was_out, winner = results(game)
            with suppress(RefusalError):
                game.wait(3).do(kind, **fields)
            if fields.get("tolerant") or kind == "unstack":
                assert results(game)[0] <= was_out, (kind, fields)
                assert results(game)[1] in (winner, None), (kind, fields)
                asked += bool(game.expected)
    assert asked
