"""The stack checker as a tool: its route, and the grids that let /rules check with no server."""

from functools import lru_cache
from typing import Any

from django.utils.translation import get_language

from companion.games.siko.cards import Card
from companion.games.siko.state import DRAW_VALUES, NOBODY, Laid
from companion.reference.answer import Answer
from companion.reference.guide import Lookup
from companion.reference.siko import reading, stack, waiting


def _check(card: str, on: str, mode: str) -> Answer:
    return stack.check(Card(card), Card(on), mode)


LOOKUP = Lookup(
    fields={"card": list(Card), "on": list(Card), "mode": stack.MODES},
    defaults={"mode": stack.MODES[0]},
    answer=_check,
)


def shown(mode: str) -> dict[str, Any]:
    """What the sheet of the cards needs, in the active language."""
    return {"cards": list(Card), "mode": mode, "data": _for_script(get_language())}


def blank_stacks() -> dict[int, waiting.Waiting]:
    """By its last card, a stack whose total is still to be filled in. Pocket shows these."""
    tops = {value: Card(f"draw_{value}") for value in DRAW_VALUES}
    return {
        value: waiting.any_stack(Laid(top, NOBODY), top, "{total}") for value, top in tops.items()
    }


@lru_cache
def _for_script(_language: str) -> dict[str, Any]:
    """`grids[mode][stops][card][on]`, in the cards' order, is an index into `answers`.

    It words about two thousand answers, so it is kept for each language.
    """
    places: dict[tuple[str | None, str, str, bool], int] = {}

    def place(card: Card, on: Card, mode: str, *, stops: bool) -> int:
        each = stack.check_move(card, on, mode, stops=stops)
        row = (each.verdict, str(each.reason), each.statement, stack.is_answer(each, on))
        return places.setdefault(row, len(places))

    def grid(mode: str, *, stops: bool) -> list[list[int]]:
        return [[place(card, on, mode, stops=stops) for on in Card] for card in Card]

    return {
        "cards": list(Card),
        "aimed": [card for card in Card if card.has_victim or card is Card.SIKO],
        "grids": {mode: [grid(mode, stops=False), grid(mode, stops=True)] for mode in stack.MODES},
        "answers": list(places),
        "grammar": reading.grammar(),
    }
