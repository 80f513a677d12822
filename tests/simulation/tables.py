"""The kinds of table that are simulated."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Habits:
    name: str
    tracking: str = "cards"
    players: tuple = (3, 4, 5, 6, 7, 8)
    seated: int | str = 0
    """How many tap their own cards: a number, "all", or "some" for any number but none or all."""
    scorekeeper: bool = False
    late: float = 0.1
    """The share of taps that come 3 to 8 seconds after the card, and not within 1.5."""
    twice: float = 0.03
    """The share of tapped cards that a helpful neighbour records again, up to 3 seconds later."""
    forgotten: float = 0
    """The share of cards that each of those who tap leaves out."""
    looks: bool = True
    """Whether people see that the wrong seat is lit, or that the stack's total is wrong."""
    keeps_counts: bool = False
    """Whether the scorekeeper of Counts steps the counts of those who have no phone."""

    @property
    def taps_every_card(self):
        someone = self.scorekeeper or self.seated == "all"
        return self.tracking == "cards" and someone and not self.forgotten


_ON_TIME = {"late": 0, "twice": 0}
_KEPT = {"scorekeeper": True, "keeps_counts": True}

PUNCTUAL = (
    Habits("Counts: everyone taps, on time", "counts", seated="all", **_ON_TIME),
    Habits("Every card: everyone taps, on time", seated="all", **_ON_TIME),
)
IN_MY_HAND = Habits("Counts: everyone taps", "counts", seated="all")
STACKS_FOR_FIVE = Habits(
    "Stacks only: one phone for five", "stacks", (5,), scorekeeper=True, twice=0
)
CAREFUL = (
    IN_MY_HAND,
    Habits("Counts: any subset taps", "counts", seated="some"),
    Habits("Counts: a scorekeeper", "counts", **_KEPT),
    Habits("Counts: a scorekeeper and two in My hand", "counts", seated=2, **_KEPT),
    STACKS_FOR_FIVE,
    Habits("Stacks only: a scorekeeper and two in My hand", "stacks", scorekeeper=True, seated=2),
    Habits("Every card: everyone taps", seated="all"),
    Habits("Every card: any subset taps", seated="some"),
    Habits("Every card: two of five tap", players=(5,), seated=2),
    Habits("Every card: a scorekeeper", scorekeeper=True),
    Habits("Every card: a scorekeeper and two in My hand", scorekeeper=True, seated=2),
)
"""Those who tap may be late, but forget nothing."""
CARELESS = (
    Habits("Counts: everyone forgets 1 in 10", "counts", seated="all", forgotten=0.1),
    Habits("Counts: a scorekeeper forgets 1 in 10", "counts", forgotten=0.1, **_KEPT),
    Habits("Counts: the same, never looking", "counts", forgotten=0.1, looks=False, **_KEPT),
    Habits("Counts: a scorekeeper never taps −1", "counts", scorekeeper=True),
    Habits("Stacks only: a scorekeeper forgets 1 in 10", "stacks", scorekeeper=True, forgotten=0.1),
    Habits("Every card: everyone forgets 1 in 10", seated="all", forgotten=0.1),
    Habits(
        "Every card: two of five tap, and forget 1 in 10", players=(5,), seated=2, forgotten=0.1
    ),
    Habits("Every card: a scorekeeper forgets 1 in 10", scorekeeper=True, forgotten=0.1),
    Habits("Every card: the same, never looking", scorekeeper=True, forgotten=0.1, looks=False),
)
