"""A game that Pocket carried on from a table is that table's game."""

import json

import pytest

from companion.games.contract import RefusalError
from companion.pocket.playing import Playback
from companion.pocket.reading import Chapter, read_chapters
from companion.tables.models import Event
from companion.tables.scores import archive
from tests.pocket import released
from tests.pocket.books import Book, wins
from tests.pocket.evenings import Evening
from tests.tables.playing import StoredTable
from tests.tables.scores.season import counted

pytestmark = pytest.mark.usefixtures("add")

DAY = 86_400


@pytest.fixture
def table(add):
    """Ana, Ben and Cy, with a +4 waiting."""
    table = StoredTable(3, tracking="counts")
    table.do("deal")
    table.do("stack", add=4)
    return table


def test_an_unfinished_game_goes_on_in_place_in_one_step_that_undo_takes_back(add, table):
    book = Book.carrying(table).do("stack", add=6).do("take", player=2).do("stack", add=2)
    answer = add(table, book).json()
    assert answer == {"added": 0, "handed_back": True, "message": "The game is back from Pocket."}
    assert (table.game["number"], table.cards, table.game["stack"]["total"]) == (1, [7, 17, 7], 2)
    assert add(table, book).json()["handed_back"] is False

    table.do("undo")
    assert (table.cards, table.game["stack"]["total"]) == ([7, 7, 7], 4)
    assert add(table, book).json()["handed_back"]
    assert table.cards == [7, 17, 7]


def test_taps_made_in_pocket_since_it_was_handed_back_follow_it(add, table):
    book = Book.carrying(table).do("take", player=2)
    add(table, book)
    assert add(table, book.do("adjust", player=3, by=2)).json()["handed_back"]
    moments = archive.story_of(table.snapshot, archive.present(table.snapshot)).moments
    assert [list(each.counts.values()) for each in moments] == [[7, 7, 7], [7, 11, 7], [7, 11, 9]]


def test_a_waiting_tap_that_arrived_counts_once_and_a_claim_or_a_record_is_no_move(add, table):
    book = Book.carrying(table).do("stack", add=6).do("take", player=2, tolerant=True)
    table.do("stack", add=6, id=book.chapters[0]["steps"][0]["id"], device="this phone")
    table.do("edit_player", player=3, has_phone=True)
    table.do("add_result", players=[1, 2], winner=1, played_at=0)
    add(table, book)
    assert (table.game["number"], table.cards) == (1, [7, 17, 7])


def test_a_finished_game_ends_the_tables_and_the_next_is_a_record(add, table):
    book = Book.carrying(table).do("deal", force=True, winner=2).won_by(3)
    message = add(table, book).json()["message"]
    assert message.endswith(
        "2 games were added. Cy won the last of them, and would start the next."
    )
    assert (table.game["number"], table.game["winner"]) == (1, 2)
    assert wins(table) == {"Ana": 0, "Ben": 1, "Cy": 1}
    assert add(table, book).json()["added"] == 0


def test_changes_to_players_and_rules_stay_behind_and_are_named(add, table):
    before = table.json
    book = Book.carrying(table).won_by(1).do("edit_player", player=1, name="Annie")
    book.do("remove_player", player=3).do("add_player", name="Zoë")
    message = add(table, book.do("set_options", options={"hand_size": 5})).json()["message"]
    assert message.endswith(
        "These changes stay in Pocket: Ana is now Annie. Zoë came to the table. "
        "Cy left the table. From the next deal, hands are 5 cards."
    )
    assert [each["name"] for each in table.json["players"]] == ["Ana", "Ben", "Cy"]
    assert table.json["options"] == before["options"]


def test_changes_alone_are_named_too(add, table):
    message = add(table, Book.carrying(table).do("add_player", name="Zoë")).json()["message"]
    assert message == "These changes stay in Pocket: Zoë came to the table."


def test_somebody_who_was_dealt_in_comes_back_with_the_game(add, table):
    book = Book.carrying(table).do("add_player", name="Zoë").do("deal_in", player=4, cards=9)
    add(table, book)
    assert (table.json["players"][-1]["name"], table.cards) == ("Zoë", [7, 7, 7, 9])


