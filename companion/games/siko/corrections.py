"""Putting the record right when it disagrees with the real cards."""

from companion.games.actions import Adjust, SetCount
from companion.games.contract import check_range
from companion.games.sentences import gettext_noop as _
from companion.games.siko import tracking
from companion.games.siko.actions import (
    CountCheck,
    KnockOut,
    SetDirection,
    SetFrozen,
    SetTurn,
    StillIn,
)
from companion.games.siko.attacks import begin_turns_with
from companion.games.siko.hands import enter_count
from companion.games.siko.referee import Referee
from companion.games.siko.state import (
    HAND,
    MOST_CARDS,
    Corrected,
    Direction,
    PickedUp,
    Seat,
    WhyAsked,
)
from companion.games.siko.topics import Topic

MOST_FREEZES = 99


def adjust(referee: Referee, action: Adjust) -> None:
    """A tolerant step is a card played or drawn, which says nothing of the rest of the hand."""
    game = referee.game
    seat = game.seat(action.player)
    if not action.tolerant and (seat.counted or seat.out or game.over):
        correct_count(referee, action)
        return
    referee.seat_still_in(action.player)
    check_range(action.by, -MOST_CARDS, MOST_CARDS)
    signed = f"{action.by:+}".replace("-", "−")
    referee.headline(Topic.CORRECTIONS, _("{step}"), seat, step=signed)
    total = max(seat.total + action.by, 0)
    if seat.is_known and 0 < total < game.out_at:
        played = _("{name} played {cards} and has {total}.")
        drew = _("{name} drew {cards} and has {total}.")
    else:
        played, drew = _("{name} played {cards}."), _("{name} drew {cards}.")
    referee.say(played if action.by < 0 else drew, name=seat, cards=abs(action.by), total=total)

    drawn = seat.picked_up.cards if seat.picked_up else 0
    tracking.step_count(referee, seat, action.by)
    if game.stack and action.by > 0:
        # Whoever draws while a stack waits may be picking it up, card by card.
        seat.picked_up = PickedUp(drawn + action.by, game.stack.cards[-1].player, referee.now)


def correct_count(referee: Referee, action: Adjust | SetCount) -> None:
    seat = referee.game.seat(action.player)
    cards = action.count_from(seat.cards)
    check_range(cards, 0, MOST_CARDS)
    referee.headline(Topic.CORRECTIONS, _label_for(seat, cards), seat, was=seat.cards, cards=cards)
    # A knock-out and a win have sentences of their own.
    if cards and (seat.out or cards < seat.out_at):
        _say_change(referee, seat, cards)
    if seat.is_known and cards != seat.cards and not seat.asked:
        seat.corrected = Corrected(referee.now, seat.cards, cards)
    # Neither a result nor an answer to a sum's question shows that anybody is counting.
    if 0 < cards < seat.out_at and not (referee.follows_turn or seat.recount):
        tracking.note_counting(referee, seat)
    was_out = seat.out
    enter_count(referee, seat, cards)
    if was_out and not seat.out:
        referee.say(_("{name} is back in."), name=seat)


def _label_for(seat: Seat, cards: int) -> str:
    if not 0 < cards < seat.out_at:
        return _("Out") if cards else _("Siko Out!")
    return _("{was} → {cards}") if seat.is_known and cards != seat.cards else _("has {cards}")


def _say_change(referee: Referee, seat: Seat, cards: int) -> None:
    if not seat.is_known:
        referee.say(_("{name} has {cards}."), name=seat, cards=cards)
    elif cards == seat.cards:
        referee.say(_("{name} does have {cards}."), name=seat, cards=cards)
    else:
        referee.say(_("{name} has {cards}, not {was}."), name=seat, was=seat.cards, cards=cards)


def knock_out(referee: Referee, action: KnockOut) -> None:
    seat = referee.seat_still_in(action.player)
    referee.headline(Topic.KNOCKOUT, _("Out"), seat)
    enter_count(referee, seat, seat.out_at, counted=False)


def still_in(referee: Referee, action: StillIn) -> None:
    """It also takes back a knock-out or a win that has no number to correct."""
    seat = referee.game.seat(action.player)
    if seat.counted:
        referee.seat_still_in(action.player)
        seat.unsure, seat.asked = True, None
        seat.forget_sum()
    else:
        enter_count(referee, seat, HAND, counted=False)
    referee.headline(Topic.CORRECTIONS, _("Still in"), seat)
    referee.say(_("{name} is still in."), name=seat)


def count_check(referee: Referee, action: CountCheck) -> None:
    everyone = action.player is None
    seats = referee.game.still_in if everyone else [referee.seat_still_in(action.player)]
    for seat in seats:
        if not action.stop:
            seat.asked = seat.asked or WhyAsked.CHECK
        elif seat.asked is WhyAsked.CHECK:
            seat.asked = None
    referee.headline(Topic.CORRECTIONS, _("Count check"))
    if action.stop:
        referee.say(_("The count check is over."))
    elif everyone:
        referee.say(_("Count check: how many do you hold?"))
    else:
        referee.say(_("{name}: count your hand."), name=seats[0])


def set_turn(referee: Referee, action: SetTurn) -> None:
    seat = referee.seat_still_in(action.player)
    referee.headline(Topic.CORRECTIONS, _("Turn"), seat)
    referee.say(_("The turn goes to {name}."), name=seat)
    if referee.game.turn_unknown:
        begin_turns_with(referee, seat.player)
        return
    if referee.game.attack:
        referee.say(_("The attack is off."))
    referee.game.turn, referee.game.attack = seat.player, None


def set_direction(referee: Referee, action: SetDirection) -> None:
    referee.game.direction = action.direction
    clockwise = action.direction is Direction.CLOCKWISE
    referee.headline(Topic.CORRECTIONS, _("Direction"))
    referee.say(_("Play goes clockwise.") if clockwise else _("Play goes counter-clockwise."))


def set_frozen(referee: Referee, action: SetFrozen) -> None:
    seat = referee.seat_still_in(action.player)
    check_range(action.turns, 0, MOST_FREEZES)
    seat.frozen = action.turns
    referee.headline(Topic.CORRECTIONS, _("Freeze"), seat)
    message = _("Frozen turns for {name}: {turns}.") if seat.frozen else _("{name} is not frozen.")
    referee.say(message, name=seat, turns=seat.frozen)
