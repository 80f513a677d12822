"""Add to a table: nothing is lost, nothing counts twice, and nothing is overwritten."""

import copy
import json

import pytest

from companion.games.contract import RefusalError
from companion.pocket.reading import FORMAT
from companion.pocket.replaying import read_games, rehearse
from companion.tables import clock
from companion.tables.models import Event, Table
from companion.tables.scores import archive
from companion.web.boards.siko.carried import as_pocket
from tests.pocket import released
from tests.pocket.evenings import START, Evening
from tests.tables.playing import StoredTable

pytestmark = pytest.mark.usefixtures("committed_db")

DAY = 86_400_000


class Book:
    """What Pocket would send, having played these actions."""

    def __init__(self, *names, carrying=None, **options):
        self.evening, self.count = Evening(0), 0
        self.chapters = [{"id": "first", "at": 0, "start": self.evening.table, "steps": []}]
        if carrying:
            snapshot = carrying.snapshot
            dealt, ever = snapshot.state.game, snapshot.history.players_ever
            origin = [snapshot.version, dealt.version, dealt.dealt_at]
            start = as_pocket(snapshot.state, ever)
            self.chapters[0] |= {"at": dealt.dealt_at, "start": start, "origin": origin}
            self.evening.state, self.evening.history = snapshot.state, snapshot.history
            for player in snapshot.state.players:
                player.keeps_count = False
            tracking = start["options"].get("tracking", "counts")
            self.evening.do({"type": "set_options", "options": {"tracking": tracking}})
        else:
            self.do("add_players", names="\n".join(names)).do("set_options", options=options)
            self.do("deal")
        self.live = bool(carrying)

    def do(self, kind, **fields):
        assert not isinstance(self.evening.do({"type": kind, **fields}), RefusalError)
        self.count += 1
        at = clock.now() if getattr(self, "live", False) else self.evening.now
        step = {"type": kind, "id": f"tap{self.count}", "at": at, **fields}
        self.chapters[-1]["steps"].append(step)
        if kind == "deal":
            start = self.evening.table
            self.chapters.append({"id": step["id"], "at": at, "start": start, "steps": []})
        return self

    def won_by(self, player):
        return self.do("set_count", player=player, cards=0)

    @property
    def file(self):
        return copy.deepcopy({"kind": "siko-pocket", "format": FORMAT, "chapters": self.chapters})


@pytest.fixture
def add(client):
    def post(table, sent, query=""):
        body = sent.file if isinstance(sent, Book) else sent
        path = f"/api/tables/{getattr(table, 'key', table)}/pocket{query}"
        return client.post(path, body, content_type="application/json")

    return post


def wins(table):
    return {player["name"]: player["wins"] for player in table.json["players"]}


def mid_stack(**options):
    table = StoredTable(3, **{"tracking": "counts"} | options)
    table.do("deal")
    table.do("stack", add=4)
    return table


def test_games_from_elsewhere_match_by_name_keep_their_dates_and_count_once(add):
    table = StoredTable(3)
    before = table.json
    book = Book("zoe", "BEN", "Ana", mercy_seconds=60).won_by(2).do("deal")
    book.evening.now += 3 * DAY
    book.do("edit_player", player=1, name="Zoë").won_by(1).do("deal")

    assert add(table, book).json() == {"added": 2, "message": "2 games were added."}
    assert wins(table) == {"Ana": 0, "Ben": 1, "Cy": 0, "Zoë": 1}
    second, first = archive.games(table.snapshot)
    assert (first.dealt_at, second.dealt_at) == (book.chapters[1]["at"], book.chapters[2]["at"])
    assert second.played_at == book.chapters[2]["steps"][-2]["at"] > START + 3 * DAY
    assert [hand.player for hand in first.hands] == [4, 2, 1]
    after = table.json
    assert after["options"] == before["options"]
    assert [(each["id"], each["sitting_out"]) for each in after["players"]] == [
        (player, False) for player in (1, 2, 3, 4)
    ]
    assert Table.objects.get().active_at > clock.now() - DAY

    assert add(table, book).json()["message"] == "The table has these games already."
    assert table.json["version"] == after["version"]


def test_a_game_from_an_earlier_night_leaves_tonight_the_streaks_and_a_later_season_alone(
    add, client
):
    table = StoredTable(3)
    table.do("start_season")
    for kind, fields in [("deal", {}), ("set_count", {"player": 1, "cards": 0})] * 2:
        table.do(kind, **fields)
    add(table, Book("Ana", "Ben", "Cy").won_by(3))
    assert "That night" not in client.get(f"/t/{table.key}/recap").text
    table.do("deal")
    table.do("set_count", player=1, cards=0)

    totals = archive.totals_at(table.snapshot)
    assert wins(table) == {"Ana": 3, "Ben": 0, "Cy": 1}
    assert totals.is_tonight(clock.now())
    for standings in (totals.night["siko"], totals.season["siko"]):
        assert (standings.games, standings.records[1].wins) == (3, 3)
    ana = totals.all_time["siko"].records[1]
    assert (ana.played, ana.streak, ana.form) == (4, 3, "WWW")


