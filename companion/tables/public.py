"""A table as the JSON API shows it. These names are promised: add, but never change."""

from typing import Any

from companion.tables.actions import DEFAULT_OPTIONS
from companion.tables.state import DealtGame, TableState
from companion.tables.store import Snapshot


def table_json(snapshot: Snapshot, now: int, *, watching: bool) -> dict[str, Any]:
    state = snapshot.state
    secrets = {} if watching else {"key": snapshot.key, "code": snapshot.code}
    ends = state.timer_ends
    return {
        **secrets,
        "watch_key": snapshot.watch_key,
        "name": state.name,
        "season": state.open_season,
        "version": snapshot.version,
        "now": now,
        "options": DEFAULT_OPTIONS | state.options,
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "sitting_out": player.sitting_out,
                "wins": state.wins(player),
            }
            for player in state.players
        ],
        "paused": state.paused_at is not None,
        "timer": None if ends is None else {"ends_at": ends + state.paused_for(now)},
        "game": state.game and _game_json(state, state.game, now),
    }


def _game_json(state: TableState, game: DealtGame, now: int) -> dict[str, Any]:
    ending = game.ending
    return {
        "kind": game.kind,
        "number": game.number,
        "over": ending is not None,
        "winner": ending and ending.winner,
        "won_by": ending and ending.won_by,
        **game.rules.public(game.state, state.context(game.rules, now)),
    }
