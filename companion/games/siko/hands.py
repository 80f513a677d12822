"""Changing what people hold, and the knock-outs and wins that follow from it."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.sentences import gettext_noop as _
from companion.games.sentences import ngettext_noop
from companion.games.siko.referee import Referee
from companion.games.siko.state import MOST_CARDS, Knockout, PickedUp, Seat, WhyAsked, WonBy
from companion.games.siko.turns import pass_turn

CARD_MAY_FOLLOW_COUNT_MS = 10_000
"""For how long after a count is entered the card that led to it may still be tapped."""
PICK_UP_CREDIT_MS = 60_000
"""With no count to say so, a knock-out is credited to a pick-up only this soon after it."""


def change_cards(referee: Referee, seat: Seat, by: int, cause: PickedUp | None = None) -> None:
    """Add to a count or take from it.

    A tolerant sum stops one short of a knock-out or the win, and waits in `expected` for somebody
    to confirm it. Any later sum goes on from there.
    """
    seat.picked_up = cause
    if not (seat.counted and by):
        return
    was = seat.total if referee.tolerant else seat.cards
    total = max(was + by, 0)
    cards = min(max(total, 1), seat.out_at - 1) if referee.tolerant else total
    cause = cause or seat.limit_reached_by
    _set_cards(referee, seat, cards, cause, is_sure=not (seat.unsure or seat.neglected))
    seat.called = seat.caught = False
    if cards == total:
        return
    seat.expected, seat.added_to = min(total, MOST_CARDS), was
    referee.cite("no-guess")
    if total:
        seat.limit_reached_by = cause
        referee.say(_("Is {name} out?"), name=seat)
    else:
        referee.say(_("Has {name} won?"), name=seat)


def enter_count(referee: Referee, seat: Seat, cards: int, *, counted: bool = True) -> None:
    """Somebody has seen the real hand, which ends all doubt about it."""
    cause = seat.limit_reached_by
    if not seat.counted and seat.picked_up and referee.now - seat.picked_up.at < PICK_UP_CREDIT_MS:
        cause = seat.picked_up
    _set_cards(referee, seat, cards, cause, is_sure=counted)
    seat.counted = counted and referee.has_count(seat.player)
    seat.unsure, seat.neglected, seat.asked, seat.picked_up = False, False, None, None


def _set_cards(
    referee: Referee, seat: Seat, cards: int, cause: PickedUp | None, *, is_sure: bool
) -> None:
    """Crossing the limit is a knock-out, by `cause`. Crossing back erases it."""
    game, was_out = referee.game, seat.out
    if cards != seat.cards:
        seat.cards, seat.called, seat.caught = cards, False, False
    seat.forget_sum()
    if seat.out and not was_out:
        seat.frozen, seat.asked = 0, None
        took = cause.cards if cause and not cause.forced else None
        dealt_by = cause.by if cause and cause.by != seat.player else None
        game.knockouts.append(Knockout(seat.player, referee.now, dealt_by, took))
        game.just_out = seat.player
        if game.attack and game.attack.victim == seat.player:
            game.attack = None
        if is_sure:
            referee.say(_("{name} is out with {cards}!"), name=seat, cards=cards)
        else:
            referee.say(_("{name} is out!"), name=seat)
        referee.cite("out")
    elif was_out and not seat.out:
        game.knockouts.remove([each for each in game.knockouts if each.player == seat.player][-1])


def is_emptied(seat: Seat) -> bool:
    """Whether the card just played was the last, as far as the count can tell."""
    return seat.counted and seat.total == 0


def move_hands(
    referee: Referee, seats: Sequence[Seat], steps: int, *, keep_calls: bool = False
) -> None:
    """Move every hand `steps` places along `seats`. Doubt about a count goes with the hand."""
    if steps % len(seats) == 0:
        return
    hands = [replace(seats[(place - steps) % len(seats)]) for place in range(len(seats))]
    moves = list(zip(seats, hands, strict=True))
    entered_already = any(_count_came_before_card(referee, seat, hand) for seat, hand in moves)
    moved_already = referee.tolerant and entered_already
    # A Reverse that went untapped, or that two phones tapped, sends every hand the other way.
    all_own = all(seat.keeps_own_count for seat in seats)
    direction_in_doubt = len(seats) > 2 and not (all_own or referee.follows_turn)
    for seat, hand in moves:
        seat.cards, seat.counted, seat.neglected = hand.cards, hand.counted, hand.neglected
        seat.unsure, seat.expected, seat.added_to = hand.unsure, hand.expected, None
        seat.called, seat.caught = hand.called and keep_calls, False
        seat.limit_reached_by = seat.picked_up = seat.corrected = None
        unknown = direction_in_doubt or _nobody_counts(referee, hand)
        in_doubt = hand.unsure or hand.asked or moved_already or (unknown and seat.keeps_own_count)
        seat.asked = WhyAsked.MOVED if in_doubt else None


def _nobody_counts(referee: Referee, hand: Seat) -> bool:
    """Whether nobody has been keeping this count."""
    is_kept = referee.game.counting or hand.keeps_own_count
    return hand.neglected or not hand.counted or not (is_kept or referee.follows_turn)


def _count_came_before_card(referee: Referee, seat: Seat, hand: Seat) -> bool:
    """Whether somebody has just entered the count of `hand` for `seat`, ahead of the card."""
    if seat.corrected is None or referee.now - seat.corrected.at >= CARD_MAY_FOLLOW_COUNT_MS:
        return False
    return seat.corrected.cards in (hand.total, hand.corrected and hand.corrected.was)


def rotate_hands(referee: Referee, steps: int) -> None:
    """Move the hands of those still in, in the direction of play."""
    seats = referee.game.round_from(referee.game.turn)
    move_hands(referee, seats, steps)
    if steps % len(seats):
        message = ngettext_noop("Every hand moves {count} on.", "Every hand moves {count} on.")
        referee.say(message, count=steps)
    else:
        referee.say(_("Every hand comes full circle."))


def settle(referee: Referee) -> None:
    """After any action: take the turn off a player who is out, and see who has won."""
    game = referee.game
    if game.seat(game.turn).out:
        pass_turn(referee, game.turn)
    earlier = game.winner
    still_in = game.still_in
    if empty := next((seat for seat in still_in if seat.cards == 0), None):
        game.winner, game.won_by = empty.player, WonBy.EMPTY_HAND
        referee.say(_("Siko Out: {name} wins!"), name=empty)
    elif len(still_in) == 1:
        game.winner, game.won_by = still_in[0].player, WonBy.LAST_STANDING
        referee.say(_("Last one standing: {name} wins!"), name=still_in[0])
    else:
        game.winner = game.won_by = None
        if earlier is not None:
            referee.say(_("The game goes on."))
        if not any(map(is_emptied, still_in)):
            _after_idle_last_card(referee, win_was_withdrawn=earlier is not None)
        message = ngettext_noop("{names} misses a turn, frozen.", "{names} miss a turn, frozen.")
        referee.say_about(referee.lost_turn_to_freeze, message)
    if game.winner:
        referee.cite("win")
    elif referee.lost_turn_to_freeze:
        referee.cite("freeze-spent")


def _after_idle_last_card(referee: Referee, *, win_was_withdrawn: bool) -> None:
    """A card was given no effect because it seemed to be a last card, and it was not one."""
    game = referee.game
    card, game.idle_last_card = game.idle_last_card, None
    if card and card.changes_hands and not win_was_withdrawn:
        # At the real table it had its effect.
        for seat in game.still_in:
            seat.asked = seat.asked or WhyAsked.CHECK
        referee.say(_("Count check: how many do you hold?"))
    elif card and card.is_attack:
        message = _("The {card} had no effect as a last card, so {name} faces nothing.")
        referee.say(message, card=card.label, name=game.seat(game.turn))
    elif card:
        referee.say(_("The {card} had no effect as a last card."), card=card.label)
