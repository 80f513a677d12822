"""Adds up the cards that a question names. The sum is written out, so a misreading shows."""

from itertools import pairwise

from companion.games.siko.answers import objection
from companion.games.siko.cards import Card, Effect
from companion.games.siko.state import NOBODY, Laid
from companion.reference.siko.reading import NUMBER, ON, UNKNOWN, Reading, Word
from companion.reference.text import written_out

LONGEST_STACK = 20
LEAST_HAND = 10
"""A smaller number is as likely to count players or turns."""
_TIMES = {"two": 2, "three": 3, "four": 4} | {str(times): times for times in range(2, 10)}


def stack_sum(reading: Reading) -> str:
    """What the draw cards come to, if they stack in the order in which they were read."""
    cards = _stack(reading)
    if len(cards) < 2 or any(objection(card, Laid(on, NOBODY)) for on, card in pairwise(cards)):
        return ""
    return f"{written_out([card.facts.value for card in cards])}."


def hand_sum(reading: Reading, out_at: int, waiting: int = 0) -> str:
    """What the one hand that is named comes to, with the stack that waits or else those named."""
    hands = [int(each.text) for each in reading.words if each.sign == NUMBER]
    drawn = [waiting] if waiting else [card.facts.value for card in _stack(reading)]
    is_hand = len(hands) == 1 and LEAST_HAND <= hands[0] < out_at
    return f"{written_out([*hands, *drawn])}." if is_hand and drawn else ""


def _stack(reading: Reading) -> list[Card]:
    """In the order played, or nothing if another card may have broken the stack."""
    cards: list[Card] = []
    for before, word in pairwise(
        [Word(UNKNOWN, ""), *(each for each in reading.words if each.sign)]
    ):
        if not word.is_card:
            continue
        card = Card(word.text)
        if card is Card.COPY and cards:
            card = cards[-1]
        if card.facts.effect is not Effect.DRAW:
            return []
        # "A +6 on a +4" names the later card first.
        place = max(len(cards) - (before.sign.upper() == ON), 0)
        cards[place:place] = [card] * _TIMES.get(before.text, 1)
    return cards[:LONGEST_STACK]
