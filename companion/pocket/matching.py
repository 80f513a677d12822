"""Which of a table's players each of a file's players is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set

from companion.tables import limits, names, roster
from companion.tables.store import Snapshot


class Matcher:
    """Two of a file's players may be one person, unless they have had seats in one game."""

    def __init__(
        self, table: Snapshot, file_names: Mapping[int, str], games: Iterable[Iterable[int]]
    ) -> None:
        self.ids: dict[int, int] = {}
        """The table's id for each of the file's players who has been matched."""
        self.newcomers: dict[int, str] = {}
        """The names of those whom the table does not know, by the ids that they are to have."""
        self._names, self._players_ever = file_names, table.history.players_ever
        self._opponents: defaultdict[int, set[int]] = defaultdict(set)
        for players in set(map(frozenset, games)):
            self.sat_together(players)
        state, labels = table.state, table.state.labels()
        seated = sorted(state.players, key=lambda each: (each.named_at, each.id))
        self._called: defaultdict[str, list[int]] = defaultdict(list)
        for player, name in [
            *((each.id, each.typed_name) for each in seated),
            *sorted(state.leavers.items()),
        ]:
            for look in {_look(player, name), names.appearance(str(labels[player]))}:
                self._called[look].append(player)

    def sat_together(self, players: Set[int]) -> None:
        for player in players:
            self._opponents[player] |= players - {player}

    def suggest(self, player: int, candidates: Iterable[int]) -> None:
        """They are the first of these who is not one of their opponents, unless already matched."""
        taken = {self.ids.get(other) for other in self._opponents[player]}
        found = next((each for each in candidates if each not in taken), None)
        if found is not None:
            self.ids.setdefault(player, found)

    def match(self, players: Iterable[int], earlier: Mapping[int, int]) -> None:
        """By name, or else as in the games that were added `earlier`, or else as somebody new."""
        for player in sorted(players):
            self.suggest(player, self._called[_look(player, self._names[player])])
        for player in sorted(players):
            self.suggest(player, [earlier[player]] if player in earlier else [])
        for player in sorted(players):
            namesakes = self._called[_look(player, self._names[player])]
            self.suggest(player, namesakes)
            if player not in self.ids:
                namesakes.append(self._new_id(player))

    def _new_id(self, player: int) -> int:
        new = self.ids[player] = self._players_ever + len(self.newcomers) + 1
        if new > limits.PLAYERS_EVER:
            raise roster.too_many_players()
        unnamed = "" if new == player else names.unnamed_in_english(player)
        self.newcomers[new] = self._names[player] or unnamed
        return new


def _look(player: int, name: str) -> str:
    return names.appearance(name or names.unnamed_in_english(player))
