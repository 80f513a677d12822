"""A few seeded games at each kind of table. `python -m benchmarks.missed_taps` plays thousands."""

from collections import Counter
from functools import cache

import pytest

from tests.simulation.evening import Evening
from tests.simulation.late_cards import late_cards
from tests.simulation.tables import CAREFUL, CARELESS, IN_MY_HAND, PUNCTUAL, STACKS_FOR_FIVE

GAMES = 4


@cache
def one_game(habits, seed):
    return Evening(habits, seed).play()


def played(habits, games=GAMES):
    return sum((one_game(habits, seed) for seed in range(games)), Counter())


def by_name(tables):
    return pytest.mark.parametrize("habits", tables, ids=lambda habits: habits.name)


@by_name([*PUNCTUAL, *CAREFUL, *CARELESS])
def test_no_knock_out_and_no_win_is_false(habits):
    tally = played(habits)
    assert (tally["false knock-outs"], tally["false wins"]) == (0, 0)
    assert tally["ended right"] == GAMES


@by_name(PUNCTUAL)
def test_with_every_tap_on_time_the_board_is_the_real_table(habits):
    tally = played(habits)
    assert tally["looks"] > 1000
    assert not any(tally[fault] for fault in ("wrong", "twice", "refused"))


@by_name(PUNCTUAL)
def test_with_every_tap_on_time_only_a_knock_out_or_the_win_is_asked_about(habits):
    tally = played(habits)
    assert 0 < tally["questions"] == tally["yes"] <= tally["endings"]
    assert tally["no"] == tally["counts asked"] == 0


def test_those_who_forget_nothing_can_trust_their_own_count():
    """A wrong count stays wrong for much of its game, so a few games are judged together."""
    tally = sum(map(played, CAREFUL), Counter())
    assert tally["wrong"] <= 0.02 * tally["looks"]
    assert tally["refused"] <= 0.01 * tally["honest"]


def test_five_players_tap_little_in_stacks_only():
    tally = played(STACKS_FOR_FIVE, 20)
    assert tally["taps"] <= 45 * tally["games"]
    assert tally["questions"] == tally["plain numbers"] == 0


def test_a_turn_in_my_hand_takes_little_more_than_one_tap():
    tally = played(IN_MY_HAND, 20)
    assert tally["own taps on turn"] <= 1.2 * tally["own turns"]


def test_the_judge_sees_the_wrong_counts_of_a_careless_table():
    assert played(CARELESS[0])["wrong"]


@pytest.mark.parametrize(("cards", "fault"), [(25, "false knock-outs"), (0, "false wins")])
def test_the_judge_sees_a_false_result(cards, fault):
    evening = Evening(IN_MY_HAND, 0)
    evening.phones[1].send({"type": "set_count", "player": 1, "cards": cards}, 2)
    assert evening.play()[fault] == 1


def test_a_late_card_leaves_the_table_as_on_time():
    tally = sum(map(late_cards, range(4)), Counter())
    assert tally["late cards"] > 30
    assert tally["late cards that differ"] == 0
