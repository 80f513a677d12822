"""What tells players apart at a glance: a colour each, and a name that is short enough to fit."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import regex

HUES = 12
# One letter as a reader sees it: a grapheme, with any that a joiner or Khmer's subscript sign ties
# to it, and any invisible characters after it.
_LETTER = regex.compile(r"(?:\X(?<=[\u200d\u17d2]))*\X\p{Cf}*")


def hues(players: Iterable[int]) -> dict[int, int]:
    """A colour for each player. It follows from their id, unless an earlier player has that one."""
    chosen: dict[int, int] = {}
    for player in sorted(players):
        free = (hue % HUES for hue in range(player - 1, player - 1 + HUES))
        chosen[player] = next((h for h in free if h not in chosen.values()), (player - 1) % HUES)
    return chosen


def short_names(names: Mapping[int, str], length: int) -> dict[int, str]:
    """Each name in at most `length` letters, and no two alike."""
    return dict(zip(names, _shortened(tuple(map(str, names.values())), length), strict=True))


def seat_names(names: Mapping[int, str], length: int) -> dict[int, str]:
    """Whole, for each screen to cut where its room ends, unless their first letters are alike."""
    short = short_names(names, length)
    return {player: names[player] if cut.endswith("…") else cut for player, cut in short.items()}


@lru_cache(maxsize=1024)
def _shortened(names: tuple[str, ...], length: int) -> tuple[str, ...]:
    shortened = [_cut(name, length, 0) for name in names]
    # Names that begin alike keep more and more of their ends.
    for tail in range(1, length - 1):
        shortened = [
            _cut(name, length, tail) if shortened.count(short) > 1 else short
            for name, short in zip(names, shortened, strict=True)
        ]
    return tuple(
        f"{_cut(name, length - 2, 0)}{place}" if shortened.count(short) > 1 else short
        for place, (name, short) in enumerate(zip(names, shortened, strict=True), start=1)
    )


def _cut(name: str, length: int, tail: int) -> str:
    letters = _LETTER.findall(name)
    if len(letters) <= length:
        return name
    head = "".join(letters[: length - 1 - tail]).rstrip()
    return f"{head}…{''.join(letters[len(letters) - tail :]).lstrip()}"
