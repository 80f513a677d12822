"""A game of Siku as it stands. These fields are stored: add to them only with defaults."""

from dataclasses import dataclass, field

from companion.games.seated import Seated

DECK = 52
HAND = 7
DEALERS_HAND = 8
OFFICIAL_PLAYERS = 4
EMPTY_HAND = "empty_hand"
HOLDING_PLAYERS = frozenset({"player", "dealer", "passes_from", "leader", "winner"})
"""The fields below that hold players' ids."""


@dataclass
class SikuSeat:
    player: int
    dealt: int
    cards: int
    pairs: int | None = None
    """None until they are entered, which a table need never do."""
    opened: bool = False
    """Made the game's opening lead."""
    matches: int = 0

    @property
    def before_pairs(self) -> int:
        return self.dealt - self.opened

    @property
    def most_pairs(self) -> int:
        return self.before_pairs // 2


@dataclass
class Game(Seated[SikuSeat]):
    seats: list[SikuSeat]
    dealer: int
    stock: int
    passes_from: int
    """The next deal goes to this player's right: the dealer, or a neighbour if they have left."""
    dealer_named: bool = False
    """The table has said who dealt, where the companion had only supposed it."""
    led: bool = False
    leader: int | None = None
    """Whose card is waiting for a match. None for a stock card."""
    over: bool = False
    winner: int | None = None
    leavers: list[SikuSeat] = field(default_factory=list)

    def miscounted(self, seat: SikuSeat) -> bool:
        """Cards leave in twos, so every hand is odd but the dealer's before the opening lead."""
        yet_to_lead = seat.player == self.dealer and not self.led
        return not self.over and (seat.cards % 2 == 0) != yet_to_lead
