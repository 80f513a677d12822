"""The app as phones meet it, in memory: the engine, the table's staleness, echoes and Undo."""

from dataclasses import dataclass

from companion.games.actions import TURN
from companion.games.contract import Context, RefusalError
from companion.games.siko.dispatch import ACTION_TYPES
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import Game
from companion.tables.history import History

RULES = Siko()
BOARD_DELAY = 0.2
"""Seconds until other phones have a new board."""
TIME_TO_NOTICE = 2
"""Seconds for which a screen has to show another phone's tap before its holder has seen it."""


def has_seen(recorded_at, now):
    return now - (recorded_at + BOARD_DELAY) >= TIME_TO_NOTICE


@dataclass(frozen=True)
class Board:
    version: int
    at: float
    device: str
    game: Game
    echoes: tuple = ()
    """Each is a pattern, the device that it came from and when it was recorded."""

    def repeats(self, sent, device, now):
        """Whether another phone has recorded something like `sent`, only just shown on this."""
        return any(
            all(sent.get(name) == value for name, value in pattern.items())
            for pattern, other, at in self.echoes
            if other != device and not has_seen(at, now)
        )


class App:
    def __init__(self, players, tracking, own_counts=()):
        self.options, self.own_counts = Options(tracking=tracking), frozenset(own_counts)
        self.names = {player: f"P{player}" for player in range(1, players + 1)}
        game, _ = RULES.deal(list(self.names), 1, self.context(0))
        self.boards = [Board(0, -1, "", game)]
        self.history = History()
        self.text = ""

    @property
    def game(self):
        return self.boards[-1].game

    def context(self, now):
        return Context(self.names, self.options, round(now * 1000), own_counts=self.own_counts)

    def board_on(self, device, now):
        """The latest board that has reached this phone."""
        boards = reversed(self.boards)
        return next(
            each for each in boards if each.at <= now - BOARD_DELAY or each.device == device
        )

    def applied(self, game, sent, now):
        return RULES.apply(game, ACTION_TYPES[sent["type"]](**sent), self.context(now))[0]

    def record(self, sent, device, seen, now):
        action = ACTION_TYPES[sent["type"]](**sent, device=device, seen=seen)
        if self.history.stale_since(action):
            raise RefusalError("stale", "")
        last, context = self.boards[-1], self.context(now)
        game, happened = RULES.apply(last.game, action, context)
        self.text = happened.text
        new = [(echo.action, device, now) for echo in RULES.echoes(game, action, context)]
        echoes = (*(echo for echo in last.echoes if not has_seen(echo[2], now)), *new)
        self._show(Board(last.version + 1, now, device, game, echoes), action.changes())

    def undo(self, device, now):
        """Take back the latest action, which is never itself an undo."""
        before, last = self.boards[-2:]
        self._show(Board(last.version + 1, now, device, before.game, before.echoes), set())

    def _show(self, board, changes):
        moved = RULES.focus(board.game) != RULES.focus(self.game)
        self.history.note_change(
            changes | {TURN} if moved else changes, board.version, board.device
        )
        self.boards.append(board)
