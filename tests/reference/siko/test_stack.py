"""The checker against the engine itself: each pair is played out on a real game."""

from functools import cache

import pytest

from companion.games.contract import Context, RefusalError
from companion.games.siko.actions import Play
from companion.games.siko.cards import Card, Effect
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.reference.catalogue import ENTRIES, GUIDES
from companion.reference.siko.stack import MODES, check

RULES = Siko()
ANA, BEN, CY = 1, 2, 3
ATTACKS = [card for card in Card if card.facts.effect in (Effect.DRAW, Effect.FORCED_DRAW)]
HITS = [card for card in Card if card.facts.effect is Effect.HIT]


def played(game, card, mode, declared=None, **fields):
    context = Context({ANA: "Ana", BEN: "Ben", CY: "Cy"}, Options(siko_mode=mode), now=0)
    game = game or RULES.deal([ANA, BEN, CY], ANA, context)[0]
    declared = declared or (Card.DRAW_2 if card is Card.SIKO else None)
    action = Play.model_validate({"card": card, "as": declared, **fields})
    return RULES.apply(game, action, context)[0]


@cache
def opened_with(on, mode, declared):
    return played(None, on, mode, declared, target=BEN)


def engine_allows(card, on, mode, declared=None):
    game = opened_with(on, mode, declared)
    victim = game.attack.victim if game.attack else BEN
    try:
        after = played(game, card, mode, player=victim, target=ANA)
    except RefusalError:
        return False
    # Any card may follow a hit. It is an answer only if the same hit then lands on somebody else.
    return game.hit is None or (after.hit is not None and after.hit.laid == game.hit.laid)


@pytest.mark.parametrize("mode", MODES)
def test_no_pair_gets_a_verdict_that_the_engine_would_contradict(mode):
    for card in Card:
        for on in Card:
            answer = check(card, on, mode)
            # The modes differ only where a Siko is played.
            if answer.verdict and (mode == MODES[0] or Card.SIKO in (card, on)):
                assert (answer.verdict == "yes") == engine_allows(card, on, mode), (card, on)
            assert answer.reason
            assert set(answer.rules) <= set(ENTRIES)
            assert answer.statement in GUIDES["siko"].statements


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("on", ATTACKS)
def test_an_attack_never_gets_an_it_depends(on, mode):
    assert all(check(card, on, mode).verdict for card in Card)


@pytest.mark.parametrize("hit", HITS)
def test_only_ghosted_answers_a_hit(hit):
    verdicts = {card: check(card, hit, "standard").verdict for card in Card}
    assert verdicts == {**dict.fromkeys(Card, "no"), Card.GHOSTED: "yes"}


@pytest.mark.parametrize(
    ("card", "on", "mode"),
    [
        ("number", "number", "standard"),
        ("skip", "reverse", "standard"),
        ("draw_6", "siko", "extreme"),
        ("ghosted", "copy", "standard"),
        ("number", "ghosted", "standard"),
    ],
)
def test_what_only_the_cards_can_tell_gets_no_verdict(card, on, mode):
    answer = check(Card(card), Card(on), mode)
    assert answer.verdict is None
    assert answer.text.startswith("It depends.")
    assert ("colour" in answer.text) == (on in ("number", "reverse"))
