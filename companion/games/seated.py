"""Finding a player's seat, in any game."""

from typing import Generic, Protocol, TypeVar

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
