"""Joining two players who turn out to be one person."""

from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables.actions import MergePlayers
from companion.tables.change import Change
from companion.tables.scores import archive
from companion.tables.state import Player, TableState


def merge_players(table: int, change: Change, action: MergePlayers) -> Happened:
    """No record is changed. The state notes who is who, so Undo has only that to put back."""
    state, game, gone, staying = change.state, change.state.game, action.player, action.into
    state.require_known(gone)
    state.require_known(staying)
    names = {"name": change.name(gone), "other": change.name(staying)}
    seated = [each.players for each in archive.digests(table, state)]
    seated += [list(game.rules.tallies(game.state))] if game else []
    if gone == staying or any(gone in players and staying in players for players in seated):
        message = _("{name} and {other} had seats in one game, so they cannot be one person.")
        raise RefusalError("played_together", Sentence(message, **names))

    _give_seat(state, gone, staying, change.version)
    ids = {gone: staying}
    if game and gone in game.rules.tallies(game.state):
        game.renumber(ids)
    state.remembered = {kind: ids.get(each, each) for kind, each in state.remembered.items()}
    state.merged = {old: ids.get(new, new) for old, new in state.merged.items()} | ids
    archive.count_wins(table, state)
    text = Sentence(_("{name} is the same person as {other}, who now has the results."), **names)
    return Happened(text, Sentence(_("Join records")))


def _give_seat(state: TableState, gone: int, staying: int, version: int) -> None:
    """The person keeps the seat from which they are playing, or else whichever they have."""
    if state.leavers.pop(gone, None) is not None:
        return
    seat = state.player(gone)
    is_playing = state.game is not None and gone in state.game.counts
    if staying in state.leavers:
        person = Player(id=staying, typed_name=state.leavers.pop(staying), named_at=version)
    elif is_playing:
        state.players.remove(person := state.player(staying))
    else:
        state.players.remove(seat)
        return
    person.sitting_out = seat.sitting_out
    person.has_phone, person.keeps_count = seat.has_phone, seat.keeps_count
    state.players[state.players.index(seat)] = person
