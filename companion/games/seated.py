"""Finding a player's seat, and giving it to another, in any game."""

from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, Generic, Protocol, TypeVar

from companion.games.contract import not_seated


class _HasPlayer(Protocol):
    player: int


SeatT = TypeVar("SeatT", bound=_HasPlayer)


class Seated(Generic[SeatT]):
    """The base of a game's state."""

    seats: list[SeatT]

    def find(self, player: int | None) -> SeatT | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def seat(self, player: int) -> SeatT:
        seat = self.find(player)
        if seat is None:
            raise not_seated()
        return seat


def renumbered(value: Any, ids: Mapping[int, int], holders: Collection[str], name: str = "") -> Any:
    """A copy of a state, or of its part called `name`, in which players have these other ids.

    `holders` names the fields that hold a player, a list of players, or something for each player.
    """

    def part(own_name: str) -> Any:
        return renumbered(getattr(value, own_name), ids, holders, own_name)

    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{each.name: part(each.name) for each in fields(value)})
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return type(value)(*map(part, value._fields))
    if isinstance(value, list):
        return [renumbered(each, ids, holders, name) for each in value]
    if name not in holders:
        return value
    if isinstance(value, dict):
        return {ids.get(player, player): each for player, each in value.items()}
    return ids.get(value, value)
