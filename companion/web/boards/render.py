"""The board: rendered once for each language, so it holds no key and nothing personal."""

import re
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic_core import from_json, to_json

from companion.games.sentences import first_sentence, from_data
from companion.tables.arriving import is_later_night, night_ends, seat_taken_by
from companion.tables.dealing import next_opener
from companion.tables.history import Crowning, History
from companion.tables.state import DealtGame, TableState
from companion.tables.store import Snapshot
from companion.web.boards import data
from companion.web.boards.build import build
from companion.web.boards.lobby import lobby_values
from companion.web.boards.looks import hues, seat_names
from companion.web.boards.screen import marks_of
from companion.web.boards.screens import screen_for

ALARM_MS = 60_000
"""How long a timer that has ended stays on show."""
TOLD_LATE_MS = 3_600_000
"""And how long in the board's data, for a phone that was asleep or cut off."""
IDLE_AFTER_MS = 15 * 60_000
USUAL_HAND = 7
"""In a game that has no option for it."""
_INDENTATION = re.compile(r"\n\s*")
_WEIGHTY = (
    "add_player",
    "add_players",
    "deal_in",
    "pause",
    "deal",
    "end_game",
    "amend_result",
    "add_result",
    "add_games",
    "merge_players",
    "start_season",
    "close_season",
)
"""Taking one of these back does more than a thumb that is after a wrong card expects."""


def render_board(snapshot: Snapshot, now: int) -> SafeString:
    """The board in the active language."""
    state = snapshot.state
    game = None if is_later_night(state, now) else state.game
    if game:
        template, values = screen_for(state).template("board"), _game_values(state, game, now)
    else:
        template, values = ["table/lobby.html"], lobby_values(state, now)
    board = _board_data(snapshot, game, values, now)
    values |= {
        "line": snapshot.history.latest,
        "version": str(snapshot.version),
        "step": state.step if snapshot.can_undo else None,
        "paused": board["paused"],
        "timer": "timer" in board["timers"] and now - board["timers"]["timer"]["ends"] <= ALARM_MS,
        "tally": _tally(values["seats"]),
        "data": data.as_script(board, "board-data"),
    }
    return mark_safe(_INDENTATION.sub(" ", render_to_string(template, values)).strip())


def _game_values(state: TableState, game: DealtGame, now: int) -> dict[str, Any]:
    """What board.html is given: that which every game has, and the screen's own."""
    context, ending = state.context(game.rules, now), game.ending
    values: dict[str, Any] = {"number": str(game.number), "over": ending is not None}
    values["whose"] = state.step and context.names.get(state.step.player or 0)
    if ending:
        values["winner_id"] = values["recount"] = str(ending.winner or "")
        values["winner"] = context.names.get(ending.winner or 0)
        values["winner_hue"] = str(hues(state.ring).get(ending.winner or 0, ""))
        values["opener"] = context.names.get(next_opener(state, game.rules) or 0)
    values |= screen_for(state).board(game, context)
    # What the table declared is no matter of counts, so only Undo takes it back.
    return values | {"declared": True, "recount": ""} if game.declared else values


def _board_data(
    snapshot: Snapshot, game: DealtGame | None, values: dict[str, Any], now: int
) -> data.Board:
    """The game's own data, completed with what every table has."""
    state, history, latest = snapshot.state, snapshot.history, snapshot.history.latest
    board: data.Board = values.get("data", {})
    step = state.step.version if state.step else 0
    playing = game and latest and state.paused_at is None
    board |= {
        "version": snapshot.version,
        "step": step,
        "now": now,
        "build": build(),
        "screen": state.kind,
        "game": game.number if game else 0,
        "over": values.get("over", False),
        "paused": state.paused_at is not None,
        "idle_from": latest.at + IDLE_AFTER_MS if latest and playing else 0,
        "device": latest.action.get("device") if latest else None,
        "includes": [each[-data.ID_ENDING :] for each in history.last_ids.values()],
        "seats": _finish_seats(state, values["seats"], values.get("winner_id")),
        "timers": board.get("timers", {}) | _timer(state, now),
        "echoes": _echoes(history, step, now),
    }
    if state.step and latest and latest.action["type"] not in ("undo", "redo"):
        kind, player = state.step.action["type"], state.step.player
        board["latest"] = {"type": kind, "player": player, "at": state.step.at, "version": step}
    if game:
        board["night_ends"] = night_ends(state)
    if game and history.crowning:
        board["crowned"] = _crowned(state, history.crowning)
        board.setdefault("marks", []).append("crowned")
    if board["over"]:
        board["sitting_out"] = [each.id for each in state.players if each.sitting_out]
    elif game:
        board.setdefault("marks", []).append("running")
        if late := [each for each in state.ring if each not in game.counts]:
            hand = getattr(state.context(game.rules, now).options, "hand_size", USUAL_HAND)
            board["late_hands"] = dict.fromkeys(late, hand)
    # Pocket reads a game's seats off the board, and a later night's lobby does not have them.
    if game is state.game and (carried := screen_for(state).for_pocket(snapshot)):
        board["pocket"] = carried
    if state.name:
        board["group"] = state.name
    _confirm_undo(board, snapshot, shared=values.get("shared_undo", False))
    if history.redo:
        board.setdefault("offers", []).append({"key": "redo", "label": _("Redo")})
    return board


