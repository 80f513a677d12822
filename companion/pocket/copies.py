"""What a table already has of a file's games: known by an id, or suspected by players and time."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from companion.pocket.batch import Game
from companion.pocket.playing import rest
from companion.tables.models import Event
from companion.tables.scores import archive
from companion.tables.scores.results import Digest
from companion.tables.store import Snapshot

ADDING_IDS = "add-games:"
"""How the id of each action that added games begins."""
_UNTAPPED_GAME_MS = 60_000
"""A game in which nothing was tapped has no length, and two phones deal it seconds apart."""


class Copies:
    def __init__(self, table: Snapshot) -> None:
        self._table = table
        self._records = {each.number: each for each in archive.by_date(table)}
        self._by_id: defaultdict[str, list[Digest]] = defaultdict(list)
        for _number, each in sorted(self._records.items()):
            self._by_id[each.id].append(each)
        events = Event.objects.filter(table=table.id, undone=False)
        # 0.2.0 added a game by dealing it at the table, under an id that began with Pocket's.
        replayed = events.filter(action_id__endswith=":deal").order_by("version")
        for deal, number in replayed.values_list("action_id", "game"):
            if number in self._records:
                self._by_id[str(deal).partition(":")[0]].append(self._records[number])
        addings = events.filter(action_id__startswith=ADDING_IDS)
        earlier: list[dict[str, Any]] = list(addings.values_list("action", flat=True))
        self.left_out = {game for each in earlier for game in each.get("same", [])}
        """The ids of games that the table has said it has under other ids."""
        self.handed_back = {each["handed_back"] for each in earlier if "handed_back" in each}
        """The id of the last tap of each hand-back."""

    def of(self, game: Game) -> Digest | None:
        """The table's own record of this very game: one with a result, or else the latest."""
        found = self._known(game)
        return next(filter(self.has_result, found), found[-1] if found else None)

    def of_chapter(self, chapter: str) -> Digest | None:
        """The counted record that came of that chapter when it was added before."""
        return next((each for each in self._by_id[chapter] if each.is_counted), None)

    def has_result(self, record: Digest) -> bool:
        """Voiding a game gives it one. Leaving it unended does not."""
        if record.is_counted:
            return True
        result = archive.find(self._table, record.number)
        return bool(result and (result.source or result.first_ending))

    def suspected(
        self, new: Sequence[Game], all_games: Sequence[Game], ids: Mapping[int, int]
    ) -> dict[str, Digest]:
        """By their ids, those of the `new` games that another phone may have recorded too.

        Each of the table's games is the copy of at most one: that which it overlaps most.
        """
        taken = {each.number for game in all_games for each in self._known(game)}
        by_players: defaultdict[frozenset[int], list[Digest]] = defaultdict(list)
        for each in self._records.values():
            if each.is_counted and each.number not in taken:
                by_players[frozenset(each.players)].append(each)
        pairs = []
        for game in new:
            ours = game.result.digest
            for theirs in by_players[frozenset(ids[player] for player in ours.players)]:
                if (shared := _time_shared(ours, theirs)) > 0:
                    pairs.append((shared, ours.id, theirs))
            rest()
        found: dict[str, Digest] = {}
        for _shared, ours_id, theirs in sorted(pairs, reverse=True):
            if ours_id not in found and theirs.number not in taken:
                found[ours_id] = theirs
                taken.add(theirs.number)
        return found

    def _known(self, game: Game) -> list[Digest]:
        names = dict.fromkeys([game.result.id, game.chapter])
        return [each for name in names for each in self._by_id[name]]


def _time_shared(one: Digest, other: Digest) -> int:
    return min(_end(one), _end(other)) - max(one.dealt_at, other.dealt_at)


def _end(game: Digest) -> int:
    return game.played_at if game.played_at > game.dealt_at else game.dealt_at + _UNTAPPED_GAME_MS
