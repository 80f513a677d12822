"""The server's clock."""

import time

import pytest

from companion.config.caretaker import Caretaker
from companion.tables import clock


def test_it_tells_unix_time():
    assert abs(clock.system_lead()) < 60


@pytest.mark.parametrize("step", [-3600, 3600])
def test_a_step_in_the_system_clock_moves_no_timer_and_the_host_is_told_once(
    monkeypatch, caplog, step
):
    before, stepped = clock.now(), time.time() + step
    monkeypatch.setattr(time, "time", lambda: stepped)
    monkeypatch.setattr(time, "time_ns", lambda: int(stepped * 1e9))
    assert 0 <= clock.now() - before < 60_000
    caretaker = Caretaker(None)
    caretaker.watch_the_clock()
    caretaker.watch_the_clock()
    assert caplog.text.count("timers stay right") == 1
