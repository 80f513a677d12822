"""Colours and short names."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.web.boards.looks import hues, seat_names, short_names


def shortened(*names, length=8):
    return list(short_names(dict(enumerate(names)), length).values())


def test_names_that_begin_alike_keep_their_ends():
    assert shortened("Christopher", "Christophe", "Christopoulos", "Ana", "Maximiliane") == [
        "Christ…r",
        "Christ…e",
        "Christ…s",
        "Ana",
        "Maximil…",
    ]


def test_a_seat_has_its_whole_name_unless_another_begins_alike():
    names = dict(enumerate(["Christopher", "Christophe", "Maximiliane"]))
    assert list(seat_names(names, 8).values()) == ["Christ…r", "Christ…e", "Maximiliane"]


def test_names_that_differ_only_in_the_middle_are_numbered():
    assert shortened("Anastasia A Petrovna", "Anastasia B Petrovna") == ["Anast…1", "Anast…2"]


@pytest.mark.parametrize("letter", ["e\u0301", "ស្រី", "ශ්\u200dරී", "👩\u200d🚀", "👍🏽", "🇰🇭"])
def test_a_letter_is_never_cut_from_its_marks(letter):
    assert shortened(letter * 9, length=3) == [letter * 2 + "…"]


@given(st.lists(st.text("abc ", min_size=1, max_size=14), max_size=12, unique=True))
def test_no_two_short_names_are_alike(names):
    assert len(set(shortened(*names))) == len(names)


@given(st.sets(st.integers(1, 500), max_size=12))
def test_twelve_players_have_twelve_colours_and_a_newcomer_changes_nobodys(players):
    colours = hues(players)
    assert len(set(colours.values())) == len(players)
    assert hues({*players, 501}).items() >= colours.items()
