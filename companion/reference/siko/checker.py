"""The stack checker as a tool: its route, and the grid that lets /rules check while offline."""

from functools import lru_cache
from typing import Any

from django.utils.translation import get_language

from companion.games.siko.cards import Card
from companion.reference.answer import Answer
from companion.reference.guide import Lookup
from companion.reference.siko import stack

TEMPLATE = "rules/siko/checker.html"


def _check(card: str, on: str, mode: str) -> Answer:
    return stack.check(Card(card), Card(on), mode)


LOOKUP = Lookup(
    fields={"card": list(Card), "on": list(Card), "mode": stack.MODES},
    defaults={"mode": stack.MODES[0]},
    answer=_check,
)


def shown(mode: str) -> dict[str, Any]:
    """What the template needs, in the active language."""
    return {"cards": list(Card), "mode": mode, "grid": _grid(get_language())}


@lru_cache
def _grid(_language: str) -> dict[str, Any]:
    """`modes[mode][card][on]`, in the cards' order, is an index into `answers`.

    It words about a thousand answers, so it is kept for each language.
    """
    places: dict[tuple[str | None, ...], int] = {}

    def place(answer: Answer) -> int:
        basis, rule = answer.basis, answer.rules[0]
        row = (answer.verdict, answer.verdict_label, str(answer.reason), basis, basis.label, rule)
        return places.setdefault(row, len(places))

    modes = {
        mode: [[place(stack.check(card, on, mode)) for on in Card] for card in Card]
        for mode in stack.MODES
    }
    return {"modes": modes, "answers": list(places)}
