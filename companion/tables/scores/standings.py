"""Running totals of results. They are stored: add fields only with defaults."""

from typing import TypeVar

from pydantic import BaseModel

from companion.tables.scores.results import NIGHT_GAP_MS, Hand, Result

FORM_GAMES = 5

KeyT = TypeVar("KeyT")
ModelT = TypeVar("ModelT", bound=BaseModel)


class Record(BaseModel):
    """One player's figures at one kind of game."""

    played: int = 0
    wins: int = 0
    won_by: dict[str, int] = {}
    streak: int = 0
    """Wins in a row up to their latest game. Sitting out does not break it."""
    best_streak: int = 0
    form: str = ""
    """Their latest games, oldest first: "W" for a win and "-" for any other."""
    stats: dict[str, int] = {}

    def add(self, result: Result, hand: Hand, *, is_latest: bool = True) -> None:
        won = result.winner == hand.player
        self.played += 1
        self.wins += won
        if is_latest:
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)
            self.form = (self.form + ("W" if won else "-"))[-FORM_GAMES:]
        if won and result.won_by:
            self.won_by[result.won_by] = self.won_by.get(result.won_by, 0) + 1
        for stat in result.rules.stats:
            if figure := hand.tallies.get(stat.key):
                self.stats[stat.key] = stat.combine(self.stats.get(stat.key, 0), figure)


class Rivals(BaseModel):
    """One player's figures against each of the others."""

    met: dict[int, int] = {}
    """The games in which both had a seat."""
    beat: dict[int, int] = {}
    """How many of those this player won."""
    out_by: dict[int, int] = {}
    """How often the other knocked this player out."""

    def add(self, result: Result, hand: Hand) -> None:
        others = [each.player for each in result.hands if each is not hand]
        beaten = others if result.winner == hand.player else []
        for tally, players in ((self.met, others), (self.beat, beaten), (self.out_by, hand.out_by)):
            for player in players:
                tally[player] = tally.get(player, 0) + 1


class Standings(BaseModel):
    """Everyone's figures at one kind of game."""

    games: int = 0
    records: dict[int, Record] = {}

    def add(self, result: Result, *, is_latest: bool = True) -> None:
        self.games += 1
        for hand in result.hands:
            _own(self.records, hand.player, Record).add(result, hand, is_latest=is_latest)

    def leaders(self) -> list[int]:
        """Whoever has the most wins, if anybody has won."""
        return [player for place, player, record in self.ranked() if place == 1 and record.wins]

    def ranked(self) -> list[tuple[int, int, Record]]:
        """(place, player, record), most wins first. Equal wins share a place."""
        order = sorted(self.records.items(), key=lambda each: (-each[1].wins, each[0]))
        places: dict[int, int] = {}
        return [
            (places.setdefault(record.wins, place), player, record)
            for place, (player, record) in enumerate(order, start=1)
        ]


class Totals(BaseModel):
    """Standings by kind of game, for all time, the latest night and the latest season."""

    all_time: dict[str, Standings] = {}
    night: dict[str, Standings] = {}
    night_began_at: int | None = None
    played_at: int | None = None
    season: dict[str, Standings] = {}
    season_number: int | None = None
    champions: dict[int, dict[str, list[int]]] = {}
    """The leaders of each season before that one."""
    rivals: dict[str, dict[int, Rivals]] = {}
    """For all time."""

    def leaders(self, season: int) -> dict[str, list[int]]:
        if season != self.season_number:
            return self.champions.get(season, {})
        return {kind: standings.leaders() for kind, standings in self.season.items()}

    def wins(self, player: int, *, tonight: bool = False) -> int:
        """At every kind of game, for all time or on the latest night."""
        kinds = (self.night if tonight else self.all_time).values()
        return sum(each.records[player].wins for each in kinds if player in each.records)

    def is_tonight(self, now: int) -> bool:
        """Whether a game that ended at `now` would belong to `night`."""
        return self.played_at is not None and now - self.played_at < NIGHT_GAP_MS

    def is_earlier(self, result: Result) -> bool:
        """Whether it is from a night before `night`, as a game added from Pocket may be."""
        began = self.night_began_at
        return began is not None and began - result.played_at >= NIGHT_GAP_MS

    def add(self, result: Result) -> None:
        if not result.is_counted:
            return
        at, is_latest = result.played_at, not self.is_earlier(result)
        if not self.is_tonight(at):
            self.night, self.night_began_at = {}, at
        if is_latest:
            self.night_began_at = min(at, self.night_began_at or at)
            self.played_at = max(at, self.played_at or at)
            _own(self.night, result.kind, Standings).add(result)
        if result.season and result.season != self.season_number:
            if self.season_number:
                self.champions[self.season_number] = self.leaders(self.season_number)
            self.season, self.season_number = {}, result.season
        for by_kind in [self.all_time, *([self.season] if result.season else [])]:
            _own(by_kind, result.kind, Standings).add(result, is_latest=is_latest)
        for hand in result.hands:
            _own(self.rivals.setdefault(result.kind, {}), hand.player, Rivals).add(result, hand)


def _own(kept: dict[KeyT, ModelT], key: KeyT, model: type[ModelT]) -> ModelT:
    """Like `setdefault`, which would spend most of a recount making models to throw away."""
    if key not in kept:
        kept[key] = model()
    return kept[key]
