"""From one state of a table to the next. Touches no database."""

from collections.abc import Callable
from typing import Any

from companion.games.actions import Action, GameAction
from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables import actions, dealing, group, roster, seasons, timers
from companion.tables.change import Change

TABLE_ACTIONS: dict[type[Action], Callable[[Change, Any], Happened]] = {
    actions.AddPlayer: roster.add_player,
    actions.AddPlayers: roster.add_players,
    actions.DealIn: roster.deal_in,
    actions.EditPlayer: roster.edit_player,
    actions.RemovePlayer: roster.remove_player,
    actions.Reorder: roster.reorder,
    actions.SetOptions: group.set_options,
    actions.Deal: dealing.deal,
    actions.EndGame: dealing.end_game,
    actions.NameTable: group.name_table,
    actions.StartSeason: seasons.start_season,
    actions.CloseSeason: seasons.close_season,
    actions.Pause: timers.pause,
    actions.Resume: timers.resume,
    actions.StartTimer: timers.start_timer,
    actions.StopTimer: timers.stop_timer,
}


def advance(change: Change, action: Action) -> Happened:
    """Apply any action that needs no records to `change.state`."""
    if isinstance(action, GameAction | actions.Deal | actions.EndGame):
        change.state.resume(change.now)
    if isinstance(action, GameAction):
        happened = _play(change, action)
    else:
        happened = TABLE_ACTIONS[type(action)](change, action)
    plays_on = isinstance(action, actions.Resume) and change.state.running_game
    if change.state.game and (plays_on or isinstance(action, GameAction | actions.Deal)):
        change.state.game.touched_at = change.now
    _note_ending(change)
    return happened


def _play(change: Change, action: GameAction) -> Happened:
    game = change.game()
    if type(action) not in game.rules.action_types:
        message = _("That is no part of {game}, which is being played now.")
        raise RefusalError("wrong_game", Sentence(message, game=game.rules.title))
    if game.declared:
        raise RefusalError("game_over", Sentence(_("This game is over already.")))
    return game.rules.perform(game.state, action, change.context)


def _note_ending(change: Change) -> None:
    """Keep the time at which the game ended, and forget it if a correction reopens the game."""
    game = change.state.game
    if game and not game.ending:
        if game.redated is not None:  # It is being played now after all.
            game.season = change.state.open_season
        game.ended_at = game.ended_on_clock = game.redated = None
    elif game and game.ended_at is None and not game.declared:
        game.ended_at, game.ended_on_clock = change.now, change.state.clock(change.now)
