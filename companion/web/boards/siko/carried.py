"""A table as Pocket holds one, so that a phone can carry on from its last board.

frontend/pocket/types.d.ts has the same shapes. Whatever is empty is left out.
"""

from typing import Any

from companion.games.siko.state import Direction, Game
from companion.tables.state import TableState
from companion.tables.store import Snapshot

OPTIONS = ("mercy_seconds", "hand_size", "out_at", "siko_mode", "notes")
"""Those that Light or its rules page reads."""


def carried(snapshot: Snapshot) -> dict[str, Any]:
    """For a board, and so without what its seats say already."""
    state, latest = snapshot.state, snapshot.history.latest
    table, dealt = as_pocket(state, snapshot.history.players_ever), state.game
    seats = table.get("game", {}).get("seats", [])
    for player in table["players"]:
        if player["name"] and any(seat["player"] == player["id"] for seat in seats):
            del player["name"]
    for seat in seats:
        for name in ("player", "cards", "called", "entered_at"):
            seat.pop(name, None)
    origin = dealt and [snapshot.version, dealt.version, dealt.dealt_at]
    return _filled(table=table, origin=origin, latest=latest and latest.action.get("id"))


def as_pocket(state: TableState, players_ever: int) -> dict[str, Any]:
    labels, dealt = state.labels(), state.game
    players = [
        {"id": each.id, "name": "" if each.unnamed else str(labels[each.id])}
        | _filled(wins=each.wins, sitting_out=each.sitting_out)
        for each in state.players
    ]
    return {
        "players": players,
        "players_ever": players_ever,
        "options": {name: state.options[name] for name in OPTIONS if name in state.options},
        "number": state.game_number,
    } | _filled(
        # Pocket knows no ending but those of the rules, so after any other it starts at the lobby.
        game=dealt and not dealt.declared and _game(dealt.state),
        last_winner=state.remembered.get("siko"),
        paused_at=state.paused_at,
        paused_before=state.paused_before,
        timer_ends=state.timer_ends,
    )


def _game(game: Game) -> dict[str, Any]:
    seats = [
        {"player": seat.player, "cards": seat.cards}
        | _filled(**{name: getattr(seat, name) for name in _MARKS})
        for seat in game.seats
    ]
    return {
        "seats": seats,
        "opener": game.turn,
        "dealt": game.dealt,
        "out_at": game.out_at,
        "stack": _stack(game),
        "knockouts": [[each.player, each.at] for each in game.knockouts],
    } | _filled(
        reversed=game.direction is Direction.COUNTERCLOCKWISE,
        started=game.started,
        just_out=game.just_out,
        mercy_used=game.mercy_used,
        life_saved=game.life_saved,
        winner=game.winner,
        won_by=game.won_by,
    )


_MARKS = ("called", "caught", "unsure", "asked")


def _stack(game: Game) -> list[int]:
    """As in a switch to Light, an attack becomes the stack and a Forced Draw is dropped."""
    stack = (game.attack and game.attack.as_stack(0)) or game.stack
    return [card.add for card in stack.cards] if stack else []


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
