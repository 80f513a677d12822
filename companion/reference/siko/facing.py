""" "What can I play now?": the choices of whoever faces an attack, or may still answer a hit."""

from collections.abc import Mapping

from companion.games.contract import Context
from companion.games.sentences import gettext as _
from companion.games.siko.actions import Play
from companion.games.siko.answers import answers_to, answers_to_hit
from companion.games.siko.cards import Card
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import Attack, Game
from companion.games.siko.topics import Topic
from companion.reference.guide import Facing, Playable

_RULES = Siko()
_ORDINARY = (Topic.TURN, Topic.SEVERAL)


def waiting(game: Game) -> Attack | None:
    """The attack that waits. Outside Every card it is the stack, which has no victim yet."""
    if game.over:
        return None
    return game.stack.as_attack() if game.stack else game.attack


def answers(attack: Attack, game: Game) -> list[Card]:
    """Only Every card follows the top card. Elsewhere it is taken to be the stack's last."""
    return answers_to(attack.last, attack.last.card if game.stack else game.top)


def choices(game: Game, options: Options, names: Mapping[int, str]) -> Facing | None:
    if attack := waiting(game):
        cards = answers(attack, game)
        rule = (
            "standard" if attack.last.standard else "forced_draw" if not attack.total else "stack"
        )
        if game.stack:
            headline = _("The stack is +{total}").format(total=attack.total)
            playable = [Playable(card, card.label, "") for card in cards]
            return Facing(headline, tuple(playable), _("Otherwise take it all."), rule, _ORDINARY)
        context = Context(names, options, now=0)
        playable = [
            Playable(each, each.label, _outcome(each, game, attack, context)) for each in cards
        ]
        return Facing(
            _faces(attack, names), tuple(playable), _taking(game, attack), rule, _ORDINARY
        )
    if not game.over and (hit := game.hit):
        headline = _("{name} can still answer the {card}.")
        outcomes = {Card.GHOSTED: _("It moves to the next player."), Card.SIKO: _("Voids it.")}
        return Facing(
            headline.format(name=names[hit.victim], card=hit.laid.card.label),
            tuple(Playable(card, card.label, outcomes[card]) for card in answers_to_hit(hit.laid)),
            _("Otherwise it stands, and play goes on."),
            "standard" if hit.laid.standard else "hit-ghost",
        )
    return None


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
        told = _("Otherwise take {total}: {before} → {after}, and out.")
    else:
        told = _("Otherwise take {total}: {before} → {after}.")
    return told.format(total=attack.total, before=before, after=after)
