"""What a card does once it has left the hand."""

from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.games.siko import attacks, hits
from companion.games.siko.cards import Card, Effect
from companion.games.siko.citing import statements_used
from companion.games.siko.hands import rotate_hands
from companion.games.siko.referee import Referee
from companion.games.siko.state import TWO_PLAYERS, Attack, Hit, Laid, Seat
from companion.games.siko.turns import give_turn, pass_turn, turn_round


def take_effect(
    referee: Referee, laid: Laid, target: Seat | None, faced: Attack | Hit | None
) -> None:
    """Apply `laid`, played on `faced` if it answers something."""
    game, facts = referee.game, laid.card.facts
    referee.cite(*statements_used(referee, laid, faced))
    if laid.card is Card.GHOSTED and faced:
        _ghost(referee, faced, game.next_after(laid.player))
        return
    beneath = _stack_beneath(laid, faced)
    if faced and not beneath and not referee.passed_attack:
        referee.say(_("The {card} is void."), card=_name_of(faced))
    if facts.flips and laid.times % 2:
        turn_round(referee)

    if laid.card.is_attack:
        attacks.launch(referee, laid, target, beneath)
    elif facts.effect is Effect.HIT:
        hits.land(referee, laid, target or game.next_after(laid.player))
    elif _goes_again(referee, facts.effect):
        referee.say(_("{name} goes again."), name=game.seat(laid.player))
        give_turn(referee, game.seat(laid.player))
    else:
        if facts.effect is Effect.ROTATE:
            rotate_hands(referee, facts.value * laid.times)
        pass_turn(referee, laid.player)


def _stack_beneath(laid: Laid, faced: Attack | Hit | None) -> Attack | None:
    """The stack that `laid` adds to. Only a draw card adds, and a Siko voids even as one."""
    adds = laid.card.facts.effect is Effect.DRAW and not laid.by_siko
    return faced if adds and isinstance(faced, Attack) and faced.total else None


def _name_of(faced: Attack | Hit) -> str:
    if isinstance(faced, Hit):
        return faced.laid.card.label
    if faced.total is None:
        return faced.last.card.label
    return Sentence(_("+{total}"), total=faced.total)


def _ghost(referee: Referee, faced: Attack | Hit, victim: Seat) -> None:
    if isinstance(faced, Attack):
        attacks.aim(referee, faced, victim)
    else:
        _say_taken_back(referee, faced)
        hits.land(referee, faced.laid, victim)


def _say_taken_back(referee: Referee, hit: Hit) -> None:
    player, spared = referee.game.seat(hit.laid.player), referee.game.seat(hit.victim)
    if hit.laid.card is Card.SWAP_HANDS and player is not spared:
        referee.say(_("{name} and {other} swap back."), name=player, other=spared)
    else:
        referee.say(_("The {card} on {name} is taken back."), card=_name_of(hit), name=spared)


def _goes_again(referee: Referee, effect: Effect) -> bool:
    if effect is Effect.REVERSE:
        return (
            referee.options.two_player_reverse_skips and len(referee.game.still_in) == TWO_PLAYERS
        )
    return effect is Effect.GO_AGAIN
