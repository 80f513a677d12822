"""The board: rendered once for each language, so it holds no key and nothing personal."""

import re
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from companion.games.sentences import first_sentence, from_data
from companion.tables.dealing import next_opener
from companion.tables.history import History
from companion.tables.state import DealtGame, Step, TableState
from companion.tables.store import Snapshot
from companion.web.boards import data
from companion.web.boards.build import build
from companion.web.boards.looks import hues, short_names
from companion.web.boards.screen import marks_of, seat_view
from companion.web.boards.screens import screen_for

ALARM_MS = 60_000
"""How long a countdown that has ended stays on the board, for a phone that was asleep."""
IDLE_AFTER_MS = 15 * 60_000
_INDENTATION = re.compile(r"\n\s*")
_WEIGHTY = (
    "add_player",
    "add_players",
    "deal_in",
    "pause",
    "deal",
    "end_game",
    "amend_result",
    "start_season",
    "close_season",
)
"""Taking one of these back does more than a thumb that is after a wrong card expects."""


def render_board(snapshot: Snapshot, now: int) -> SafeString:
    """The board in the active language."""
    state, latest = snapshot.state, snapshot.history.latest
    if state.game:
        shown, template = _game(state, state.game, now), screen_for(state).template("board")
    else:
        labels = state.labels()
        seats = [seat_view(each, labels[each], None) for each in state.playing]
        shown, template = {"seats": seats, "group": state.name}, ["table/lobby.html"]
    told = _data(snapshot, shown, now)
    shown.setdefault("line", latest)
    shown |= {
        "version": str(snapshot.version),
        "step": state.step if snapshot.can_undo else None,
        "paused": told["paused"],
        "timer": "timer" in told["timers"],
        "data": data.as_script(told, "board-data"),
    }
    return mark_safe(_INDENTATION.sub(" ", render_to_string(template, shown)).strip())


def _game(state: TableState, game: DealtGame, now: int) -> dict[str, Any]:
    context, ending = state.context(game.rules, now), game.ending
    shown: dict[str, Any] = {"number": str(game.number), "over": ending is not None}
    shown["whose"] = state.step and context.names.get(state.step.player or 0)
    if ending:
        shown["winner_id"] = shown["recount"] = str(ending.winner or "")
        shown["winner"] = context.names.get(ending.winner or 0)
        shown["winner_hue"] = str(hues(state.ring).get(ending.winner or 0, ""))
        shown["opener"] = context.names.get(next_opener(state, game.rules) or 0)
    shown |= screen_for(state).board(game, context)
    # What the table declared is no matter of counts, so only Undo takes it back.
    return shown | {"declared": True, "recount": ""} if game.declared else shown


def _data(snapshot: Snapshot, shown: dict[str, Any], now: int) -> data.Board:
    """The game's own data, completed with what every table has."""
    state, history, latest = snapshot.state, snapshot.history, snapshot.history.latest
    told: data.Board = shown.get("data", {})
    step = state.step.version if state.step else 0
    playing = state.game and latest and state.paused_at is None
    told |= {
        "version": snapshot.version,
        "step": step,
        "now": now,
        "build": build(),
        "screen": state.kind,
        "game": state.game.number if state.game else 0,
        "over": shown.get("over", False),
        "paused": state.paused_at is not None,
        "idle_from": latest.at + IDLE_AFTER_MS if latest and playing else 0,
        "device": latest.action.get("device") if latest else None,
        "includes": [each[-data.ID_ENDING :] for each in history.last_ids.values()],
        "seats": _seats(state, shown),
        "timers": told.get("timers", {}) | _timer(state, now),
        "echoes": _echoes(history, step, now),
    }
    if state.game and not told["over"]:
        told.setdefault("marks", []).append("running")
    if carried := screen_for(state).for_pocket(snapshot):
        told["pocket"] = carried
    if state.name:
        told["group"] = state.name
    _confirm_undo(told, state.step, shared=shown.get("shared_undo", False))
    if history.redo:
        told.setdefault("offers", []).append({"key": "redo", "label": _("Redo")})
    return told


def _seats(state: TableState, shown: dict[str, Any]) -> list[data.BoardSeat]:
    """Finishes the seats for the template too, with their colours, short names and phones."""
    seats: list[dict[str, Any]] = shown["seats"]
    players, colours = {player.id: player for player in state.players}, hues(state.ring)
    names = {int(seat["id"]): str(seat["name"]) for seat in seats}
    short = short_names(names, 7 if len(seats) > 8 else 10)
    told = []
    for seat, (player, name) in zip(seats, names.items(), strict=True):
        own = seat.get("marks", "").split()
        marks = {
            "in": "out" not in own,
            "phone": players[player].has_phone,
            "kept": players[player].keeps_count,
            "unnamed": players[player].unnamed,
            "winner": seat["id"] == shown.get("winner_id"),
        }
        own += marks_of(marks).split()
        cards = int(seat["cards"]) if seat["cards"] else None
        told.append(
            {"id": player, "name": name, "cards": cards, "marks": own, **seat.pop("data", {})}
        )
        seat |= {"name": name, "short": short[player], "hue": str(colours[player])}
        seat |= {"marks": " ".join(own), "has_phone": marks["phone"]}
        seat["wins"] = players[player].wins_tonight + marks["winner"]
    return told  # type: ignore[return-value]


def _timer(state: TableState, now: int) -> dict[str, data.Timer]:
    if state.timer_ends is None or state.clock(now) - state.timer_ends > ALARM_MS:
        return {}
    return {"timer": {"ends": state.timer_ends + state.paused_for(now), "alarm": _("Time's up!")}}


def _confirm_undo(board: data.Board, step: Step | None, *, shared: bool) -> None:
    """Have Undo ask first, if the step is weighty or may be another phone's."""
    if step and step.action["type"] in _WEIGHTY:
        question = _("Take this back? {text}").format(text=step.text or step.label)
    elif step and shared:
        tapped = from_data(first_sentence(step.text_data)) or step.label
        question = _("Another phone tapped this. Take it back? {text}").format(text=tapped)
        board["undo_owner"] = step.action.get("device")
    else:
        return
    board.setdefault("keys", {})["undo"] = {"confirm": question}


def _echoes(history: History, step: int, now: int) -> list[data.Echo]:
    """Of those that are alike only the latest, and each event put into words once.

    Those of the latest step never lapse, since it is news to any phone that has only just woken.
    """
    live = {
        (each.device, *each.action.items()): each
        for each in history.echoes
        if each.until > now or each.version == step
    }
    events = {each.version: each for each in live.values()}
    texts = {version: each.text for version, each in events.items()}
    return [
        {"action": e.action, "device": e.device, "version": e.version, "text": texts[e.version]}
        for e in live.values()
    ]
