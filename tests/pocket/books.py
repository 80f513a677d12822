"""What Pocket would send, having played some actions."""

import copy
import itertools

from companion.games.contract import RefusalError
from companion.pocket.reading import FORMAT
from companion.tables import clock
from companion.web.boards.siko.carried import as_pocket
from tests.pocket.evenings import Evening
from tests.tables.scores.season import counted

_BOOKS = itertools.count()


class Book:
    def __init__(self, *names, evening=None, **options):
        self.evening, self.id = evening or Evening(0), f"book{next(_BOOKS)}"
        self.chapters = [{"id": self.id, "at": 0, "start": self.evening.table, "steps": []}]
        self.taps = 0
        if names:
            self.do("add_players", names="\n".join(names)).do("set_options", options=options)
            self.do("deal")

    @classmethod
    def carrying(cls, table):
        snapshot, evening = table.snapshot, Evening(0)
        dealt, start = snapshot.state.game, as_pocket(snapshot.state, snapshot.history.players_ever)
        evening.state, evening.history, evening.now = snapshot.state, snapshot.history, clock.now()
        for player in snapshot.state.players:
            player.keeps_count = False
        tracking = start["options"].get("tracking", "counts")
        evening.do({"type": "set_options", "options": {"tracking": tracking}})
        book = cls(evening=evening)
        origin = [snapshot.version, dealt.version, dealt.dealt_at]
        book.chapters[0] |= {"at": dealt.dealt_at, "start": start, "origin": origin}
        return book

    def tap(self, action):
        """Whether it was recorded."""
        if isinstance(self.evening.do(action), RefusalError):
            return False
        self.taps += 1
        step = action | {"id": f"{self.id}-{self.taps}", "at": self.evening.now}
        self.chapters[-1]["steps"].append(step)
        if action["type"] == "deal":
            start = self.evening.table
            self.chapters.append({"id": step["id"], "at": step["at"], "start": start, "steps": []})
        return True

    def do(self, kind, **fields):
        assert self.tap({"type": kind, **fields})
        return self

    def won_by(self, player):
        return self.do("set_count", player=player, cards=0)

    @property
    def file(self):
        return copy.deepcopy({"kind": "siko-pocket", "format": FORMAT, "chapters": self.chapters})


def wins(table):
    """By name, leavers too."""
    winners = [game.winner for game in counted(table)]
    return {name: winners.count(each) for each, name in table.snapshot.state.labels().items()}


def all_but_the_records(table):
    """Everything that adding games must leave as it is."""
    state = table.snapshot.state
    records = {"step": True, "last_filed": True, "leavers": True, "never_seated": True}
    return state.model_dump(exclude=records | {"players": {"__all__": {"wins", "wins_tonight"}}})
