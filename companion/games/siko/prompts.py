"""What a screen should ask or offer, given the game. The simulated phones ask here too."""

from dataclasses import dataclass
from itertools import takewhile

from companion.games.siko import late
from companion.games.siko.comebacks import may_be_out
from companion.games.siko.options import Options
from companion.games.siko.state import Game, PassedAttack, Seat, WonBy

LATE_SECONDS = 10
"""For this long after being passed over, a player's tap is taken to be for that turn."""
RECENT_MOVES = 2
STACK_FADES_MS = 60_000
"""A stack that is untouched for this long has probably been taken, with no tap to say so."""


@dataclass(frozen=True)
class MissedTurn:
    """A turn that a late tap can still fill in."""

    at: int
    """When the player was passed over, on the table's clock."""
    is_recent: bool
    """It was a move or two ago, and the player has had no turn since and is not on one."""


def missed_turn(game: Game, player: int) -> MissedTurn | None:
    places = late.moves_that_passed_over(game, player)
    if game.over or not places:
        return None
    since = game.recent_taps[places[0] :]
    movers = [tap.mover for tap in since if tap.mover]
    is_recent = len(movers) <= RECENT_MOVES and player not in (*movers, game.turn)
    return MissedTurn(since[0].at, is_recent)


def turn_is_guess(game: Game) -> bool:
    """Whether the player on turn did not tap their last one, and so may have had this one too."""
    if not (game.seat(game.turn).unsure and late.moves_that_passed_over(game, game.turn)):
        return False
    since_a_move = takewhile(lambda tap: not tap.mover, reversed(game.recent_taps))
    return all(tap.type != "set_turn" for tap in since_a_move)


def many_taps_are_missing(game: Game) -> bool:
    """Whether most of the recent moves have passed somebody over."""
    return 2 * sum(bool(tap.passed_over) for tap in game.recent_taps) >= late.MOVES_BACK


def passed_attack(game: Game) -> PassedAttack | None:
    """The attack whose victim the latest move passed over, if a late pick-up would be for it."""
    move = game.latest_kept_move
    attack = move.attack if move and not game.over else None
    if (
        attack
        and game.seat(attack.victim).unsure
        and len(late.moves_that_passed_over(game, attack.victim)) == 1
    ):
        return attack
    return None


def needs_starter(game: Game, options: Options) -> bool:
    """Whether the table has switched to Every card, and has yet to say whose turn it is."""
    return game.turn_unknown and options.follows_turn and not game.over


def life_saver_for(game: Game) -> int | None:
    """The player just knocked out, while the Life Saver is unspent and play has not moved on."""
    seat = game.find(game.just_out)
    return seat.player if seat and seat.out and can_be_saved(game, seat) else None


def can_be_saved(game: Game, seat: Seat) -> bool:
    """Whether `life_saver` would be accepted for this seat."""
    if game.life_saved is not None:
        return False
    if game.over:
        return seat.out and game.won_by is WonBy.LAST_STANDING and bool(game.find(game.winner))
    return may_be_out(seat)


def can_be_caught(game: Game, seat: Seat) -> bool:
    return seat.counted and seat.total == 1 and not seat.called and not game.over
