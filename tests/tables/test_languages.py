"""What happened is stored as data, and worded for whoever reads it."""

import json
import re

import pytest
from django.db import connection
from django.utils import translation

from companion.games.contract import RefusalError
from companion.tables import log
from companion.tables.models import Event, Table
from companion.tables.scores import export
from tests.games.siko.position import ANA, BEN
from tests.tables.marking import MARKED, unmarked

AN_EVENING = [
    {"type": "add_player"},
    {"type": "add_players", "names": "Ana"},
    {"type": "edit_player", "player": 6, "sitting_out": True, "has_phone": True},
    {"type": "set_options", "options": {"mercy_seconds": 90, "stacked_cards": True}},
    {"type": "deal", "game": "siku"},
    {"type": "set_dealer", "player": 5},
    {"type": "pairs", "player": 5, "pairs": 2},
    {"type": "lead"},
    {"type": "match", "player": 2},
    {"type": "flip"},
    {"type": "set_stock", "cards": 1},
    {"type": "deal_in", "player": 6, "cards": 1},
    {"type": "set_count", "player": 5, "cards": 0},
    {"type": "adjust", "player": 5, "by": 1},
    {"type": "pause"},
    {"type": "resume"},
    {"type": "start_timer", "seconds": 5},
    {"type": "stop_timer"},
    {"type": "deal", "game": "siko", "force": True, "winner": 5, "options": {"multi_card": False}},
    {"type": "draw", "player": 5},
    {"type": "undo"},
    {"type": "redo"},
    {"type": "reorder", "order": [6, 5, 4, 3, 2, 1]},
    {"type": "remove_player", "player": 5},
]


def texts(table):
    return [log.event_json(event)["text"] for event in log.page(table.snapshot.id)]


def everything_stored():
    with connection.cursor() as cursor:
        rows = []
        for model in (Table, Event):
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            rows += cursor.fetchall()
    return str(rows)


@pytest.mark.usefixtures("marking")
def test_an_evening_tapped_in_one_language_reads_whole_in_either(table):
    for action in AN_EVENING:
        with translation.override(MARKED):
            table.send(action)
        snapshot = table.snapshot
        said = [snapshot.history.latest.text, snapshot.state.step.text, snapshot.state.step.label]
        assert not any("«" in str(each) for each in said)
        with translation.override(MARKED):
            assert [unmarked(str(each)) for each in said] == [[], [], []], action

    assert not re.search(r"«|Player 5|Ben matched", everything_stored())
    assert texts(table)[2:5] == [
        f"{start}{texts(table)[4]}" for start in ("Redone: ", "Undone: ", "")
    ]
    assert not any("«" in text for text in texts(table))
    with translation.override(MARKED):
        assert all(text.startswith("«") and not unmarked(text) for text in texts(table))


@pytest.mark.usefixtures("marking")
def test_an_unnamed_player_is_named_in_the_readers_language_but_not_in_the_api(table):
    table.do("add_player")
    table.do("add_player")
    table.do("remove_player", player=6)
    with translation.override(MARKED):
        state = table.snapshot.state
        assert [str(state.labels()[each]) for each in (5, 6)] == ["«Player 5»", "«Player 6»"]
        assert table.json["players"][4]["name"] == "Player 5"
        exported = json.loads(b"".join(export.as_json(table.snapshot)))
        assert exported["players"][-1] == {"id": 6, "name": "Player 6", "left": True}
    assert [player.unnamed for player in state.players] == [False] * 4 + [True]


@pytest.mark.usefixtures("marking")
def test_a_stale_tap_is_told_in_the_language_of_its_own_phone(table):
    table.do("deal", game="siku")
    table.do("lead", device="a", seen=1)
    with translation.override(MARKED), pytest.raises(RefusalError) as refused:
        table.do("lead", device="b", seen=1)
    assert refused.value.message == "«Another phone got there first. «Ana led the first card.»»"


def test_a_sentence_keeps_the_names_of_its_time(dealt):
    dealt.do("draw")
    dealt.do("edit_player", player=ANA, name="Zed", has_phone=True)
    dealt.do("undo")
    assert texts(dealt)[::2] == ["Undone: Ana drew 1.", "Ana drew 1."]


@pytest.mark.parametrize(("cards", "told"), [(1, "1 card."), (2, "2 cards.")])
def test_a_number_has_its_plural(dealt, cards, told):
    dealt.do("add_player", name="Eve", cards=cards)
    assert texts(dealt)[0] == f"Eve joined the game with {told}"


def test_plain_text_that_looks_like_data_stays_text(dealt):
    Event.objects.update(text='{"id": "Paused."}')
    assert texts(dealt) == ['{"id": "Paused."}']


def test_the_tables_row_holds_the_latest_action_once(dealt):
    dealt.do("draw", id="the latest")
    row = Table.objects.get()
    assert (row.state + row.history).count("the latest") == 1
    assert dealt.snapshot.history.latest.action == {"type": "draw", "id": "the latest"}


def test_a_state_of_format_1_is_upgraded_as_it_is_read(table):
    step = {"version": 0, "action": {"type": "pause"}, "label": "Pause", "changes": []}
    players = [{"id": 1, "name": "Player 2", "wins": 3}, {"id": 2, "name": "Player 2"}]
    state = {"format": 1, "players": players, "departed": {"3": "Player 3", "4": "Dee"}}
    line = {"text": "Paused.", "rule": None, "at": 5, "action": step["action"]}
    Table.objects.update(
        state=json.dumps(state | {"step": step}), history=json.dumps({"line": line})
    )
    state, latest = table.snapshot.state, table.snapshot.history.latest
    assert (state.format, state.leavers) == (2, {3: "", 4: "Dee"})
    assert [(each.unnamed, each.wins) for each in state.players] == [(False, 3), (True, 0)]
    assert state.labels()[BEN] == "Player 2 (2)"
    assert (state.step.label, state.step.text, latest.text, latest.at) == (
        "Pause",
        "",
        "Paused.",
        5,
    )