def test_somebody_who_was_removed_and_dealt_back_in_keeps_their_seat(add, table):
    book = Book.carrying(table).do("remove_player", player=1).do("add_player", name="Ana")
    add(table, book.do("deal_in", player=4, cards=3))
    assert (table.snapshot.state.ring, table.cards) == ([1, 2, 3], [3, 7, 7])
    add(table, book.won_by(4))
    assert wins(table) == {"Ana": 1, "Ben": 0, "Cy": 0}


def test_a_table_that_has_moved_on_asks_and_keeps_all_that_it_recorded(add, table):
    book = Book.carrying(table).do("take", player=2, tolerant=True)
    table.do("take", player=3)
    assert "moved on" in add(table, book).json()["question"]
    assert "keeps game 1 as it has it" in add(table, book, "?agreed=1").json()["message"]
    assert (table.cards, Event.objects.count()) == ([7, 7, 11], 3)


@pytest.mark.parametrize("then", [{"type": "reverse"}, {"type": "deal", "force": True}])
def test_pockets_winner_can_settle_a_game_that_the_table_never_ended(add, table, then):
    book = Book.carrying(table).won_by(2)
    table.send(then)
    assert add(table, book).json()["question"].endswith("Give it to Ben, as Pocket has it?")
    assert add(table, book, "?agreed=1").json()["added"] == 1
    assert add(table, book).json()["added"] == 0
    assert (wins(table)["Ben"], table.game["over"]) == (1, table.game["number"] == 1)
    table.do("undo")
    assert (wins(table)["Ben"], table.game["over"]) == (0, False)
    table.do("redo")
    assert wins(table)["Ben"] == 1


def test_that_can_be_declined_and_the_later_games_are_still_added(add, table):
    book = Book.carrying(table).won_by(2).do("deal").won_by(3)
    table.do("reverse")
    assert add(table, book).json()["may_decline"]
    assert [add(table, book, answer).json()["added"] for answer in ("?same=1", "")] == [1, 0]
    assert (wins(table), table.game["over"]) == ({"Ana": 0, "Ben": 0, "Cy": 1}, False)


def test_what_leaves_the_game_as_it_was_is_no_moving_on(add, table, time):
    book = Book.carrying(table).do("pause").do("resume").do("take", player=2)
    time.now = book.evening.now
    table.do("add_player", name="Uma")
    table.do("edit_player", player=1, name="Annie")
    timer = table.do("start_timer", seconds=60)["timer"]
    assert add(table, book).json()["handed_back"]
    assert (table.cards, table.json["timer"]) == ([7, 11, 7], timer)
    assert set(wins(table)) == {"Annie", "Ben", "Cy", "Uma"}


def test_a_newcomers_win_can_settle_it_too_and_counts_for_the_season_in_which_it_was_played(
    add, table, time
):
    table.do("start_season")
    book = Book.carrying(table).do("add_player", name="Zoë").do("deal_in", player=4, cards=2)
    book.won_by(4)
    time.wait(DAY)
    table.do("start_season")
    assert add(table, book, "?agreed=1").json()["added"] == 1
    assert (wins(table)["Zoë"], counted(table)[0].season) == (1, 1)


def test_a_finished_game_whose_deal_the_table_undid_is_a_record(add, table):
    book = Book.carrying(table).won_by(2)
    for _action in range(2):
        table.do("undo")
    assert (add(table, book).json()["added"], wins(table)["Ben"]) == (1, 1)


def test_a_newcomer_is_not_taken_for_whoever_has_their_id_at_the_table(add, table):
    book = Book.carrying(table).do("add_player", name="Zoë").do("adjust", player=1, by=1)
    add(table, Book("Uma", "Ana").won_by(2))
    assert add(table, book).json()["handed_back"]
    assert add(table, book.do("deal_in", player=4, cards=9)).json()["handed_back"]
    add(table, book.won_by(4))
    assert wins(table) == {"Ana": 1, "Ben": 0, "Cy": 0, "Uma": 0, "Zoë": 1}


def test_a_game_whose_winner_was_named_keeps_its_date_however_late_it_comes_back(add, table, time):
    book = Book.carrying(table).do("reverse").do("deal", force=True, winner=2)
    time.wait(3 * DAY)
    add(table, book)
    assert counted(table)[0].played_at == book.chapters[0]["steps"][0]["at"]


