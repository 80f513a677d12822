"""Where the turn goes."""

from companion.games.sentences import gettext_noop as _
from companion.games.siko.referee import Referee
from companion.games.siko.state import Game, Seat


def give_turn(referee: Referee, seat: Seat) -> None:
    """The turn goes to `seat`, or past it at the cost of one freeze, and so on."""
    while seat.frozen:
        seat.frozen -= 1
        if seat not in referee.lost_turn_to_freeze:
            referee.lost_turn_to_freeze.append(seat)
        seat = referee.game.next_after(seat.player)
    referee.game.turn = seat.player


def pass_turn(referee: Referee, player: int) -> None:
    give_turn(referee, referee.game.next_after(player))


def turn_round(referee: Referee) -> None:
    referee.game.direction = referee.game.direction.flipped()
    referee.say(_("Play turns round."))


def bring_turn_to(referee: Referee, actor: Seat) -> None:
    """Bring the turn round to `actor`, past turns that nobody recorded."""
    game = referee.game
    if game.turn == actor.player:
        return
    if referee.tolerant and not referee.follows_turn:
        game.turn = actor.player
        return
    seat = game.seat(game.turn)
    while seat is not actor:
        # A victim has to answer or draw, frozen or not.
        if seat.frozen and not (game.attack and game.attack.victim == seat.player):
            seat.frozen -= 1
        else:
            seat.unsure, seat.caught, seat.picked_up = True, False, None
            referee.passed_over.append(seat)
        seat = game.next_after(seat.player)
    actor.frozen = 0
    game.turn = actor.player


def freezes(game: Game) -> dict[int, int]:
    return {seat.player: seat.frozen for seat in game.seats if seat.frozen}


def restore_freezes(game: Game, earlier: dict[int, int]) -> None:
    for seat in game.still_in:
        seat.frozen = earlier.get(seat.player, 0)
