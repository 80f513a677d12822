"""Stored games of earlier shapes. tests/tables/stored/ opens whole tables of each release."""

from companion.games.siko.state import PickedUp
from tests.games.siko.position import ANA, BEN, RULES, Position


def test_fields_are_read_under_their_earlier_names():
    earlier = {
        "seats": [{"player": ANA, "own": True}, {"player": BEN, "stopped_by": [4, ANA]}],
        "turn": ANA,
        "dealt": 2,
        "counted_since": True,
    }
    now = RULES.load(earlier | {"recent": {"start": dict(earlier), "taps": []}})
    for game in (now, now.recent.start):
        assert game.seat(ANA).keeps_own_count
        assert game.seat(BEN).limit_reached_by == PickedUp(4, ANA)
        assert game.count_entered_since


def test_a_kept_tap_that_the_rules_no_longer_accept_is_left_out():
    """After a switch to Counts, a `take` with no player used to go to the attack's victim."""
    game = Position().play("draw_2").switch(tracking="counts")
    game.do("draw", player=ANA).do("take", player=BEN)
    stored = RULES.dump(game.state)
    stored["recent"]["taps"][-1][2] = {}
    game.state = RULES.load(stored)
    game.do("draw", player=BEN, late=True)
    assert "Left out, as it no longer fits: a pick-up for Ben." in game.text
