"""Reads what Pocket sends or saves.

frontend/pocket/types.d.ts has the same shapes. Fields that are of no use here are ignored.
"""

import json
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from companion.pocket.upgrade import upgrade
from companion.tables import limits
from companion.tables.actions import Name, Options
from companion.tables.errors import MalformedError

FORMAT = 2
MOST_GAMES = 5000
MOST_STEPS = 3000
"""In one game, which is written in one go."""

Id = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Time = Annotated[int, Field(ge=0, lt=2**53)]
Cards = Annotated[int, Field(ge=0, le=99)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True)


class Player(_Part):
    id: int
    name: Name


class PocketSeat(_Part):
    player: int
    cards: Cards
    uncounted: bool = False
    neglected: bool = False
    unsure: bool = False
    expected: Cards | None = None
    called: bool = False


class StackCard(_Part):
    add: Cards
    player: int | None = None
    reverse: bool = False


class Game(_Part):
    seats: Annotated[list[PocketSeat], Field(max_length=limits.PLAYERS)]
    opener: int
    out_at: Cards
    stack: Annotated[list[StackCard], Field(max_length=99)]
    old_stack: Annotated[list[StackCard], Field(max_length=99)] = []
    knockouts: Annotated[list[tuple[int, Time]], Field(max_length=99)]
    reversed: bool = False
    mercy_used: bool = False
    life_saved: int | None = None
    winner: int | None = None


class Start(_Part):
    players: Annotated[list[Player], Field(max_length=limits.PLAYERS)]
    players_ever: int
    options: Options
    game: Game | None = None
    paused_before: int = 0


class Step(_Part):
    """An action of the API, with when it was tapped."""

    model_config = ConfigDict(extra="allow")
    id: Id
    at: Time
    type: str
    format: int = FORMAT
    """That of the release that recorded it."""


class Chapter(_Part):
    """One game as Pocket keeps it: the table as it stood at the start, and each tap since."""

    id: Id
    at: Time
    start: Start
    steps: Annotated[list[Step], Field(max_length=MOST_STEPS)]
    origin: tuple[Time, Time, Time] | None = None
    """Carried on from a table: its version then, and the version and time of that game's deal."""


class _Heading(_Part):
    kind: Literal["siko-pocket"]
    format: int


class _File(_Part):
    chapters: Annotated[list[Chapter], Field(max_length=MOST_GAMES)]


def read_chapters(body: bytes) -> list[Chapter]:
    """Raises `MalformedError` with the cause."""
    try:
        heading = _Heading.model_validate_json(body)
    except ValidationError:
        raise MalformedError(_("That is not a file from Pocket, or it is cut short.")) from None
    if heading.format not in (1, FORMAT):
        raise MalformedError(_("That file is from a newer Pocket. Update this server first."))
    if heading.format == 1:
        body = json.dumps(upgrade(json.loads(body))).encode()
    try:
        return _File.model_validate_json(body).chapters
    except ValidationError as invalid:
        place = ".".join(map(str, invalid.errors()[0]["loc"]))[:60]
        message = _("That file is damaged at “{place}”, so nothing was added.")
        raise MalformedError(message.format(place=place)) from None
