"""The cards of Counts and Stacks only, which follow no turn: a stack that is aimed at nobody,
reversing, swapping and rotating."""

from companion.games.contract import check_range
from companion.games.sentences import gettext_noop as _
from companion.games.siko import tracking
from companion.games.siko.actions import (
    AddToStack,
    ClearStack,
    JoinStacks,
    Reverse,
    RotateCounts,
    SwapCounts,
    Unstack,
)
from companion.games.siko.cards import Card
from companion.games.siko.hands import change_cards, is_emptied, move_hands, rotate_hands
from companion.games.siko.referee import Referee
from companion.games.siko.state import MOST_CARDS, Seat, Stack, StackCard
from companion.games.siko.topics import Topic
from companion.games.siko.turns import turn_round

MOST_STEPS = 99


def add_to_stack(referee: Referee, action: AddToStack) -> None:
    game = referee.game
    if referee.follows_turn:
        message = _("This table records every card, so play the draw card itself.")
        raise referee.refusal("not_light", Topic.STACKING, message)
    seat = _seat_if_named(referee, action.player)
    tracking.attack_to_stack(referee)
    waiting = game.stack.cards if game.stack else []
    card = StackCard(action.add, action.player, action.reverse)
    if action.fresh:
        game.stack = Stack([card], touched_at=referee.now, old_stack=waiting)
    else:
        game.stack = Stack([*waiting, card], touched_at=referee.now)
    check_range(game.stack.total, 1, MOST_CARDS)
    for each in game.seats:
        each.picked_up = None

    referee.headline(Topic.STACKING, _("+{total}"), seat, total=action.add)
    referee.cite("stack-adds", stack=game.stack.cards)
    if waiting and not action.fresh:
        referee.cite("stack")
    if seat:
        message = _("{name} played +{added}: the stack is {total}.")
        referee.say(message, name=seat, added=action.add, total=game.stack.total)
        tracking.step_count(referee, seat, -1)
    else:
        referee.say(_("+{added}: the stack is {total}."), added=action.add, total=game.stack.total)
    if action.reverse:
        referee.cite("reverse-stays")
        turn_round(referee)


def join_stacks(referee: Referee, _action: JoinStacks) -> None:
    game = referee.game
    if not (game.stack and game.stack.old_stack):
        raise referee.refusal("no_attack", Topic.STACKING, _("There is no old stack to add to."))
    added = game.stack.total
    game.stack = Stack([*game.stack.old_stack, *game.stack.cards], touched_at=referee.now)
    check_range(game.stack.total, 1, MOST_CARDS)
    referee.headline(Topic.STACKING, _("+{total}"), total=game.stack.total)
    referee.cite("stack-adds", stack=game.stack.cards)
    referee.say(_("+{added}: the stack is {total}."), added=added, total=game.stack.total)


def unstack(referee: Referee, action: Unstack) -> None:
    game = referee.game
    if game.stack is None:
        raise referee.refusal("no_attack", Topic.STACKING, _("There is no stack."))
    cards = list(game.stack.cards)
    check_range(action.index, 0, len(cards) - 1)
    card = cards.pop(action.index)
    game.stack = Stack(cards, touched_at=referee.now) if cards else None

    referee.headline(Topic.STACKING, _("+{total} off"), total=card.add)
    total = game.stack.total if game.stack else 0
    referee.say(_("A +{added} comes off: the stack is {total}."), added=card.add, total=total)
    if card.reverse:
        turn_round(referee)
    if (seat := game.find(card.player)) and not seat.out:
        # Taking back a wrong tap must not knock anybody out.
        referee.tolerant = True
        change_cards(referee, seat, 1)


def clear_stack(referee: Referee, _action: ClearStack) -> None:
    game = referee.game
    if not (game.stack or game.attack):
        raise referee.refusal("no_attack", Topic.STACKING, _("There is no stack."))
    game.stack = game.attack = None
    referee.headline(Topic.STACKING, _("Clear"))
    referee.say(_("The stack is cleared."))


def reverse(referee: Referee, action: Reverse) -> None:
    seat = _seat_if_named(referee, action.player)
    referee.headline(Card.REVERSE.rule, Card.REVERSE.facts.name, seat)
    referee.cite(Card.REVERSE.value)
    if seat:
        _lay(referee, seat, Card.REVERSE)
    turn_round(referee)


def swap_counts(referee: Referee, action: SwapCounts) -> None:
    one, other = referee.seat_still_in(action.player), referee.seat_still_in(action.target)
    if one is other:
        raise referee.refusal("bad_target", Topic.CORRECTIONS, _("A swap takes two players."))
    referee.headline(Card.SWAP_HANDS.rule, _("Swap"), one)
    if not action.played or _lay_to_move_hands(referee, one, Card.SWAP_HANDS):
        referee.cite(Card.SWAP_HANDS.value)
        move_hands(referee, [one, other], 1)
        referee.say(_("{name} and {other} swap."), name=one, other=other)


def rotate_counts(referee: Referee, action: RotateCounts) -> None:
    check_range(action.steps, 1, MOST_STEPS)
    seat = _seat_if_named(referee, action.player)
    card = Card.ROTATE_1 if action.steps % Card.ROTATE_3.facts.value else Card.ROTATE_3
    referee.headline(card.rule, _("Rotate"), seat)
    if seat is None or _lay_to_move_hands(referee, seat, card):
        referee.cite("rotate-way")
        rotate_hands(referee, action.steps)


def _seat_if_named(referee: Referee, player: int | None) -> Seat | None:
    return None if player is None else referee.seat_still_in(player)


def _lay(referee: Referee, seat: Seat, card: Card) -> None:
    referee.say(_("{name} played {card}."), name=seat, card=card.label)
    tracking.step_count(referee, seat, -1)


def _lay_to_move_hands(referee: Referee, seat: Seat, card: Card) -> bool:
    """Returns whether the hands move: a last card has no effect."""
    _lay(referee, seat, card)
    if is_emptied(seat):
        referee.game.idle_last_card = card
        referee.cite("last-no-effect")
    return not is_emptied(seat)
