"""The stack checker: may this card go on that one? The engine decides; this adds the words."""

from dataclasses import replace

from companion.games.sentences import gettext as _
from companion.games.siko.answers import answers_to_hit, copy_of, objection
from companion.games.siko.cards import Card, Effect
from companion.games.siko.state import NOBODY, Laid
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
        answer = _on_siko(card, mode, declared)
    elif on is Card.COPY:
        reason = _("It depends. A Copy becomes the card beneath it, so check against that one.")
        answer = Answer(None, Basis.PRINTED, reason, (on.rule,), "copy")
    elif on is Card.GHOSTED and card is not on:
        reason = _(
            "It depends. If the Ghosted moved a card on to you, you must still answer or take "
            "that card, so check against it."
        )
        answer = Answer(None, Basis.RULING, reason, (on.rule,), "ghost-moves")
    elif on.is_attack:
        answer = _on_attack(card, on)
    elif on.facts.effect is Effect.HIT:
        return check_block(card, on)
    else:
        return check_ordinary_play(card, on)
    return _with_question(answer, card, on)


def statement_on_answering(card: Card, attack: Card) -> str:
    """The key of the most specific statement on answering `attack` with `card`."""
    if attack is Card.FORCED_DRAW:
        return "forced-single" if card in (attack, Card.COPY) else "forced_draw"
    if card is Card.COPY:
        return "copy-answer"
    if card.facts.effect is Effect.DRAW or card in (Card.GHOSTED, Card.SIKO):
        return "target-stacks" if Card.TARGET_10 in (card, attack) else "stack"
    return "stack-only"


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
    return _with_question(Answer(verdict, Basis.RULING, reason, (Topic.HITS,), statement), card, on)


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
    asked = _("With nothing aimed at me, can I play {card} on {on}?")
    reason, asked = (text.format(card=card.label, on=on.label) for text in (reason, asked))
    return Answer(verdict, basis, reason, (entry,), statement, question=asked)


def _with_question(answer: Answer, card: Card, on: Card) -> Answer:
    question = _("Can I answer {on} with {card}?").format(card=card.label, on=on.label)
    return replace(answer, question=question)


def _on_siko(card: Card, mode: str, declared: Card | None) -> Answer:
    rules = (Topic.MODES, Card.SIKO.rule)
    standard = mode == "standard"
    why = objection(card, Laid(Card.DRAW_2, NOBODY, by_siko=True, standard=True))
    if why is None:
        basis, statement = (Basis.PRINTED, mode) if standard else (Basis.RULING, "extreme-voids")
        return Answer(YES, basis, _("A Siko answers a Siko, and voids it."), rules, statement)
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
    statement = statement_on_answering(card, on)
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
