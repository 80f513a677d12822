import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import companion.reference
from companion.games.catalogue import GAMES
from companion.games.siko.cards import Card
from companion.games.siko.topics import Topic as SikoTopic
from companion.games.siku.topics import Topic as SikuTopic
from companion.reference.catalogue import ENTRIES, GUIDES
from companion.reference.guide import TableInfo
from companion.reference.house import HouseRules
from companion.reference.text import Basis


def test_every_game_has_a_guide():
    assert list(GUIDES) == list(GAMES)


@pytest.mark.parametrize("rule", [*SikoTopic, *SikuTopic, *(card.rule for card in Card)])
def test_every_rule_that_an_engine_can_cite_has_an_entry(rule):
    assert ENTRIES[rule].main


@pytest.mark.parametrize("guide", GUIDES.values(), ids=GUIDES)
def test_no_id_or_key_is_used_twice(guide):
    used = Counter([entry.id for entry in guide.entries])
    used.update(statement.key for entry in guide.entries for statement in entry)
    assert max(used.values()) == 1


@pytest.mark.parametrize("card", [card for card in Card if card.facts.value])
def test_a_card_is_described_with_the_value_that_the_engine_gives_it(card):
    assert str(card.facts.value) in re.findall(r"\d+", ENTRIES[card.rule].main[0].text)


def test_what_the_print_does_not_give_is_marked_so():
    statements = GUIDES["siko"].statements
    for key in ("deck-size", "colours", "wilds", "players"):
        assert statements[key].basis is Basis.UNKNOWN


@pytest.mark.parametrize("guide", GUIDES.values(), ids=GUIDES)
def test_a_table_on_the_defaults_has_no_house_rules(guide):
    assert guide.house_rules(TableInfo()) == HouseRules()


@pytest.mark.parametrize("guide", GUIDES.values(), ids=GUIDES)
def test_every_statement_has_a_question_and_nothing_else_has(guide):
    path = Path(companion.reference.__file__).with_name(guide.kind) / "questions.toml"
    rows = tomllib.loads(path.read_text(encoding="utf-8"))["questions"]
    assert {row[0] for row in rows} <= set(guide.statements)
    assert [key for key, each in guide.statements.items() if not each.questions] == []
    assert {key for entry in guide.entries for key in entry.see} <= set(guide.statements)


def test_how_to_play_comes_first_and_tells_both_ways_to_win():
    opening = " ".join(each.text for each in GUIDES["siko"].entries[0])
    assert "first with none" in opening
    assert "last player still in" in opening
