"""Which statements of the reference explain what a card did."""

from companion.games.siko.cards import Card, Effect
from companion.games.siko.referee import Referee
from companion.games.siko.state import TWO_PLAYERS, Attack, Hit, Laid

_LAID_TOGETHER = {
    Card.NUMBER: "several",
    Card.SKIP: "skip-several",
    Card.REVERSE: "reverse-several",
}
_ALONE = {Card.NUMBER: "match", Card.GHOSTED: "ghost-plain"}
_ON_A_STACK = {
    Card.REVERSE_DRAW_4: "reverse-draw-stack",
    Card.REVERSE_DRAW_10: "reverse-draw-stack",
    Card.TARGET_10: "target-stacks",
}


def statements_used(referee: Referee, laid: Laid, faced: Attack | Hit | None) -> list[str]:
    """A card's own statement holds for one card that is played as usual and answers nothing."""
    card = laid.card
    if card is Card.GHOSTED and faced:
        return ["ghost-moves" if isinstance(faced, Attack) else "hit-ghost"]
    if laid.by_siko:
        voids = ["siko-voids" if isinstance(faced, Attack) else "hit-only"] if faced else []
        return [*voids, "siko-aim" if card.has_victim else card.value]
    if card.facts.effect is Effect.DRAW and isinstance(faced, Attack) and faced.total:
        return ["stack-adds", _ON_A_STACK.get(card, "stack")]
    if laid.times > 1:
        return [_LAID_TOGETHER.get(card, "several-effects")]
    if card is Card.FORCED_DRAW:
        return ["forced-who", card.value]
    if card is Card.REVERSE and len(referee.game.still_in) == TWO_PLAYERS:
        return ["reverse-two"]
    return [_ALONE.get(card, card.value)]
