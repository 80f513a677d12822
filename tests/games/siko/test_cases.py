"""Worked games, model-written and model-labelled, played on a stored table."""

import json
from pathlib import Path

import pytest

from tests.tables.playing import StoppedClock, run_case

CASES = [
    case
    for name in ("cases.json", "partial.json", "deciding.json", "house-rules.json")
    for case in json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_worked_case_holds(db, monkeypatch, case):
    StoppedClock(monkeypatch)
    run_case(case)
