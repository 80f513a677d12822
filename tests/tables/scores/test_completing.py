"""Entering a game by hand, changing a game's date, and joining two records of one person."""

import random
from contextlib import suppress

import pytest

from companion.games.actions import type_of
from companion.games.catalogue import GAMES
from companion.games.contract import RefusalError
from companion.tables import transitions
from companion.tables.change import Change
from companion.tables.errors import MalformedError
from companion.tables.history import History
from companion.tables.requests import parse_action
from companion.tables.scores import archive, export
from companion.tables.state import Player, TableState
from tests.tables.scores.season import all_time, anything, counted, last_night, stack_on_ben, win

WEEK_MS = 7 * 24 * 3_600_000


def wins(table):
    return {player["id"]: player["wins"] for player in table.json["players"] if player["wins"]}


def test_a_game_entered_by_hand_takes_its_place_by_date_and_play_goes_on(table, time):
    win(table, 1)
    stack_on_ben(table)
    running = table.game
    table.do("add_result", players=[2, 1], winner=2, played_at=time.now - WEEK_MS, seen=0)
    assert (table.game, wins(table)) == (running, {1: 1, 2: 1})
    assert [(game.number, game.winner) for game in counted(table)] == [(3, 2), (1, 1)]
    assert (last_night(table)["siko"].games, all_time(table)["siko"].records[1].streak) == (1, 1)

    table.do("undo")
    assert (table.game, wins(table), len(counted(table))) == (running, {1: 1}, 1)
    table.do("redo")
    assert table.do("deal", force=True, winner=3)["game"]["number"] == 4
    assert wins(table) == {1: 1, 2: 1, 3: 1}


