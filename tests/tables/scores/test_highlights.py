import pytest

from companion.tables.scores import archive, story
from companion.tables.scores.highlights import highlights
from tests.tables.playing import StoppedClock, StoredTable
from tests.tables.scores.season import all_time, stack_on_ben, win

pytestmark = pytest.mark.django_db


def told(table):
    snapshot = table.snapshot
    result = archive.present(snapshot)
    moves = archive.story_of(snapshot, result)
    return highlights(result, moves, all_time(table)[result.kind], snapshot.state.labels())


def test_the_most_striking_three_are_told():
    table = StoredTable()
    stack_on_ben(table)
    table.do("life_saver", player=2)
    table.do("set_count", player=2, cards=0)
    assert told(table) == [
        "Ben won after holding 30 cards.",
        "Ben was rescued by the Life Saver.",
        "Ben took a stack of 10.",
    ]


def test_a_game_with_only_its_end_recorded_still_has_two(monkeypatch):
    clock, table = StoppedClock(monkeypatch), StoredTable()
    table.do("deal", game="siku")
    clock.wait(130)
    table.do("pause")
    clock.wait(900)
    table.do("set_count", player=3, cards=0)
    assert told(table) == ["It was Cy’s first win at Siku here.", "It took 2 minutes."]


def test_a_later_win_is_counted_with_the_games_played():
    table = StoredTable()
    for winner in (1, 2, 1):
        win(table, winner)
    assert "That took Ana to 2 wins in 3 games of Siko." in told(table)


def test_what_was_undone_is_no_highlight():
    table = StoredTable()
    win(table, 1)
    table.do("deal")
    table.do("set_count", player=3, cards=1)
    table.do("set_count", player=1, cards=22)
    table.do("undo")
    table.do("set_count", player=1, cards=0)
    assert told(table)[:2] == ["That made 2 wins in a row for Ana.", "Cy got down to one card."]


def test_the_story_holds_the_moves_that_stand_and_no_others():
    table = StoredTable(2)
    table.do("deal")
    for action in ("draw", "draw", "undo", "undo", "redo", "pause"):
        table.do(action)
    table.do("deal", force=True)
    table.do("undo")
    table.do("redo")
    table.do("draw")
    snapshot = table.snapshot
    for number in (1, 2):
        moments = archive.story_of(snapshot, archive.find(snapshot, number)).moments
        assert [moment.counts for moment in moments] == [{1: 7, 2: 7}, {1: 8, 2: 7}]


def test_an_endless_game_tells_its_end(monkeypatch):
    monkeypatch.setattr(story, "LONGEST", 2)
    table = StoredTable(2)
    table.do("deal")
    for cards in (9, 10, 11):
        table.do("set_count", player=1, cards=cards)
    end = archive.story_of(table.snapshot, archive.present(table.snapshot))
    assert (end.whole, end.hands()[1]) == (False, [(0, 10), (1, 11)])
