"""A game of Siko as it stands.

These fields are stored, but for those at their defaults. Add one only with a default, and when you
change one, teach upgrade.py its earlier form.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from companion.games.seated import Seated
from companion.games.siko.cards import Card

HAND = 7
OUT_AT = 25
LIFE_SAVER_BELOW_LIMIT = 1
MERCY_BELOW_LIMIT = 5
"""How many cards under the limit each comeback leaves a player."""
MOST_CARDS = 99
TWO_PLAYERS = 2
DRAW_VALUES = (2, 4, 6, 10)
NOBODY = 0
"""In place of the player of a card, where that was not recorded. Players' ids start at 1."""
HOLDING_PLAYERS = frozenset(
    {"player", "victim", "by", "turn", "mover", "just_out", "life_saved", "rejoined", "winner"}
    | {"leavers", "freezes", "biggest_stacks"}
)
"""The fields below that hold players' ids."""


class Direction(StrEnum):
    CLOCKWISE = "clockwise"
    COUNTERCLOCKWISE = "counterclockwise"

    def flipped(self) -> "Direction":
        return Direction.COUNTERCLOCKWISE if self is Direction.CLOCKWISE else Direction.CLOCKWISE


class WonBy(StrEnum):
    EMPTY_HAND = "empty_hand"
    LAST_STANDING = "last_standing"


class WhyAsked(StrEnum):
    """Why a player is asked for their count."""

    CHECK = "check"
    """There is a count check."""
    MOVED = "moved"
    """They were handed cards whose count is in doubt."""


class PickedUp(NamedTuple):
    """Cards that somebody was made to draw, and by whom if that is known."""

    cards: int
    by: int | None
    at: int = 0
    forced: bool = False
    """It was for a Forced Draw."""


class Corrected(NamedTuple):
    """A count that somebody entered in place of another, and when on the table's clock."""

    at: int
    was: int
    cards: int


@dataclass
class Seat:
    player: int
    cards: int = HAND
    frozen: int = 0
    """How many turns they have yet to lose."""
    called: bool = False
    """They have shouted "Siko!"."""
    caught: bool = False
    """They were caught on one card, and the hand has not changed since."""
    out_at: int = OUT_AT
    """The game's limit, so that a seat can say by itself whether it is out."""

    # The rest says how far `cards` can be trusted.
    counted: bool = True
    """False in Stacks only, and after a knock-out with no number. `cards` then says no more than
    whether they are in, out or have won."""
    keeps_own_count: bool = False
    neglected: bool = False
    """Nobody has been keeping this count, so the screens do not show it until it is entered."""
    unsure: bool = False
    """A turn of theirs may have gone unrecorded."""
    asked: WhyAsked | None = None
    expected: int | None = None
    """What the taps add up to, if that is 0, or the limit or more. `cards` has then stopped one
    short, until somebody says whether they have really won or are really out."""
    added_to: int | None = None
    """The count before the latest tap of that sum, for the question about it."""
    limit_reached_by: PickedUp | None = None
    """The pick-up that took the sum to the limit. It has the credit if they are out."""
    picked_up: PickedUp | None = None
    """Their latest event, if that was a pick-up and no attack has come since."""
    corrected: Corrected | None = None

    @property
    def recount(self) -> bool:
        """Whether a sum waits for somebody to say if it is a knock-out, or the win."""
        return self.expected is not None

    @property
    def is_known(self) -> bool:
        """Whether the count may be quoted."""
        return self.counted and not (self.recount or self.neglected)

    @property
    def total(self) -> int:
        """The count as the taps add up, whether or not it has stopped short."""
        return self.cards if self.expected is None else self.expected

    @property
    def out(self) -> bool:
        return self.cards >= self.out_at

    def forget_sum(self) -> None:
        """No sum waits for an answer any longer."""
        self.expected = self.added_to = self.limit_reached_by = None


@dataclass(frozen=True)
class Laid:
    """A play as it takes effect, with any Copy or Siko resolved to the card it became."""

    card: Card
    player: int
    times: int = 1
    by_siko: bool = False
    standard: bool = False
    """Declared with a Standard Siko, so that only a Siko answers it."""


@dataclass(frozen=True)
class StackCard:
    add: int
    player: int | None = None
    """Whose hand it left, if that was recorded."""
    reverse: bool = False


@dataclass
class Attack:
    """Cards that `victim` has to draw, unless they answer."""

    last: Laid
    """The card on top, which an answer has to equal or beat."""
    victim: int
    total: int | None
    """None for a Forced Draw, whose size only the cards can tell."""
    cards: list[StackCard] = field(default_factory=list)
    maybe_taken: bool = False
    """It passed over a victim, who may have drawn what it then was."""

    @property
    def minimum(self) -> int | None:
        return None if self.total is None else self.last.card.facts.value

    def as_stack(self, now: int) -> "Stack | None":
        """What it becomes in Counts and Stacks only, which have no place for a Forced Draw."""
        return Stack(list(self.cards), self, now) if self.total else None


