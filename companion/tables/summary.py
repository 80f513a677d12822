"""An event as a table's own row keeps it, for the screens. Add fields only with defaults.

Sentences stay as data until somebody reads one, since most taps never do.
"""

from typing import Any

from pydantic import AliasChoices, BaseModel, Field

from companion.games.contract import Ending
from companion.games.sentences import from_data


class HasText(BaseModel):
    text_data: Any = Field("", validation_alias=AliasChoices("text_data", "text"))

    @property
    def text(self) -> str:
        """A `Sentence`, or plain text from an earlier release or from a game that gives that."""
        text: str = from_data(self.text_data)
        return text


class EventSummary(HasText):
    action: dict[str, Any]
    """As it was sent."""
    rule: str | None = None
    at: int = 0


class Step(EventSummary):
    """The event that led to a state, and so the one that Undo takes back from it."""

    version: int
    label_data: Any = Field(validation_alias=AliasChoices("label_data", "label"))
    player: int | None = None
    """Whose card or count it was."""
    changes: list[str]
    replaced: Ending | None = None
    """The result that this step amended, if that game is filed and so is no part of the state."""

    @property
    def label(self) -> str:
        """A word or two, for the Undo key."""
        label: str = from_data(self.label_data)
        return label
