"""The server's clock: the time at which it started, plus the time that has passed since.

So setting the computer's clock, by hand or over the network, moves no running timer.
"""

import sys
import time
from datetime import UTC, datetime


def _passed() -> int:
    """Nanoseconds on a clock that nobody can set, and that runs on while a laptop sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505  (so that mypy skips the other systems' branches)
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    else:
        return time.monotonic_ns()


_START = time.time_ns() - _passed()


def now() -> int:
    """Unix milliseconds."""
    return (_START + _passed()) // 1_000_000


def moment(milliseconds: int) -> datetime:
    """A stored time as a date and time in UTC, to the second."""
    return datetime.fromtimestamp(milliseconds // 1000, UTC)


def system_lead() -> float:
    """How many seconds the computer's clock has been set forward since we started."""
    return time.time() - now() / 1000
