""" "What can I play now?": the choices of whoever faces an attack, or may still answer a hit."""

from collections.abc import Mapping

from companion.games.contract import Context
from companion.games.sentences import gettext as _
from companion.games.siko.actions import Play
from companion.games.siko.answers import answers_to, answers_to_hit
from companion.games.siko.cards import Card
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import Attack, Game, Hit
from companion.games.siko.topics import Topic
from companion.reference.guide import Facing, Playable

_RULES = Siko()
_ORDINARY_TURN = (Topic.TURN, Topic.SEVERAL)


def waiting_attack(game: Game) -> Attack | None:
    """The attack that waits. Outside Every card it is the stack, which has no victim yet."""
    if game.over:
        return None
    return game.stack.as_attack() if game.stack else game.attack


def answers(attack: Attack, game: Game) -> list[Card]:
    """Only Every card follows the top card. Elsewhere it is taken to be the stack's last."""
    return answers_to(attack.last, attack.last.card if game.stack else game.top)


def statement_on(attack: Attack, usual: str) -> str:
    """The key of the statement on this kind of attack: `usual` for an ordinary draw stack."""
    if attack.last.standard:
        return "standard"
    return usual if attack.total else "forced_draw"


def choices(game: Game, options: Options, names: Mapping[int, str]) -> Facing | None:
    if attack := waiting_attack(game):
        return _facing_attack(attack, game, Context(names, options, now=0))
    return _facing_hit(game.hit, names) if game.hit and not game.over else None


def _facing_attack(attack: Attack, game: Game, context: Context[Options]) -> Facing:
    if game.stack:
        headline = _("The stack is +{total}").format(total=attack.total)
        otherwise = _("Otherwise take it all.")
    else:
        headline, otherwise = _faces(attack, context.names), _taking(game, attack)
    playable = tuple(
        Playable(card, card.label, "" if game.stack else _outcome(card, game, attack, context))
        for card in answers(attack, game)
    )
    return Facing(headline, playable, otherwise, statement_on(attack, "stack"), _ORDINARY_TURN)


def _facing_hit(hit: Hit, names: Mapping[int, str]) -> Facing:
    headline = _("{name} can still answer the {card}.")
    outcomes = {Card.GHOSTED: _("It moves to the next player."), Card.SIKO: _("Voids it.")}
    return Facing(
        headline.format(name=names[hit.victim], card=hit.laid.card.label),
        tuple(Playable(card, card.label, outcomes[card]) for card in answers_to_hit(hit.laid)),
        _("Otherwise it stands, and play goes on."),
        "standard" if hit.laid.standard else "hit-ghost",
    )


def _faces(attack: Attack, names: Mapping[int, str]) -> str:
    if attack.total is None:
        return _("{name} faces a Forced Draw.").format(name=names[attack.victim])
    return _("{name} faces +{total}.").format(name=names[attack.victim], total=attack.total)


def _outcome(card: Card, game: Game, attack: Attack, context: Context[Options]) -> str:
    """Found by trying the card on a copy of the game."""
    if card is Card.SIKO:
        return _("Voids it. You declare.")
    play = Play(card=card, target=game.next_after(attack.victim).player)
    after = _RULES.apply(game, play, context)[0].attack
    if after is None or game.seat(attack.victim).cards == 1:
        return _("Wins the game.")
    if after.last.card.facts.targeted and card is not Card.GHOSTED:
        return _("Your target faces +{total}.").format(total=after.total)
    return _faces(after, context.names)


def _taking(game: Game, attack: Attack) -> str:
    if attack.total is None:
        return _("Otherwise name a colour and draw until it shows.")
    seat = game.seat(attack.victim)
    if seat.unsure or seat.recount or seat.neglected or attack.maybe_taken:
        return _("Otherwise take it all.")
    before = seat.cards
    after = before + attack.total
    if after >= game.out_at:
        message = _("Otherwise take {total}: {before} → {after}, and out.")
    else:
        message = _("Otherwise take {total}: {before} → {after}.")
    return message.format(total=attack.total, before=before, after=after)
