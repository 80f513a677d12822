"""A game under way, for the tests of the table screen."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.browser.table import NAMES, AtTable
from tests.support.waiting import wait_until

COUNTS = {"tracking": "counts"}
STACKS = {"tracking": "stacks"}


class Night:
    """One table on the shared server, with other phones played through the API."""

    def __init__(self, server, phone, players, options):
        self.api, self._phone = server.api, phone
        names = NAMES[:players] if isinstance(players, int) else players
        self.key = self.api.deal(*names, **options)["key"]

    def do(self, kind, **fields):
        return self.api.act(self.key, kind, **fields)

    def counts(self, *counts):
        return [
            self.do("set_count", player=player, cards=cards)
            for player, cards in enumerate(counts, 1)
        ][-1]

    def stack(self, *cards):
        return [self.do("stack", add=add) for add in cards][-1]

    def with_phones(self, *players):
        for player in players:
            self.do("edit_player", player=player, has_phone=True)
        return self

    def shown(self, at, kind, **fields):
        """Do this on another phone, and wait until `at` shows it."""
        return at.reaches(self.do(kind, **fields)["version"])

    def set_up(self, at, *counts, turn=None):
        """Put the table where the next check begins, and wait until `at` shows it."""
        table = self.counts(*counts)
        return self.shown(at, "set_turn", player=turn) if turn else at.reaches(table["version"])

    @contextmanager
    def records(self, actions, at):
        """What is done on `at` inside records exactly so many actions."""
        before = self.table["version"]
        yield at.reaches(before)
        at.has_sent_all().reaches(before + actions)
        assert self.table["version"] == before + actions

    def wait_for(self, server_time):
        wait_until(lambda: self.table["now"] >= server_time, "the server's clock")

    def phone(self, me=0, *, path="", hints=False, **context):
        return AtTable.open(self._phone(**context), self.key, me=me, path=path, hints=hints)

    def held_phone(self, me=0, *, path="", hints=False, **context):
        """A phone with no motion and a held clock: see `AtTable`."""
        page = self._phone(reduced_motion="reduce", **context)
        return AtTable.open(page, self.key, me=me, path=path, hints=hints, held=True)

    def stranger(self, **context):
        """Such a phone, but one that has never been to any table."""
        page = self._phone(reduced_motion="reduce", **context)
        return AtTable(page, held=True).visit(f"/t/{self.key}").online()

    @property
    def table(self):
        return self.api.get(self.key)

    @property
    def game(self):
        return self.table["game"]


@pytest.fixture
def night(server, phone):
    """`night(players, **options)`: a game in which Ana has been chosen to start.

    `players` is how many, or their names. It is kept in Every card, or as `**COUNTS` or `**STACKS`
    says.
    """

    def begin(players=4, *, chosen=True, **options):
        begun = Night(server, phone, players, options)
        is_siko = options.get("game", "siko") == "siko"
        if chosen and is_siko and options.get("tracking", "cards") == "cards":
            begun.do("set_turn", player=1)
        return begun

    return begin


def put_back_a_week(server, key):
    """The server's clock cannot be moved, so date the table's last play a week earlier."""
    earlier = ", ".join(
        f"'$.{time}', json_extract(state, '$.{time}') - 7 * 86400000"
        for time in ("game.touched_at", "step.at")
    )
    with closing(sqlite3.connect(next(server.data_dir.glob("*.sqlite3")))) as database, database:
        change = f"UPDATE tables_table SET state = json_set(state, {earlier}) WHERE key = ?"
        database.execute(change, [key])


def make_busy(game):
    """Put every kind of mark on the seats, and a stack, which in Every card Ben faces."""
    players = len(game.table["players"])
    game.counts(*[19, 22, 27, 1, 26, 1, 7, 7, 7, 7, 7, 7][:players])
    if players > 6:
        game.do("call", player=6)
        game.do("set_frozen", player=7, turns=2)
    if game.table["options"]["tracking"] != "cards":
        return game.do("stack", add=10)
    return game.do("play", card="draw_6", count=2)
