"""Where each card's key is on the keypad, and what is written on it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.games.siko.cards import Card, Effect

# Row by row, the rarest furthest from the thumb. Number has the bottom row.
_LAYOUT = (
    ("hands", "swap_hands rotate_1 rotate_3 drop_em show_love spy"),
    ("turns", "skip reverse skip_everyone freeze_em"),
    ("tricks", "ghosted copy"),
    ("draws", "reverse_draw_4 reverse_draw_10 target_10 forced_draw"),
    ("wild", "siko"),
    ("draws", "draw_2 draw_4 draw_6 draw_10"),
)
DRAW_CARDS = (Card.DRAW_2, Card.DRAW_4, Card.DRAW_6, Card.DRAW_10)
REVERSE_DRAW_CARDS = (Card.REVERSE_DRAW_4, Card.REVERSE_DRAW_10)
"""Those with a key in Counts, Stacks only and My hand."""


@dataclass(frozen=True)
class CardKey:
    card: Card
    family: str
    word: str
    value: str


def layout() -> list[CardKey]:
    return [_key(Card(card), family) for family, row in _LAYOUT for card in row.split()]


def draw_keys(cards: tuple[Card, ...]) -> list[CardKey]:
    return [_key(card, "draws") for card in cards]


def _key(card: Card, family: str) -> CardKey:
    facts = card.facts
    value = {Effect.DRAW: f"+{facts.value}", Effect.ROTATE: f"{facts.value}×"}.get(facts.effect, "")
    words = {
        Card.SWAP_HANDS: _("Swap"),
        Card.SKIP_EVERYONE: _("Go Again"),
        Card.FREEZE_EM: _("Freeze"),
        Card.SHOW_LOVE: _("Love"),
        Card.FORCED_DRAW: _("Forced"),
        Card.TARGET_10: _("Target"),
        **dict.fromkeys((Card.ROTATE_1, Card.ROTATE_3), _("Rotate")),
        **dict.fromkeys((Card.REVERSE_DRAW_4, Card.REVERSE_DRAW_10), _("Reverse")),
    }
    return CardKey(card, family, words.get(card, "" if value else str(card.label)), value)
