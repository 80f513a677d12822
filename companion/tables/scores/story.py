"""A game's hand sizes from move to move: read back from the log, or packed to stand without it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from companion.tables.models import Event

# Several times the longest real game. Of a longer one, only the end is read.
LONGEST = 2000
COLUMNS = ("at", "counts", "guessed", "action__type", "moments")
"""Those of an `Event` that a story is made from."""
GONE = -1
"""In packed moments, the count of a player who has left the game."""


class Moment(NamedTuple):
    """Everyone's hand after one action."""

    counts: dict[int, int]
    """Without those that nobody kept."""
    guessed: Collection[int] = ()
    """The players whose count is a guess."""
    uncounted: Collection[int] = ()
    """Those who had a seat and no count."""

    @classmethod
    def of(cls, counts: Mapping[int, int | None], guessed: Collection[int]) -> "Moment":
        kept = {player: cards for player, cards in counts.items() if cards is not None}
        return cls(kept, guessed, [player for player in counts if player not in kept])

    def renumbered(self, ids: Mapping[int, int]) -> "Moment":
        return Moment(
            {ids.get(player, player): cards for player, cards in self.counts.items()},
            [ids.get(player, player) for player in self.guessed],
            [ids.get(player, player) for player in self.uncounted],
        )


@dataclass(frozen=True)
class Story:
    moments: list[Moment]
    """The deal, then each action that changed a hand and was not undone."""
    whole: bool = True
    """False if the game was so long that only its end was read."""
    changed_at: int | None = None
    """When a hand last changed, if the log says."""

    def hands(self) -> dict[int, list[tuple[int, int]]]:
        """For each player, (place in `moments`, cards) for as long as they had a count."""
        hands: dict[int, list[tuple[int, int]]] = {}
        for place, moment in enumerate(self.moments):
            for player, cards in moment.counts.items():
                hands.setdefault(player, []).append((place, cards))
        return hands

    def renumbered(self, ids: Mapping[int, int]) -> "Story":
        return Story([each.renumbered(ids) for each in self.moments], self.whole, self.changed_at)

    def limited_to(self, players: Collection[int]) -> "Story":
        """Without any moment that names somebody else, as a log from a file might."""
        kept = [each for each in self.moments if each.counts.keys() <= set(players)]
        return Story(kept, self.whole, self.changed_at)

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
    return from_events(list(kept.order_by("-version").values_list(*COLUMNS)[:LONGEST])[::-1])


def from_events(events: list[tuple[Any, ...]]) -> Story:
    """`events` are rows of `COLUMNS`, oldest first."""
    moments, changed_at = [], None
    for at, counts, guessed, kind, packed in events:
        if kind in ("undo", "redo"):
            continue
        if packed:
            moments += unpack(packed).moments
        elif any(before != after for _player, before, after in counts):
            moments.append(Moment.of({each[0]: each[2] for each in counts}, guessed or ()))
        else:
            continue
        changed_at = at
    return Story(moments[-LONGEST:], max(len(events), len(moments)) < LONGEST, changed_at)


def pack(moments: Iterable[Moment]) -> str:
    """As JSON: for each moment, [player, cards, is a guess] for each hand that has changed."""
    packed = []
    last: dict[int, tuple[int | None, bool]] = {}
    for moment in list(moments)[-LONGEST:]:
        counts = {**dict.fromkeys(moment.uncounted), **moment.counts}
        hands = {player: (cards, player in moment.guessed) for player, cards in counts.items()}
        changed = dict.fromkeys(last, (GONE, False)) | hands
        packed.append([(who, *hand) for who, hand in changed.items() if hand != last.get(who)])
        last = hands
    return to_json(packed).decode()


def renumber_packed(packed: str, ids: Mapping[int, int]) -> str:
    """Without the hands of anybody who is not in `ids`."""
    moments = from_json(packed)
    return to_json(
        [[(ids[player], *hand) for player, *hand in each if player in ids] for each in moments]
    ).decode()


def unpack(packed: str | None) -> Story:
    moments = []
    hands: dict[int, tuple[int | None, bool]] = {}
    for changes in from_json(packed or "[]"):
        hands |= {player: (cards, is_guess) for player, cards, is_guess in changes}
        hands = {player: hand for player, hand in hands.items() if hand[0] != GONE}
        counts = {player: cards for player, (cards, _is_guess) in hands.items()}
        moments.append(Moment.of(counts, [player for player, hand in hands.items() if hand[1]]))
    return Story(moments, whole=len(moments) < LONGEST)
