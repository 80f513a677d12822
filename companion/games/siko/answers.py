"""What may answer an attack or a hit, and what a Copy becomes.

The keypad and the stack checker ask here too, so neither can disagree with the engine.
"""

from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.games.siko.cards import Card, Effect
from companion.games.siko.state import Laid

UNCOPYABLE = (Card.FORCED_DRAW, Card.SIKO, Card.COPY)


def copy_of(top: Card) -> Card | None:
    """What a Copy becomes on `top`. An Extreme Siko is never on top: its declared card is."""
    return None if top in UNCOPYABLE else top


def objection(card: Card, attack: Laid) -> str | None:
    """Why `card` cannot answer an attack whose last card is `attack`, or None if it can."""
    if card is Card.SIKO:
        return None
    if attack.standard:
        return Sentence(_("Only another Siko can answer a Standard Siko."))
    if card is Card.GHOSTED:
        return None
    if attack.card is Card.FORCED_DRAW:
        return Sentence(_("Only Ghosted or a Siko can answer a Forced Draw."))
    minimum = attack.card.facts.value
    if card.facts.effect is Effect.DRAW and card.facts.value >= minimum:
        return None
    message = _("{card} can't answer {attack}: only +{minimum} or more, Ghosted or a Siko.")
    return Sentence(message, card=card.label, attack=attack.card.label, minimum=minimum)


def statement_on_answering(card: Card, attack: Laid) -> str:
    """The key of the reference's most specific statement on answering `attack` with `card`."""
    if attack.standard:
        return "standard"
    if attack.card is Card.FORCED_DRAW:
        return "forced-single" if card in (attack.card, Card.COPY) else "forced_draw"
    if card is Card.COPY:
        return "copy-answer"
    if card.facts.effect is Effect.DRAW or card in (Card.GHOSTED, Card.SIKO):
        return "target-stacks" if Card.TARGET_10 in (card, attack.card) else "stack"
    return "stack-only"


def answers_to(attack: Laid, top: Card) -> list[Card]:
    """Every card that can answer `attack` with `top` on the pile."""
    faces = {card: copy_of(top) if card is Card.COPY else card for card in Card}
    return [card for card, face in faces.items() if face and not objection(face, attack)]


def answers_to_hit(hit: Laid) -> list[Card]:
    """The cards with which a hit's victim can take it back. A Copy of a Ghosted is a Ghosted."""
    if hit.standard:
        return [Card.SIKO]
    return [Card.GHOSTED, Card.SIKO] if hit.by_siko else [Card.GHOSTED]