def test_a_game_that_both_finished_counts_once_by_the_tables_own_result(add, table):
    book = Book.carrying(table).won_by(2).do("deal").won_by(3)
    table.do("set_count", player=1, cards=0)
    assert "keeps its own result: Ana won game 1." in add(table, book).json()["message"]
    assert wins(table) == {"Ana": 1, "Ben": 0, "Cy": 1}


def test_two_phones_that_carry_on_count_each_game_once(add, table):
    one, other = (Book.carrying(table).won_by(2).do("deal").won_by(3) for _phone in range(2))
    add(table, one)
    assert add(table, other).json()["overlaps"] == [2]
    add(table, other, "?same=2")
    assert wins(table) == {"Ana": 0, "Ben": 1, "Cy": 1}


def test_at_another_table_it_is_a_record_and_at_its_own_it_is_known_by_its_id(add, table):
    book, other = Book.carrying(table).won_by(2), StoredTable(2)
    assert add(other, book).json()["added"] == 1
    add(table, book)
    assert [game.id for game in counted(other)] == [game.id for game in counted(table)]


def test_an_attack_in_every_card_is_carried_on_as_the_stack(add):
    table = StoredTable(3)
    table.do("deal")
    table.do("play", card="draw_2")
    table.do("play", card="draw_4")
    book = Book.carrying(table).do("take", player=3, tolerant=True)
    assert book.chapters[0]["start"]["game"]["stack"] == [
        {"add": 2, "player": 1},
        {"add": 4, "player": 2},
    ]
    add(table, book)
    assert (table.cards, table.json["options"]["tracking"]) == ([6, 6, 13], "cards")
    assert table.do("play", card="number", player=1, tolerant=True)["game"]["turn"] == 2


def test_an_own_count_is_not_carried_on_and_is_asked_for_once_the_game_is_back(add):
    table = StoredTable(3, tracking="stacks")
    table.do("edit_player", player=2, has_phone=True, keeps_count=True)
    table.do("deal")
    table.do("stack", add=4, player=2, tolerant=True)
    assert table.cards == [None, 6, None]
    add(table, Book.carrying(table).do("take", player=2, tolerant=True))
    assert (table.game["number"], table.cards) == (1, [None] * 3)
    table.do("set_count", player=2, cards=9)
    assert table.cards == [None, 9, None]


def test_counts_that_pocket_stopped_keeping_are_not_shown_as_known(add, table):
    book = Book.carrying(table).do("set_options", options={"tracking": "stacks"})
    add(table, book.do("stack", add=2, fresh=True).do("join_stacks").do("unstack", index=0))
    assert table.game["stack"]["total"] == 2
    assert all(seat["neglected"] for seat in table.game["seats"])


def test_a_game_that_0_2_0_carried_on_comes_to_what_it_came_to_then():
    (chapter,) = read_chapters(json.dumps(released.saved("carried")).encode())
    game = played(chapter)
    assert [(seat.cards, seat.expected) for seat in game.seats] == [(7, None), (24, 25), (24, None)]
    assert [card.add for card in game.stack.cards] == [2, 6]


def played(chapter):
    playback = Playback.from_start_of(chapter, 2**44)
    playback.play(chapter.steps)
    return playback.state.game.state


def test_a_game_carried_on_from_any_point_plays_out_as_it_did_in_pocket():
    for seed in (*range(300), 3323):
        evening, steps = Evening(seed), []
        for _ in range(2 + seed % 25):
            evening.do(evening.next_action())
        start, dealt = evening.table, evening.state.game
        while len(steps) < 12 and (action := evening.next_action())["type"] != "deal":
            if not isinstance(evening.do(action), RefusalError):
                steps.append({**action, "id": f"tap{len(steps)}", "at": evening.now})
        chapter = Chapter(id="a", at=dealt.dealt_at, start=start, steps=steps)
        assert as_seen(played(chapter)) == as_seen(evening.state.game.state), seed


def as_seen(game):
    seats = [(seat.out, seat.counted and seat.total, seat.neglected) for seat in game.seats]
    stack = game.stack and [card.add for card in game.stack.cards]
    return seats, game.winner, game.direction, stack
