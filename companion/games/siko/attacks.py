"""Making somebody draw: aiming an attack, taking it, picking up, and drawing one by choice."""

from companion.games.contract import RefusalError, check_range
from companion.games.sentences import gettext_noop as _
from companion.games.siko import tracking
from companion.games.siko.actions import Draw, PickUp, Take
from companion.games.siko.cards import Card, Effect
from companion.games.siko.hands import change_cards
from companion.games.siko.referee import Referee
from companion.games.siko.state import (
    MOST_CARDS,
    Attack,
    JustDrew,
    Laid,
    PassedAttack,
    PickedUp,
    Seat,
    StackCard,
)
from companion.games.siko.topics import Topic
from companion.games.siko.turns import bring_turn_to, freezes, give_turn, pass_turn


def launch(referee: Referee, laid: Laid, target: Seat | None, beneath: Attack | None) -> None:
    """Aim an attack, on top of any stack `beneath` it."""
    game = referee.game
    facts = laid.card.facts
    if facts.effect is Effect.DRAW:
        card = StackCard(facts.value, laid.player, facts.flips)
        cards = [*(beneath.cards if beneath else []), *[card] * laid.times]
        total = sum(each.add for each in cards)
    else:
        cards, total = [], None
        if target is None and referee.options.forced_draw_hits == "self":
            target = game.seat(laid.player)
    for seat in game.seats:
        seat.picked_up = None
    victim = target or game.next_after(laid.player)
    maybe_taken = beneath is not None and beneath.maybe_taken
    aim(referee, Attack(laid, victim.player, total, cards, maybe_taken), victim)


def aim(referee: Referee, attack: Attack, victim: Seat) -> None:
    """Hand the attack and the turn to `victim`. That uses up no freeze."""
    attack.victim = referee.game.turn = victim.player
    referee.cite(stack=attack.cards)
    referee.game.attack = attack
    if attack.total is None:
        referee.say(_("{name} faces a Forced Draw."), name=victim)
    else:
        referee.say(_("{name} faces +{total}."), name=victim, total=attack.total)


def begin_turns_with(referee: Referee, player: int) -> None:
    """The first turn after a switch to Every card is this player's, and so is any stack."""
    game = referee.game
    seat = referee.seat_still_in(player)
    game.turn, game.turn_unknown = seat.player, False
    if game.attack:
        aim(referee, game.attack, seat)


def attack_pending(referee: Referee, attack: Attack) -> RefusalError:
    message = _("{name} has to answer the attack or take it first.")
    victim = referee.game.seat(attack.victim)
    return referee.refusal("attack_pending", Topic.TAKING, message, name=victim)


def can_overrule(referee: Referee, seat: Seat, victim: int) -> bool:
    """Whether a move that does not fit an attack is better explained by missing taps."""
    unsure = any(each.unsure for each in referee.game.still_in)
    return referee.tolerant and (seat.player != victim or unsure)


def overrule(referee: Referee, attack: Attack, seat: Seat) -> None:
    """`seat` has moved although `attack` was waiting. Nothing is added to any count on a guess."""
    attack.maybe_taken = True
    if seat.player != attack.victim:
        referee.cite("unrecorded-attack")
        referee.passed_attack = PassedAttack(attack.victim, attack.total)
        bring_turn_to(referee, seat)


def take(referee: Referee, action: Take) -> None:
    game, attack = referee.game, referee.game.attack
    if action.player is not None and game.stack:
        total = game.stack.total if action.cards is None else action.cards
        check_range(total, 0, max(MOST_CARDS, game.stack.total))
        _draw_for(referee, referee.seat_still_in(action.player), total, None)
        return
    if attack is None:
        message = _("Say who takes the stack.") if game.stack else _("There is nothing to take.")
        raise referee.refusal("needs_player" if game.stack else "no_attack", Topic.TAKING, message)
    seat = referee.seat_still_in(attack.victim if action.player is None else action.player)
    cards = attack.total if action.cards is None else action.cards
    if cards is None:
        message = _("Say how many cards {name} turned up.")
        raise referee.refusal("needs_cards", Card.FORCED_DRAW.rule, message, name=seat)
    if action.cards is not None:
        check_range(cards, 0, MOST_CARDS)
    if seat.player != attack.victim and referee.follows_turn:
        if not referee.tolerant:
            raise attack_pending(referee, attack)
        attack.maybe_taken = True
        bring_turn_to(referee, seat)

    if referee.tolerant and action.cards is None:
        seat.unsure |= attack.maybe_taken
    _draw_for(referee, seat, cards, attack)
    if referee.follows_turn or action.player is None:
        _go_on_after_drawing(referee, seat, attack)


def pick_up(referee: Referee, action: PickUp) -> None:
    attack = referee.game.attack
    seat = referee.seat_still_in(action.player)
    check_range(action.cards, 1, MOST_CARDS)
    if referee.follows_turn:
        bring_turn_to(referee, seat)
    _draw_for(referee, seat, action.cards, attack, forced=action.forced)
    if referee.follows_turn:
        _go_on_after_drawing(referee, seat, attack)


def _draw_for(
    referee: Referee, seat: Seat, cards: int, attack: Attack | None, *, forced: bool = False
) -> None:
    """`seat` draws for an attack, which is `attack` if one was aimed. That ends it or any stack."""
    game = referee.game
    by = attack.last.player if attack and attack.victim == seat.player else None
    if game.stack and not forced:
        by = game.stack.cards[-1].player
    referee.headline(Topic.TAKING, _("took {cards}"), seat, cards=cards)
    forced |= attack is not None and attack.total is None
    stack = game.stack or attack
    if forced:
        referee.cite("forced_draw")
        referee.say(_("{name} picked up {cards} for a Forced Draw."), name=seat, cards=cards)
    else:
        referee.say(_("{name} picked up {cards}."), name=seat, cards=cards)
        if stack and stack.total == cards:
            referee.cite("stack-adds" if len(stack.cards) > 1 else "take-all", stack=stack.cards)
        game.biggest_stacks[seat.player] = max(cards, game.biggest_stacks.get(seat.player, 0))
        tracking.note_stack_taken(referee)
    game.attack, game.stack, game.mover = None, None, seat.player
    change_cards(referee, seat, cards, PickedUp(cards, by or None, referee.now, forced))


def _go_on_after_drawing(referee: Referee, seat: Seat, attack: Attack | None) -> None:
    plain = attack is None or _is_plain_stack(attack)
    if not seat.out:
        referee.cite("take-turn" if plain else "take-big")
    if referee.options.victim_keeps_turn and plain and not seat.out:
        give_turn(referee, seat)
    else:
        pass_turn(referee, seat.player)


def _is_plain_stack(attack: Attack) -> bool:
    """After any other attack the printed rules themselves take the victim's turn."""
    last = attack.last
    return attack.total is not None and last.card is not Card.TARGET_10 and not last.by_siko


def draw(referee: Referee, action: Draw) -> None:
    game = referee.game
    seat = referee.seat_still_in(action.player)
    if game.attack:
        if not can_overrule(referee, seat, game.attack.victim):
            raise attack_pending(referee, game.attack)
        overrule(referee, game.attack, seat)
        game.attack = None
    referee.headline(Topic.TURN, _("Drew 1"), seat)
    referee.say(_("{name} drew 1."), name=seat)
    referee.cite("draw-one")
    bring_turn_to(referee, seat)
    game.mover = seat.player
    change_cards(referee, seat, 1)
    game.just_drew = JustDrew(seat.player, freezes(game))
    if not referee.options.draw_until_playable:
        pass_turn(referee, seat.player)
