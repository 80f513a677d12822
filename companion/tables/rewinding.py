"""Undo and redo. Both go back to a stored state, so neither replays any rules."""

from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables.change import Change
from companion.tables.models import Event
from companion.tables.state import DealtGame, Step, TableState


def undo(table: int, change: Change) -> tuple[Step, Happened]:
    """Take back the latest step that is not undone yet, and return it."""
    step = change.state.step
    if step is None or step.version <= change.history.floor:
        raise RefusalError("nothing_to_undo", Sentence(_("There is nothing more to undo.")))
    _restore(table, change, step.version)
    change.history.redo.append(change.version)
    return step, _update_event(table, step, _("Undone: {text}"), undone=True)


def redo(table: int, change: Change) -> tuple[Step, Happened]:
    """Go back to the state that the latest undo replaced, and return its step."""
    if not change.history.redo:
        raise RefusalError("nothing_to_redo", Sentence(_("There is nothing to redo.")))
    # Seats may have been claimed since the step was first taken. Undoing it again must keep them.
    before = change.state.as_stored()
    _restore(table, change, change.history.redo.pop())
    step = change.state.step
    assert step is not None, "only a state with a step can have been undone"
    return step, _update_event(table, step, _("Redone: {text}"), undone=False, before=before)


def forget_games_before(table: int, change: Change, closed: DealtGame) -> None:
    """Undo reaches through the present game and the one before. Older states only take room."""
    history = change.history
    if closed.number > 1 and closed.version > history.floor:
        old = Event.objects.filter(table=table, version__range=(history.floor + 1, closed.version))
        old.update(before="")
        history.floor = closed.version


def _restore(table: int, change: Change, version: int) -> None:
    """Put back the state that event `version` replaced, with seats as they are claimed now."""
    stored, at = Event.objects.values_list("before", "at").get(table=table, version=version)
    present = {player.id: player for player in change.state.players}
    change.state = TableState.model_validate_json(stored)
    for player in change.state.players:
        if current := present.get(player.id):
            player.has_phone, player.keeps_count = current.has_phone, current.keeps_count
            if current.arrived_at > at:
                player.arrived_at = current.arrived_at
            if current.claimed_at > player.claimed_at:
                player.typed_name = current.typed_name
                player.named_at, player.claimed_at = current.named_at, current.claimed_at


def _update_event(table: int, step: Step, message: str, **columns: object) -> Happened:
    """Change the step's row in the log, and return `message` with that row's text in it."""
    event = Event.objects.filter(table=table, version=step.version)
    event.update(**columns)
    text, rule = event.values_list("text", "rule").get()
    return Happened(Sentence(message, text=text), step.label, rule or None)
