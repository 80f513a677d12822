"""Data stored by each earlier release still opens, reads the same, and can be played on."""

import csv
import json
import shutil

import pytest

from tests.config.storage.keep_release import RELEASES, as_published
from tests.support.commands import output_of
from tests.support.released import only_fields_of


@pytest.fixture(params=sorted(RELEASES.glob("*.sqlite3")), ids=lambda file: file.stem)
def database(request):
    return request.param


@pytest.fixture(params=["upgraded in place", "restored"])
def opened(request, database, start_server, tmp_path):
    if request.param == "restored":
        server = start_server()
        output_of(server.run("restore", database))
        return server
    shutil.copyfile(database, tmp_path / "companion.sqlite3")
    return start_server(data_dir=tmp_path, DATABASE_URL="")


def with_rows(published):
    return published | {"csv": list(csv.DictReader(published["csv"].splitlines()))}


def test_a_release_is_kept():
    assert (RELEASES / "0.1.0.sqlite3").is_file()


def test_a_kept_night_reads_the_same_and_goes_on(database, opened):
    then = with_rows(json.loads(database.with_suffix(".json").read_text(encoding="utf-8")))
    api, key = opened.api, then["table"]["key"]
    assert only_fields_of(then, with_rows(as_published(api, key))) == then
    for page in ("", "/log", "/scores", "/scores/1", "/scores/2", "/scores/players/1"):
        assert "Zoë" in api.http.get(f"/t/{key}{page}").raise_for_status().text

    file = api.http.get(f"/api/tables/{key}/export.json").json()
    moved = api.http.post("/api/tables/import", json=file).json()
    assert (moved["game"], moved["players"]) == (api.get(key)["game"], api.get(key)["players"])

    assert api.act(key, "play", card="draw_4", id="last-tap")["version"] == then["table"]["version"]
    assert api.act(key, "undo")["game"]["attack"]["total"] == 2
    api.act(key, "redo")
    assert [seat["cards"] for seat in api.act(key, "take")["game"]["seats"]] == [6, 6, 13]
    won = api.act(key, "set_count", player=2, cards=0)
    assert [player["wins"] for player in won["players"]] == [1, 1, 1]


def test_a_kept_night_can_be_undone_into_its_last_game_and_redone(database, start_server, tmp_path):
    then = json.loads(database.with_suffix(".json").read_text(encoding="utf-8"))
    shutil.copyfile(database, tmp_path / "companion.sqlite3")
    api, key = start_server(data_dir=tmp_path, DATABASE_URL="").api, then["table"]["key"]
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
