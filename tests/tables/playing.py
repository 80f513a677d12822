"""A stored table to play at, as the API would, and the runner for worked cases."""

import pytest

from companion.games.contract import RefusalError
from companion.tables import clock, store
from companion.tables.public import table_json
from companion.tables.record import record
from companion.tables.requests import parse_action, parse_new_table

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Fin", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lea", "Mo"]


class StoredTable:
    def __init__(self, players=4, **options):
        wanted = parse_new_table({"players": NAMES[:players], "options": options})
        self.key = store.create(wanted).key

    def send(self, action):
        record(self.key, parse_action(action))
        return self.json

    def do(self, type, **fields):  # noqa: A002 - the API's own word
        return self.send({"type": type, **fields})

    def refusal(self, type, **fields):  # noqa: A002
        """The code with which this is refused, having checked that nothing changed."""
        before = self.snapshot
        with pytest.raises(RefusalError) as refused:
            self.do(type, **fields)
        assert self.snapshot == before
        assert refused.value.message.endswith((".", "!", "”"))
        return refused.value.code

    @property
    def snapshot(self):
        return store.load(self.key)

    @property
    def json(self):
        return table_json(self.snapshot, clock.now(), watching=False)

    @property
    def game(self):
        return self.json["game"]

    @property
    def cards(self):
        return [seat["cards"] for seat in self.game["seats"]]


def summary(table):
    """A table's JSON in the words that the cases use."""
    game = table["game"]
    seats, attack, mercy = game["seats"], game.get("attack"), game.get("mercy")
    stack = game.get("stack")
    return game | {
        "cards": [seat["cards"] for seat in seats],
        "frozen": [seat.get("frozen") for seat in seats],
        "expected": [seat.get("expected") for seat in seats],
        "stack": stack and {key: stack[key] for key in ("total", "minimum")},
        "wins": [player["wins"] for player in table["players"]],
        "out": [seat["player"] for seat in seats if seat.get("out")],
        "unsure": [seat["player"] for seat in seats if seat.get("unsure")],
        "recount": [seat["player"] for seat in seats if seat.get("recount")],
        "mercy": mercy and mercy["player"],
        "mercy_seconds_left": mercy and (mercy["ends_at"] - table["now"]) / 1000,
        "attack": attack and {key: attack[key] for key in ("victim", "total", "minimum")},
    }


def run_case(case):
    table = StoredTable(case["players"], **case["options"])
    table.do("deal", game=case["game"])
    for step in case["steps"]:
        if "refused" in step:
            assert table.refusal(**step["do"]) == step["refused"], step
        else:
            table.send(step["do"])
        expected = step.get("expect", {})
        found = summary(table.json)
        assert {key: found[key] for key in expected} == expected, step


class StoppedClock:
    """Stands in for the server's clock and moves only when told to."""

    def __init__(self, monkeypatch):
        self.now = 1_800_000_000_000
        monkeypatch.setattr(clock, "now", lambda: self.now)

    def wait(self, seconds):
        self.now += int(seconds * 1000)
