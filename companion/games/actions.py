"""What every action has, and the corrections that every game shares."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Token = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]
Number = Annotated[int, Field(ge=-(2**31), lt=2**31)]
PlayerId = Number

# The parts of a table that two phones can collide on. An action is stale if another phone has
# changed a part that it rests on, since the version that its own phone had `seen`.
ANYTHING = "anything"
DEAL = "deal"
TURN = "turn"


class Strict(BaseModel):
    """Input from outside: no unknown fields, and no guessing that "1" means 1."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Action(Strict):
    """One thing that somebody recorded."""

    type: str
    id: Token | None = None
    device: Token | None = None
    seen: Annotated[int, Field(ge=0, lt=2**63)] | None = None

    def as_sent(self) -> dict[str, Any]:
        """Its JSON, without the fields that were left to their defaults."""
        sent = self.model_dump(mode="json", by_alias=True, exclude_unset=True)
        return sent | {"type": self.type}

    def changes(self) -> set[str]:
        """The parts that this action changes, whatever comes of it."""
        return set()

    def rests_on(self) -> set[str]:
        """The parts that make this action stale if another phone has changed them."""
        return self.changes()


def type_of(model: type[Action]) -> str:
    """The `type` that such an action is sent with."""
    return str(model.model_fields["type"].default)


class GameAction(Action):
    """An action within a game, which a new deal leaves behind."""

    def rests_on(self) -> set[str]:
        return self.changes() | {DEAL}


class Move(GameAction):
    """Somebody's go. Two phones that record one move must count once."""

    def changes(self) -> set[str]:
        return {TURN}


class Correction(GameAction):
    """Puts one player right. Corrections to different players do not collide."""

    player: PlayerId

    def changes(self) -> set[str]:
        return {f"player:{self.player}"}


class Adjust(Correction):
    type: Literal["adjust"] = "adjust"
    by: Number
    tolerant: bool = False
    """The count may be out of date, so a game may stop short of a knock-out or a win."""

    def count_from(self, cards: int) -> int:
        return cards + self.by


class SetCount(Correction):
    type: Literal["set_count"] = "set_count"
    cards: Number

    def count_from(self, _cards: int) -> int:
        return self.cards
