"""Siku's screen: what its keys do and its board shows."""

from typing import Any

from django.utils.translation import gettext as _

from companion.games.contract import Context
from companion.games.siku.options import Options
from companion.games.siku.state import DEALERS_HAND, DECK, HAND, OFFICIAL_PLAYERS, Game, SikuSeat
from companion.tables.state import DealtGame
from companion.web.boards import data
from companion.web.boards.data import SUBJECT
from companion.web.boards.screen import Screen, WayToDeal, marks_of, seat_view

_SEAT_TAPS = {"cut": "dealt", "pairs": "pairs", "race": "match"}


class SikuScreen(Screen):
    folder = "siku"

    def board(self, game: DealtGame, context: Context[Any]) -> dict[str, Any]:
        state: Game = game.state
        phase = _phase(state, context)
        marks = {
            phase: True,
            "stacked": context.options.stacked_cards,
            "unofficial": len(state.seats) != OFFICIAL_PLAYERS,
        }
        fullest = DECK - HAND * len(state.seats) - 1
        board: data.Board = {
            "marks": marks_of(marks).split(),
            "questions": {"stock": {"most": max(fullest, state.stock)}},
        }
        return {
            "seats": [_seat(state, seat, context, phase) for seat in state.seats],
            "phase": phase,
            "dealer": context.names[state.dealer],
            "leader": state.leader and context.names[state.leader],
            "stock": state.stock,
            "hand": HAND,
            "dealers_hand": DEALERS_HAND,
            "data": board,
        }

    def controls(self) -> data.Controls:
        keys: dict[str, data.Key] = {
            "lead": {"send": {"type": "lead"}},
            "flip": {"send": {"type": "flip"}},
            "match": {"send": {"type": "match", "player": SUBJECT}},
            "pairs": {"send": {"type": "pairs", "player": SUBJECT}, "asks": ["pairs"]},
            "dealt": {"send": {"type": "set_dealer", "player": SUBJECT}},
            "won": {"send": {"type": "set_count", "player": SUBJECT, "cards": 0}},
            "change_dealer": {"send": {"type": "set_dealer"}, "asks": ["dealer"]},
            "who_won": {"send": {"type": "set_count", "cards": 0}, "asks": ["winner"]},
            "fix": {"opens": "seat", "asks": ["miscounted"]},
            "stock": {"send": {"type": "set_stock"}, "asks": ["stock"]},
        }
        questions: dict[str, data.Question] = {
            "pairs": {"kind": "number", "field": "pairs", "text": _("How many pairs has {name}?")},
            "stock": {"kind": "number", "field": "cards", "text": _("How many are in the stock?")},
            "dealer": {"kind": "seat", "field": "player", "text": _("Tap who deals.")},
            "winner": {"kind": "seat", "field": "player", "text": _("Tap who won.")},
            "miscounted": {"kind": "seat", "field": "player", "text": _("Tap whose count to fix.")},
        }
        questions["pairs"]["most"] = DEALERS_HAND // 2
        return {"keys": keys, "questions": questions, "notes": {}, "remedies": {}}

    def about(self) -> str:
        return _("a Cambodian matching race, with an ordinary deck")

    def ways_to_deal(self) -> list[WayToDeal]:
        return [WayToDeal(_("Deal Siku"), _("Tap each match, or only who won."))]

    def page(self) -> dict[str, Any]:
        return {"most_cards": str(DEALERS_HAND)}


def _phase(game: Game, context: Context[Options]) -> str:
    """What a tap on a seat means: who cut highest, whose pairs to enter, or who matched."""
    if game.over:
        return "over"
    if game.led:
        return "race"
    begun = game.dealer_named or any(seat.pairs is not None for seat in game.seats)
    return "cut" if context.first_of_kind and not begun else "pairs"


def _seat(game: Game, seat: SikuSeat, context: Context[Options], phase: str) -> dict[str, Any]:
    deals = seat.player == game.dealer and phase in ("pairs", "race")
    marks = {
        "deals": deals,
        "leads": deals if phase == "pairs" else phase == "race" and seat.player == game.leader,
        "miscounted": game.miscounted(seat),
        "last": seat.cards == 1 and not game.over,
        "unmatched": not seat.matches,
    }
    seat_data: data.BoardSeat = {"tap": _SEAT_TAPS[phase]} if phase in _SEAT_TAPS else {}
    if not seat.matches:
        seat_data["questions"] = {"pairs": {"most": seat.most_pairs}}
    return {
        **seat_view(seat.player, context.names[seat.player], seat.cards),
        **marks,
        "marks": marks_of(marks),
        "pairs": seat.pairs if phase == "pairs" else None,
        "data": seat_data,
    }
