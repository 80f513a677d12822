"""Pausing, the shared countdown and the Mercy deadline."""

import pytest

from tests.games.siko.position import ANA, BEN


def seconds_left(table):
    """On the Mercy wait and on the shared countdown."""
    shown = table.json
    clocks = (shown["game"]["mercy"], shown["timer"])
    return tuple(clock and (clock["ends_at"] - shown["now"]) / 1000 for clock in clocks)


@pytest.fixture
def waiting(dealt, time):
    """Ben has 290 seconds to wait, and the countdown has 50 left."""
    dealt.do("set_count", player=BEN, cards=25)
    dealt.do("start_timer", seconds=60)
    time.wait(10)
    return dealt


def test_a_pause_stops_every_clock_until_the_table_resumes(waiting, time):
    assert waiting.do("pause")["paused"]
    time.wait(1000)
    waiting.do("pause")
    assert seconds_left(waiting) == (290, 50)
    assert not waiting.do("resume")["paused"]
    time.wait(5)
    waiting.do("resume")
    assert seconds_left(waiting) == (285, 45)


def test_a_game_action_resumes_but_a_refusal_or_a_table_action_does_not(waiting, time):
    waiting.do("pause")
    time.wait(1000)
    assert waiting.refusal("rejoin") == "too_early"
    assert waiting.do("edit_player", player=ANA, name="Annie")["paused"]
    assert not waiting.do("draw")["paused"]
    assert seconds_left(waiting) == (290, 50)


def test_a_timer_that_is_set_in_a_pause_says_that_it_waits_and_then_runs_in_full(waiting, time):
    waiting.do("pause")
    assert waiting.do("start_timer", seconds=60)["paused"]
    assert waiting.snapshot.history.latest.text == "A timer of 1:00 will start when the pause ends."
    time.wait(100)
    waiting.do("resume")
    time.wait(10)
    assert seconds_left(waiting) == (280, 50)


def test_a_wait_that_begins_after_a_pause_runs_its_full_length(dealt, time):
    dealt.do("pause")
    time.wait(100)
    dealt.do("set_count", player=BEN, cards=25)
    assert seconds_left(dealt) == (300, None)


def test_nothing_happens_by_itself_when_a_wait_ends(waiting, time):
    version = waiting.json["version"]
    time.wait(290)
    assert (seconds_left(waiting), waiting.json["version"]) == ((0, -240), version)
    waiting.do("rejoin")
    assert waiting.cards == [7, 20, 7, 7]


def test_a_new_mercy_length_re_times_the_running_wait(waiting):
    for seconds, left in [(60, 50), (0, None), (None, 290)]:
        waiting.do("set_options", options={"mercy_seconds": seconds})
        assert seconds_left(waiting)[0] == left


def test_the_countdown_can_be_replaced_and_stopped(waiting):
    waiting.do("start_timer", seconds=5)
    assert seconds_left(waiting) == (290, 5)
    assert waiting.do("stop_timer")["timer"] is None


def test_undo_and_redo_bring_deadlines_back_as_they_were(waiting, time):
    waiting.do("life_saver", player=BEN)
    waiting.do("stop_timer")
    time.wait(20)
    for kind in ["undo"] * 4 + ["redo"] * 2:
        waiting.do(kind)
    assert seconds_left(waiting) == (270, 30)


def test_an_undone_pause_never_happened_and_an_undone_resume_is_still_a_pause(waiting, time):
    waiting.do("pause")
    waiting.do("resume")
    time.wait(20)
    waiting.do("undo")
    assert seconds_left(waiting) == (290, 50)
    waiting.do("undo")
    assert seconds_left(waiting) == (270, 30)
