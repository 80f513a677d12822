"""Ending the night tells every screen who has won it, and changes nothing else."""

from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables.change import Change
from companion.tables.history import Crowning
from companion.tables.scores import archive, standings
from companion.tables.store import Snapshot


def end_night(snapshot: Snapshot, change: Change) -> Happened:
    if change.state.running_game:
        raise RefusalError("no_champion", Sentence(_("A game is still being played.")))
    night = standings.last_night(standings.counted(archive.by_date(snapshot)))
    champions = standings.champions(night)
    if not champions or not standings.is_tonight(night, change.now):
        raise RefusalError("no_champion", Sentence(_("Nobody has won a game tonight.")))
    change.history.crowning = Crowning(champions, change.now)
    return Happened(Sentence(_("The night is over.")), Sentence(_("End the night")))
