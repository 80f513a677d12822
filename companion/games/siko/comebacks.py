"""The two ways back after a knock-out, each once a game: Life Saver and Mercy Rejoin."""

from dataclasses import dataclass

from companion.games.sentences import gettext_noop as _
from companion.games.siko.actions import LifeSaver, Rejoin
from companion.games.siko.hands import enter_count
from companion.games.siko.options import Options
from companion.games.siko.referee import Referee
from companion.games.siko.state import LIFE_SAVER_BELOW_LIMIT, Game, Seat
from companion.games.siko.topics import Topic

LARGER_GROUP = 6
MERCY_SECONDS = 300
LARGER_GROUP_MERCY_SECONDS = 600


@dataclass(frozen=True)
class Mercy:
    player: int
    ends_at: int


def mercy(game: Game, options: Options) -> Mercy | None:
    """Who is waiting to rejoin, and until when on the table's clock."""
    seconds = options.mercy_seconds
    if seconds is None:
        seconds = LARGER_GROUP_MERCY_SECONDS if game.dealt >= LARGER_GROUP else MERCY_SECONDS
    first = next((each for each in game.knockouts if game.find(each.player)), None)
    if game.mercy_used or seconds == 0 or first is None:
        return None
    return Mercy(first.player, first.at + seconds * 1000)


def may_be_out(seat: Seat) -> bool:
    """Whether they are out, or a sum says so, or there is no count to say otherwise."""
    return seat.total >= seat.out_at or not seat.counted


def life_saver(referee: Referee, action: LifeSaver) -> None:
    game = referee.game
    seat = game.seat(action.player)
    if game.life_saved is not None:
        message = _("The Life Saver has been used in this game.")
        raise referee.refusal("life_saver_used", Topic.LIFE_SAVER, message)
    # Played again after a late tap, it stands whatever the sum has become.
    if not (may_be_out(seat) or referee.replaying):
        message = _("The Life Saver is for a player who is out, and {name} is in.")
        raise referee.refusal("not_out", Topic.LIFE_SAVER, message, name=seat)
    referee.headline(Topic.LIFE_SAVER, _("Life Saver"), seat)
    referee.cite("saver")
    cards = game.out_at - LIFE_SAVER_BELOW_LIMIT
    referee.say(_("Life Saver! {name} stays in with {cards}."), name=seat, cards=cards)
    enter_count(referee, seat, cards)
    game.life_saved = seat.player


def rejoin(referee: Referee, action: Rejoin) -> None:
    game = referee.game
    wait = mercy(game, referee.options)
    if wait is None:
        raise referee.refusal("no_mercy", Topic.MERCY, _("Nobody is waiting on the Mercy Rejoin."))
    seat = game.seat(wait.player)
    if referee.now < wait.ends_at and not action.force:
        message = _("{name} has to wait for the Mercy timer.")
        raise referee.refusal("too_early", Topic.MERCY, message, name=seat)
    referee.headline(Topic.MERCY, _("Rejoin"), seat)
    referee.cite("mercy", "mercy-timer")
    referee.say(_("Mercy! {name} rejoins with {cards}."), name=seat, cards=game.mercy_hand)
    # Set first, or `enter_count` would erase the knock-out as a mistake.
    seat.cards = game.mercy_hand
    enter_count(referee, seat, game.mercy_hand)
    game.mercy_used, game.rejoined = True, seat.player
