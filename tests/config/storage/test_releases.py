"""Data stored by each earlier release still opens, reads the same, and can be played on."""

import csv
import json
import shutil
from contextlib import ExitStack

import pytest

from tests.config.storage.keep_release import RELEASES, as_published
from tests.support.commands import output_of
from tests.support.released import only_fields_of


@pytest.fixture(params=sorted(RELEASES.glob("*.sqlite3")), ids=lambda file: file.stem)
def database(request):
    return request.param


@pytest.fixture
def then(database):
    """What that release published of its table."""
    return with_rows(json.loads(database.with_suffix(".json").read_text(encoding="utf-8")))


@pytest.fixture
def upgraded(database, make_server):
    """The API of a server that was started on that release's data folder."""
    with ExitStack() as stack:
        server = make_server(stack, DATABASE_URL="")
        shutil.copyfile(database, server.data_dir / "companion.sqlite3")
        yield server.start().api
        server.check_log()


@pytest.fixture(scope="module")
def spare_server(make_server):
    with ExitStack() as stack:
        yield make_server(stack).start()


@pytest.fixture
def restored(database, spare_server):
    """The API of a server that was given that release's data as a backup."""
    output_of(spare_server.run("restore", database))
    yield spare_server.api
    spare_server.check_log()


def with_rows(published):
    return published | {"csv": list(csv.DictReader(published["csv"].splitlines()))}


def test_a_release_is_kept():
    assert (RELEASES / "0.1.0.sqlite3").is_file()


def check_reads_the_same(api, then):
    key = then["table"]["key"]
    assert only_fields_of(then, with_rows(as_published(api, key))) == then
    for page in ("", "/log", "/scores", "/scores/1", "/scores/2", "/scores/players/1"):
        assert "Zoë" in api.http.get(f"/t/{key}{page}").raise_for_status().text


def test_a_restored_night_reads_the_same_and_goes_on(then, restored):
    api, key = restored, then["table"]["key"]
    check_reads_the_same(api, then)

    file = api.http.get(f"/api/tables/{key}/export.json").json()
    moved = api.http.post("/api/tables/import", json=file).json()
    assert (moved["game"], moved["players"]) == (api.get(key)["game"], api.get(key)["players"])

    assert api.act(key, "play", card="draw_4", id="last-tap")["version"] == then["table"]["version"]
    assert api.act(key, "undo")["game"]["attack"]["total"] == 2
    api.act(key, "redo")
    assert [seat["cards"] for seat in api.act(key, "take")["game"]["seats"]] == [6, 6, 13]
    won = api.act(key, "set_count", player=2, cards=0)
    assert [player["wins"] for player in won["players"]] == [1, 1, 1]


def test_an_upgraded_night_reads_the_same_and_is_undone_into_its_last_game(then, upgraded):
    api, key = upgraded, then["table"]["key"]
    check_reads_the_same(api, then)

    api.act(key, "edit_player", player=1, name="Anna", has_phone=True)
    before = api.get(key)

    earlier = [api.act(key, "undo") for _ in range(3)][-1]
    assert (earlier["game"]["number"], earlier["game"]["winner"]) == (2, 1)
    assert earlier["players"][0] == {"id": 1, "name": "Anna", "sitting_out": False, "wins": 1}
    later = [api.act(key, "redo") for _ in range(3)][-1]
    assert (later["game"], later["players"]) == (before["game"], before["players"])

    texts = [event["text"] for event in as_published(api, key)["log"]["events"]]
    old_texts = [event["text"] for event in then["log"]["events"]]
    assert (texts[0], texts[7:]) == (f"Redone: {old_texts[0]}", old_texts)
