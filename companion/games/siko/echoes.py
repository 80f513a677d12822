"""What a second phone would send if it recorded the same event again."""

from typing import Any

from companion.games.actions import Adjust, GameAction
from companion.games.contract import Echo
from companion.games.siko import actions
from companion.games.siko.state import Game

SECONDS = 10
"""For how long boards carry an echo."""

Pattern = dict[str, Any]


def echoes(game: Game, action: GameAction) -> list[Echo]:
    return [Echo(pattern, SECONDS) for pattern in _repeats_of(game, action)]


def _repeats_of(game: Game, action: GameAction) -> list[Pattern]:
    """Pick-ups have none: `Seat.picked_up` shows up a repeat, however late it comes."""
    match action:
        case actions.Play() | actions.Draw():
            # A seated phone names its player, and a scorekeeper's does not.
            card = {"card": action.card.value} if isinstance(action, actions.Play) else {}
            players = (action.player or game.mover, None)
            return [{"type": action.type, **card, "player": player} for player in players]
        case Adjust(player=player, by=by, tolerant=True):
            return [{"type": "adjust", "player": player, "by": by}]
        case actions.Catch(player=player):
            return [{"type": "catch", "player": player}]
        case actions.AddToStack(add=add):
            # One from a player's own hand names them, and is no repeat of anybody's.
            return [{"type": "stack", "add": add, "player": None}]
        case actions.SwapCounts(player=one, target=other):
            pairs = (one, other), (other, one)
            return [{"type": action.type, "player": a, "target": b} for a, b in pairs]
        case actions.Reverse(player=int(player)):
            # Another player's own Reverse is their own card.
            return [{"type": "reverse", "player": each} for each in (player, None)]
        case actions.RotateCounts() | actions.Reverse():
            return [{"type": action.type}]
    return []
