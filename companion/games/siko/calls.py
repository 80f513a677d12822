"""Shouting "Siko!" on one card, and being caught without."""

from companion.games.sentences import gettext_noop as _
from companion.games.siko.actions import Call, Catch
from companion.games.siko.hands import enter_count
from companion.games.siko.referee import Referee
from companion.games.siko.state import Seat
from companion.games.siko.topics import Topic

PENALTY = 2


def call(referee: Referee, action: Call) -> None:
    seat = _seat_yet_to_call(referee, action.player)
    if seat.counted and seat.cards != 1 and not _shout_overrules_count(referee):
        message = _("“Siko!” is for one card, and {name} has {cards}.")
        raise referee.refusal("not_on_one_card", Topic.CALLS, message, name=seat, cards=seat.cards)
    if referee.tolerant:
        enter_count(referee, seat, 1)
    # With no count, nothing would ever take the mark off again.
    seat.called = seat.counted
    referee.headline(Topic.CALLS, _("Siko!"), seat)
    referee.cite("call-window")
    referee.say(_("{name} called “Siko!”"), name=seat)


def catch(referee: Referee, action: Catch) -> None:
    """The table saw one card in that hand, so the count that we had does not matter."""
    seat = _seat_yet_to_call(referee, action.player)
    referee.headline(Topic.CALLS, _("Caught"), seat)
    referee.cite("call-turn" if seat.caught and seat.counted else "call")
    if seat.caught and seat.counted:
        referee.say(_("{name} has been caught already, and draws no more."), name=seat)
    else:
        referee.say(_("{name} was caught on one card and drew 2."), name=seat)
    enter_count(referee, seat, 1 + PENALTY)
    seat.caught = True


def _shout_overrules_count(referee: Referee) -> bool:
    """A shout is better evidence than the count, unless the table has recorded every card."""
    doubted = any(seat.unsure or seat.recount for seat in referee.game.still_in)
    return referee.tolerant and (doubted or not referee.follows_turn)


def _seat_yet_to_call(referee: Referee, player: int) -> Seat:
    seat = referee.seat_still_in(player)
    # The hand of somebody who has been passed over may have grown and shrunk again since the call.
    if seat.called and not (referee.tolerant and seat.unsure):
        message = _("{name} has already called “Siko!”")
        raise referee.refusal("already_called", Topic.CALLS, message, name=seat)
    return seat
