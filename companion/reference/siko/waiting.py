"""What waits to be answered: an attack, a stack or a hit, with the engine's word on every card."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.games.contract import Context
from companion.games.sentences import gettext as _
from companion.games.siko import tracking
from companion.games.siko.actions import Play
from companion.games.siko.answers import (
    answers_to,
    answers_to_hit,
    copy_of,
    objection,
    statement_on_answering,
)
from companion.games.siko.cards import Card, Effect
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import Attack, Game, Hit, Laid

_RULES = Siko()
_ON_ANSWERING = (
    *("minute-stack", "stack", "stack-last", "stack-colour", "stack-only", "target-stacks"),
    *(
        "hit-ghost",
        "hit-only",
        "ghosted",
        "ghost-moves",
        "freeze-answer",
        "swap-must",
        "forced_draw",
    ),
)


@dataclass(frozen=True)
class Judged:
    card: Card
    answers: bool
    reason: str
    """What comes of it, or why not. It does not name the card."""
    statement: str


@dataclass(frozen=True)
class Waiting:
    headline: str
    name: str
    """What waits, in a word or two."""
    cards: tuple[Judged, ...]
    otherwise: str
    statement: str
    named_by: tuple[Card, ...]
    """The cards by which a question may speak of it."""
    victims: tuple[str, ...]
    """The names of those who may be facing it."""
    stack: tuple[int, ...] = ()
    out_with: str = ""
    suspends: tuple[str, ...] = ()
    """The keys of the statements that do not hold while it waits."""
    is_hit: bool = False
    """Play goes on after a hit, so a card that does not answer it may still be played."""

    @property
    def answers(self) -> list[Judged]:
        return [each for each in self.cards if each.answers]

    @property
    def others(self) -> list[Judged]:
        """Those with the same reason are together."""
        refused = [each for each in self.cards if not each.answers]
        return sorted(refused, key=lambda each: (each.statement == "stack-only", each.reason))

    def judged(self, card: Card) -> Judged:
        return next(each for each in self.cards if each.card is card)


def suspended(game: Game) -> tuple[str, ...]:
    """While a Standard Siko waits, no other rule on answering holds."""
    attack = game.stack.attack if game.stack else game.attack
    laid = attack.last if attack else game.hit.laid if game.hit else None
    return _ON_ANSWERING if laid and laid.standard else ()


def waiting_in(game: Game, options: Options, names: Mapping[int, str]) -> Waiting | None:
    """For a game that is not over."""
    waiting = _whatever_waits(game, options, names)
    if waiting and (suspends := suspended(game)):
        only = _("Only another Siko can answer a Standard Siko.")
        return replace(waiting, headline=f"{waiting.headline} {only}", suspends=suspends)
    return waiting


def _whatever_waits(game: Game, options: Options, names: Mapping[int, str]) -> Waiting | None:
    attack = game.stack.as_attack() if game.stack else game.attack
    if attack is None:
        return _hit(game.hit, game.top, names) if game.hit else None
    # Only Every card follows the top card, and knows the victim.
    top = attack.last.card if game.stack else game.top
    waiting = replace(
        any_stack(attack.last, top, attack.total),
        victims=tuple(names[seat.player] for seat in game.still_in),
        stack=tuple(card.add for card in attack.cards),
        out_with=out_with(game.out_at - attack.total) if attack.total else "",
    )
    if game.stack or game.turn_unknown:
        return waiting
    return _aimed(waiting, attack, game, Context(names, options, now=0))


def out_with(cards: int) -> str:
    return _("Out with {cards} or more").format(cards=cards) if cards > 1 else _("Puts anyone out")


def any_stack(last: Laid, top: Card, total: int | str | None) -> Waiting:
    """What holds whoever faces it. With no `total` it is a Forced Draw."""
    answering = answers_to(last, top)

    def judged(card: Card) -> Judged:
        reason = _effect(card, top) if card in answering else _objection(card, last)
        return Judged(card, card in answering, reason, statement_on_answering(card, last))

    usual = "stack" if total else "forced_draw"
    return Waiting(
        headline=_("The stack is +{total}.").format(total=total),
        name=f"+{total}" if total else str(Card.FORCED_DRAW.label),
        cards=tuple(map(judged, Card)),
        otherwise=(
            _("Otherwise take it all.")
            if total
            else _("Otherwise name a colour and draw until it shows.")
        ),
        statement="standard" if last.standard else usual,
        named_by=_names_of(last),
        victims=(),
    )


def _names_of(laid: Laid) -> tuple[Card, ...]:
    return (laid.card, Card.SIKO) if laid.by_siko else (laid.card,)


def _effect(card: Card, top: Card) -> str:
    if card is Card.COPY:
        return _("As {card}: {effect}").format(card=top.label, effect=_effect(top, top))
    if card is Card.SIKO:
        return _("Voids it. You declare.")
    if card is Card.GHOSTED:
        return _("It moves to the next player.")
    return _("Adds {value}.").format(value=card.facts.value)


def _objection(card: Card, last: Laid) -> str:
    if last.standard or last.card is Card.FORCED_DRAW:
        return str(objection(card, last))
    if card.facts.effect is Effect.DRAW:
        return _("A draw card has to be +{minimum} or more.").format(minimum=last.card.facts.value)
    return _("No other card stops a stack, whatever its colour.")


def _aimed(waiting: Waiting, attack: Attack, game: Game, context: Context[Options]) -> Waiting:
    """`waiting`, with all that is known of its victim."""
    seat, headline = game.seat(attack.victim), _faces(attack, context.names)
    waiting = replace(waiting, headline=headline, victims=(context.names[seat.player],))
    if attack.maybe_taken:
        doubt = _("Some of it may have been taken already.")
        return replace(waiting, out_with="", otherwise=f"{waiting.otherwise} {doubt}")
    if tracking.is_guess(game, seat, context.options):
        return waiting
    cards = tuple(
        replace(each, reason=_outcome(each, attack, game, context)) if each.answers else each
        for each in waiting.cards
    )
    if not attack.total:
        return replace(waiting, cards=cards)
    after = seat.cards + attack.total
    if after >= game.out_at:
        message = _("Otherwise take {total}: {before} → {after}, and out.")
    else:
        message = _("Otherwise take {total}: {before} → {after}.")
    otherwise = message.format(total=attack.total, before=seat.cards, after=after)
    return replace(waiting, cards=cards, otherwise=otherwise)


def _faces(attack: Attack, names: Mapping[int, str]) -> str:
    if attack.total is None:
        return _("{name} faces a Forced Draw.").format(name=names[attack.victim])
    return _("{name} faces +{total}.").format(name=names[attack.victim], total=attack.total)


def _outcome(judged: Judged, attack: Attack, game: Game, context: Context[Options]) -> str:
    """Found by trying the card on a copy of the game."""
    card = judged.card
    if game.seat(attack.victim).cards == 1:
        return _("Wins the game.")
    if card is Card.SIKO:
        return judged.reason
    play = Play(card=card, target=game.next_after(attack.victim).player)
    after = _RULES.apply(game, play, context)[0]
    assert after.attack is not None, "any other answer passes it on"
    if after.top.facts.targeted:
        effect = _("Your target faces +{total}.").format(total=after.attack.total)
    else:
        effect = _faces(after.attack, context.names)
    as_top = _("As {card}: {effect}").format(card=game.top.label, effect=effect)
    return as_top if card is Card.COPY else effect


def _hit(hit: Hit, top: Card, names: Mapping[int, str]) -> Waiting:
    answering, label = answers_to_hit(hit.laid), hit.laid.card.label

    def judged(card: Card) -> Judged:
        answers = (copy_of(top) if card is Card.COPY else card) in answering
        if hit.laid.standard:
            why_not = objection(card, hit.laid)
            return Judged(card, answers, str(why_not or _effect(card, top)), "standard")
        if answers:
            return Judged(
                card, True, _effect(card, top), "hit-only" if card is Card.SIKO else "hit-ghost"
            )
        return Judged(
            card, False, _("No other card stops the {card}.").format(card=label), "hit-only"
        )

    name = names[hit.victim]
    return Waiting(
        headline=_("{name} can still answer the {card}.").format(name=name, card=label),
        name=str(label),
        cards=tuple(map(judged, Card)),
        otherwise=_("Otherwise it stands, and play goes on."),
        statement="standard" if hit.laid.standard else "hit-ghost",
        named_by=_names_of(hit.laid),
        victims=(name,),
        is_hit=True,
    )
