"""Takes one action through the rules."""

from collections.abc import Callable
from typing import Any

from companion.games.actions import Adjust, GameAction, Move, SetCount, type_of
from companion.games.sentences import gettext_noop as _
from companion.games.siko import (
    actions,
    attacks,
    calls,
    comebacks,
    corrections,
    plays,
    stacks,
    tracking,
)
from companion.games.siko.cards import Card
from companion.games.siko.hands import settle
from companion.games.siko.referee import Referee
from companion.games.siko.state import Game, WonBy
from companion.games.siko.topics import Topic

_HANDLERS: dict[type[GameAction], Callable[[Referee, Any], None]] = {
    actions.Play: plays.play,
    actions.Draw: attacks.draw,
    actions.Take: attacks.take,
    actions.PickUp: attacks.pick_up,
    actions.Call: calls.call,
    actions.Catch: calls.catch,
    actions.LifeSaver: comebacks.life_saver,
    actions.Rejoin: comebacks.rejoin,
    actions.AddToStack: stacks.add_to_stack,
    actions.Unstack: stacks.unstack,
    actions.JoinStacks: stacks.join_stacks,
    actions.ClearStack: stacks.clear_stack,
    Adjust: corrections.adjust,
    SetCount: corrections.correct_count,
    actions.CountCheck: corrections.count_check,
    actions.StillIn: corrections.still_in,
    actions.KnockOut: corrections.knock_out,
    actions.SwapCounts: stacks.swap_counts,
    actions.RotateCounts: stacks.rotate_counts,
    actions.Reverse: stacks.reverse,
    actions.SetTurn: corrections.set_turn,
    actions.SetDirection: corrections.set_direction,
    actions.SetFrozen: corrections.set_frozen,
}
ACTION_TYPES: dict[str, type[GameAction]] = {type_of(model): model for model in _HANDLERS}

_SHOUTS_AND_QUESTIONS = (actions.Call, actions.Catch, actions.CountCheck, actions.StillIn)
_PLAY_MOVES_ON = (Move, actions.CardWithoutTurn, actions.SwapCounts)


def perform(referee: Referee, action: GameAction) -> None:
    game = referee.game
    check_running(referee, action)
    referee.tolerant = getattr(action, "tolerant", False)

    _find_what_may_be_followed_up(referee, action)
    is_step = isinstance(action, Adjust) and action.tolerant
    if is_step or isinstance(action, _PLAY_MOVES_ON):
        game.just_out = None

    if isinstance(action, Move):
        _move(referee, action)
    else:
        _HANDLERS[type(action)](referee, action)
    game.started = True
    settle(referee)
    tracking.match_counts_to_tracking(referee)


def _find_what_may_be_followed_up(referee: Referee, action: GameAction) -> None:
    """Only the very next action may answer a hit or play a drawn card.

    A shout in between does not matter. For a tolerant tap, neither does a count that was entered.
    """
    game = referee.game
    if referee.tolerant or not game.count_entered_since:
        referee.answerable_hit, referee.playable_draw = game.hit, game.just_drew
    if _is_count_that_decides_nothing(game, action):
        game.count_entered_since = bool(game.hit or game.just_drew)
    elif not isinstance(action, _SHOUTS_AND_QUESTIONS):
        game.hit, game.just_drew, game.count_entered_since = None, None, False


def _is_count_that_decides_nothing(game: Game, action: GameAction) -> bool:
    """Whether this is a count that leaves the same players in a running game."""
    if not isinstance(action, SetCount) or game.over:
        return False
    return game.seat(action.player).out == (action.cards >= game.out_at)


def _move(referee: Referee, action: Move) -> None:
    game = referee.game
    player = getattr(action, "player", None)
    if game.turn_unknown and referee.tolerant and player is not None:
        attacks.begin_turns_with(referee, player)
    game.turn_unknown = False

    _HANDLERS[type(action)](referee, action)
    if referee.passed_over:
        if referee.rule in (Card.NUMBER.rule, Topic.TURN):
            referee.rule = Topic.UNRECORDED.value
        referee.cite("unrecorded")
        referee.say(_("No tap for {names}."), names=referee.passed_over)


def check_running(referee: Referee, action: GameAction) -> None:
    if referee.game.over and not _reopens(referee.game, action):
        raise referee.refusal("game_over", Topic.WINNING, _("This game is over."))


def _reopens(game: Game, action: GameAction) -> bool:
    """Whether `action` may withdraw the win. A winner who has left the table keeps it."""
    withdraws = Adjust | SetCount | actions.LifeSaver | actions.StillIn
    if not isinstance(action, withdraws) or not game.find(game.winner):
        return False
    seat = game.seat(action.player)
    if isinstance(action, actions.LifeSaver):
        return game.won_by is WonBy.LAST_STANDING and seat.out
    if isinstance(action, actions.StillIn):
        if seat.counted:
            return False
        puts_back = True
    elif isinstance(action, Adjust) and action.tolerant:
        # A −1 or +1 that arrives after the end is only a card, and does not dispute the win.
        return False
    else:
        puts_back = action.count_from(seat.cards) < game.out_at
    if game.won_by is WonBy.EMPTY_HAND:
        return seat.player == game.winner and len(game.still_in) > 1
    return seat.out and puts_back
