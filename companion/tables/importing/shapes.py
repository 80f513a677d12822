"""What each part of an export may hold. Fields that 0.1.0 did not write have defaults."""

import re
from typing import Annotated, Any, Literal, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, ValidationError

from companion.games.contract import Ending
from companion.tables import limits
from companion.tables.actions import Kind, Name, Options
from companion.tables.errors import MalformedError
from companion.tables.fields import as_column
from companion.tables.scores.story import GONE

Id = Annotated[StrictInt, Field(ge=1, le=limits.PLAYERS_EVER)]
WholeNumber = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Time = Annotated[StrictInt, Field(ge=0, lt=2**45)]
Moments = list[list[tuple[Id, Annotated[StrictInt, Field(ge=GONE, lt=2**31)] | None, StrictBool]]]
ShapeT = TypeVar("ShapeT", bound=BaseModel)

_BLANK = re.compile(r"\{([a-z_]+)\}")
_LONGEST_PLACE = 60


class PlayerShape(BaseModel):
    id: Id
    name: Name
    left: StrictBool
    sitting_out: StrictBool = False
    named_at: WholeNumber | None = None


class SeasonShape(BaseModel):
    name: Name
    started_at: Time
    closed_at: Time | None
    last_game: WholeNumber | None


class GameShape(BaseModel):
    """The bounds on a `DealtGame`, which has the rest of its fields."""

    model_config = ConfigDict(extra="allow")

    kind: Kind
    number: WholeNumber
    version: WholeNumber
    dealt_at: Time
    ended_at: Time | None = None
    redated: Time | None = None
    season: WholeNumber | None = None


class PresentShape(BaseModel):
    game: GameShape | None
    first_game: Kind | None
    remembered: dict[Kind, Id]
    merged: dict[int, Id] | None = None
    never_seated: list[Id] = []
    paused_at: Time | None
    paused_before: Annotated[StrictInt, Field(gt=-(2**45), lt=2**45)]
    """Below zero if the computer's clock was set back during a pause."""
    timer_ends: Time | None


class HeadShape(BaseModel):
    version: Annotated[WholeNumber, Field(le=limits.EVENTS)]
    players: list[PlayerShape]
    name: Name = ""
    options: Options | None = None
    seasons: Annotated[list[SeasonShape], Field(max_length=limits.SEASONS)] = []
    present: PresentShape | None = None


class SeatShape(BaseModel):
    """Its other fields are the game's tallies."""

    model_config = ConfigDict(extra="allow")

    player: Id
    cards: WholeNumber | None
    left: StrictBool = False
    out_by: list[Id] = []


class ResultShape(BaseModel):
    id: Annotated[str, Field(pattern=r"^[\w-]{0,64}$")] = ""
    source: Literal["pocket", "hand", "export"] | None = None
    number: WholeNumber
    kind: Kind
    dealt_at: Time
    seconds: WholeNumber | None
    outcome: Literal["won", "no_winner", "abandoned"]
    winner: Id | None
    won_by: str | None
    seats: Annotated[list[SeatShape], Field(min_length=1, max_length=limits.PLAYERS_EVER)]
    played_at: Time | None = None
    first_version: WholeNumber | None = None
    last_version: WholeNumber | None = None
    out_at: WholeNumber | None = None
    season: WholeNumber | None = None
    first_ending: Ending | None = None
    moments: Moments | None = None


class ActionShape(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str
    id: Annotated[str, Field(max_length=128)] | None = None


class WhyShape(BaseModel):
    statements: Annotated[
        list[Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]], Field(max_length=32)
    ]
    sum: list[WholeNumber] = Field(default_factory=list)
    in_force: Options = Field(default_factory=dict)


class EntryShape(BaseModel):
    version: WholeNumber
    at: Time
    action: ActionShape
    # The column takes a leading record separator to mean that JSON follows.
    text: Annotated[str, Field(pattern=r"^([^\x1e]|$)")]
    undone: StrictBool
    game: WholeNumber
    counts: list[tuple[Id, WholeNumber | None, WholeNumber | None]] = Field(default_factory=list)
    rule: Annotated[str, Field(max_length=64)] = ""
    why: WhyShape | None = None
    guessed: list[Id] | None = None
    options: Options | None = None
    sentence: Any = None
    moments: Moments | None = None

    @property
    def stored_text(self) -> str:
        """The sentence, which each reader can have in their own language, or else its text."""
        is_usable = isinstance(self.sentence, dict) and _is_sentence_data(self.sentence)
        return as_column(self.sentence) if is_usable else self.text


def _is_sentence_data(data: object) -> bool:
    """Whether `data` is a sentence as `to_data` gives it, or a value for one."""
    if not isinstance(data, dict):
        return not isinstance(data, list) or all(map(_is_sentence_data, data))
    template, values = data.get("id", 0), data.get("values", {})
    if not isinstance(values, dict):
        return False
    if template is None:
        fits = bool(values.get("parts")) and isinstance(values["parts"], list)
    elif isinstance(template, list):
        is_pair = len(template) == 2 and type(values.get("count")) is int
        fits = is_pair and all(_is_safe_template(each, values) for each in template)
    else:
        fits = _is_safe_template(template, values)
    return fits and all(map(_is_sentence_data, values.values()))


def _is_safe_template(template: object, values: dict[str, Any]) -> bool:
    """A template is run through `format`, where a width or a repeated blank could fill memory."""
    if not isinstance(template, str):
        return False
    blanks = set(_BLANK.findall(template))
    return len(blanks) == template.count("{") == template.count("}") and blanks <= values.keys()


def validated(shape: type[ShapeT], value: object, *place: str | int) -> ShapeT:
    """`value` as that shape. `place` is where in the file it stands."""
    try:
        return shape.model_validate(value)
    except ValidationError as invalid:
        raise unreadable(*place, *invalid.errors(include_input=False)[0]["loc"]) from None


def unreadable(*place: str | int) -> MalformedError:
    message = _("In that file, “{field}” is missing or holds something that this server can't use.")
    return MalformedError(message.format(field=_dotted(place)))


def contradiction(*place: str | int) -> MalformedError:
    message = _("That file contradicts itself: “{field}” does not fit the rest.")
    return MalformedError(message.format(field=_dotted(place)))


def _dotted(place: tuple[str | int, ...]) -> str:
    return ".".join(map(str, place))[:_LONGEST_PLACE]
