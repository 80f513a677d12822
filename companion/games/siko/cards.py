"""The 22 kinds of card: the one place for their names, values and aliases."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _


class Effect(Enum):
    NONE = auto()
    DRAW = auto()
    FORCED_DRAW = auto()
    HIT = auto()
    REVERSE = auto()
    GO_AGAIN = auto()
    ROTATE = auto()
    DROP = auto()


class Card(StrEnum):
    NUMBER = "number"
    DRAW_2 = "draw_2"
    DRAW_4 = "draw_4"
    DRAW_6 = "draw_6"
    DRAW_10 = "draw_10"
    REVERSE_DRAW_4 = "reverse_draw_4"
    REVERSE_DRAW_10 = "reverse_draw_10"
    TARGET_10 = "target_10"
    FORCED_DRAW = "forced_draw"
    SKIP = "skip"
    REVERSE = "reverse"
    SKIP_EVERYONE = "skip_everyone"
    FREEZE_EM = "freeze_em"
    SWAP_HANDS = "swap_hands"
    SPY = "spy"
    SHOW_LOVE = "show_love"
    ROTATE_1 = "rotate_1"
    ROTATE_3 = "rotate_3"
    DROP_EM = "drop_em"
    GHOSTED = "ghosted"
    COPY = "copy"
    SIKO = "siko"

    @property
    def facts(self) -> "Facts":
        return FACTS[self]

    @property
    def label(self) -> Sentence:
        return Sentence(self.facts.name)

    @property
    def rule(self) -> str:
        """The id of this card's entry in the reference."""
        return f"siko-card-{self}"

    @property
    def declarable(self) -> bool:
        """Whether a Siko may be declared as this card."""
        return self.facts.effect is not Effect.NONE

    @property
    def changes_hands(self) -> bool:
        """Whether it changes another player's count at once."""
        return self in (Card.SWAP_HANDS, Card.SHOW_LOVE, Card.ROTATE_1, Card.ROTATE_3)

    @property
    def is_attack(self) -> bool:
        return self.facts.effect in (Effect.DRAW, Effect.FORCED_DRAW)

    @property
    def has_victim(self) -> bool:
        """Whether it lands on one player, so that a Siko declared as it needs a target."""
        return self.is_attack or self.facts.effect is Effect.HIT


@dataclass(frozen=True)
class Facts:
    name: str
    effect: Effect = Effect.NONE
    value: int = 0
    """Cards drawn, shown or discarded, or seats moved."""
    targeted: bool = False
    flips: bool = False
    aliases: tuple[str, ...] = ()


FACTS: dict[Card, Facts] = {
    Card.NUMBER: Facts(_("Number"), aliases=("number card",)),
    Card.DRAW_2: Facts(_("+2"), Effect.DRAW, 2, aliases=("draw 2", "d2")),
    Card.DRAW_4: Facts(_("+4"), Effect.DRAW, 4, aliases=("draw 4", "d4")),
    Card.DRAW_6: Facts(_("+6"), Effect.DRAW, 6, aliases=("draw 6", "d6")),
    Card.DRAW_10: Facts(_("+10"), Effect.DRAW, 10, aliases=("draw 10", "d10")),
    Card.REVERSE_DRAW_4: Facts(
        _("Reverse +4"), Effect.DRAW, 4, flips=True, aliases=("reverse draw 4", "rev 4")
    ),
    Card.REVERSE_DRAW_10: Facts(
        _("Reverse +10"), Effect.DRAW, 10, flips=True, aliases=("reverse draw 10", "rev 10")
    ),
    Card.TARGET_10: Facts(_("Target +10"), Effect.DRAW, 10, targeted=True, aliases=("target",)),
    Card.FORCED_DRAW: Facts(_("Forced Draw"), Effect.FORCED_DRAW, aliases=("force draw",)),
    Card.SKIP: Facts(_("Skip"), Effect.HIT),
    Card.REVERSE: Facts(_("Reverse"), Effect.REVERSE, flips=True, aliases=("rev",)),
    Card.SKIP_EVERYONE: Facts(
        _("Skip Everyone"), Effect.GO_AGAIN, aliases=("go again", "skip all")
    ),
    Card.FREEZE_EM: Facts(_("Freeze'em"), Effect.HIT, targeted=True, aliases=("freeze",)),
    Card.SWAP_HANDS: Facts(_("Swap Hands"), Effect.HIT, targeted=True, aliases=("swap",)),
    Card.SPY: Facts(_("Spy"), Effect.HIT, 4, targeted=True),
    Card.SHOW_LOVE: Facts(_("Show Love"), Effect.HIT, 4, targeted=True, aliases=("love",)),
    Card.ROTATE_1: Facts(_("Rotate 1x"), Effect.ROTATE, 1, aliases=("rotate hands 1x", "rotate")),
    Card.ROTATE_3: Facts(_("Rotate 3x"), Effect.ROTATE, 3, aliases=("rotate hands 3x",)),
    Card.DROP_EM: Facts(_("Drop'em"), Effect.DROP, aliases=("discard all",)),
    Card.GHOSTED: Facts(_("Ghosted"), aliases=("ghost",)),
    Card.COPY: Facts(_("Copy")),
    Card.SIKO: Facts(_("Siko"), aliases=("siko card",)),
}
