"""People in a game from elsewhere who have never sat at the table."""

from collections.abc import Container, Iterable, Mapping

from companion.games.contract import RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables import limits, names, roster
from companion.tables.change import Change
from companion.tables.state import TableState

CHANGED = _("The table has changed meanwhile. Check this, and try again.")

Entrant = int | str
"""A player's id, or the name of a guest who has none yet."""


def ticked(state: TableState, fields: Container[str]) -> list[int]:
    """The players whose tick box is among a form's `fields`."""
    return [each for each in [*state.ring, *state.leavers] if f"played-{each}" in fields]


def entrants(state: TableState, players: Iterable[int], typed: str) -> list[Entrant]:
    """Each person once. Raises ValueError, with a sentence, at a name that cannot be stored."""
    labels = state.labels()
    # Of namesakes, one who is at the table wins.
    called: dict[str, Entrant] = {
        names.appearance(str(labels[player])): player for player in [*state.leavers, *state.ring]
    }
    found: list[Entrant] = list(players)
    for name in map(names.tidy, names.split_list(typed[: limits.NAME_LIST_LENGTH])):
        found.append(called.setdefault(names.appearance(name), name))
    return list(dict.fromkeys(found))


def admit(change: Change, guests: Mapping[int, str]) -> None:
    """Give each a record under that id, and no seat."""
    for player, name in guests.items():
        if player > limits.PLAYERS_EVER:
            raise roster.too_many_players()
        if player != change.history.players_ever + 1:
            raise RefusalError("stale", Sentence(CHANGED))
        change.history.players_ever = player
        change.state.leavers[player] = name
        change.state.never_seated.append(player)
