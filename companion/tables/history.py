"""What a table remembers whatever is undone. It is stored: add fields only with defaults."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import AliasChoices, BaseModel, Field

from companion.games.actions import Action
from companion.games.sentences import from_data

RECENT_DEVICES = 12


class HasText(BaseModel):
    """Its sentence stays as data until somebody reads it, since most taps never do."""

    text_data: Any = Field("", validation_alias=AliasChoices("text_data", "text"))

    @property
    def text(self) -> str:
        """A `Sentence`, or plain text if an earlier release stored that."""
        text: str = from_data(self.text_data)
        return text


class EventSummary(HasText):
    """As much of an event as the screens show, kept in the table's own row to spare a query."""

    action: dict[str, Any]
    """As it was sent."""
    rule: str | None = None
    at: int = 0


class LastChange(NamedTuple):
    """Who last changed one part of a table, such as the turn or a player's count."""

    version: int
    device: str | None
    by_another: int
    """The latest version made by any device but that one."""


class RecentEcho(HasText):
    """A tap that would probably record a recent event twice. Its text is that event's."""

    action: dict[str, Any]
    device: str | None
    until: int
    """On the server's clock."""
    version: int


class Crowning(NamedTuple):
    champions: list[int]
    at: int


class History(BaseModel):
    players_ever: int = 0
    """Ids are never reused, even after an Undo."""
    latest: EventSummary | None = Field(None, validation_alias=AliasChoices("latest", "line"))
    """What the screens show as just having happened. Usually the state's step, stored there."""
    crowning: Crowning | None = None
    """The end of the night, until the next step."""
    redo: list[int] = Field(default_factory=list)
    """The versions of the undos that can be redone, latest last."""
    floor: int = 0
    """Events up to this version have given up their states and cannot be undone."""
    marks: dict[str, LastChange] = Field(default_factory=dict)
    """By the part of the table, as `Action.changes` names it."""
    echoes: list[RecentEcho] = Field(default_factory=list)
    last_ids: dict[str, str] = Field(default_factory=dict)
    """The id of each recent device's latest action, which tells it what a board includes."""

    def stale_since(self, action: Action) -> int | None:
        """The version, if any, at which another device changed what `action` depends on."""
        if action.seen is None:
            return None
        changes = (self._changed_by_another(part, action.device) for part in action.rests_on())
        return min((version for version in changes if version > action.seen), default=None)

    def note_id(self, action: Action) -> None:
        if action.device and action.id:
            others = [each for each in self.last_ids.items() if each[0] != action.device]
            self.last_ids = dict([*others, (action.device, action.id)][-RECENT_DEVICES:])

    def note_change(self, parts: Iterable[str], version: int, device: str | None) -> None:
        for part in parts:
            self.marks[part] = LastChange(version, device, self._changed_by_another(part, device))

    def _changed_by_another(self, part: str, device: str | None) -> int:
        mark = self.marks.get(part)
        if mark is None:
            return 0
        return mark.by_another if device is not None and device == mark.device else mark.version
