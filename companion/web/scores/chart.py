"""Lays out the chart of hand sizes. The template only draws what it is given."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.tables.scores.story import Story
from companion.web.boards.looks import short_names

WIDTH = 340
LEFT, RIGHT, MARGIN = 24, 246, 10
LEAST_HEIGHT = 140
LABEL_HEIGHT = 15
LABEL_LENGTH = 9
MOST_LINES = 6
"""With more players than this, each has a small chart of their own."""


@dataclass(frozen=True)
class Curve:
    """One player's hand through the game."""

    name: str
    label: str
    cards: list[int]
    points: list[tuple[int, int]]
    label_y: int
    hue: int
    won: bool
    guessed: bool
    """Some of its counts are guesses."""
    last: str
    """The count that it ends on, or nothing if that was not kept."""

    @property
    def look(self) -> str:
        """Its CSS classes."""
        return f"hue-{self.hue}{' won' if self.won else ''}{' guessed' if self.guessed else ''}"

    @property
    def path(self) -> str:
        return "M" + " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def pointer(self) -> str:
        """From the end of the line to its label."""
        x, y = self.points[-1]
        return f"M{x},{y} {RIGHT},{y} {RIGHT + 9},{self.label_y}"

    @property
    def most(self) -> int:
        return max(self.cards)

    @property
    def fewest(self) -> int:
        return min(self.cards)


@dataclass(frozen=True)
class Chart:
    height: int
    lines: list[Curve]
    grid: list[tuple[int, int]]
    """(cards, y) for each horizontal line of the grid."""
    out_y: int | None
    """Where to draw the count that puts a player out."""
    whole: bool
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT
    span: int = RIGHT - LEFT

    @property
    def has_guesses(self) -> bool:
        return any(line.guessed for line in self.lines)

    @property
    def is_crowded(self) -> bool:
        return len(self.lines) > MOST_LINES


def chart(
    story: Story,
    names: Mapping[int, str],
    winner: int | None,
    out_at: int | None,
    colours: Mapping[int, int],
) -> Chart | None:
    """None when no hand changed after the deal, so that there is nothing to draw."""
    hands = story.hands()
    if len(story.moments) < 2 or not hands:
        return None
    most = max(cards for hand in hands.values() for _place, cards in hand)
    # How far past the limit a knock-out went would only squash the play below it.
    most = min(most, out_at or most)
    step = next(step for step in (2, 5, 10, 25, 50, most) if most <= step * 6)
    top = max(step, -(-most // step) * step)
    height = max(LEAST_HEIGHT, LABEL_HEIGHT * len(hands) + MARGIN)

    def x_of(place: int) -> int:
        return LEFT + round((RIGHT - LEFT) * place / (len(story.moments) - 1))

    def y_of(cards: int) -> int:
        return height - MARGIN - round((height - 2 * MARGIN) * min(cards, top) / top)

    label_ys = _spread({player: y_of(hand[-1][1]) for player, hand in hands.items()}, height)
    labels = short_names({player: names[player] for player in hands}, LABEL_LENGTH)
    lines = [
        Curve(
            name=names[player],
            label=labels[player],
            cards=[cards for _place, cards in hand],
            points=[(x_of(at), y_of(cards)) for at, cards in _corners(hand)],
            label_y=label_ys[player],
            hue=colours[player],
            won=player == winner,
            guessed=len(story.sure_counts(player)) < len(hand),
            last=_last(story, player),
        )
        for player, hand in hands.items()
    ]
    grid = [(cards, y_of(cards)) for cards in range(0, top + 1, step)]
    out_y = y_of(out_at) if out_at and out_at <= top else None
    return Chart(height, lines, grid, out_y, story.whole)


def _last(story: Story, player: int) -> str:
    moment = next(
        each
        for each in reversed(story.moments)
        if player in each.counts or player in each.uncounted
    )
    if player in moment.uncounted:
        return ""
    return f"{moment.counts[player]}{'?' if player in moment.guessed else ''}"


def _corners(hand: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Most moves change one hand. The others need no point in the middle of a level stretch."""
    return [
        point
        for place, point in enumerate(hand)
        if place in (0, len(hand) - 1) or not hand[place - 1][1] == point[1] == hand[place + 1][1]
    ]


def _spread(wanted: dict[int, int], height: int) -> dict[int, int]:
    """Move labels apart, keeping their order, until none overlaps another or the edge."""
    order = sorted(wanted, key=wanted.__getitem__)
    placed, free_from = {}, MARGIN
    for index, player in enumerate(order):
        lowest = height - MARGIN - LABEL_HEIGHT * (len(order) - 1 - index)
        placed[player] = min(max(wanted[player], free_from), lowest)
        free_from = placed[player] + LABEL_HEIGHT
    return placed
