"""What a table remembers whatever is undone. It is stored: add fields only with defaults."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import AliasChoices, BaseModel, Field

from companion.games.actions import Action
from companion.tables.summary import EventSummary, HasText

RECENT_DEVICES = 12


class LastChange(NamedTuple):
    """The latest changes to one part of a table: enough to answer for any device."""

    version: int
    device: str | None
    by_another: int
    """The latest version made by any device but that one."""


class RecentEcho(HasText):
    """A game's `Echo`, while it lasts. Its text is that of the event that it would repeat."""

    action: dict[str, Any]
    device: str | None
    until: int
    """On the server's clock."""
    version: int


class History(BaseModel):
    players_ever: int = 0
    """Ids are never reused, even after an Undo."""
    latest: EventSummary | None = Field(None, validation_alias=AliasChoices("latest", "line"))
    """What the screens show as just having happened. Usually the state's step, stored there."""
    redo: list[int] = Field(default_factory=list)
    """The versions of the undos that can be redone, latest last."""
    floor: int = 0
    """Events up to this version have given up their states and cannot be undone."""
    marks: dict[str, LastChange] = Field(default_factory=dict)
    echoes: list[RecentEcho] = Field(default_factory=list)
    last_ids: dict[str, str] = Field(default_factory=dict)
    """The id of each recent device's latest action, which tells it what a board includes."""

    @property
    def line(self) -> EventSummary | None:
        """0.1.0's name for `latest`."""
        return self.latest

    def clash(self, action: Action) -> int | None:
        """The version in which another device changed what `action` rests on, since its tap."""
        if action.seen is None:
            return None
        changes = (self._changed_by_another(part, action.device) for part in action.rests_on())
        return min((version for version in changes if version > action.seen), default=None)

    def note_id(self, action: Action) -> None:
        if action.device and action.id:
            others = [each for each in self.last_ids.items() if each[0] != action.device]
            self.last_ids = dict([*others, (action.device, action.id)][-RECENT_DEVICES:])

    def mark(self, parts: Iterable[str], version: int, device: str | None) -> None:
        for part in parts:
            self.marks[part] = LastChange(version, device, self._changed_by_another(part, device))

    def _changed_by_another(self, part: str, device: str | None) -> int:
        mark = self.marks.get(part)
        if mark is None:
            return 0
        return mark.by_another if device is not None and device == mark.device else mark.version
