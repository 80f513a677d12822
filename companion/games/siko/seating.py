"""Arriving, leaving and changing places in the middle of a game.

Each forgets the recent taps, since they cannot be played again round a different table.
"""

from collections.abc import Sequence

from companion.games.contract import check_range
from companion.games.siko.comebacks import mercy
from companion.games.siko.hands import settle
from companion.games.siko.referee import Referee
from companion.games.siko.state import Game, Seat
from companion.games.siko.tracking import match_counts_to_tracking
from companion.games.siko.turns import give_turn


def join(referee: Referee, player: int, cards: int) -> None:
    game = referee.game
    check_range(cards, 1, game.out_at - 1)
    game.seats.append(Seat(player, cards, out_at=game.out_at))
    game.recent = None
    match_counts_to_tracking(referee)


def reorder(game: Game, ring: Sequence[int]) -> None:
    seats = sorted(game.seats, key=lambda seat: ring.index(seat.player))
    if seats != game.seats:
        game.seats, game.recent = seats, None


def leave(referee: Referee, player: int) -> None:
    """Leaving is no knock-out, and a finished game keeps its result."""
    game = referee.game
    wait = mercy(game, referee.options)
    if wait and wait.player == player:
        game.mercy_used = True
    if game.attack and game.attack.victim == player:
        game.attack = None
    if game.hit and player in (game.hit.victim, game.hit.laid.player):
        game.hit = None
    if game.just_drew and game.just_drew.player == player:
        game.just_drew = None
    game.recent = None

    others = [seat for seat in game.round_from(player) if seat.player != player]
    game.seats.remove(game.seat(player))
    game.leavers.append(player)
    if game.turn == player and others:
        give_turn(referee, others[0])
    if not game.over:
        settle(referee)
