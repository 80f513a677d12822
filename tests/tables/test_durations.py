"""Lengths of time, as people type them."""

import pytest

from companion.tables.durations import read_seconds
from companion.tables.errors import MalformedError

READINGS = {
    300: ["5", " 5 ", "05", "5.", "5:00", "5 Min", "5m", "٥", "۵", "៥", "５", "५", "\u200f٥\u200f"],
    150: ["2,5", "2.5", "2.50", "٢٫٥", "２．５", "2:30", "2 min 30 s", "2m30s", "150 seconds"],
    90: ["1:30", "1 : 30", "01:30", "１：３０", "១:៣០", "0:01:30"],
    75: ["1 min 15", "1m15", "1'15", "1 Minute 15 Sekunden", "75 segundos", "1 mn 15", "٧٥ ثانية"],
    600: ["10 minutos", "10 Minuten", "10 min.", "١٠ دقائق", "១០ នាទី"],
    45: ["0:45", ":45", ".75", "0,750", "45s"],
    3900: ["65", "65:00", "1:05:00", "1h 5m", "1h05", "1 heure 5"],
    86_400: ["1440", "24 h"],
    0: ["0"],
}
REFUSALS = {
    "Type minutes": ["", "soon", "-5", "1 30", "1½", "5²", "1e3", "1:2:3:4", "1.5:30", "9" * 5000],
    "two digits": ["1:5", "1:75", "1:300", "1:60:00"],
    "thousands or decimals": ["1,000", "1.500", "١٫٥٠٠"],
    "longer than a day": ["1441", "24:00:01", "9" * 40],
}


def pairs(cases):
    return [(typed, expected) for expected, forms in cases.items() for typed in forms]


@pytest.mark.parametrize(("typed", "seconds"), pairs(READINGS))
def test_a_time_is_read_in_any_script(typed, seconds):
    assert read_seconds(typed) == seconds


@pytest.mark.parametrize(("typed", "reason"), pairs(REFUSALS), ids=lambda text: text[:12])
def test_anything_else_is_refused_with_the_reason(typed, reason):
    with pytest.raises(MalformedError, match=reason):
        read_seconds(typed)