def test_a_later_file_adds_only_what_is_new_even_in_mid_game(add):
    table, book = StoredTable(2), Book("Ana", "Ben").do("stack", add=6)
    add(table, book)
    assert table.game["stack"]["total"] == 6
    book.do("take", player=2, tolerant=True).won_by(1).do("deal").won_by(1)
    assert add(table, book).json()["added"] == 2
    assert (wins(table), table.game["number"]) == ({"Ana": 2, "Ben": 0}, 2)


def test_a_game_with_no_ending_counts_for_whoever_was_named(add):
    table = StoredTable(2)
    book = Book("Ana", "Ben").do("deal", force=True, winner=2).do("reverse").do("deal", force=True)
    add(table, book.won_by(1))
    assert wins(table) == {"Ana": 1, "Ben": 1}


def test_a_running_game_is_set_aside_only_when_somebody_agrees(add):
    table, book = mid_stack(), Book("Ana", "Ben").won_by(1)
    asked = add(table, book)
    assert (asked.status_code, asked.json()["game"], table.json["version"]) == (409, 1, 2)
    assert add(table, book, "?agreed=7").status_code == 409
    assert add(table, book, "?agreed=1").json()["added"] == 1


def test_a_carried_game_goes_on_in_place_and_a_tap_that_arrived_counts_once(add):
    table = mid_stack()
    book = Book(carrying=table).do("stack", add=6).do("take", player=2, tolerant=True)
    table.do("stack", add=6, id="tap1", device="this phone")
    table.do("edit_player", player=3, has_phone=True)
    assert add(table, book.do("edit_player", player=1, name="Annie")).json()["added"] == 1
    assert (table.game["number"], table.cards, next(iter(wins(table)))) == (1, [7, 17, 7], "Annie")


def test_an_attack_in_every_card_is_carried_on_as_the_stack(add):
    table = StoredTable(3)
    table.do("deal")
    table.do("play", card="draw_2")
    table.do("play", card="draw_4")
    book = Book(carrying=table).do("take", player=3, tolerant=True)
    assert book.chapters[0]["start"]["game"]["stack"] == [
        {"add": 2, "player": 1},
        {"add": 4, "player": 2},
    ]
    add(table, book)
    assert (table.cards, table.json["options"]["tracking"]) == ([6, 6, 13], "counts")


def test_a_table_that_has_moved_on_asks_and_keeps_all_that_it_recorded(add):
    table = mid_stack()
    book = Book(carrying=table).do("take", player=2, tolerant=True)
    table.do("take", player=3)
    recorded = list(Event.objects.values_list("version", "action", "undone"))
    assert "moved on" in add(table, book).json()["question"]
    assert table.cards == [7, 7, 11]

    add(table, book, "?agreed=1")
    assert (table.game["number"], table.cards) == (2, [7, 11, 7])
    assert list(Event.objects.values_list("version", "action", "undone"))[:3] == recorded
    assert add(table, book).json()["added"] == 0


def test_a_game_that_both_finished_counts_once_by_the_tables_own_result(add):
    table = mid_stack()
    book = Book(carrying=table).won_by(2).do("deal").won_by(3)
    table.do("set_count", player=1, cards=0)
    assert add(table, book).status_code == 409
    assert "keeps the result that it had" in add(table, book, "?agreed=1").json()["message"]
    assert wins(table) == {"Ana": 1, "Ben": 0, "Cy": 1}


def test_a_game_in_stacks_only_is_kept_without_counts_even_where_somebody_keeps_theirs(add):
    table = StoredTable(3, tracking="counts")
    table.do("edit_player", player=2, has_phone=True, keeps_count=True)
    book = Book("Ana", "Ben", "Cy", tracking="stacks").do("stack", add=10)
    book.do("take", player=2, tolerant=True).do("life_saver", player=2).do("knock_out", player=3)
    assert add(table, book.won_by(1)).json()["added"] == 1
    result, state = archive.present(table.snapshot), table.snapshot.state
    assert (result.winner, [hand.cards for hand in result.hands]) == (1, [None] * 3)
    assert (state.options["tracking"], state.player(2).keeps_count) == ("counts", True)


