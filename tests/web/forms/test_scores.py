"""The forms that complete the record: entering a game, dates, joining players and seasons."""

import re

import pytest

from companion.tables.scores import archive
from companion.web.scores import player
from tests.tables.scores.season import win

pytestmark = pytest.mark.usefixtures("committed_db")
ANA, BEN, CY, DEE = range(1, 5)
LONG_AGO = 1_700_000_000_000
NOBODY, PLAY_ON = 0, -1


def page(phone, path="", **query):
    response = phone.client.get(f"/t/{phone.table.key}/scores{path}", query)
    assert response.status_code == 200
    return response.text


def values(text, name):
    return re.findall(rf'name="{name}" value="([^"]*)"', text)


def a_game(*players, **fields):
    ticks = {f"played-{each}": "on" for each in players}
    return {"entry": "first", "game": "siko", "played_at": LONG_AGO, **ticks, **fields}


def results(table):
    return [(each.winner, each.season) for each in archive.by_date(table.snapshot)]


def test_a_game_is_entered_once_and_the_form_is_ready_for_the_next_of_its_evening(phone, table):
    table.do("remove_player", player=CY)
    assert "/scores/enter" in page(phone)
    first = page(phone, "/enter")
    assert re.findall(r'name="played-(\d)"( checked)?', first) == [
        ("1", " checked"),
        ("2", " checked"),
        ("3", ""),
    ]
    (entry,) = values(first, "entry")
    for _tap in range(2):
        answer = phone.post("enter-game", **a_game(ANA, CY, winner=CY, entry=entry))
    (game,) = archive.by_date(table.snapshot)
    assert (game.players, game.winner, game.played_at) == ([ANA, CY], CY, LONG_AGO)

    second = phone.client.get(answer["HX-Redirect"]).text
    assert "Cy (left) won" in second
    assert re.findall(r'name="played-(\d)" checked', second) == ["1", "3"]
    assert values(second, "played_at") == [str(LONG_AGO)]
    assert values(second, "entry") != [entry]


def test_a_guest_gets_a_record_and_no_seat_in_the_same_step(phone, table):
    fields = a_game(ANA, others="<i>Zed, ben and <I>ZED", winner="+<i>Zed")
    offered = page(phone, "/winners", **fields)
    assert values(offered, "winner") == ["1", "+&lt;i&gt;Zed", "2", "0"]
    assert 'Zed" checked' in offered
    for _try in range(2):
        assert "HX-Redirect" in phone.post("enter-game", **fields)
    (game,), state = archive.by_date(table.snapshot), table.snapshot.state
    assert (game.players, game.winner) == ([ANA, DEE, BEN], DEE)
    assert (state.ring, state.leavers) == ([ANA, BEN, CY], {DEE: "<i>Zed"})
    table.do("undo")
    assert (results(table), table.snapshot.state.leavers) == ([], {})


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (a_game(ANA, BEN), "Tap who won."),
        (a_game(ANA, BEN, winner=CY), "Tap who won."),
        (a_game(ANA, BEN, winner="+Zed"), "Tap who won."),
        (a_game(ANA, winner=ANA), "would have 1."),
        (a_game(ANA, winner=ANA, others="x" * 41), "A name has at most 40 characters."),
        (a_game(ANA, BEN, winner=ANA, played_at="NaN"), "Choose a day and a time."),
        (a_game(ANA, others="Zed", winner=ANA, played_at=2**50), "in the future, or before 1970."),
    ],
)
def test_a_game_that_cannot_be_entered_leaves_nothing_behind(phone, fields, message):
    assert phone.error("enter-game", **fields).endswith(message)


def test_siku_is_offered_where_it_has_been_played(phone, table):
    assert values(page(phone, "/enter"), "game") == ["siko"]
    win(table, ANA, game="siku")
    win(table, ANA)
    assert values(page(phone, "/enter"), "game") == ["siko", "siku"]
    phone.post("enter-game", **a_game(ANA, BEN, game="siku", winner=NOBODY))
    entered = archive.find(table.snapshot, 3)
    assert (entered.kind, entered.outcome) == ("siku", "no_winner")


def test_a_watcher_gets_no_form_for_entering_a_game(phone, table):
    assert phone.client.get(f"/t/{table.snapshot.watch_key}/scores/enter").status_code == 403


@pytest.mark.parametrize("number", [1, 2])
def test_the_date_and_the_winner_change_apart(phone, table, number):
    win(table, ANA)
    win(table, ANA)

    def after(form, **fields):
        assert phone.post(form, game=number, **fields)["HX-Refresh"] == "true"
        result = archive.find(table.snapshot, number)
        return result.winner, result.played_at

    assert after("change-date", played_at=LONG_AGO) == (ANA, LONG_AGO)
    assert after("amend-result", winner=BEN) == (BEN, LONG_AGO)
    assert values(page(phone, f"/{number}"), "played_at") == [str(LONG_AGO)]


def test_two_records_are_joined_under_the_name_that_is_at_the_table(phone, table):
    win(table, BEN)
    table.do("deal")
    table.do("remove_player", player=BEN)
    table.do("add_player", name="<b>Benjamin")
    assert values(page(phone, f"/players/{DEE}"), "pair") == ["1,4", "3,4", "2,4"]
    bens = page(phone, f"/players/{BEN}")
    assert values(bens, "pair") == ["2,4"]
    assert "The name &lt;b&gt;Benjamin stays" in bens

    stays = phone.post("merge-players", pair="2,4")["HX-Redirect"]
    assert phone.client.get(f"/t/{table.key}/scores/players/{BEN}")["Location"] == stays
    assert player.player(table.snapshot, DEE)["records"][0]["row"].record.wins == 1
    assert "Join records" not in phone.client.get(stays).text


@pytest.mark.parametrize(
    ("form", "answer", "result"),
    [
        ("start-season", BEN, (BEN, None)),
        ("start-season", NOBODY, (None, None)),
        ("start-season", PLAY_ON, (None, 1)),
        ("close-season", BEN, (BEN, 1)),
        ("close-season", NOBODY, (None, 1)),
        ("close-season", PLAY_ON, (None, None)),
    ],
)
def test_a_change_of_season_does_with_a_running_game_as_it_is_told(
    phone, table, form, answer, result
):
    if form == "close-season":
        table.do("start_season")
    table.do("deal")
    (asked,) = values(page(phone), "asked")
    assert phone.error(form, asked=asked) == "Tap who won."
    for _try in range(2):
        assert not phone.post(form, id="once", asked=asked, winner=answer).text
    assert results(table) == [result]
    assert (table.snapshot.state.game.ending is None) == (answer == PLAY_ON)


@pytest.mark.parametrize("form", ["start-season", "close-season"])
def test_a_page_from_before_the_game_changed_moves_and_ends_nothing(phone, table, form):
    def is_refused(**fields):
        return phone.error(form, **fields).startswith("The table has changed meanwhile.")

    table.do("start_season")
    assert not values(page(phone), "asked")
    table.do("deal")
    assert is_refused()
    (first,) = values(page(phone, "/unended"), "asked")
    table.do("deal", force=True)
    assert is_refused(asked=first, winner=ANA)
    (second,) = values(page(phone, "/unended"), "asked")
    table.do("set_count", player=BEN, cards=0)
    assert is_refused(asked=second, winner=ANA)
    table.do("undo")
    assert is_refused()


def test_closing_a_season_leads_to_its_page(phone):
    assert phone.post("start-season", name="Winter")["HX-Refresh"] == "true"
    assert "Winter" in phone.client.get(phone.post("close-season")["HX-Redirect"]).text
