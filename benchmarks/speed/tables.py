"""Tables to play on, and the servers that hold them."""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count

from benchmarks.speed.client import Http, Phone
from tests.support.commands import ROOT
from tests.support.ports import free_port
from tests.support.server import Server

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]


@contextmanager
def product(**settings):
    """The real `serve` command, with an empty data folder."""
    with tempfile.TemporaryDirectory() as folder, Server(folder, **settings) as server:
        yield server
        server.check_log()


@contextmanager
def relay(kind):
    """The port of a running bare relay, `stock` or `tuned`."""
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.speed.relay", str(port), kind]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            yield port
        finally:
            process.kill()


class Table:
    """A game that never ends: everyone draws a card, then everyone plays one."""

    def __init__(self, http, key, players):
        self.http, self.key, self.players = http, key, players
        self.path = f"/api/tables/{key}/actions"
        self.phones = []
        self.version = 1
        self._taps = count()

    @classmethod
    async def dealt(cls, port, players=8):
        http = await Http.to(port)
        made = await http.post("/api/tables", {"players": NAMES[:players]})
        table = cls(http, made["key"], players)
        await http.post(table.path, {"type": "deal"})
        return table

    async def seat(self, ports):
        """Open the pages' socket once on each of `ports`."""
        for port in ports:
            phone = await Phone.to(port)
            self.phones.append(await phone.join(f"/ws/boards/{self.key}"))
        return self

    def next_action(self):
        tap = next(self._taps)
        move = {"type": "play", "card": "number"} if tap // self.players % 2 else {"type": "draw"}
        self.version += 1
        return move | {"id": f"{tap:022}", "device": "benchmark", "seen": self.version - 1}

    async def tap(self):
        """Milliseconds from sending an action until every phone has read its board."""
        action = self.next_action()
        started = time.perf_counter()
        self.http.send(self.path, action)
        for phone in self.phones:
            await phone.frame()
        elapsed = time.perf_counter() - started
        await self.http.answer()
        return elapsed * 1000

    def close(self):
        for connection in (self.http, *self.phones):
            connection.close()
