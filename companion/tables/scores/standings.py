"""Standings, nights and champions, worked out from games in the order in which they were played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, TypeVar

from companion.games.catalogue import GAMES
from companion.tables.scores.results import NIGHT_GAP_MS, Digest

FORM_GAMES = 5

Dated = TypeVar("Dated", bound=tuple[Any, ...])
"""Anything whose first field is when it was played."""


@dataclass
class Record:
    """One player's figures at one kind of game."""

    won: list[bool] = field(default_factory=list)
    """Whether they won each of the games that they had a seat in."""
    won_by: Counter[str | None] = field(default_factory=Counter)
    stats: dict[str, int] = field(default_factory=dict)

    @property
    def played(self) -> int:
        return len(self.won)

    @property
    def wins(self) -> int:
        return self.won_by.total()

    @property
    def streak(self) -> int:
        """Wins in a row up to their latest game. Sitting out does not break it."""
        return next((count for count, won in enumerate(reversed(self.won)) if not won), self.wins)

    @property
    def best_streak(self) -> int:
        return max((len(list(run)) for won, run in groupby(self.won) if won), default=0)

    @property
    def form(self) -> list[bool]:
        return self.won[-FORM_GAMES:]


class Standings:
    """Everyone's figures in some games of one kind."""

    def __init__(self, games: Sequence[Digest]) -> None:
        self.games = len(games)
        records: defaultdict[int, Record] = defaultdict(Record)
        combine = {stat.key: stat.combine for stat in GAMES[games[0].kind].stats}
        for game in games:
            winner = game.winner
            for player in game.players:
                records[player].won.append(player == winner)
            if winner:
                records[winner].won_by[game.won_by] += 1
            for player, stat, figure in game.figures:
                own = records[player].stats
                own[stat] = combine[stat](own.get(stat, 0), figure)
        self.records = dict(records)

    def ranked(self) -> list[tuple[int, int, Record]]:
        """(place, player, record), most wins first. Equal wins share a place."""
        order = sorted(self.records.items(), key=lambda each: (-each[1].wins, each[0]))
        places: dict[int, int] = {}
        return [
            (places.setdefault(record.wins, place), player, record)
            for place, (player, record) in enumerate(order, start=1)
        ]


def counted(games: Iterable[Digest]) -> list[Digest]:
    """All that follows takes only such games."""
    return [game for game in games if game.is_counted]


def by_kind(games: Sequence[Digest]) -> dict[str, Standings]:
    kinds = {kind: [game for game in games if game.kind == kind] for kind in GAMES}
    return {kind: Standings(own) for kind, own in kinds.items() if own}


def nights(games: Iterable[Dated]) -> list[list[Dated]]:
    found: list[list[Dated]] = []
    for game in games:
        if not found or game[0] - found[-1][-1][0] >= NIGHT_GAP_MS:
            found.append([])
        found[-1].append(game)
    return found


def last_night(games: Sequence[Digest]) -> list[Digest]:
    return nights(games)[-1] if games else []


def is_tonight(night: Sequence[Digest], now: int) -> bool:
    """Whether a game that ended at `now` would belong to it."""
    return bool(night) and now - night[-1].played_at < NIGHT_GAP_MS


def champions(games: Iterable[Digest]) -> list[int]:
    """Whoever has won the most of these games. A tie is shared."""
    wins = Counter(game.winner for game in games if game.winner)
    most = max(wins.values(), default=0)
    return sorted(player for player in wins if wins[player] == most)


def nights_won(these: Iterable[Sequence[Digest]]) -> Counter[int]:
    """A night has one title, for its wins at every kind of game together."""
    return Counter(player for night in these for player in champions(night))


def season_leaders(games: Iterable[Digest]) -> dict[tuple[int, str], list[int]]:
    """By season and kind of game, where anybody has won."""
    contests: defaultdict[tuple[int, str], list[Digest]] = defaultdict(list)
    for game in games:
        if game.season and game.winner:
            contests[game.season, game.kind].append(game)
    return {contest: champions(own) for contest, own in contests.items()}
