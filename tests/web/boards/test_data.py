"""The data that tells a phone what each key does and asks."""

import json
import random
import re
from pathlib import Path
from typing import is_typeddict

import pytest

from companion.games.catalogue import GAMES
from companion.games.contract import RefusalError
from companion.games.siko.cards import Card
from companion.reference.catalogue import ENTRIES
from companion.tables import clock
from companion.tables.requests import ACTIONS
from companion.web.boards import data
from companion.web.boards.controls import controls
from companion.web.boards.render import IDLE_AFTER_MS, render_board
from companion.web.boards.screens import SCREENS
from tests.tables.playing import StoredTable

pytestmark = pytest.mark.django_db
ROOT = Path(__file__).parents[3]


def board_data(table):
    html = render_board(table.snapshot, clock.now())
    return json.loads(re.search(r'id="board-data">(.*?)</script>', html)[1])


def playing(**options):
    table = StoredTable(4, **options)
    table.do("deal")
    table.do("set_turn", player=1)
    return table


def test_the_script_declares_the_same_fields_as_the_server():
    source = (ROOT / "frontend/table/types.d.ts").read_text()
    declared = {
        name: set(re.findall(r"^  (\w+)\??:", body, re.MULTILINE))
        for name, body in re.findall(r"interface (\w+) {(.*?)\n}", source, re.DOTALL)
    }
    written = {name: set(it.__annotations__) for name, it in vars(data).items() if is_typeddict(it)}
    assert declared == written


@pytest.mark.parametrize("kind", ["siko", "siku"])
def test_every_button_has_a_key_and_every_key_names_things_that_exist(kind):
    own = controls(SCREENS[kind], GAMES[kind])
    templates = [*(ROOT / "templates" / kind).iterdir(), *(ROOT / "templates/table").iterdir()]
    used = {
        name for file in templates for name in re.findall(r'data-key="(\w+)"', file.read_text())
    }
    assert used <= own["keys"].keys()
    remedies = [remedy["key"] for ways in own["remedies"].values() for remedy in ways]
    for key in [*own["keys"].values(), *remedies]:
        assert set(key.get("asks", [])) <= own["questions"].keys()
        assert key.get("rule") in (None, *ENTRIES)
        if action := key.get("send"):
            model = ACTIONS[action["type"]]
            assert action.keys() <= model.model_fields.keys()


@pytest.mark.parametrize("tracking", ["cards", "counts", "stacks"])
def test_any_game_gives_a_board_whose_offers_are_accepted(tracking):
    chance, table = random.Random(7), playing(tracking=tracking)
    own, offered = controls(SCREENS["siko"], GAMES["siko"])["keys"], 0
    for _tap in range(250):
        player = chance.randint(1, 4)
        cards = {"card": chance.choice(list(Card)), "target": 1 + player % 4, "as": "skip"}
        kind, fields = chance.choice(
            [("play", cards), ("draw", {}), ("pick_up", {"cards": 6}), ("adjust", {"by": -2})]
        )
        try:
            table.do(kind, player=player, tolerant=True, **fields)
        except RefusalError:
            if table.game["over"]:
                table.do("deal")
        if not table.game["over"] and chance.random() < 0.15:
            table.do("set_count", player=player, cards=chance.choice([1, 9, 26]))
        board = board_data(table)
        assert board.keys() <= data.Board.__annotations__.keys()
        assert all(seat.keys() <= data.BoardSeat.__annotations__.keys() for seat in board["seats"])
        for offer in board["offers"]:
            key = own[offer["key"]]
            if offer["key"] in ("ghosted", "number", "life_saver"):
                table.send(key["send"] | {"player": offer["player"]} | offer.get("adds", {}))
                table.do("undo")
                offered += 1
    assert offered > 10


def test_nobody_is_on_turn_until_the_starter_is_chosen():
    table = StoredTable()
    table.do("deal")
    board = board_data(table)
    assert "turn" not in board
    assert {seat["tap"] for seat in board["seats"]} == {"set_turn"}


def test_a_copy_asks_what_the_top_card_asks():
    table = playing()
    table.do("play", card="spy", target=3)
    assert board_data(table)["keys"]["copy"]["asks"] == ["target"]


def test_a_last_card_and_a_last_opponent_need_no_target():
    table = playing()
    table.do("set_count", player=1, cards=1)
    assert board_data(table)["seats"][0]["questions"]["target"] is None
    assert "target" not in board_data(table)["questions"]
    for player in (2, 3):
        table.do("set_count", player=player, cards=25)
    assert board_data(table)["questions"]["target"] is None


@pytest.mark.parametrize(
    ("kind", "fields", "named"),
    [("pause", {}, "Paused"), ("add_player", {"name": "Hal", "cards": 7}, "Hal joined")],
)
def test_undo_asks_before_taking_back_more_than_a_card(kind, fields, named):
    table = playing()
    table.do("play", card="number")
    assert "undo" not in board_data(table)["keys"]
    table.do(kind, **fields)
    assert named in board_data(table)["keys"]["undo"]["confirm"]


@pytest.mark.parametrize(("device", "whose"), [("bens", "Ben’s phone"), ("tv", "Another phone")])
def test_undo_names_the_phone_that_made_the_tap_if_it_has_a_seat(device, whose):
    table = playing()
    table.do("set_options", options={"tracking": "counts"})
    table.do("edit_player", player=2, has_phone=True, device="bens")
    table.do("adjust", player=1, by=1, device=device)
    question = board_data(table)["keys"]["undo"]["confirm"]
    assert question.startswith(f"{whose} tapped this. Take it back? Ana")


def test_a_table_is_idle_with_no_game_when_paused_and_long_after_its_last_tap():
    assert board_data(StoredTable())["idle_from"] == 0
    table = playing()
    assert board_data(table)["idle_from"] == table.snapshot.history.latest.at + IDLE_AFTER_MS
    table.do("pause")
    assert board_data(table)["idle_from"] == 0
