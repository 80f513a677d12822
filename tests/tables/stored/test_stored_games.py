"""Games that earlier releases stored in mid-play open, play on, and can be undone and redone.

Each file holds rows written by that release's own code, for Ana, Ben and Cy, with the game as its
API then gave it.
"""

import gzip
import json
from pathlib import Path

import pytest

from companion.games.siko.rules import Siko
from companion.tables.models import Event, Table
from tests.games.siko.position import ANA, BEN, CY
from tests.support.released import only_fields_of
from tests.tables.playing import StoredTable

KEPT = {
    f"{file.name.removesuffix('.json.gz')}: {name}": rows
    for file in sorted(Path(__file__).parent.glob("*.json.gz"))
    for name, rows in json.loads(gzip.decompress(file.read_bytes())).items()
}


def tap(kind, player=None, **fields):
    return {"type": kind, "player": player, "tolerant": True, **fields}


def count(player, cards):
    return {"type": "set_count", "player": player, "cards": cards}


GHOSTED = tap("play", BEN, card="ghosted")
LATE_NUMBER = tap("play", ANA, card="number", late=True)
# What is tapped next, and the counts that it leads to.
PLAYED_ON = {
    "0.1.0: attack": ([tap("play", card="draw_6"), tap("take")], [18, 6, 6]),
    "0.1.0: attack in Light": ([tap("stack", CY, add=6), tap("take", ANA)], [18, 6, 6]),
    "0.1.0: Forced Draw": ([tap("take", cards=5)], [6, 12, 7]),
    "0.1.0: hit": ([GHOSTED], [6, 6, 3]),
    "0.1.0: passed over": ([tap("play", card="number", drawn=True)], [7, 7, 7]),
    "0.1.0: out": ([{"type": "life_saver", "player": BEN}], [6, 24, 7]),
    "0.2.0: attack": ([tap("play", card="draw_6"), tap("take")], [18, 6, 6]),
    "0.2.0: attack in Light": ([{"type": "unstack", "index": 0}, tap("take", CY)], [6, 6, 11]),
    "0.2.0: attack past its victim": ([tap("pick_up", BEN, cards=4, late=True)], [6, 11, 6]),
    "0.2.0: hit": ([GHOSTED], [6, 6, 3]),
    "0.2.0: stack": ([tap("stack", CY, add=6), tap("take", ANA)], [19, 7, 6]),
    "0.2.0: stack back in Every card": ([tap("play", BEN, card="draw_4"), tap("take")], [7, 6, 17]),
    "0.2.0: sum stopped at the limit": ([count(BEN, 30)], [6, 30, 6]),
    "0.2.0: sum stopped at the win": ([count(BEN, 0)], [7, 0, 7]),
    "0.2.0: stopped sum stepped since": ([tap("adjust", BEN, by=-1)], [7, 22, 7]),
    "0.2.0: count check": ([count(BEN, 5), {"type": "count_check", "stop": True}], [6, 5, 7]),
    "0.2.0: swap": ([count(BEN, 2)], [7, 2, 7]),
    "0.2.0: overtaken draw": ([LATE_NUMBER | {"drawn": True}], [7, 6, 7]),
    "0.2.0: late draw": ([LATE_NUMBER | {"drawn": True}], [7, 6, 7]),
    "0.2.0: missed turn": ([LATE_NUMBER], [6, 6, 9]),
}


@pytest.fixture
def opened(db, time):
    def open_kept(name):
        table, rows = StoredTable(3), KEPT[name]
        Table.objects.filter(key=table.key).update(**rows["table"])
        Event.objects.bulk_create(
            Event(table_id=table.snapshot.id, **row) for row in rows["events"]
        )
        time.now = rows["events"][-1]["at"] + 1000
        return table

    return open_kept


@pytest.mark.parametrize("name", KEPT)
def test_it_reads_as_it_did_and_plays_on(opened, name):
    table, then = opened(name), KEPT[name]["published"]
    if "stepped since" in name:
        # What its sum came to is lost, so it is an ordinary question of how many.
        then = then | {"seats": [seat | {"recount": False} for seat in then["seats"]]}
    assert only_fields_of(then, table.game) == then
    taps, cards = PLAYED_ON[name]
    for action in taps:
        table.send(action)
    assert table.cards == cards


@pytest.mark.parametrize("name", KEPT)
def test_it_is_undone_to_the_deal_and_redone(opened, name):
    table, (taps, _) = opened(name), PLAYED_ON[name]
    for action in taps:
        table.send(action)
    played, steps = table.game, table.json["version"] - 1
    for _ in range(steps):
        state = table.snapshot.state.game.state
        assert Siko().load(Siko().dump(state)) == state
        table.do("undo")
    assert table.cards == [7, 7, 7]
    for _ in range(steps):
        table.do("redo")
    assert table.game == played


def test_a_stopped_sum_still_asks_and_its_attacker_has_the_credit(opened):
    assert opened("0.2.0: sum stopped at the win").game["seats"][1]["expected"] == 0
    table = opened("0.2.0: sum stopped at the limit")
    assert table.game["seats"][1]["expected"] == 25
    table.do("knock_out", player=BEN)
    assert Siko().knockouts(table.snapshot.state.game.state) == [(BEN, ANA)]


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("0.2.0: count check", [None, "check", "check"]),
        ("0.2.0: swap", ["moved", "moved", None]),
        ("0.2.0: stopped sum stepped since", [None, "check", None]),
    ],
)
def test_whoever_was_asked_for_their_count_still_is(opened, name, asked):
    assert [seat.asked for seat in opened(name).snapshot.state.game.state.seats] == asked


@pytest.mark.parametrize(
    "stored",
    [None, [], {}, {"seats": [1]}, {"seats": [], "stack": 3}, {"seats": [], "recent": [0]}],
)
def test_what_no_release_stored_is_invalid_and_no_crash(stored):
    with pytest.raises(ValueError, match="validation error"):
        Siko().load(stored)
