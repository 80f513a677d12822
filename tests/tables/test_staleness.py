"""Retries, and two phones tapping at once."""

import pytest

from companion.games.contract import RefusalError
from companion.tables.history import RECENT_DEVICES
from companion.tables.models import Event, PastGame, Table
from companion.tables.record import record
from companion.tables.requests import parse_action
from tests.games.siko.position import ANA, BEN, CY, DEE
from tests.tables.playing import StoredTable

PLAY = {"type": "play", "card": "number"}
DRAW = {"type": "draw"}
DEAL = {"type": "deal", "force": True}
UNDO = {"type": "undo"}
PAUSE = {"type": "pause"}
RENAME = {"type": "edit_player", "player": BEN, "name": "Bo"}
REVERSE = {"type": "set_direction", "direction": "counterclockwise"}


def adjust(player, by=1):
    return {"type": "adjust", "player": player, "by": by}


def on(kind, player, **fields):
    return {"type": kind, "player": player, **fields}


# What another phone recorded, and then the tap that had not seen it. Ana is on turn.
STALE = [
    (PLAY, PLAY),
    (DRAW, PLAY),
    ({"type": "play", "card": "skip_everyone"}, DRAW),
    ({"type": "play", "card": "draw_2"}, {"type": "take"}),
    (on("set_turn", CY), PLAY),
    (adjust(ANA, 18), PLAY),
    (adjust(CY, -7), PLAY),
    (on("remove_player", ANA), DRAW),
    (adjust(BEN), adjust(BEN)),
    (adjust(BEN), on("set_count", BEN, cards=3)),
    (adjust(BEN), on("set_frozen", BEN, turns=1)),
    (on("catch", BEN), on("catch", BEN)),
    (on("catch", BEN), adjust(BEN)),
    (on("swap_counts", ANA, target=BEN), adjust(BEN)),
    (DEAL, PLAY),
    (DEAL, DEAL),
    (DEAL, adjust(BEN)),
    (DEAL, REVERSE),
    (DEAL, on("call", BEN)),
    (DEAL, {"type": "add_player", "cards": 7}),
    (RENAME, UNDO),
    (UNDO, UNDO),
    (UNDO, {"type": "redo"}),
    (UNDO, PLAY),
]
FRESH = [
    (adjust(BEN), adjust(CY)),
    (adjust(ANA), PLAY),
    (adjust(CY, 18), PLAY),
    (on("catch", CY), DRAW),
    (REVERSE, PLAY),
    (PAUSE, PLAY),
    (RENAME, PLAY),
    (on("remove_player", CY), PLAY),
    (PLAY, adjust(ANA)),
    (PLAY, on("catch", ANA)),
    (PLAY, PAUSE),
    (DEAL, RENAME),
    (DEAL, {"type": "add_player"}),
]


def named(action):
    return "-".join(map(str, action.values()))


@pytest.mark.parametrize(("theirs", "mine"), STALE, ids=named)
def test_a_tap_is_stale_when_another_phone_changed_what_it_rests_on(dealt, theirs, mine):
    dealt.do(**theirs, device="theirs", seen=1)
    assert dealt.refusal(**mine, device="mine", seen=1) == "stale"


@pytest.mark.parametrize(("theirs", "mine"), FRESH, ids=named)
def test_taps_that_do_not_collide_both_count(dealt, theirs, mine):
    dealt.do(**theirs, device="theirs", seen=1)
    assert dealt.do(**mine, device="mine", seen=1)["version"] == 3


def test_one_phones_quick_taps_all_count(dealt):
    for action in (PLAY, PLAY, adjust(DEE), adjust(DEE), UNDO):
        dealt.do(**action, device="mine", seen=1)
    assert dealt.cards == [6, 6, 7, 8]


def test_my_own_later_taps_do_not_hide_another_phones(dealt):
    dealt.do(**PLAY, device="theirs", seen=1)
    dealt.do(**PLAY, device="mine", seen=2)
    dealt.do(**PLAY, device="mine", seen=2)
    assert dealt.refusal(**PLAY, device="mine", seen=1) == "stale"


def test_no_device_counts_as_another(dealt):
    dealt.do(**PLAY, seen=1)
    assert dealt.refusal(**PLAY, seen=1) == dealt.refusal(**PLAY, seen=1, device="mine") == "stale"


def test_without_seen_or_with_one_from_the_future_nothing_is_stale(dealt):
    dealt.do(**PLAY, device="theirs")
    dealt.do(**PLAY, device="mine")
    assert dealt.do(**PLAY, device="theirs", seen=99)["version"] == 4