def _finish_seats(
    state: TableState, seats: list[dict[str, Any]], winner: str | None
) -> list[data.BoardSeat]:
    """Give the template's seats their colours, short names and phones. Returns their data."""
    players, colours = {player.id: player for player in state.players}, hues(state.ring)
    names = {int(seat["id"]): str(seat["name"]) for seat in seats}
    short = seat_names(names, 7 if len(seats) > 8 else 10)
    finished = []
    for seat, (player_id, name) in zip(seats, names.items(), strict=True):
        player, has_won = players[player_id], seat["id"] == winner
        marks = seat.get("marks", "").split()
        seat.setdefault("has_phone", player.has_phone)
        marks += marks_of(
            {
                "in": "out" not in marks,
                "phone": seat["has_phone"],
                "kept": player.keeps_count,
                "unnamed": player.unnamed,
                "winner": has_won,
            }
        ).split()
        cards = int(seat["cards"]) if seat["cards"] else None
        seat_data: data.BoardSeat = {"id": player_id, "name": name, "cards": cards, "marks": marks}
        finished.append(seat_data | seat.pop("data", {}))
        seat |= {
            "name": name,
            "short": short[player_id],
            "hue": str(colours[player_id]),
            "marks": " ".join(marks),
            "wins": player.wins_tonight + has_won,
        }
    return finished


def _crowned(state: TableState, crowning: Crowning) -> data.Crowned:
    champions, is_shared = crowning.champions, len(crowning.champions) > 1
    return {
        "names": ", ".join(str(name) for who, name in state.labels().items() if who in champions),
        "verdict": _("share the night") if is_shared else _("wins the night"),
        "player": champions[0] if len(champions) == 1 else 0,
        "at": crowning.at,
    }


def _tally(seats: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those who have won tonight, the leader first."""
    return sorted((seat for seat in seats if seat["wins"]), key=lambda seat: -seat["wins"])


def _timer(state: TableState, now: int) -> dict[str, data.Timer]:
    if state.timer_ends is None or state.clock(now) - state.timer_ends > TOLD_LATE_MS:
        return {}
    return {"timer": {"ends": state.timer_ends + state.paused_for(now), "alarm": _("Time's up!")}}


def _confirm_undo(board: data.Board, snapshot: Snapshot, *, shared: bool) -> None:
    """Have Undo ask first, if the step is weighty or may be another phone's."""
    step = snapshot.state.step
    if step and step.action["type"] in _WEIGHTY:
        question = _("Take this back? {text}").format(text=step.text or step.label)
    elif step and shared:
        device = board["undo_owner"] = step.action.get("device")
        tapper = device and seat_taken_by(snapshot, device)
        question = _("Another phone tapped this. Take it back? {text}")
        if tapper:
            question = _("{name}’s phone tapped this. Take it back? {text}")
        tapped = from_data(first_sentence(step.text_data)) or step.label
        question = question.format(name=tapper and snapshot.state.labels()[tapper], text=tapped)
    else:
        return
    board.setdefault("keys", {})["undo"] = {"confirm": question}


def _echoes(history: History, step: int, now: int) -> list[data.Echo]:
    """The recent events that another tap might repeat. Of those that are alike, only the latest.

    Those of the latest step never lapse, since it is news to any phone that has only just woken.
    """
    live = {
        (each.device, *each.action.items()): each
        for each in history.echoes
        if each.until > now or each.version == step
    }
    language = get_language()
    return [
        {
            "action": each.action,
            "device": each.device,
            "version": each.version,
            "text": _in_words(to_json(each.text_data), language),
        }
        for each in live.values()
    ]


@lru_cache(maxsize=4096)
def _in_words(stored_sentence: bytes, _language: str) -> str:
    """An event stays on several boards in a row, and wording it again is slow."""
    return str(from_data(from_json(stored_sentence)))
