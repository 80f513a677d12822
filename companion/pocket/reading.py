"""Reads what Pocket sends or saves.

frontend/pocket/types.d.ts has the same shapes. Fields that are of no use here are ignored.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Annotated, Any, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from companion.games.siko.cards import Card
from companion.games.siko.state import WonBy
from companion.pocket.upgrade import upgrade
from companion.tables import limits
from companion.tables.actions import Name, Options
from companion.tables.errors import MalformedError
from companion.tables.importing import stream
from companion.web.api.importing import in_pieces

FORMAT = 2
MOST_GAMES = 10_000
MOST_STEPS = 20_000
"""In one game."""
_MOST_PARTS = 20 * MOST_STEPS
_OURS = re.compile(rb'"kind"\s*:\s*"siko-pocket"')

Id = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Time = Annotated[int, Field(ge=0, lt=2**45)]
Cards = Annotated[int, Field(ge=0, le=999)]


class Player(BaseModel):
    id: Annotated[int, Field(ge=1, lt=2**31)]
    name: Name
    sitting_out: bool = False


class Seat(BaseModel):
    player: int
    cards: Cards
    uncounted: bool = False
    neglected: bool = False
    unsure: bool = False
    expected: Cards | None = None
    added_to: Cards | None = None
    picked_up: Cards | None = None
    asked: Literal["check", "moved"] | None = None
    called: bool = False
    caught: bool = False


class StackCard(BaseModel):
    add: Cards
    player: int | None = None
    reverse: bool = False


class Game(BaseModel):
    seats: Annotated[list[Seat], Field(max_length=limits.PLAYERS)]
    opener: int
    dealt: Cards
    out_at: Cards
    stack: Annotated[list[StackCard], Field(max_length=99)]
    old_stack: Annotated[list[StackCard], Field(max_length=99)] = []
    touched_at: int = 0
    knockouts: Annotated[list[tuple[int, int]], Field(max_length=99)]
    reversed: bool = False
    started: bool = False
    counting: bool = False
    stacks_since_count: int = 0
    idle_last_card: Card | None = None
    just_out: int | None = None
    mercy_used: bool = False
    life_saved: int | None = None
    winner: int | None = None
    won_by: WonBy | None = None


class Start(BaseModel):
    players: Annotated[list[Player], Field(max_length=limits.PLAYERS)]
    players_ever: int
    options: Options
    game: Game | None = None
    paused_at: Time | None = None
    paused_before: Annotated[int, Field(gt=-(2**45), lt=2**45)] = 0


class Step(BaseModel):
    """An action of the API, with when it was tapped."""

    model_config = ConfigDict(extra="allow", strict=True)
    id: Id
    at: Time
    type: str
    format: int = FORMAT
    """That of the release that recorded it."""

    @property
    def fields(self) -> dict[str, Any]:
        """Those of the action."""
        return self.model_extra or {}


class Chapter(BaseModel):
    """One game as Pocket keeps it: the table as it stood at the start, and each tap since."""

    id: Id
    at: Time
    start: Start
    steps: Annotated[list[Step], Field(max_length=MOST_STEPS)]
    origin: tuple[Time, Time, Time] | None = None
    """Carried on from a table: its version then, and the version and time of that game's deal."""


def is_from_pocket(start_of_file: bytes) -> bool:
    """Within a JSON string the quotes would be escaped, so no name or note can pass for this."""
    return _OURS.search(start_of_file) is not None


def read_chapters(content: bytes) -> Iterator[Chapter]:
    """One at a time, since a long file would fill the memory. Raises `MalformedError`."""
    version = next((value for name, value in _fields(content) if name == "format"), None)
    if type(version) is not int or version < 1:
        raise not_from_pocket()
    if version > FORMAT:
        raise MalformedError(_("That file is from a newer Pocket. Update this server first."))
    place = -1
    for place, chapter in enumerate(value for name, value in _fields(content) if not name):
        if place == MOST_GAMES:
            message = _("That file holds more than {most} games, so nothing was added.")
            raise MalformedError(message.format(most=MOST_GAMES))
        try:
            yield Chapter.model_validate(upgrade(chapter) if version == 1 else chapter)
        except ValidationError as invalid:
            raise _damaged("chapters", place, *invalid.errors()[0]["loc"]) from None
    if place < 0:
        raise _damaged("chapters")


def not_from_pocket() -> MalformedError:
    return MalformedError(_("That is not a file from Pocket, or it is cut short."))


def _damaged(*place: str | int) -> MalformedError:
    message = _("That file is damaged at “{place}”, so nothing was added.")
    return MalformedError(message.format(place=".".join(map(str, place))[:60]))


def _fields(content: bytes) -> Iterator[tuple[str, Any]]:
    """(name, value) for each of the file's fields, and ("", chapter) for each of its chapters."""
    try:
        for name, value in stream.fields(in_pieces(BytesIO(content)), ["chapters"], _MOST_PARTS):
            if isinstance(value, Iterator):
                yield from (("", chapter) for chapter in value)
            elif name:
                yield name, value
    except MalformedError:
        raise not_from_pocket() from None