@pytest.mark.parametrize("action", [PLAY, adjust(BEN), on("set_turn", CY)], ids=named)
def test_an_undo_changes_what_the_undone_action_did(dealt, action):
    dealt.do(**action, device="mine")
    dealt.do(**UNDO, device="theirs")
    assert dealt.refusal(**action, device="mine", seen=2) == "stale"


def test_a_known_id_changes_nothing_even_when_stale_or_undone(dealt):
    tap = parse_action({**PLAY, "id": "k3f9", "device": "mine", "seen": 1})
    assert record(dealt.key, tap).changed
    dealt.do(**UNDO, device="theirs")
    before = dealt.snapshot
    again = record(dealt.key, tap)
    assert (again.changed, again.snapshot, dealt.snapshot) == (False, before, before)


@pytest.mark.parametrize(
    "action",
    [DRAW, DEAL, UNDO, on("remove_player", BEN), on("edit_player", BEN, has_phone=True)],
    ids=named,
)
def test_a_repeat_leaves_no_trace_whether_or_not_it_could_be_applied_again(dealt, action):
    dealt.do(**DRAW)
    tap = parse_action({**action, "id": "k3f9"})
    first = record(dealt.key, tap)
    stored = [list(model.objects.values()) for model in (Table, Event, PastGame)]
    again = record(dealt.key, tap)
    assert (again.changed, again.snapshot) == (False, first.snapshot)
    assert [list(model.objects.values()) for model in (Table, Event, PastGame)] == stored


def test_an_id_is_not_used_up_by_a_refusal_or_by_another_table(dealt):
    dealt.refusal("take", id="k3f9")
    StoredTable().do("deal", id="k3f9")
    assert dealt.do(**PLAY, id="k3f9")["version"] == 2


def test_a_stale_tap_is_blamed_on_the_event_that_it_clashed_with(dealt):
    dealt.do(**DRAW, device="theirs", seen=1)
    dealt.do("start_timer", seconds=60, device="theirs")
    with pytest.raises(RefusalError) as refused:
        dealt.do(**DRAW, device="mine", seen=1)
    assert refused.value.message == "Another phone got there first. Ana drew 1."


STACK = {"type": "stack", "add": 4}
UNSTACK = {"type": "unstack", "index": 0}
JOIN = {"type": "join_stacks"}


@pytest.mark.parametrize(
    ("theirs", "mine", "stale"),
    [
        (STACK, STACK, True),
        (on("stack", ANA, add=4), STACK, True),
        (STACK, on("stack", BEN, add=4), False),
        (on("stack", ANA, add=4), on("stack", BEN, add=4), False),
        (DEAL, on("stack", BEN, add=4), True),
        (STACK, UNSTACK, True),
        (UNSTACK, UNSTACK, True),
        (JOIN, UNSTACK, True),
        (JOIN, JOIN, True),
        (JOIN, on("take", BEN), True),
        (UNSTACK, on("take", BEN), True),
        (on("take", CY), on("take", BEN), True),
        (adjust(CY), on("take", BEN), False),
        (on("knock_out", BEN), on("set_count", BEN, cards=20), True),
        (on("set_count", BEN, cards=20), on("knock_out", BEN), True),
        (on("knock_out", BEN), on("knock_out", CY), False),
        (on("knock_out", BEN), STACK, False),
    ],
    ids=lambda each: named(each) if isinstance(each, dict) else "",
)
def test_without_turns_only_taps_about_the_same_thing_collide(table, theirs, mine, stale):
    table.do("deal", options={"tracking": "counts"})
    table.do("stack", add=10)
    table.do("stack", add=2, fresh=True)
    table.do(**theirs, device="theirs", seen=3)
    if stale:
        assert table.refusal(**mine, device="mine", seen=3) == "stale"
    else:
        assert table.do(**mine, device="mine", seen=3)["version"] == 5


def test_each_devices_latest_id_is_kept_through_undo_and_not_for_a_refusal(dealt):
    dealt.do(**DRAW, device="mine", id="a")
    dealt.do(**DRAW, device="mine", id="b")
    dealt.do(**UNDO, device="theirs", id="c")
    dealt.do(**DRAW, id="d")
    dealt.refusal("take", device="mine", id="e")
    assert dealt.snapshot.history.last_ids == {"mine": "b", "theirs": "c"}


def test_the_device_that_has_been_quiet_longest_is_forgotten(dealt):
    for number, device in enumerate([0, *range(1, RECENT_DEVICES), 0, RECENT_DEVICES]):
        dealt.do(**REVERSE, device=str(device), id=str(number))
    kept = dealt.snapshot.history.last_ids
    assert (len(kept), "0" in kept, "1" in kept) == (RECENT_DEVICES, True, False)
