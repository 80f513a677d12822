"""Ask on labelled questions. test_ranking.py has those that it was not taught."""

import json
from pathlib import Path

import pytest
from django.utils import translation

from companion.reference.asking import ask
from tests.reference.tables import table_after


def cases(name):
    return list(map(json.loads, Path(__file__).with_name(name).read_text("utf-8").splitlines()))


def asked(case):
    table = table_after(*case.get("after", []), **case.get("options", {}))
    with translation.override(case.get("lang", "en")):
        answer = ask(case["q"], case.get("game"), table)
        return answer, answer.text


def name_of(case):
    return case["q"][:40]


@pytest.mark.parametrize("case", cases("hard_questions.jsonl"), ids=name_of)
def test_a_hard_question_finds_its_rule_and_is_never_answered_the_wrong_way(case):
    answer, _text = asked(case)
    assert answer.verdict in (case.get("verdict"), None)
    assert answer.matches
    if "statements" in case:
        assert {match.statement.key for match in answer.matches} & set(case["statements"])


def test_no_question_at_a_live_table_is_answered_the_wrong_way():
    labelled = cases("table_questions.jsonl")
    given = [(case, verdict) for case in labelled if (verdict := asked(case)[0].verdict)]
    assert given
    assert [case["q"] for case, verdict in given if verdict != case["verdict"]] == []


def test_short_plain_questions_get_their_basis_and_no_wrong_verdict():
    def right(case):
        answer, text = asked(case)
        assert answer.verdict in (case.get("verdict"), None), case["q"]
        return answer.basis in case["basis"] and case.get("contains", "") in text

    plain = cases("plain_questions.jsonl")
    missed = [case["q"] for case in plain if not right(case)]
    assert len(missed) <= 0.15 * len(plain), missed
