"""The stack checker: may this card go on that one? The engine decides; this adds the words."""

from companion.games.sentences import gettext as _
from companion.games.siko.answers import answers_to_hit, copy_of, objection, statement_on_answering
from companion.games.siko.cards import Card, Effect
from companion.games.siko.state import NOBODY, Laid
from companion.games.siko.topics import Topic
from companion.reference.answer import Answer
from companion.reference.text import Basis, Verdict

MODES = ("standard", "extreme")
YES, NO = Verdict.YES, Verdict.NO


def check(card: Card, on: Card, mode: str) -> Answer:
    """May `card` answer an `on` aimed at you, or else go on it? No verdict means it depends."""
    if on is Card.SIKO:
        return _on_siko(card, mode)
    if on is Card.COPY:
        reason = _("It depends. A Copy becomes the card beneath it, so check against that one.")
        return Answer(None, Basis.PRINTED, reason, (on.rule,), "copy")
    if on is Card.GHOSTED and card is not on:
        reason = _(
            "It depends. If the Ghosted moved a card on to you, you must still answer or take "
            "that card, so check against it."
        )
        return Answer(None, Basis.RULING, reason, (on.rule,), "ghost-moves")
    if on.is_attack:
        return _on_attack(card, on)
    return check_block(card, on) if on.has_victim else check_ordinary_play(card, on)


def check_move(card: Card, on: Card, mode: str, *, stops: bool) -> Answer:
    """Unless `on` makes somebody draw, it matters whether `card` is to stop it or to follow it."""
    if on.is_attack or not (on.declarable or on is Card.NUMBER):
        return check(card, on, mode)
    if on.declarable and (stops or (card is Card.GHOSTED and on.has_victim)):
        return check_block(card, on)
    return check_ordinary_play(card, on)


def is_answer(checked: Answer, on: Card) -> bool:
    """Whether that was a check on stopping `on`, and not on following it in one's own turn."""
    return on.is_attack or on is Card.SIKO or Topic.HITS in checked.rules


def check_block(card: Card, on: Card) -> Answer:
    """May `card` stop an action card that makes nobody draw?"""
    if on.facts.effect is not Effect.HIT:
        verdict, statement = NO, "hit-no-victim"
        reason = _("{on} has no one victim, so it cannot be ghosted or blocked.")
    elif card in answers_to_hit(Laid(on, NOBODY)):
        verdict, statement = YES, "hit-ghost"
        reason = _("Ghost it, and the {on} lands on the next player instead.")
    else:
        verdict, statement = NO, "hit-only"
        reason = _("{card} does not dodge a {on}. On your own turn it can be played as usual.")
    reason = reason.format(card=card.label, on=on.label)
    return Answer(verdict, Basis.RULING, reason, (Topic.HITS,), statement)


def check_ordinary_play(card: Card, on: Card) -> Answer:
    """May `card` go on `on`, when there is nothing to answer?"""
    verdict: Verdict | None = YES
    basis, entry, statement = Basis.PRINTED, Topic.TURN.value, "match"
    if card is Card.SIKO:
        basis, entry, statement = Basis.RULING, card.rule, "siko-any-time"
        reason = _("On your turn a Siko goes on anything.")
    elif card is Card.COPY and copy_of(on):
        entry, statement = card.rule, "copy"
        reason = _("The Copy becomes another {on} and acts as one.")
    elif card is on is Card.NUMBER:
        verdict, reason = None, _("It depends. They need the same number or the same colour.")
    elif card is on:
        entry, statement = Topic.SEVERAL, "like-cards"
        reason = _("Matching actions go on each other, whatever their colours.")
    else:
        verdict = None
        reason = _("It depends. On your turn, {card} goes on {on} if the colour fits.")
    if card is Card.GHOSTED and on.declarable and not on.has_victim:
        reason += " " + _("{on} has no one victim, so it cannot be ghosted or blocked.")
    return Answer(verdict, basis, reason.format(card=card.label, on=on.label), (entry,), statement)


def _on_siko(card: Card, mode: str) -> Answer:
    rules = (Topic.MODES, Card.SIKO.rule)
    standard = mode == "standard"
    why = objection(card, Laid(Card.DRAW_2, NOBODY, by_siko=True, standard=True))
    if why is None:
        basis, statement = (Basis.PRINTED, mode) if standard else (Basis.RULING, "extreme-voids")
        return Answer(YES, basis, _("A Siko answers a Siko, and voids it."), rules, statement)
    if standard:
        return Answer(NO, Basis.RULING if card is Card.COPY else Basis.PRINTED, why, rules, mode)
    if card is Card.GHOSTED:
        reason = _("An Extreme Siko becomes the declared attack or hit, so it can be ghosted.")
        return Answer(YES, Basis.PRINTED, reason, rules, mode)
    reason = _("It depends. An Extreme Siko becomes the declared card, so check against that one.")
    return Answer(None, Basis.PRINTED, reason, rules, mode)


def _on_attack(card: Card, on: Card) -> Answer:
    statement = statement_on_answering(card, Laid(on, NOBODY))
    if card is Card.COPY:
        if copy_of(on) is None:
            reason = _("Copy can never become a {on}.").format(on=on.label)
            return Answer(NO, Basis.PRINTED, reason, (card.rule,), statement)
        reason = _("The Copy becomes another {on} and acts as one.").format(on=on.label)
        return Answer(YES, Basis.RULING, reason, (card.rule,), statement)
    basis = Basis.RULING if Card.TARGET_10 in (card, on) else Basis.PRINTED
    if why := objection(card, Laid(on, NOBODY)):
        return Answer(
            NO, basis, why, (on.rule if on is Card.FORCED_DRAW else Topic.STACKING,), statement
        )
    if card is Card.SIKO:
        reason = _("A Siko voids the {on}. Declare an action and a target.")
    elif card is Card.GHOSTED:
        reason = _("You vanish, and the {on} moves on to the next player.")
    elif card.facts.flips:
        reason = _("{card} is equal or higher, so it stacks, and play turns round: back it goes.")
    else:
        reason = _("{card} is equal to or higher than {on}, so it stacks.")
    reason = reason.format(card=card.label, on=on.label)
    return Answer(YES, basis, reason, (Topic.STACKING, card.rule), statement)
