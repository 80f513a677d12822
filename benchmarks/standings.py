"""Does a long history slow a table's scores or actions, or its arrival slow other tables?

    python -m benchmarks.standings

Plays six games on a real server, repeats their export to 100 and 1,000 games, and imports those
while another table taps. Then it times both tables in turn, so that a busy machine slows them
alike. Last, it adds 1,000 games from Pocket in the same way. Fails if a page of scores takes over
three times as long with 1,000 games as with 100, or a tap waited 100 ms for Pocket's games.
"""

import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any

from tests.support.api import Api
from tests.support.server import Server

SIZES = (100, 1000)
PLAYERS = ("Ana", "Ben", "Cy", "Dee", "Eve", "Fin")
TAPS_A_GAME = 110
ROUNDS = 40
MOST_SLOWDOWN = 3
LONGEST_TAP_MS = 100
POCKET_TAPS_A_GAME = 100
POCKET_GAMES_A_FILE = 250
JSON = {"Content-Type": "application/json"}
PAGES = {
    "tonight": "/night",
    "all time": "/all",
    "a season": "/seasons/1",
    "a player": "/players/1",
    "an old game": "/59",
}


def six_games(api: Api) -> dict[str, Any]:
    """The export of a table at which everybody has won once, with every card tapped."""
    key = api.create(*PLAYERS)["key"]
    for winner in range(1, len(PLAYERS) + 1):
        api.act(key, "deal")
        for tap in range(TAPS_A_GAME - 2):
            move = {} if tap // len(PLAYERS) % 2 else {"card": "number"}
            sender = {"id": f"{winner}-{tap:020}", "device": "a-phone-at-the-table"}
            api.act(key, "play" if move else "draw", **move, **sender)
        api.act(key, "set_count", player=winner, cards=0)
    file: dict[str, Any] = api.http.get(f"/api/tables/{key}/export.json").json()
    return file


