"""Adds a file's games to a table as records, in one quick step that Undo takes back."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from companion.games.actions import DEAL
from companion.games.contract import Happened
from companion.games.sentences import Sentence, gettext_noop, joined, ngettext_noop
from companion.pocket.carried import HandBack
from companion.pocket.copies import ADDING_IDS
from companion.tables import keys, roster
from companion.tables.actions import FILED, RESULTS, SEASONS, AddGames, EndGame
from companion.tables.change import Change
from companion.tables.dealing import end_game
from companion.tables.scores import filing, guests
from companion.tables.store import Snapshot

_ADDED = ngettext_noop("{count} game was added.", "{count} games were added.")


class OutdatedError(Exception):
    """The table has changed since the plan was made."""


@dataclass
class Plan:
    table: Snapshot
    rows: list[dict[str, Any]] = field(default_factory=list)
    newcomers: dict[int, str] = field(default_factory=dict)
    to_seat: list[int] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    hand_back: HandBack | None = None
    ends_game: bool = False
    """The table's running game gives way to the file's record of it."""
    known: int = 0
    notes: list[str] = field(default_factory=list)

    @property
    def added(self) -> int:
        """How many finished games the table gains."""
        game = self.hand_back and self.hand_back.playback.state.game
        before = self.table.state.game
        is_won = game and game.ending and game.ending.winner and not (before and before.ending)
        return len(self.rows) + bool(is_won)

    @property
    def action(self) -> AddGames | None:
        """None if there is nothing to record."""
        if not (self.rows or self.same or self.hand_back):
            return None
        last_step = self.hand_back and self.hand_back.last_step
        given = {"same": self.same, "handed_back": last_step, "ends_game": self.ends_game}
        return AddGames.model_validate(
            {"id": ADDING_IDS + keys.new_key()}
            | {name: each for name, each in given.items() if each}
        )

    def in_words(self) -> str:
        known = _("The table has these games already.") if self.known or self.same else ""
        return str(joined([self._done() or known, *self.notes])) or _("There was nothing to add.")

    def perform(self, table: int, change: Change, _action: AddGames) -> Happened:
        planned_for = self._rests_on(self.table.version + 1, self.table)
        if self._rests_on(change.version, change) != planned_for:
            raise OutdatedError
        guests.admit(change, self.newcomers)
        for player in self.to_seat:
            roster.seat_again(change, player)
        if self.hand_back:
            self.hand_back.apply(change)
        if self.ends_game:
            end_game(change, EndGame())
        filing.file(table, change, self.rows)
        text = self._done() or Sentence(gettext_noop("The table has these games already."))
        return Happened(text, Sentence(gettext_noop("Added games")))

    def _done(self) -> str:
        back = Sentence(gettext_noop("The game is back from Pocket.")) if self.hand_back else ""
        return joined([back, Sentence(_ADDED, count=self.added) if self.added else ""])

    def _rests_on(self, next_version: int, table: Snapshot | Change) -> Hashable:
        """Play may go on while records are added, but not while its own game is replaced."""
        marks = [table.history.marks.get(part) for part in (RESULTS, FILED, SEASONS, DEAL)]
        people = table.history.players_ever, *table.state.labels().items(), *table.state.ring
        return *marks, *people, next_version if self.hand_back or self.ends_game else None
