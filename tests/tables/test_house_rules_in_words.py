"""Each house rule is declared once, and the log and the manual follow that."""

import json
import re
from typing import get_args

import pytest

from companion.games.catalogue import GAMES
from companion.games.options import declared
from companion.games.siku.rules import Siku
from companion.tables.actions import DEFAULT_OPTIONS, AllOptions
from tests.support.commands import ROOT

OPTIONS = {
    name: option
    for rules in GAMES.values()
    for name, option in declared(rules.options_type).items()
}
MANUAL = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
ROWS = {
    name: cells for name, *cells in re.findall(r"(?m)^\| `(\w+)`.*?\| (.*) \| (.*) \|$", MANUAL)
}


def said(table, **options):
    table.do("set_options", options=options)
    return table.snapshot.history.latest.text


def test_every_option_is_declared_and_has_a_row_in_the_manual():
    assert list(OPTIONS) == list(ROWS)
    assert OPTIONS.keys() == DEFAULT_OPTIONS.keys()


@pytest.mark.parametrize("name", OPTIONS)
def test_the_manual_gives_the_default_and_every_other_value(name):
    option, (default, otherwise) = OPTIONS[name], ROWS[name]

    def written(value):
        return f"`{json.dumps(value).strip(chr(34))}`"

    assert default.startswith(written(DEFAULT_OPTIONS[name]))
    for choice in option.choices:
        assert not choice.log_line or written(choice.value) in default + otherwise
    assert not option.typed or f"{option.typed.lowest} to {option.typed.highest}" in otherwise


@pytest.mark.parametrize("name", [name for name, option in OPTIONS.items() if not option.typed])
def test_every_value_that_the_type_allows_is_a_choice(name):
    kind = AllOptions.model_fields[name].annotation
    allowed = {True, False} if kind is bool else set(get_args(kind))
    assert {choice.value for choice in OPTIONS[name].choices} == allowed


def test_every_choice_has_a_sentence_of_its_own(table):
    sentences = [
        said(table, **{name: choice.value})
        for name, option in OPTIONS.items()
        for choice in option.choices
    ]
    assert len(set(sentences)) == len(sentences) == 30


def test_several_changes_are_all_told(table):
    told = said(table, mercy_seconds=90, stacked_cards=True)
    assert told == "The Mercy wait is 1:30. Stacked Cards is on."


@pytest.mark.parametrize(
    ("seconds", "told"), [(1, "1 second"), (60, "1 minute"), (90, "90 seconds"), (300, "5 minutes")]
)
def test_the_reference_gives_a_typed_time_with_its_plural(seconds, told):
    replaced = OPTIONS["mercy_seconds"].replaces(seconds)
    assert replaced["mercy-timer"] == f"At this table the Mercy Rejoin timer is {told}."


def test_the_game_is_given_the_options_before_and_after_and_adds_what_came_of_it(
    table, monkeypatch
):
    def options_changed(_rules, _state, before, context):
        return f"{before.stacked_cards} became {context.options.stacked_cards}."

    monkeypatch.setattr(Siku, "options_changed", options_changed)
    table.do("deal", game="siku")
    assert said(table, stacked_cards=True) == "Stacked Cards is on. False became True."
