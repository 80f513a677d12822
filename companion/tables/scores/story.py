"""A game's hand sizes from move to move, read back from the log."""

from collections.abc import Collection
from dataclasses import dataclass

from companion.tables.models import Event

# Several times the longest real game. Of a longer one, only the end is read.
LONGEST = 2000


@dataclass(frozen=True)
class Moment:
    """Everyone's hand after one action."""

    at: int
    counts: dict[int, int]
    """Without those that nobody kept."""
    guessed: Collection[int] = ()
    """The players whose count is a guess."""
    uncounted: Collection[int] = ()
    """Those who had a seat and no count."""


@dataclass(frozen=True)
class Story:
    moments: list[Moment]
    """The deal, then each action that changed a hand and was not undone."""
    whole: bool
    """False if the game was so long that only its end was read."""

    def hands(self) -> dict[int, list[tuple[int, int]]]:
        """For each player, (place in `moments`, cards) for as long as they had a count."""
        hands: dict[int, list[tuple[int, int]]] = {}
        for place, moment in enumerate(self.moments):
            for player, cards in moment.counts.items():
                hands.setdefault(player, []).append((place, cards))
        return hands

    def limited_to(self, players: Collection[int]) -> "Story":
        """Without any moment that names somebody else, as a log from a file might."""
        kept = [each for each in self.moments if all(who in players for who in each.counts)]
        return Story(kept, self.whole)

    def sure_counts(self, player: int) -> list[int]:
        """The player's counts, less those that were guesses."""
        sure = (each for each in self.moments if player not in each.guessed)
        return [each.counts[player] for each in sure if player in each.counts]


def read(table: int, first: int, last: int) -> Story:
    """The story of the game that ran from version `first` to `last`.

    Undo always takes back the latest action, so those that are not undone follow on from one
    another, and the undos and redos between them have nothing to add.
    """
    kept = Event.objects.filter(table=table, version__range=(first, last), undone=False)
    columns = kept.order_by("-version").values_list("at", "counts", "guessed", "action__type")
    rows = list(columns[:LONGEST])
    moments = [
        Moment(
            at,
            {player: after for player, _before, after in counts if after is not None},
            guessed or (),
            [player for player, _before, after in counts if after is None],
        )
        for at, counts, guessed, kind in reversed(rows)
        if kind not in ("undo", "redo") and any(before != after for _, before, after in counts)
    ]
    return Story(moments, whole=len(rows) < LONGEST)
