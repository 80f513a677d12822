"""The board before the first deal of a table, or of a later night."""

from typing import Any

from companion.tables import arriving
from companion.tables.scores.results import NIGHT_GAP_MS
from companion.tables.state import TableState
from companion.web.boards.screen import seat_view


def lobby_values(state: TableState, now: int) -> dict[str, Any]:
    """What lobby.html is given. A seat that is "away" sits out unless it is tapped."""
    labels, game, step = state.labels(), state.game, state.step
    seats = []
    for player in state.players:
        away = not arriving.has_come_tonight(player, now) if game else player.sitting_out
        seat = seat_view(player.id, labels[player.id], None)
        has_phone = arriving.is_on_a_phone(state, player, now)
        seats.append(seat | {"marks": "away" if away else "", "has_phone": has_phone})
    values: dict[str, Any] = {"seats": seats, "group": state.name}
    values["can_undo"] = step and now - step.at < NIGHT_GAP_MS
    if game:
        earlier = {"earlier_game": game.number, "played_at": game.touched_at}
        values |= {"later": True, "data": earlier}
    if game and not game.ending:
        values["unended"] = str(game.number)
        values["contenders"] = [seat for seat in seats if int(seat["id"]) in game.counts]
    return values
