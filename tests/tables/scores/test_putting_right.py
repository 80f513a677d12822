"""Ending a game, amending a result, and a regular's return."""

import pytest

from companion.tables.errors import MalformedError
from companion.tables.models import Event
from companion.tables.scores import archive, standings
from tests.tables.scores.season import counted, stack_on_ben, win


def wins(table):
    return [player["wins"] for player in table.json["players"]]


def ending(table, number):
    result = archive.find(table.snapshot, number)
    return result.outcome.value, result.winner, result.won_by


@pytest.mark.parametrize("kind", ["siko", "siku"])
@pytest.mark.parametrize(("winner", "outcome"), [(2, "won"), (None, "abandoned")])
def test_ending_a_game_deals_nothing(table, kind, winner, outcome):
    table.do("deal", game=kind)
    game = table.do("end_game", winner=winner)["game"]
    assert [game[name] for name in ("number", "over", "winner", "won_by")] == [
        1,
        True,
        winner,
        "declared",
    ]
    assert table.refusal("end_game") == table.refusal("set_count", player=1, cards=3) == "game_over"
    table.do("deal")
    assert (ending(table, 1)[:2], wins(table)) == ((outcome, winner), [0, int(bool(winner)), 0, 0])


def test_nothing_waits_in_a_game_that_was_ended(table):
    stack_on_ben(table)
    table.do("play", card="draw_4")
    game = table.do("end_game", winner=3)["game"]
    assert (game["turn"], game["attack"], game["mercy"]) == (None, None, None)
    table.do("remove_player", player=1)
    assert table.do("deal")["game"]["turn"] == 3


def test_ending_needs_a_game_a_seat_and_the_same_deal(table):
    assert table.refusal("end_game") == "no_game"
    table.do("deal")
    assert table.refusal("end_game", winner=9) == "no_player"
    table.do("deal", force=True)
    assert table.refusal("end_game", winner=1, seen=1) == "stale"


def test_a_game_left_overnight_has_no_length_and_one_ended_late_keeps_its_night(dealt, time):
    dealt_at = time.now
    time.wait(22 * 3600)
    dealt.do("end_game", winner=1)
    assert counted(dealt)[-1].played_at == dealt_at
    dealt.do("deal")
    time.wait(22 * 3600)
    dealt.do("set_count", player=1, cards=0)
    assert [result.seconds for result in archive.find_all(dealt.snapshot, [1, 2])] == [None, None]


@pytest.mark.parametrize("number", [1, 4], ids=["three games back", "the present game"])
def test_a_result_is_changed_voided_given_back_undone_and_redone(table, number):
    for _game in range(4):
        win(table, 1)
    stages = [(("won", 1, "empty_hand"), [4, 0, 0, 0])]
    for winner, *stage in [
        (2, ("won", 2, "declared"), [3, 1, 0, 0]),
        (None, ("abandoned", None, None), [3, 0, 0, 0]),
        (1, *stages[0]),
    ]:
        table.do("amend_result", game=number, winner=winner)
        stages.append((ending(table, number), wins(table)))
        assert stages[-1] == tuple(stage)
    for step, expected in [("undo", stages[2::-1]), ("redo", stages[1:])]:
        for stage in expected:
            table.do(step)
            assert (ending(table, number), wins(table)) == stage


def test_only_a_game_that_is_over_can_be_given_to_someone_who_sat_in_it(table):
    win(table, 1)
    table.do("add_player")
    table.do("deal")
    asked = [(0, 1), (3, 1), (2, 1), (1, 5)]
    codes = [table.refusal("amend_result", game=game, winner=who) for game, who in asked]
    assert codes == ["no_game", "no_game", "game_running", "no_player"]
    with pytest.raises(MalformedError, match="winner"):
        table.do("amend_result", game=1)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "add_player", "name": " BEN", "returning": True},
        {"type": "add_players", "names": "ben"},
    ],
)
def test_a_regular_gets_their_own_record_back(table, action):
    win(table, 2)
    table.do("remove_player", player=2)
    win(table, 1)
    back = table.send(action)["players"][-1]
    assert (back["id"], back["wins"], table.snapshot.state.leavers) == (2, 1, {})
    assert table.snapshot.history.latest.text.endswith("has their record back.")


def test_a_namesake_is_a_new_player_unless_returning(table):
    win(table, 2)
    table.do("remove_player", player=2)
    assert table.do("add_player", name="Ben")["players"][-1]["id"] == 5


def test_a_season_takes_the_running_game_in_and_leaves_it_out(dealt):
    assert dealt.refusal("close_season") == "no_season"
    assert dealt.do("start_season")["season"] == 1
    dealt.do("deal", force=True, winner=1)
    assert dealt.do("close_season")["season"] is None
    dealt.do("end_game", winner=2)
    assert standings.season_leaders(counted(dealt)) == {(1, "siko"): [1]}
    assert "Game 2 is still going, and is left out" in Event.objects.get(version=4).text


@pytest.mark.parametrize("change", ["start_season", "close_season"])
def test_an_unended_game_is_settled_for_the_season_in_which_it_was_played(table, change):
    table.do("start_season")
    for winner in (1, 2):
        win(table, winner)
    table.do("deal")
    assert table.refusal(change, end_game=True, winner=9) == "no_player"
    assert table.do(change, end_game=True, winner=2)["game"]["over"]
    assert standings.season_leaders(counted(table)) == {(1, "siko"): [2]}
    back = table.do("undo")
    assert (back["season"], back["game"]["over"]) == (1, False)
