"""Cards that strike one player at once, and taking them back when the victim answers."""

from companion.games.sentences import gettext_noop as _
from companion.games.sentences import ngettext_noop
from companion.games.siko.cards import Card
from companion.games.siko.hands import change_cards, move_hands
from companion.games.siko.referee import Referee
from companion.games.siko.state import Hit, Laid, Seat
from companion.games.siko.turns import freezes, pass_turn, restore_freezes


def land(referee: Referee, laid: Laid, victim: Seat) -> None:
    game = referee.game
    player = game.seat(laid.player)
    hit = game.hit = Hit(laid, victim.player, freezes(game))
    passes_from = victim if laid.by_siko else player
    match laid.card:
        case Card.SKIP:
            most = len(game.still_in) - 1
            skipped = [victim, *game.round_from(victim.player)][: min(laid.times, most)]
            referee.say_about(skipped, ngettext_noop("{names} is skipped.", "{names} are skipped."))
            passes_from = skipped[-1]
        case Card.FREEZE_EM:
            victim.frozen += laid.times
        case Card.SWAP_HANDS if victim is player:
            referee.say(_("It comes back to {name}, and ends there."), name=player)
        case Card.SWAP_HANDS:
            move_hands(referee, [player, victim], 1)
            referee.say(_("{name} and {other} swap."), name=player, other=victim)
        case Card.SHOW_LOVE:
            _show_love(referee, hit, victim)
        case _:
            most = laid.card.facts.value
            shown = min(victim.cards, most) if victim.counted else most
            referee.say(_("{name} shows {cards}."), name=victim, cards=shown)
    pass_turn(referee, passes_from.player)
    if laid.card is Card.FREEZE_EM and victim not in referee.lost_turn_to_freeze:
        referee.say(_("{name} is frozen."), name=victim)


def _show_love(referee: Referee, hit: Hit, victim: Seat) -> None:
    most = hit.laid.card.facts.value * hit.laid.times
    hit.discarded = min(victim.total, most) if victim.counted else most
    referee.say(_("{name} discards {cards}."), name=victim, cards=hit.discarded)
    change_cards(referee, victim, -hit.discarded)


def take_back(referee: Referee, hit: Hit) -> None:
    """Run the hit backwards, so that a call or catch since then stays with the hand."""
    game = referee.game
    victim = game.seat(hit.victim)
    restore_freezes(game, hit.freezes)
    if hit.laid.card is Card.SWAP_HANDS and hit.victim != hit.laid.player:
        move_hands(referee, [game.seat(hit.laid.player), victim], 1, keep_calls=True)
    change_cards(referee, victim, hit.discarded)
