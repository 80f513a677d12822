"""Sums: "+4 then +6, how many?" is played out on the engine, and "am I out?" is added up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from companion.games.contract import Context, RefusalError
from companion.games.sentences import Sentence, ngettext_noop
from companion.games.sentences import gettext_noop as _
from companion.games.siko.actions import Play
from companion.games.siko.cards import Card, Effect
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import OUT_AT, Game, Seat
from companion.reference.answer import Answer, engine_answer
from companion.reference.ask.question import Frame, Question
from companion.reference.siko.card_on_card import read_bare_values
from companion.reference.siko.lexicon import LEXICON
from companion.reference.text import Verdict

_RULES = Siko()
LONGEST_STACK = 20
MOST_PLAIN_WORDS = 12
"""A longer question may turn on something besides its sum."""
_CARDS_IN_ALL = ngettext_noop("{count} card in all.", "{count} cards in all.")
_PLAYED = re.compile(
    rf"(?:\b([2-9]) (?:player (?:\S+ ){{0,3}}?play )?)?"
    rf"\b({LEXICON.classes['DRAW']}|copy|ghosted|siko)\b"
)
_WANTS_TOTAL = re.compile(
    r"\b(?:howmany|total|damage|add up to|equals?|come to|make)\b|what .*take"
)
_CLAIMED = re.compile(r"\b(?:take|get|is it|is that|make|make it|total|stack is) (\d+)\b")
_HAND = re.compile(r"(?:^|\b(?:have|on|at|to|with|reach|hit|is) )(?:only )?(\d\d)\b")
_KNOCKED_OUT = re.compile(r"\b(?:out|still in|stay in|safe|survive|alive|lose|done|gone)\b")
_TWIST = re.compile(r"\b(?:rejoin|mercy|win|lastcard|lasttwo|again)\b|\bcome back\b")
_SEVERAL = re.compile(r"\b([2-9]) (skip|freeze_em|show_love|rotate_1|rotate_3)\b")


def answer_sum(question: Question, options: Options) -> Answer | None:
    found = _answer(question, options)
    long = len(question.whole.split()) > MOST_PLAIN_WORDS
    return found and replace(found, half_read=long or bool(_TWIST.search(question.whole)))


def _answer(question: Question, options: Options) -> Answer | None:
    words = read_bare_values(question.whole)
    cards = _cards_played(words)
    if question.frame is not Frame.OPEN and _KNOCKED_OUT.search(question.asked):
        return _knock_out(question, cards, options.out_at)
    if (several := _SEVERAL.search(words)) and "howmany" in question.asked and options.multi_card:
        return _several(int(several[1]), Card(several[2]))
    claimed = _CLAIMED.search(question.asked) if question.frame is not Frame.OPEN else None
    if question.frame is Frame.CAN or not (claimed or _WANTS_TOTAL.search(question.asked)):
        return None
    if len(cards) < 2 or not any(card.facts.effect is Effect.DRAW for card in cards):
        return None
    labels = [card.label for card in cards]
    asked = Sentence(_("What does this stack come to: {cards}?"), cards=labels)
    try:
        total = stack_total(cards)
    except RefusalError as refusal:
        return engine_answer(asked, None, refusal.message, "stack")
    verdict = None
    if claimed:
        verdict = Verdict.of(int(claimed[1]) == total)
        message = _("Does this stack come to {total}: {cards}?")
        asked = Sentence(message, total=int(claimed[1]), cards=labels)
    explanation = Sentence(_CARDS_IN_ALL, count=total)
    statement = "stack-adds"
    if Card.SIKO in cards:
        statement = "siko-voids"
    elif "together" in words.split():
        if not options.multi_card:
            return None
        statement = "several-effects"
    return engine_answer(asked, verdict, explanation, statement)


def stack_total(cards: Sequence[Card]) -> int:
    """What the engine makes the victim draw after these, or its refusal of one of them.

    A Siko is declared as the card that follows it in the list.
    """
    players = (1, 2, 3)
    game = Game([Seat(player, cards=OUT_AT - 1) for player in players], turn=1, dealt=len(players))
    context = Context(dict.fromkeys(players, ""), Options(siko_mode="extreme"), now=0)
    remaining = iter(cards)
    for card in remaining:
        declared = next(remaining, None) if card is Card.SIKO else None
        target = game.next_after(game.turn).player
        play = Play.model_validate({"card": card, "target": target, "as": declared})
        game, _happened = _RULES.apply(game, play, context)
    return (game.attack and game.attack.total) or 0


def _cards_played(words: str) -> list[Card]:
    """In the order played: "a +6 on a +4" names the later card first."""
    words = words.replace("trio play", "3 player play").replace("duo play", "2 player play")
    words = re.sub(r"\b(\w+_\d+)(?: \S+){0,2}? on (?:my |he )?(\w+_\d+)\b", r"\2 \1", words)
    played = [
        Card(key) for times, key in _PLAYED.findall(words) for _each in range(int(times or 1))
    ]
    return played[:LONGEST_STACK]


def _knock_out(question: Question, cards: list[Card], out_at: int) -> Answer | None:
    hand = _HAND.search(question.whole)
    if hand is None or question.frame is not Frame.DOES or "forced_draw" in question.whole:
        return None
    if re.search(r"\b(?:already|can stack|saver|siko|win|over|till|until|end)\b", question.whole):
        return None
    if cards and "yet" in question.asked.split():
        return None
    more = re.findall(
        r"\b(?:take|took|stack (?:\S+ )?(?:is|of)) (\d+)", question.whole[hand.end() :]
    )
    if not more and re.search(r"\b(?:i take|stuck)\b", question.whole):
        more = ["1"]
    holds = int(hand[1]) + (sum(card.facts.value for card in cards) or sum(map(int, more)))
    if re.search(r"\b(?:out|lose|done|gone)\b", question.asked):
        message = ngettext_noop("Am I out with {count} card?", "Am I out with {count} cards?")
        verdict = Verdict.of(holds >= out_at)
    else:
        message = ngettext_noop(
            "Am I still in with {count} card?", "Am I still in with {count} cards?"
        )
        verdict = Verdict.of(holds < out_at)
    explanation = Sentence(_CARDS_IN_ALL, count=holds)
    return engine_answer(Sentence(message, count=holds), verdict, explanation, "out")


def _several(times: int, card: Card) -> Answer:
    asked = Sentence(_("What does {times} × {card} come to?"), times=times, card=card.label)
    each = card.facts.value or 1
    statements = {Card.SKIP: "skip-several", Card.FREEZE_EM: "freeze-adds"}
    statement = statements.get(card, "several-effects")
    return engine_answer(asked, None, f"{times} × {each} = {times * each}.", statement)
