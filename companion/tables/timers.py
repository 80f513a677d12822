"""Pausing the table's clock, and the shared countdown. Nothing ticks on the server."""

from companion.games.contract import Happened
from companion.games.options import as_clock
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables.actions import Pause, Resume, StartTimer, StopTimer
from companion.tables.change import Change


def pause(change: Change, _action: Pause) -> Happened:
    if change.state.paused_at is None:
        change.state.paused_at = change.now
    return Happened(Sentence(_("Paused. Every clock has stopped.")), Sentence(_("Pause")))


def resume(change: Change, _action: Resume) -> Happened:
    change.state.resume(change.now)
    return Happened(Sentence(_("The clocks are running again.")), Sentence(_("Resume")))


def start_timer(change: Change, action: StartTimer) -> Happened:
    change.state.timer_ends = change.state.clock(change.now) + action.seconds * 1000
    message = _("A timer of {length} has started.")
    if change.state.paused_at is not None:
        message = _("A timer of {length} will start when the pause ends.")
    return Happened(Sentence(message, length=as_clock(action.seconds)), Sentence(_("Timer")))


def stop_timer(change: Change, _action: StopTimer) -> Happened:
    change.state.timer_ends = None
    return Happened(Sentence(_("The timer was stopped.")), Sentence(_("Stop timer")))