def test_it_may_be_siku_with_a_leaver_at_a_table_that_has_dealt_nothing(table, time):
    table.do("remove_player", player=4)
    table.do("add_result", players=[1, 4], winner=4, played_at=time.now, game="siku")
    assert (table.game, all_time(table)["siku"].records[4].wins) == (None, 1)
    assert table.do("deal")["game"]["kind"] == "siko"


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"played_at": 2**62}, "out_of_range"),
        ({"played_at": -1}, "out_of_range"),
        ({"players": [1]}, "too_few_players"),
        ({"players": [1, 9]}, "no_player"),
        ({"winner": 3}, "no_player"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(table, time, wrong, code):
    fields = {"players": [1, 2], "winner": 1, "played_at": time.now} | wrong
    assert table.refusal("add_result", **fields) == code


def test_its_figures_are_not_known(table):
    table.do("add_result", players=[1, 2], winner=1, played_at=0)
    rows = b"".join(export.as_csv(table.snapshot)).decode().splitlines()
    assert rows[1] == "1,siko,1970-01-01 00:00:00,,won,1,Ana,1,declared,,,,,,,,"


def test_nobody_has_two_seats_in_it(table):
    with pytest.raises(MalformedError, match="only once"):
        table.do("add_result", players=[1, 1], winner=1, played_at=0)


@pytest.mark.parametrize("number", [1, 2], ids=["a past game", "the present game"])
def test_a_new_date_moves_a_game_to_its_night_and_season_and_keeps_its_winner(table, time, number):
    table.do("start_season")
    for winner in (1, 2):
        time.wait(60)
        win(table, winner)
    before = counted(table)
    assert table.refusal("amend_result", game=number, played_at=time.now + 1) == "out_of_range"
    table.do("amend_result", game=number, played_at=time.now - WEEK_MS)
    moved = after = counted(table)[0]
    assert (moved.played_at, moved.winner, moved.season) == (time.now - WEEK_MS, number, None)
    assert (moved.id, last_night(table)["siko"].games) == (before[number - 1].id, 1)
    table.do("undo")
    assert counted(table) == before
    table.do("redo")
    table.do("deal")
    assert counted(table)[0] == after


def test_a_game_that_is_reopened_loses_its_new_date_and_is_back_in_the_season(table, time):
    table.do("start_season")
    win(table, 1)
    table.do("amend_result", game=1, played_at=time.now - WEEK_MS)
    table.do("set_count", player=1, cards=1)
    table.do("set_count", player=2, cards=0)
    assert [(game.played_at, game.season) for game in counted(table)] == [(time.now, 1)]


def test_an_amendment_is_not_made_to_another_game_that_has_since_taken_the_number(table, time):
    entered = {"players": [1, 2], "winner": 1, "played_at": time.now}
    table.do("add_result", **entered)
    table.do("undo")
    table.do("add_result", **entered)
    assert table.refusal("amend_result", game=1, winner=2, seen=1) == "stale"


@pytest.fixture
def rob_came_back(table):
    """Ben (2) won and left. Benny (5) came, won, and is in the game that is running."""
    win(table, 2)
    table.do("remove_player", player=2)
    table.do("add_player", name="Benny")
    win(table, 5)
    table.do("deal")
    table.do("play", card="draw_4")
    return table


@pytest.mark.parametrize(("gone", "staying", "name"), [(2, 5, "Benny"), (5, 2, "Ben")])
def test_two_records_become_one_and_undo_parts_them(rob_came_back, gone, staying, name):
    table, before = rob_came_back, (rob_came_back.game, counted(rob_came_back))
    joined = table.do("merge_players", player=gone, into=staying)
    assert joined["players"][-1] == {"id": staying, "name": name, "sitting_out": False, "wins": 2}
    assert (joined["game"]["seats"][-1]["player"], table.cards) == (staying, [7, 7, 7, 6])
    assert gone not in table.snapshot.state.labels()
    assert all_time(table)["siko"].records[staying].streak == 2
    first = archive.story_of(table.snapshot, archive.find(table.snapshot, 1))
    assert set(first.hands()) == {1, 3, 4, staying}
    table.do("undo")
    assert (table.game, counted(table)) == before


def test_the_seat_keeps_its_phone_and_its_count(rob_came_back):
    rob_came_back.do("edit_player", player=5, has_phone=True, keeps_count=True)
    rob_came_back.do("merge_players", player=5, into=2)
    ben = rob_came_back.snapshot.state.player(2)
    assert (ben.has_phone, ben.keeps_count) == (True, True)


def test_a_joined_record_can_be_amended_and_joined_again(rob_came_back, time):
    table = rob_came_back
    table.do("merge_players", player=2, into=5)
    table.do("amend_result", game=1, winner=1)
    table.do("amend_result", game=1, winner=5)
    assert counted(table)[0].won_by == "empty_hand"
    table.do("add_player", name="Benjamin")
    table.do("merge_players", player=5, into=6)
    assert wins(table) == {6: 2}
    assert table.refusal("add_result", players=[1, 2], winner=1, played_at=time.now) == "no_player"


def test_two_who_had_seats_in_one_game_are_two_people(rob_came_back):
    pairs = [(2, 1), (5, 1), (1, 1), (9, 1)]
    codes = [rob_came_back.refusal("merge_players", player=one, into=other) for one, other in pairs]
    assert codes == [*["played_together"] * 3, "no_player"]


def advance(state, action):
    with suppress(RefusalError):
        transitions.advance(Change(state, History(), 1, 0), parse_action(action))


@pytest.mark.parametrize("kind", GAMES)
def test_a_renumbered_game_is_the_one_that_those_players_would_have_played(kind):
    ids = {player: player + 100 for player in range(1, 6)}
    named = ("player", "winner", "target")
    in_the_game = {*map(type_of, GAMES[kind].action_types), "remove_player", "set_options"}
    for seed in range(25):
        chance = random.Random(seed)
        ours, theirs = (
            TableState(players=[Player(id=n) for n in own]) for own in (ids, ids.values())
        )
        for state in (ours, theirs):
            advance(state, {"type": "deal", "game": kind})
        for action in (action for _round in range(40) for action in anything(chance)):
            if action["type"] not in in_the_game:
                continue
            other = action | {name: ids.get(action[name]) for name in named if name in action}
            advance(ours, action)
            advance(theirs, other)
            rules = ours.game.rules
            assert rules.renumber(ours.game.state, ids) == rules.renumber(theirs.game.state, {})
