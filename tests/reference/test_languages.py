"""The reference is worded when it is shown, so one process serves every language."""

import pytest
from django.utils import translation

from companion.reference.asking import ask
from companion.reference.catalogue import GUIDES
from companion.reference.guide import TableInfo
from companion.reference.likeness import Index
from tests.reference.scripts import QUESTIONS, TYPED
from tests.tables.marking import MARKED, marking, unmarked  # noqa: F401


def every_text():
    table = TableInfo({"mercy_seconds": 90, "multi_card": False, "stacked_cards": True})
    for guide in GUIDES.values():
        for entry in guide.entries_at(table):
            yield from (entry.section, entry.title)
            for each in entry:
                yield from (each.text, guide.statement_at(each.key, table).text)
                yield from (question.text for question in each.questions)
        for tool in guide.tools(table):
            yield from (reason for _verdict, reason, *_rest in tool.data["data"]["answers"])


def test_entries_house_rules_and_the_grid_follow_the_active_language(marking):  # noqa: F811
    english = list(every_text())
    with translation.override(MARKED):
        marked = list(every_text())
    assert [text for text in marked if unmarked(text)] == []
    assert "«At this table the Mercy Rejoin timer is «90 seconds».»" in marked
    assert list(every_text()) == english
    assert not any("«" in text for text in english)


@pytest.mark.parametrize(("typed", "place"), TYPED)
def test_a_question_is_found_in_any_script_however_it_is_typed(typed, place):
    scores = Index([(question, "") for question in QUESTIONS]).scores(typed)
    assert scores.index(max(scores)) == place


def test_in_another_language_a_question_of_the_reference_gets_its_verdict():
    with translation.override("de"):
        question = GUIDES["siko"].statements["freeze-adds"].questions[0].text
        whole, near = ask(question.upper()), ask(f"nicht {question}")
    assert (whole.statement, whole.verdict) == ("freeze-adds", "yes")
    assert (near.matches[0].question, near.verdict) == (question, None)
