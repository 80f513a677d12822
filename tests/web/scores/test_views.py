"""The pages and exports, as a real server gives them."""

import html
import re

import pytest

from companion.web.scores.leaderboard import GAMES_PER_PAGE
from tests.pocket import released


@pytest.fixture
def table(server):
    """Ben has won the only game."""
    key = server.api.deal("Ana", "Ben", "<i>Cy</i>")["key"]
    server.api.act(key, "draw")
    return server.api.act(key, "set_count", player=2, cards=0)


def get(server, path):
    response = server.api.http.get(path)
    assert response.status_code == 200, response.text
    return response


def to_copy(page):
    return html.unescape(re.search(r"<textarea[^>]*>(.*?)</textarea>", page.text, re.DOTALL)[1])


def test_a_name_that_ends_in_a_figure_is_kept_apart_from_its_wins(server):
    key = server.api.deal("Ana", "")["key"]
    server.api.act(key, "end_game", winner=2)
    assert to_copy(get(server, f"/t/{key}/scores")).endswith(": Player 2 (1), Ana (0)")


def test_a_seasons_name_box_takes_what_a_name_may_have(server, table):
    assert 'name="name" maxlength="40"' in get(server, f"/t/{table['key']}/scores").text


def test_past_results_follow_a_new_name_and_mark_a_leaver(server, table):
    key = table["key"]
    server.api.act(key, "deal")
    server.api.act(key, "edit_player", player=2, name="Benjamin")
    server.api.act(key, "remove_player", player=1)
    assert "Benjamin 1, Ana (left) 0" in to_copy(get(server, f"/t/{key}/scores"))
    assert "Benjamin won" in get(server, f"/t/{key}/scores/1").text


@pytest.mark.parametrize(
    "page",
    [
        *("scores", "scores/all", "scores/1", "scores/players/1", "scores/before/2"),
        *("scores/nights/1", "scores/nights/before/2", "recap", "night"),
    ],
)
def test_a_watcher_reads_each_page_and_learns_no_secret(server, table, page):
    server.api.act(table["key"], "add_player", name="Dee")
    response = get(server, f"/t/{table['watch_key']}/{page}")
    assert "Ben" in response.text
    unwanted = (table["key"], table["code"], "<i>Cy", "<form", "/enter")
    assert not any(each in response.text for each in unwanted)
    assert "no-store" in response.headers["Cache-Control"]


def test_a_watcher_is_led_from_a_joined_record_by_the_watch_key(server, table):
    server.api.act(table["key"], "add_player", name="Benny")
    server.api.act(table["key"], "merge_players", player=4, into=2)
    players = f"/t/{table['watch_key']}/scores/players"
    answer = server.api.http.get(f"{players}/4", follow_redirects=False)
    assert answer.headers["Location"] == f"{players}/2"


def test_a_record_from_elsewhere_says_so_and_shows_only_what_is_known(server, table):
    key, other = table["key"], server.api.deal("Ana", "Ben")["key"]
    server.api.act(other, "end_game", winner=1)
    server.api.act(key, "add_result", players=[1, 3], winner=3, played_at=1000)
    for file in (released.saved("own"), get(server, f"/api/tables/{other}/export.json").json()):
        server.api.http.post(f"/api/tables/{key}/pocket", json=file).raise_for_status()

    listed = get(server, f"/t/{key}/scores").text
    sources = {2: "Entered by hand", 3: "Recorded in Pocket", 4: "From another table"}
    pages = {number: get(server, f"/t/{key}/scores/{number}").text for number in sources}
    for number, source in sources.items():
        assert (source in listed, source in pages[number]) == (True, True)
        assert "log" not in pages[number].partition("<main")[2].replace("Log it in", "").lower()
    assert "The chart in numbers" in pages[3]
    assert not any(each in pages[2] for each in ("chart", "highlights", "Named by", "00:00 UTC"))


@pytest.mark.parametrize("page", ["scores", "scores/night", "scores/before/9", "recap", "night"])
def test_a_table_with_no_result_yet_has_pages(server, page):
    for new in (server.api.create(), server.api.deal("Ana", "Ben")):
        assert "Copy results" not in get(server, f"/t/{new['key']}/{page}").text


@pytest.mark.parametrize(
    "number", [0, 2, 10**30, "players/4", "seasons/0", "seasons/1", "nights/2"]
)
def test_what_the_table_never_had_is_not_found(server, table, number):
    assert server.api.http.get(f"/t/{table['key']}/scores/{number}").status_code == 404


@pytest.mark.parametrize("path", ["/t/nothing/scores", "/api/tables/nothing/export.csv"])
def test_a_wrong_key_is_not_found(server, path):
    assert server.api.http.get(path).status_code == 404


def test_following_earlier_games_reaches_every_game_once(server, table):
    for _game in range(GAMES_PER_PAGE + 1):
        server.api.act(table["key"], "deal", force=True)
    first = get(server, f"/t/{table['key']}/scores").text
    second = get(server, re.search(r'href="([^"]*/before/\d+)"', first)[1]).text
    numbers = [int(number) for number in re.findall(r'/scores/(\d+)"', first + second)]
    assert numbers == list(range(GAMES_PER_PAGE + 2, 0, -1))
    assert "/before/" not in second


def test_a_games_page_holds_its_own_log_and_no_other(server, table):
    server.api.act(table["key"], "deal")
    server.api.act(table["key"], "draw")
    first, second = (get(server, f"/t/{table['key']}/scores/{n}").text for n in (1, 2))
    assert ("Ana drew 1." in first, "Ben drew 1." in first) == (True, False)
    assert ("Ana drew 1." in second, "Ben drew 1." in second) == (False, True)


def test_the_exports_download_with_a_watch_key(server, table):
    as_csv, as_json = (
        get(server, f"/api/tables/{table['watch_key']}/export.{kind}") for kind in ("csv", "json")
    )
    assert as_csv.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert re.fullmatch(r'attachment; filename=".+\.csv"', as_csv.headers["Content-Disposition"])
    assert len(as_csv.text.splitlines()) == 1 + 3
    assert as_json.json()["results"][0]["winner"] == 2
