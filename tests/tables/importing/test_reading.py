"""Exports read back as the same table, and faulty files are refused with the cause."""

import io
import json
import random
from pathlib import Path

import pytest

from companion.tables import store
from companion.tables.errors import MalformedError
from companion.tables.importing import reading, storing
from companion.tables.models import Table
from companion.tables.scores import archive, export
from companion.web.boards.render import render_board
from tests.tables.playing import StoredTable
from tests.tables.scores.season import all_time, counted, do_anything, stack_on_ben, win

FIRST_RELEASE = Path(__file__).with_name("0.1.0-export.json").read_bytes()


def exported(table):
    return b"".join(export.as_json(table.snapshot))


def imported(content):
    checked = reading.check([content], io.BytesIO())
    begun, batches = storing.begin(), checked.batches()
    while storing.add_next(begun, batches):
        assert begun.id not in store.in_use().values_list("pk", flat=True)
    table = StoredTable.__new__(StoredTable)
    table.key = storing.finish(begun, checked).key
    return table


def keyless(table):
    return {
        name: each for name, each in table.json.items() if name not in ("key", "watch_key", "code")
    }


@pytest.fixture
def played(table):
    table.do("name_table", name="Fridays 🎉")
    table.do("start_season")
    win(table, 1)
    win(table, 2, game="siku")
    table.do("set_options", options={"mercy_seconds": 90})
    stack_on_ben(table)
    table.do("play", card="draw_4", id="last-tap")
    return table


@pytest.mark.parametrize("seed", range(2))
def test_any_table_comes_back_the_same_and_plays_on_the_same(table, seed):
    chance = random.Random(seed)
    for _round in range(4):
        for _step in range(30):
            do_anything(table, chance)
        copy = imported(exported(table))
        assert (exported(copy), keyless(copy)) == (exported(table), keyless(table))
        assert counted(copy) == counted(table)


@pytest.mark.parametrize("seed", range(2))
def test_so_does_one_whose_computers_clock_was_set_back_and_forth(table, time, seed):
    chance = random.Random(seed)
    for _step in range(60):
        time.wait(chance.choice([-7 * 24 * 3600, -90, 5, 7 * 24 * 3600]))
        if chance.random() < 0.2:
            table.do("resume" if table.json["paused"] else "pause")
        do_anything(table, chance)
        assert render_board(table.snapshot, time.now)
    copy = imported(exported(table))
    assert (exported(copy), counted(copy)) == (exported(table), counted(table))


@pytest.mark.parametrize("release", ["this", "0.2.0"])
def test_namesakes_keep_their_labels_and_so_their_wins(table, release):
    table.do("add_player", name="Sam")
    table.do("edit_player", player=1, name="Sam")
    win(table, 5)
    file = json.loads(exported(table))
    if release == "0.2.0":
        del file["present"]["merged"]
        for player in file["players"]:
            player.pop("named_at", None)
    labels = imported(json.dumps(file).encode()).snapshot.state.labels()
    assert (labels[1], labels[5]) == ("Sam (2)", "Sam")


def test_a_chart_shows_nobody_who_had_no_seat_whatever_the_file_says(played):
    file = json.loads(exported(played))
    file["log"][3]["moments"] = [[[77, 3, False]]]
    copy = imported(json.dumps(file).encode()).snapshot
    assert set(archive.story_of(copy, archive.find(copy, 1)).hands()) == {1, 2, 3, 4}


def test_the_game_in_progress_goes_on_but_cannot_be_undone(played):
    copy = imported(exported(played))
    assert copy.refusal("undo") == "nothing_to_undo"
    assert copy.do("play", card="draw_4", id="last-tap")["version"] == played.json["version"]
    for table in (played, copy):
        table.do("take")
        table.do("deal", force=True, winner=4)
        table.do("add_player")
    assert keyless(copy) == keyless(played)


