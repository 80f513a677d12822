"""Undo and redo."""

import pytest

from companion.games.siko.rules import Siko
from companion.tables import transitions
from companion.tables.models import Event
from companion.tables.requests import parse_action
from tests.games.siko.position import BEN, CY, DEE, EVE

ATTACKED = [{"type": "play", "card": "draw_4"}]
ON_ONE = [{"type": "set_count", "player": BEN, "cards": 1}]
OUT = [{"type": "set_count", "player": BEN, "cards": 25}]
COUNTS = [{"type": "set_options", "options": {"tracking": "counts"}}]
ASKED = [{"type": "pick_up", "player": BEN, "cards": 20, "tolerant": True}]

# Each action, and what has to be done first for it to change something.
EVERY_ACTION = [
    ({"type": "play", "card": "swap_hands", "target": CY}, []),
    ({"type": "draw"}, [{"type": "pause"}]),
    ({"type": "take"}, ATTACKED),
    ({"type": "pick_up", "player": CY, "cards": 4}, []),
    ({"type": "stack", "add": 4}, COUNTS),
    ({"type": "clear_stack"}, ATTACKED + COUNTS),
    ({"type": "unstack", "index": 0}, ATTACKED + COUNTS),
    ({"type": "join_stacks"}, [*ATTACKED, *COUNTS, {"type": "stack", "add": 2, "fresh": True}]),
    ({"type": "knock_out", "player": BEN}, ASKED),
    ({"type": "reverse"}, COUNTS),
    ({"type": "rotate_counts", "steps": 1}, ON_ONE),
    ({"type": "count_check"}, []),
    ({"type": "still_in", "player": BEN}, COUNTS + ASKED),
    ({"type": "call", "player": BEN}, ON_ONE),
    ({"type": "catch", "player": BEN}, ON_ONE),
    ({"type": "life_saver", "player": BEN}, OUT),
    ({"type": "rejoin", "force": True}, OUT),
    ({"type": "adjust", "player": BEN, "by": 20}, ATTACKED),
    ({"type": "set_count", "player": BEN, "cards": 0}, []),
    ({"type": "swap_counts", "player": BEN, "target": CY}, ON_ONE),
    ({"type": "set_turn", "player": DEE}, ATTACKED),
    ({"type": "set_direction", "direction": "counterclockwise"}, []),
    ({"type": "set_frozen", "player": BEN, "turns": 2}, []),
    ({"type": "add_player", "name": "Eve", "cards": 7}, []),
    ({"type": "add_players", "names": "Eve and Fin"}, []),
    ({"type": "deal_in", "player": EVE, "cards": 7}, [{"type": "add_player"}]),
    ({"type": "edit_player", "player": BEN, "name": "Bo", "sitting_out": True}, []),
    ({"type": "remove_player", "player": BEN}, OUT),
    ({"type": "reorder", "order": [4, 3, 2, 1]}, []),
    ({"type": "set_options", "options": {"mercy_seconds": 5}}, OUT),
    ({"type": "deal", "force": True, "winner": CY}, ATTACKED),
    ({"type": "end_game", "winner": CY}, ATTACKED),
    ({"type": "name_table", "name": "Fridays"}, []),
    ({"type": "start_season"}, []),
    ({"type": "close_season"}, [{"type": "start_season"}]),
    ({"type": "pause"}, OUT),
    ({"type": "resume"}, [{"type": "pause"}]),
    ({"type": "start_timer", "seconds": 60}, []),
    ({"type": "stop_timer"}, [{"type": "start_timer", "seconds": 60}]),
]


def test_the_list_holds_every_action_of_the_table_and_of_siko():
    models = (*transitions.TABLE_ACTIONS, *Siko.action_types)
    assert {type(parse_action(action)) for action, _ in EVERY_ACTION} == set(models)


@pytest.mark.parametrize(
    ("action", "first"), EVERY_ACTION, ids=[action["type"] for action, _ in EVERY_ACTION]
)
def test_undo_and_redo_restore_exactly(dealt, action, first):
    for step in first:
        dealt.send(step)
    before, stored = dealt.json, dealt.snapshot.state
    version = before["version"]
    after = dealt.send(action)
    changed = dealt.snapshot.state
    assert changed.model_dump(exclude={"step"}) != stored.model_dump(exclude={"step"})
    assert dealt.do("undo") == before | {"version": version + 2}
    assert dealt.snapshot.state == stored
    assert dealt.do("redo") == after | {"version": version + 3}
    assert dealt.snapshot.state == changed


def test_a_new_table_has_nothing_to_undo_or_redo(table):
    assert table.refusal("undo") == "nothing_to_undo"
    assert table.refusal("redo") == "nothing_to_redo"


def test_a_new_action_clears_the_redo_list_but_a_refused_one_does_not(dealt):
    for kind in ("draw", "draw", "undo", "undo"):
        dealt.do(kind)
    dealt.refusal("take")
    dealt.do("redo")
    dealt.do("play", card="number")
    assert dealt.refusal("redo") == "nothing_to_redo"
    assert dealt.cards == [8, 6, 7, 7]


def test_an_undone_hit_answer_can_be_given_again(dealt):
    dealt.do("play", card="show_love", target=BEN)
    dealt.do("play", card="number")
    dealt.do("undo")
    dealt.do("play", card="ghosted")
    assert dealt.cards == [6, 6, 3, 7]


@pytest.mark.parametrize(("games", "undos", "reached"), [(2, 4, None), (3, 3, 2), (5, 3, 4)])
def test_undo_reaches_through_this_game_and_the_one_before(table, games, undos, reached):
    for _ in range(games):
        table.do("deal")
        end = table.do("set_count", player=BEN, cards=0)
    for _ in range(undos):
        assert table.snapshot.can_undo
        table.do("undo")
    assert not table.snapshot.can_undo
    assert table.refusal("undo") == "nothing_to_undo"
    assert (table.game and table.game["number"]) == reached
    for _ in range(undos):
        table.do("redo")
    assert table.json == end | {"version": end["version"] + 2 * undos}


def test_older_games_keep_their_log_but_not_their_states(table):
    for _ in range(4):
        table.do("deal", force=True)
        table.do("draw")
    events = Event.objects.filter(table=table.snapshot.id).order_by("version")
    assert [bool(event.before) for event in events] == [False] * 5 + [True] * 3
    assert all(event.text for event in events)


@pytest.mark.parametrize(
    ("first", "action", "label"),
    [
        (
            [{"type": "draw", "player": DEE}],
            {"type": "draw", "player": BEN, "late": True},
            "Drew 1",
        ),
        ([], {"type": "set_count", "player": BEN, "cards": 25}, "Out"),
        (ON_ONE, {"type": "set_count", "player": BEN, "cards": 1}, "has 1"),
        (COUNTS, {"type": "adjust", "player": BEN, "by": -1, "tolerant": True}, "−1"),
        (COUNTS, {"type": "stack", "add": 4, "player": BEN}, "+4"),
        (ATTACKED, {"type": "take"}, "took 4"),
    ],
)
def test_a_step_names_whose_card_or_count_it_was(dealt, first, action, label):
    for step in (*first, action):
        dealt.send(step)
    step = dealt.snapshot.state.step
    assert (step.player, step.label) == (BEN, label)