def repeated(file: dict[str, Any], games: int) -> bytes:
    results, log = [], []
    began = file["log"][0]["at"] - (games // 10 + 1) * 7 * 86_400_000
    for number in range(1, games + 1):
        model, first = file["results"][number % len(PLAYERS)], len(log) + 1
        for entry in file["log"][model["first_version"] - 1 : model["last_version"]]:
            log.append(entry | {"version": len(log) + 1, "game": number})
        place = {"number": number, "first_version": first, "last_version": len(log), "season": 1}
        # Ten games a week, so that a night is as long at either size.
        at = began + number // 10 * 7 * 86_400_000 + number % 10 * 900_000
        place |= {"id": "", "dealt_at": at, "played_at": at + 800_000}
        results.append(model | place)
    season = {"name": "", "started_at": began, "closed_at": None, "last_game": None}
    whole = {"version": len(log), "results": results, "log": log, "seasons": [season]}
    whole["present"] = file["present"] | {"game": None}
    return json.dumps(file | whole, separators=(",", ":")).encode()


def pocket_files(games: int) -> Iterator[bytes]:
    """Games in Counts, in parts that are under the limit, as Pocket sends them."""
    ids = range(1, len(PLAYERS) + 1)
    game = {"opener": 1, "dealt": len(ids), "out_at": 25, "stack": [], "knockouts": []}
    start = {
        "players": [{"id": player, "name": PLAYERS[player - 1]} for player in ids],
        "players_ever": len(ids),
        "options": {"tracking": "counts"},
        "game": game | {"seats": [{"player": player, "cards": 7} for player in ids]},
    }
    chapters = []
    for number in range(games):
        at, taps = 1_700_000_000_000 + number * 3_600_000, []
        for tap in range(POCKET_TAPS_A_GAME - 1):
            by = 1 if tap // len(ids) % 2 else -1
            taps.append({"type": "adjust", "player": ids[tap % 6], "by": by, "tolerant": True})
        taps.append({"type": "set_count", "player": ids[number % 6], "cards": 0})
        steps = [tap | {"id": f"{number}-{n:018}", "at": at + n} for n, tap in enumerate(taps)]
        chapters.append({"id": f"game-{number}", "at": at, "start": start, "steps": steps})
    for first in range(0, games, POCKET_GAMES_A_FILE):
        part = chapters[first : first + POCKET_GAMES_A_FILE]
        file = {"kind": "siko-pocket", "format": 2, "chapters": part}
        yield json.dumps(file, separators=(",", ":")).encode()


def add_from_pocket(files: list[bytes], api: Api) -> None:
    path = f"/api/tables/{api.deal(*PLAYERS)['key']}/pocket"
    answers = [api.http.post(path, content=each, headers=JSON, timeout=300) for each in files]
    assert sum(each.raise_for_status().json()["added"] for each in answers) == SIZES[-1]


def milliseconds(step: Callable[[], object]) -> float:
    began = time.perf_counter()
    step()
    return 1000 * (time.perf_counter() - began)


def beside_taps(api: Api, name: str, work: Callable[[Api], Any]) -> tuple[Any, float]:
    """Do `work` while another table taps ten times a second. Gives its result and the worst tap."""
    other, taps, began = api.deal(*PLAYERS)["key"], [], time.perf_counter()
    with ThreadPoolExecutor(1) as pool, closing(Api(api.url)) as own:
        working = pool.submit(lambda: (work(own), time.perf_counter() - began))
        while not (taps and working.done()):
            time.sleep(0.1)
            taps.append(milliseconds(partial(api.act, other, "reverse")))
    result, seconds = working.result()
    print(
        f"{name}: {seconds:.2f} s. Meanwhile, {len(taps)} taps at another table: "
        f"median {statistics.median(taps):.0f} ms, worst {max(taps):.0f} ms"
    )
    return result, max(taps)


def imported(content: bytes, api: Api) -> str:
    answer = api.http.post("/api/tables/import", content=content, headers=JSON, timeout=300)
    key: str = answer.raise_for_status().json()["key"]
    api.act(key, "deal")
    return key


def one_round(api: Api, key: str) -> dict[str, Callable[[], object]]:
    """What is timed, in an order that leaves the table with as many games as it had."""

    def show(page: str) -> None:
        api.http.get(f"/t/{key}/scores{page}").raise_for_status()

    return {name: partial(show, page) for name, page in PAGES.items()} | {
        "move": partial(api.act, key, "draw"),
        "deal": partial(api.act, key, "deal", force=True, winner=1),
        "undo deal": partial(api.act, key, "undo"),
        "undo move": partial(api.act, key, "undo"),
    }


def main() -> int:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        api, keys = server.api, {}
        file = six_games(api)
        for games in SIZES:
            content = repeated(file, games)
            name = f"Importing {games} games, {len(content) / 2**20:.0f} MB"
            keys[games], _worst = beside_taps(api, name, partial(imported, content))
        for _round in range(ROUNDS):
            for games, key in keys.items():
                for name, step in one_round(api, key).items():
                    times[name][games].append(milliseconds(step))
        beside_taps(
            api,
            f"Amending the first of {SIZES[-1]} games",
            lambda own: own.act(keys[SIZES[-1]], "amend_result", game=1, winner=None),
        )
        files = list(pocket_files(SIZES[-1]))
        name = f"Adding {SIZES[-1]} games from Pocket, {sum(map(len, files)) / 2**20:.0f} MB"
        _nothing, worst = beside_taps(api, name, partial(add_from_pocket, files))

    print(f"Median ms of {ROUNDS}".ljust(18), *(f"{games:>5} games" for games in SIZES))
    medians = {name: list(map(statistics.median, each.values())) for name, each in times.items()}
    for name, by_size in medians.items():
        print(name.ljust(18), *(f"{each:11.1f}" for each in by_size))
    slowed = any(medians[page][1] > MOST_SLOWDOWN * medians[page][0] for page in PAGES)
    return int(slowed or worst >= LONGEST_TAP_MS)


if __name__ == "__main__":
    sys.exit(main())
