"""What can be recorded in a game of Siko."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from companion.games.actions import DEAL, Correction, GameAction, Move, Number, PlayerId
from companion.games.sentences import gettext
from companion.games.siko.cards import Card
from companion.games.siko.state import DRAW_VALUES, Direction

CardKey = Annotated[Card, Field(strict=False)]


# More parts of a table that two phones can collide on, beside the turn and each player. They are
# small, so that in Counts and Stacks only two taps collide only if they are about the same thing.
_ANY_MOVE = "move"
_TAKING = "taking"

_STACK_CARDS = {f"stack:{value}" for value in DRAW_VALUES} | {"unstack", "join_stacks"}


def _draw_value(value: int) -> int:
    if value not in DRAW_VALUES:
        raise ValueError(gettext("A draw card adds 2, 4, 6 or 10."))
    return value


class _MoveOnTurn(Move):
    player: PlayerId | None = None
    tolerant: bool = False
    late: bool = False
    """It is for a turn that has already gone by unrecorded."""

    def changes(self) -> set[str]:
        return super().changes() | {_ANY_MOVE}


class Play(_MoveOnTurn):
    type: Literal["play"] = "play"
    card: CardKey
    count: Annotated[Number, Field(ge=1)] = 1
    target: PlayerId | None = None
    declared: CardKey | None = Field(default=None, alias="as")
    dropped: Annotated[Number, Field(ge=0)] = 0
    drawn: bool = False
    force: bool = False
    jump: bool = False


class Draw(_MoveOnTurn):
    type: Literal["draw"] = "draw"


class Take(Move):
    type: Literal["take"] = "take"
    player: PlayerId | None = None
    cards: Number | None = None
    tolerant: bool = False

    def changes(self) -> set[str]:
        if self.player is None:
            return super().changes() | {_ANY_MOVE}
        return {f"player:{self.player}", _TAKING}

    def rests_on(self) -> set[str]:
        """A card that another phone has added since would be taken unseen."""
        return super().rests_on() | {_ANY_MOVE} | _STACK_CARDS


class PickUp(Move):
    """Somebody drew for an attack, recorded or not."""

    type: Literal["pick_up"] = "pick_up"
    player: PlayerId
    cards: Number
    forced: bool = False
    """It was for a Forced Draw, and so counts as no stack."""
    tolerant: bool = False
    late: bool = False

    def changes(self) -> set[str]:
        return {f"player:{self.player}"}

    def rests_on(self) -> set[str]:
        return super().rests_on() | {_ANY_MOVE}


class CardWithoutTurn(GameAction):
    """A card's effect, where the turn is not followed. With `player`, it leaves their hand too."""

    player: PlayerId | None = None
    tolerant: bool = False


class AddToStack(CardWithoutTurn):
    type: Literal["stack"] = "stack"
    add: Annotated[Number, AfterValidator(_draw_value)]
    reverse: bool = False
    fresh: bool = False

    def changes(self) -> set[str]:
        return {f"stack:{self.add}"}

    def rests_on(self) -> set[str]:
        """A card from a player's own hand is never somebody else's card tapped again."""
        return super().rests_on() if self.player is None else {DEAL}


class Unstack(GameAction):
    type: Literal["unstack"] = "unstack"
    index: Number

    def changes(self) -> set[str]:
        return {"unstack"}

    def rests_on(self) -> set[str]:
        """Any other change to the stack may have put another card in that place."""
        return super().rests_on() | _STACK_CARDS


class _OneAtATime(GameAction):
    """Collides only with another of its own type."""

    def changes(self) -> set[str]:
        return {self.type}


class ClearStack(_OneAtATime):
    type: Literal["clear_stack"] = "clear_stack"


class JoinStacks(_OneAtATime):
    """The card that began a fresh stack belongs on the old one after all."""

    type: Literal["join_stacks"] = "join_stacks"


class Reverse(_OneAtATime, CardWithoutTurn):
    type: Literal["reverse"] = "reverse"


class RotateCounts(_OneAtATime, CardWithoutTurn):
    type: Literal["rotate_counts"] = "rotate_counts"
    steps: Number


class CountCheck(GameAction):
    type: Literal["count_check"] = "count_check"
    player: PlayerId | None = None
    """Ask only them."""
    stop: bool = False


class StillIn(Correction):
    """They are neither out nor the winner, and no number is given."""

    type: Literal["still_in"] = "still_in"


class KnockOut(Correction):
    """They are out, and no number is given."""

    type: Literal["knock_out"] = "knock_out"


class Call(GameAction):
    type: Literal["call"] = "call"
    player: PlayerId
    tolerant: bool = False


class Catch(Correction):
    type: Literal["catch"] = "catch"
    tolerant: bool = False


class LifeSaver(GameAction):
    type: Literal["life_saver"] = "life_saver"
    player: PlayerId


class Rejoin(GameAction):
    type: Literal["rejoin"] = "rejoin"
    force: bool = False


class SetTurn(Correction):
    type: Literal["set_turn"] = "set_turn"


class SetDirection(GameAction):
    type: Literal["set_direction"] = "set_direction"
    direction: Annotated[Direction, Field(strict=False)]


class SetFrozen(Correction):
    type: Literal["set_frozen"] = "set_frozen"
    turns: Number


class SwapCounts(Correction):
    """Two players traded hands, at a table that records counts and not cards."""

    type: Literal["swap_counts"] = "swap_counts"
    target: PlayerId
    played: bool = False
    """The card first leaves the hand of `player`."""
    tolerant: bool = False

    def changes(self) -> set[str]:
        return super().changes() | {f"player:{self.target}"}
