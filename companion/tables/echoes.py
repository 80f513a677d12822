"""Keeps the list of echoes: taps that would probably record a recent event a second time.

The server refuses none of them, since an honest repeat looks the same. The phone asks first.
"""

from companion.games.actions import Action, GameAction
from companion.games.contract import Echo
from companion.games.sentences import first_sentence
from companion.tables import limits
from companion.tables.actions import Deal, Redo, Undo
from companion.tables.change import Change
from companion.tables.history import RecentEcho
from companion.tables.requests import ACTIONS, parse_action
from companion.tables.state import Step

_UNDO = Echo({"type": "undo"}, seconds=4)


def update(change: Change, action: Action, step: Step | None, text_data: object) -> None:
    """Drop what has lapsed and add the echoes of `action`, which took or took back `step`."""
    kept = [echo for echo in change.history.echoes if echo.until > change.now]
    new: list[Echo] = []
    version = change.version
    if isinstance(action, Undo) and step:
        kept, new = [echo for echo in kept if echo.version != step.version], [_UNDO]
    elif isinstance(action, Redo) and step:
        kept = [echo for echo in kept if echo.action != _UNDO.action]
        # What is redone can be recorded a second time just as it could at first.
        if step.action["type"] in ACTIONS:
            new, version = _echoes_in_game(change, parse_action(step.action)), step.version
    elif isinstance(action, Deal):
        kept = []
    else:
        new = _echoes_in_game(change, action)
    kept += (
        RecentEcho(
            text_data=first_sentence(text_data),
            action=echo.action,
            device=action.device,
            until=change.now + echo.seconds * 1000,
            version=version,
        )
        for echo in new
    )
    change.history.echoes = kept[-limits.ECHOES :]


def _echoes_in_game(change: Change, action: Action) -> list[Echo]:
    game = change.state.game
    if game is None or not isinstance(action, GameAction):
        return []
    return game.rules.echoes(game.state, action, change.context)
