"""The stack checker: may this card go on that one? The engine decides; this adds the words."""

from dataclasses import replace

from companion.games.sentences import gettext as _
from companion.games.siko.answers import answers_to_hit, copy_of, objection
from companion.games.siko.cards import Card, Effect
from companion.games.siko.state import Laid
from companion.games.siko.topics import Topic
from companion.reference.answer import Answer
from companion.reference.text import Basis, Verdict

MODES = ("standard", "extreme")
YES, NO = Verdict.YES, Verdict.NO


def check(card: Card, on: Card, mode: str, declared: Card | None = None) -> Answer:
    """May `card` answer an `on` aimed at you, or else go on it? No verdict means it depends.

    `declared` is what a Siko in `on` was declared as, where that is known.
    """
    if on is Card.SIKO:
        return _asked(_on_siko(card, mode, declared), card, on)
    if on is Card.COPY:
        reason = _("It depends. A Copy becomes the card beneath it, so check against that one.")
        return _asked(Answer(None, Basis.PRINTED, reason, (on.rule,), "copy"), card, on)
    if on is Card.GHOSTED and card is not on:
        reason = _(
            "It depends. If the Ghosted moved a card on to you, you must still answer or take "
            "that card, so check against it."
        )
        return _asked(Answer(None, Basis.RULING, reason, (on.rule,), "ghost-moves"), card, on)
    if on.is_attack:
        return _asked(_on_attack(card, on), card, on)
    return blocking(card, on) if on.facts.effect is Effect.HIT else laying(card, on)


def deciding(card: Card, attack: Card) -> str:
    """The key of the most specific statement on answering `attack` with `card`."""
    if attack is Card.FORCED_DRAW:
        return "forced-single" if card in (attack, Card.COPY) else "forced_draw"
    if card is Card.COPY:
        return "copy-answer"
    if card.facts.effect is Effect.DRAW or card in (Card.GHOSTED, Card.SIKO):
        return "target-stacks" if Card.TARGET_10 in (card, attack) else "stack"
    return "stack-only"


def blocking(card: Card, on: Card) -> Answer:
    """May `card` stop an action card that makes nobody draw?"""
    if on.facts.effect is not Effect.HIT:
        verdict, rule = NO, "hit-no-victim"
        reason = _("{on} has no one victim, so it cannot be ghosted or blocked.")
    elif card in answers_to_hit(Laid(on, 0)):
        verdict, rule = YES, "hit-ghost"
        reason = _("Ghost it, and the {on} lands on the next player instead.")
    else:
        verdict, rule = NO, "hit-only"
        reason = _("{card} does not dodge a {on}. On your own turn it can be played as usual.")
    reason = reason.format(card=card.label, on=on.label)
    return _asked(Answer(verdict, Basis.RULING, reason, (Topic.HITS,), rule), card, on)


def laying(card: Card, on: Card) -> Answer:
    """May `card` go on `on`, when there is nothing to answer?"""
    verdict: Verdict | None = YES
    basis, entry, rule = Basis.PRINTED, Topic.TURN.value, "match"
    if card is Card.SIKO:
        basis, entry, rule = Basis.RULING, card.rule, "siko-any-time"
        reason = _("On your turn a Siko goes on anything.")
    elif card is Card.COPY and copy_of(on):
        entry, rule = card.rule, "copy"
        reason = _("The Copy becomes another {on} and acts as one.")
    elif card is on is Card.NUMBER:
        verdict, reason = None, _("It depends. They need the same number or the same colour.")
    elif card is on:
        entry, rule = Topic.SEVERAL, "like-cards"
        reason = _("Matching actions go on each other, whatever their colours.")
    else:
        verdict = None
        reason = _("It depends. On your turn, {card} goes on {on} if the colour fits.")
    if card is Card.GHOSTED and on.declarable and not on.has_victim:
        reason += " " + _("{on} has no one victim, so it cannot be ghosted or blocked.")
    asked = _("With nothing aimed at me, can I play {card} on {on}?")
    reason, asked = (text.format(card=card.label, on=on.label) for text in (reason, asked))
    return Answer(verdict, basis, reason, (entry,), rule, question=asked)


def _asked(answer: Answer, card: Card, on: Card) -> Answer:
    question = _("Can I answer {on} with {card}?").format(card=card.label, on=on.label)
    return replace(answer, question=question)


def _on_siko(card: Card, mode: str, declared: Card | None) -> Answer:
    rules = (Topic.MODES, Card.SIKO.rule)
    standard = mode == "standard"
    why = objection(card, Laid(Card.DRAW_2, 0, by_siko=True, standard=True))
    if why is None:
        basis, rule = (Basis.PRINTED, mode) if standard else (Basis.RULING, "extreme-voids")
        return Answer(YES, basis, _("A Siko answers a Siko, and voids it."), rules, rule)
    if standard:
        return Answer(NO, Basis.RULING if card is Card.COPY else Basis.PRINTED, why, rules, mode)
    if declared:
        inner = check(card, declared, mode)
        reason = _("In Extreme mode that Siko is a {declared}.").format(declared=declared.label)
        reason = f"{reason} {inner.reason}"
        return Answer(inner.verdict, inner.basis, reason, rules + inner.rules, mode)
    if card is Card.GHOSTED:
        reason = _("An Extreme Siko becomes the declared attack or hit, so it can be ghosted.")
        return Answer(YES, Basis.PRINTED, reason, rules, mode)
    reason = _("It depends. An Extreme Siko becomes the declared card, so check against that one.")
    return Answer(None, Basis.PRINTED, reason, rules, mode)


def _on_attack(card: Card, on: Card) -> Answer:
    rule = deciding(card, on)
    if card is Card.COPY:
        if copy_of(on) is None:
            reason = _("Copy can never become a {on}.").format(on=on.label)
            return Answer(NO, Basis.PRINTED, reason, (card.rule,), rule)
        reason = _("The Copy becomes another {on} and acts as one.").format(on=on.label)
        return Answer(YES, Basis.RULING, reason, (card.rule,), rule)
    basis = Basis.RULING if Card.TARGET_10 in (card, on) else Basis.PRINTED
    if why := objection(card, Laid(on, 0)):
        return Answer(
            NO, basis, why, (on.rule if on is Card.FORCED_DRAW else Topic.STACKING,), rule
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
    return Answer(YES, basis, reason, (Topic.STACKING, card.rule), rule)
