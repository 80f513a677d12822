"""What a client may send, and the table's options."""

import pytest

from companion.games.catalogue import GAMES
from companion.games.siko.cards import Card
from companion.tables.actions import AddResult, AmendResult, EndNight, MergePlayers, Redo, Undo
from companion.tables.errors import MalformedError
from companion.tables.requests import ACTIONS, parse_action, parse_new_table
from companion.tables.transitions import TABLE_ACTIONS
from tests.games.siko.position import BEN


@pytest.mark.parametrize(
    "sent",
    [
        None,
        [],
        {},
        {"type": ["draw"]},
        {"type": "dance"},
        {"type": "draw", "colour": "red"},
        {"type": "draw", "\ud800": 1},
        {"type": "draw", "player": "1"},
        {"type": "draw", "player": True},
        {"type": "draw", "player": 2**70},
        {"type": "draw", "id": ""},
        {"type": "draw", "id": "x" * 129},
        {"type": "draw", "id": "\ud800"},
        {"type": "draw", "device": "a\x00"},
        {"type": "draw", "seen": -1},
        {"type": "play"},
        {"type": "play", "card": "wild"},
        {"type": "play", "card": "number", "count": 0},
        {"type": "play", "card": "number", "count": 1.5},
        {"type": "play", "card": "drop_em", "dropped": -1},
        {"type": "play", "card": "siko", "as": "wild"},
        {"type": "play", "card": "siko", "declared": "skip"},
        {"type": "set_direction", "direction": "left"},
        {"type": "deal", "game": "uno"},
        {"type": "start_timer", "seconds": 0},
        {"type": "start_timer", "seconds": 86_401},
    ],
    ids=ascii,
)
def test_an_unknown_field_or_value_is_malformed_in_a_sentence(sent):
    with pytest.raises(MalformedError) as error:
        parse_action(sent)
    assert str(error.value).encode().endswith(b".")


@pytest.mark.parametrize(
    "options",
    [
        [],
        {"jump_over": True},
        {"siko_mode": "wild"},
        {"siko_mode": None},
        {"multi_card": 1},
        {"mercy_seconds": -1},
        {"mercy_seconds": 3601},
        {"mercy_seconds": True},
    ],
    ids=str,
)
def test_an_unknown_option_is_malformed_at_the_start_and_later(options):
    with pytest.raises(MalformedError, match=r"options|Mercy Rejoin wait"):
        parse_new_table({"options": options})
    with pytest.raises(MalformedError, match=r"options|Mercy Rejoin wait"):
        parse_action({"type": "set_options", "options": options})


@pytest.mark.parametrize("sent", [[], {"players": "Ana"}, {"players": [1]}, {"seats": 4}], ids=str)
def test_a_new_table_takes_only_names_and_options(sent):
    with pytest.raises(MalformedError):
        parse_new_table(sent)


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"type": "start_timer", "seconds": 0}, "It has to be at least 1."),
        ({"type": "start_timer", "seconds": 86_401}, "It has to be at most 86400."),
        ({"type": "start_timer", "seconds": "5"}, "It has to be a whole number."),
        ({"type": "pause", "id": "x" * 129}, "Its length has to be at most 128."),
        ({"type": "set_direction", "direction": "left"}, "one of: clockwise, counterclockwise."),
        ({"type": "play", "card": "siko", "as": "x"}, f"one of: {', '.join(Card)}."),
        ({"type": "set_options", "options": {"tracking": "x"}}, "one of: cards, counts, stacks."),
        (
            {"type": "set_options", "options": {"mercy_seconds": -1}},
            "wait? It has to be from 0:01 to 60:00.",
        ),
        (
            {"type": "set_options", "options": {"hand_size": 15}},
            "dealt? It has to be from 3 to 12.",
        ),
    ],
)
def test_a_wrong_value_is_told_what_it_can_be(sent, why):
    with pytest.raises(MalformedError) as error:
        parse_action(sent)
    assert str(error.value).endswith(why)


def test_no_two_actions_share_a_type():
    games_own = {model for rules in GAMES.values() for model in rules.action_types}
    on_records = {AmendResult, AddResult, MergePlayers}
    assert {*TABLE_ACTIONS, *games_own, *on_records, Undo, Redo, EndNight} == set(ACTIONS.values())


def test_a_table_shows_every_default(table):
    defaults = {
        "siko_mode": "standard",
        "tracking": "cards",
        "mercy_seconds": None,
        "multi_card": True,
        "forced_draw_hits": "next",
        "two_player_reverse_skips": False,
        "victim_keeps_turn": False,
    }
    assert defaults.items() <= table.json["options"].items()


def test_options_are_merged_in_and_apply_at_once(dealt):
    dealt.do("set_options", options={"multi_card": False})
    options = dealt.do("set_options", options={"siko_mode": "extreme"})["options"]
    assert (options["multi_card"], options["siko_mode"]) == (False, "extreme")
    assert dealt.refusal("play", card="number", count=2) == "one_card_only"


def test_a_waiting_siko_keeps_the_mode_in_which_it_was_played(dealt):
    dealt.do("play", card="siko", target=BEN, **{"as": "draw_2"})
    dealt.do("set_options", options={"siko_mode": "extreme"})
    assert dealt.refusal("play", card="draw_4") == "cannot_stack"