def test_a_file_saved_again_by_an_editor_reads_the_same(played):
    text = json.dumps(json.loads(exported(played)), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert json.loads(exported(imported(text.encode("utf-8-sig")))) == json.loads(text)


def test_the_first_releases_export_brings_its_players_results_and_log(db):
    then, table = json.loads(FIRST_RELEASE), imported(FIRST_RELEASE)
    now = json.loads(exported(table))
    assert [each["text"] for each in now["log"]] == [each["text"] for each in then["log"]]
    for old, new in zip(then["results"], now["results"], strict=True):
        assert {field: new[field] for field in old} == old
    assert [(each["name"], each["wins"]) for each in table.json["players"]] == [
        ("Ana", 1),
        ("Zoë", 1),
        ("李 🎉", 1),
    ]
    assert (table.game, table.json["options"]["mercy_seconds"]) == (None, 600)
    assert exported(imported(exported(table))) == exported(table)

    table.do("amend_result", game=3, winner=1)
    assert (table.do("deal")["game"]["number"], table.game["turn"]) == (4, 2)
    table.do("undo")
    assert all_time(table)["siko"].records[1].wins == 2


def put(path, value):
    def change(file):
        *way, last = path
        for step in way:
            file = file[step]
        file[last] = value(file[last]) if callable(value) else value

    return change


FAULTS = [
    (put(["format"], 2), "newer release"),
    (put(["format"], "1"), "not a table's file"),
    (put(["log"], None), "not a table's file"),
    (put(["log"], lambda log: log[:-1]), "“version” does not fit"),
    (put(["log"], lambda log: log[1:]), "“log.0.version” does not fit"),
    (put(["log", 2, "text"], "\x1e{"), "“log.2.text” is missing or"),
    (put(["log", 2, "text"], "\0"), "not a table's file"),
    (put(["players", 1, "id"], 1), "“players” does not fit"),
    (put(["players", 1, "name"], "x" * 41), "“players.1.name”"),
    (put(["players"], lambda players: players[1:]), "does not fit"),
    (put(["options", "tracking"], "both"), "“options"),
    (put(["results"], lambda results: results[1:]), "“results” does not fit"),
    (put(["results"], lambda results: results[::-1]), "“results.0.number”"),
    (put(["results", 0, "winner"], 9), "“results.0.winner”"),
    (put(["results", 0, "winner"], 2), "“results.0.seats.cards”"),
    (put(["results", 0, "outcome"], "abandoned"), "“results.0.winner”"),
    (put(["results", 0, "kind"], "chess"), "“results.0.kind”"),
    (put(["results", 0, "season"], 2), "“results.0.season”"),
    (put(["results", 0, "dealt_at"], 10**17), "“results.0.dealt_at”"),
    (put(["results", 0, "seats", 0, "knocked_out"], -1), "knocked_out”"),
    (put(["present", "game", "state", "seats", 0, "player"], 9), "“present.game”"),
    (put(["present", "game", "state"], {}), "“present"),
]


def test_a_faulty_file_is_refused_with_its_cause(played):
    good = exported(played)
    files = [(b"", "not a table"), (b"game,kind", "not a table"), (b"[]", "not a table")]
    files += [(good[:length], "cut short") for length in (1, 200, len(good) // 2, len(good) - 1)]
    files += [(good + b"{}", "damaged"), (b'{"a":' + b"[" * 9999, "not a table")]
    for change, cause in FAULTS:
        change(file := json.loads(good))
        files.append((json.dumps(file).encode(), cause))
    for content, cause in files:
        with pytest.raises(MalformedError, match=cause):
            imported(content)
    assert Table.objects.count() == 1


@pytest.mark.parametrize("template", ["{a:>999999999}", "{a.__class__}", "{a}{a}", "{b}", "}", 7])
def test_a_sentence_that_is_not_plain_gives_way_to_its_text(played, template):
    file = json.loads(exported(played))
    file["log"][0]["sentence"] = {"id": template, "values": {"a": "x"}}
    entry = json.loads(exported(imported(json.dumps(file).encode())))["log"][0]
    assert (entry["text"], "sentence" in entry) == (file["log"][0]["text"], False)