def test_an_own_count_is_not_carried_on_and_is_asked_for_once_the_game_is_back(add):
    table = StoredTable(3, tracking="stacks")
    table.do("edit_player", player=2, has_phone=True, keeps_count=True)
    table.do("deal")
    table.do("stack", add=4, player=2, tolerant=True)
    assert table.cards == [None, 6, None]
    book = Book(carrying=table).do("take", player=2, tolerant=True)
    assert all(seat["uncounted"] for seat in book.chapters[0]["start"]["game"]["seats"])
    assert add(table, book).json()["added"] == 1
    assert (table.game["number"], table.cards) == (1, [None] * 3)
    table.do("set_count", player=2, cards=9)
    assert table.cards == [None, 9, None]


def test_a_switch_to_stacks_only_is_handed_back_with_the_game(add):
    table = mid_stack()
    book = Book(carrying=table).do("set_options", options={"tracking": "stacks"})
    add(table, book.do("stack", add=2, fresh=True).do("join_stacks").do("unstack", index=0))
    assert (table.cards, table.game["stack"]["total"]) == ([None] * 3, 2)


def test_files_from_0_2_0_come_to_what_they_came_to_then(add):
    table = StoredTable(3)
    assert add(table, released.saved("own")).json()["added"] == 2
    first = next(each for each in archive.games(table.snapshot) if each.number == 1)
    assert (first.winner, [hand.cards for hand in first.hands]) == (1, [0, 24, 25])
    assert (table.cards, table.game["life_saver_used"]) == ([7, 2, 24], True)
    assert add(table, released.saved("own")).json()["added"] == 0

    other = StoredTable(3)
    assert add(other, released.saved("carried")).json()["added"] == 1
    assert (other.cards, other.game["stack"]["total"]) == ([7, 24, 24], 8)
    assert [seat["expected"] for seat in other.game["seats"]] == [None, 25, None]


def damaged(change):
    file = Book("Ana", "Ben").won_by(1).do("deal").won_by(2).file
    change(file)
    return file


def last_step(**fields):
    return lambda file: file["chapters"][-1]["steps"][-1].update(fields)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (lambda: json.dumps(damaged(id))[:-40], "cut short"),
        (lambda: b"\xff\xfe", "not a file from Pocket"),
        (lambda: {"games": []}, "not a file from Pocket"),
        (lambda: damaged(lambda file: file.update(format=FORMAT + 1)), "newer Pocket"),
        (lambda: released.saved("own") | {"chapters": [{"start": 1}]}, "damaged at “chapters.0"),
        (lambda: damaged(last_step(at="noon")), "damaged at “chapters.2.steps.0.at”"),
        (lambda: damaged(last_step(player=9)), "Game 2 in that file"),
        (lambda: damaged(last_step(cards=400)), "Game 2 in that file"),
        (lambda: damaged(last_step(type="undo")), "Game 2 in that file"),
        (lambda: damaged(last_step(id="tap4")), "a tap twice"),
    ],
)
def test_a_damaged_file_says_why_and_changes_nothing(add, sent, cause):
    table = StoredTable(2)
    refused = add(table, sent())
    assert (refused.status_code, table.json["version"]) == (400, 0)
    assert cause in refused.json()["error"]["message"]


def test_a_watcher_cannot_add_and_a_phones_clock_cannot_date_a_game_ahead(add):
    table, book = StoredTable(2), Book("Ana", "Ben")
    book.evening.now = clock.now() + 400 * DAY
    book.won_by(1)
    assert add(table.snapshot.watch_key, book).status_code == 403
    add(table, book)
    assert archive.present(table.snapshot).played_at <= clock.now()


def test_a_game_carried_on_from_any_point_plays_out_the_same_at_another_table():
    for seed in (*range(300), 3323):
        evening, steps = Evening(seed), []
        for _ in range(2 + seed % 25):
            evening.do(evening.next_action())
        start, dealt = evening.table, evening.state.game
        while len(steps) < 12 and (action := evening.next_action())["type"] != "deal":
            if not isinstance(evening.do(action), RefusalError):
                steps.append({**action, "id": f"tap{len(steps)}", "at": evening.now})
        chapter = {"id": "a", "at": dealt.dealt_at, "start": start, "steps": steps}
        file = {
            "kind": "siko-pocket",
            "format": FORMAT,
            "chapters": [chapter | {"origin": [1, 1, 1]}],
        }
        games = read_games(json.dumps(file).encode())
        if games and not evening.state.game.ending:
            ours, theirs = evening.state.game.state, rehearse(games[0]).game.state
            assert list(map(as_seen, ours.seats)) == [
                as_seen(seat, hidden=own.neglected)
                for seat, own in zip(theirs.seats, ours.seats, strict=True)
            ], seed
            assert as_pile(ours) == as_pile(theirs), seed


def as_seen(seat, *, hidden=False):
    return seat.out, seat.total if seat.counted and not (seat.neglected or hidden) else None


def as_pile(game):
    return game.direction, game.stack and [card.add for card in game.stack.cards]
