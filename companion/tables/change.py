"""One action in progress at a table."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from companion.games.contract import Context, Ending, RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables.history import History
from companion.tables.state import DealtGame, TableState


@dataclass
class Change:
    """`state` and `history` are this action's own copies: a refusal just drops them."""

    state: TableState
    history: History
    version: int
    now: int
    replaced: Ending | None = None
    """Set by an action that amends a past game, for `Step.replaced`."""
    replaced_date: tuple[int, int | None] | None = None
    moments: str | None = None
    """Set by an action that stands for many taps, for `Event.moments`."""

    def game(self) -> DealtGame:
        if self.state.game is None:
            raise RefusalError("no_game", Sentence(_("Nothing has been dealt yet.")))
        return self.state.game

    @cached_property
    def context(self) -> Context[Any]:
        """Made once, so ask for it only after this action has changed any names or options."""
        return self.state.context(self.game().rules, self.now)

    def name(self, player: int) -> str:
        return self.state.labels()[player]