@dataclass
class Stack:
    """The draw cards that wait in the middle, in Counts and Stacks only."""

    cards: list[StackCard]
    attack: Attack | None = None
    """What it was when the table left Every card, until it is changed."""
    touched_at: int = 0
    """When a card last went on or came off, on the table's clock."""
    old_stack: list[StackCard] = field(default_factory=list)
    """The stack that this one replaced, kept until a second card in case that was a mistake."""

    @property
    def total(self) -> int:
        return sum(card.add for card in self.cards)

    @property
    def minimum(self) -> int:
        return self.cards[-1].add

    def as_attack(self) -> Attack:
        """The attack that it came from, or else a like attack that has no victim yet."""
        # Where an earlier release kept no single cards, one of `cards` may stand for several.
        value = max(each for each in DRAW_VALUES if each <= self.minimum)
        top = Laid(Card(f"draw_{value}"), self.cards[-1].player or NOBODY)
        return self.attack or Attack(top, NOBODY, self.total, list(self.cards))


@dataclass
class Hit:
    """A hit that its victim may still answer, with what it takes to undo it."""

    laid: Laid
    victim: int
    freezes: dict[int, int]
    """Everyone's frozen turns before it."""
    discarded: int = 0
    """For Show Love."""


@dataclass
class JustDrew:
    """A draw whose card may still be played."""

    player: int
    freezes: dict[int, int]


@dataclass
class Knockout:
    player: int
    at: int
    by: int | None = None
    took: int | None = None
    """The stack or pick-up that did it."""


class PassedAttack(NamedTuple):
    """An attack that was waiting when play went on past its victim."""

    victim: int
    total: int | None


class Tap(NamedTuple):
    """An action, kept so that it can be played again. A tuple, as it is stored on every tap."""

    at: int
    type: str
    fields: dict[str, Any]
    mover: int | None = None
    """Whose move it was taken to be. None for anything but a move."""
    passed_over: tuple[int, ...] = ()
    attack: PassedAttack | None = None
    is_late_draw: bool = False
    """If so, another late tap may play the card that was drawn."""


@dataclass
class Recent:
    """The taps since the oldest missed turn that can be filled in, and the game before them."""

    start: "Game"
    taps: list[Tap]


@dataclass
class Game(Seated[Seat]):
    seats: list[Seat]
    turn: int
    dealt: int
    """How many were at the deal, which sets the Mercy wait."""
    out_at: int = OUT_AT
    """The limit at the deal, which holds for the whole game."""
    direction: Direction = Direction.CLOCKWISE
    top: Card = Card.NUMBER
    attack: Attack | None = None
    hit: Hit | None = None
    just_drew: JustDrew | None = None
    knockouts: list[Knockout] = field(default_factory=list)
    mercy_used: bool = False
    life_saved: int | None = None
    """Who used the Life Saver."""
    winner: int | None = None
    won_by: WonBy | None = None
    stopped: bool = False
    """The table ended it before anybody had won."""

    # For the standings.
    rejoined: int | None = None
    biggest_stacks: dict[int, int] = field(default_factory=dict)
    leavers: list[int] = field(default_factory=list)

    # For tables that do not record every card, or not on time.
    stack: Stack | None = None
    started: bool = False
    """Whether anything has been recorded since the deal."""
    mover: int | None = None
    """Who made the latest move."""
    recent: Recent | None = None
    count_entered_since: bool = False
    """A count has been entered since `hit` or `just_drew`. Only a tolerant move may follow up."""
    counting: bool = False
    """In Counts, somebody has been seen to keep the counts of those who do not keep their own."""
    stacks_since_count: int = 0
    """How many stacks have been taken since that was last seen."""
    turn_unknown: bool = False
    """The table has switched to Every card, and nobody has moved or said whose turn it is."""
    just_out: int | None = None
    """Who has been knocked out since play last moved on."""
    idle_last_card: Card | None = None
    """The action card that was taken for a last card, and so had no effect."""

    @property
    def over(self) -> bool:
        return self.winner is not None or self.stopped

    @property
    def mercy_hand(self) -> int:
        return self.out_at - MERCY_BELOW_LIMIT

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.out]

    @property
    def recent_taps(self) -> list[Tap]:
        return self.recent.taps if self.recent else []

    @property
    def latest_kept_move(self) -> Tap | None:
        """The latest move, if taps are being kept for a late one."""
        return next((tap for tap in reversed(self.recent_taps) if tap.mover), None)

    def round_from(self, player: int) -> list[Seat]:
        """Those still in, in the direction of play, from the next after `player` round to them."""
        ring = self.seats if self.direction is Direction.CLOCKWISE else self.seats[::-1]
        start = ring.index(self.seat(player)) + 1
        return [seat for seat in ring[start:] + ring[:start] if not seat.out]

    def next_after(self, player: int) -> Seat:
        return self.round_from(player)[0]


GAME_ADAPTER = TypeAdapter(Game)
