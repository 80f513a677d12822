"""Every card against everything that can wait, each played out on the engine."""

import pytest

from companion.games.contract import RefusalError
from companion.games.siko.cards import Card
from companion.games.siko.state import DRAW_VALUES
from companion.reference.asking import ask
from companion.reference.siko.waiting import waiting_in
from tests.reference.tables import NAMES, RULES, play, siko, table_after, then

AIMED = [card for card in Card if card.has_victim]
OPENINGS = [*(play(card, target=2) for card in AIMED), *map(siko, AIMED)]


def waiting_at(table):
    return waiting_in(table.state, RULES.options(table.options), NAMES)


def engine_takes_it_as_an_answer(table, card):
    game = table.state
    victim = (game.attack or game.hit).victim
    move = siko("reverse", 1) if card is Card.SIKO else play(card, target=1)
    try:
        after = then(table, move | {"player": victim}).state
    except RefusalError:
        return False
    if game.attack:
        return True
    # Any card may follow a hit. It is an answer if the hit moves on, or is voided.
    if card is Card.SIKO:
        return game.hit.laid.by_siko
    return after.hit is not None and after.hit.laid == game.hit.laid


def all_that_can_wait(mode, opening):
    """The opening, and then moved on by a Ghosted or a Copy where the rules allow."""
    table = table_after(opening, siko_mode=mode)
    yield table
    for card in ("ghosted", "copy"):
        if engine_takes_it_as_an_answer(table, Card(card)):
            victim = (table.state.attack or table.state.hit).victim
            yield then(table, play(card, player=victim, target=3))


@pytest.mark.parametrize("mode", ["standard", "extreme"])
@pytest.mark.parametrize("opening", OPENINGS, ids=lambda each: f"{each['card']}-{each.get('as')}")
def test_each_card_is_lit_or_dimmed_as_the_engine_would_take_it(mode, opening):
    for table in all_that_can_wait(mode, opening):
        waiting = waiting_at(table)
        for card in Card:
            allowed = engine_takes_it_as_an_answer(table, card)
            assert waiting.judged(card).answers == allowed, card
            assert waiting.judged(card).reason
        assert ask("can i finish on an action card", table=table).text.startswith(waiting.headline)


@pytest.mark.parametrize("tracking", ["counts", "stacks"])
@pytest.mark.parametrize("value", DRAW_VALUES)
def test_a_stack_is_answered_as_the_same_cards_are_in_every_card(tracking, value):
    stack = table_after(*({"type": "stack", "add": add} for add in (2, value)), tracking=tracking)
    attack = table_after(play("draw_2"), play(f"draw_{value}"))
    lit = [card for card in Card if engine_takes_it_as_an_answer(attack, card)]
    assert [each.card for each in waiting_at(stack).answers] == lit
    assert waiting_at(stack).out_with == f"Out with {23 - value} or more"


@pytest.mark.parametrize("opening", [play("draw_4"), play("forced_draw"), siko("draw_4")])
def test_a_plain_question_on_one_card_gets_the_engines_verdict(opening):
    table = table_after(opening)
    for card in set(Card) - {Card.NUMBER}:
        verdict = "yes" if engine_takes_it_as_an_answer(table, card) else "no"
        answer = ask(f"can Ben play his {card.label}", table=table)
        assert (answer.verdict, answer.matches[0].verdict) == (verdict, verdict), card


@pytest.mark.parametrize(
    "question",
    [
        "can i pick up one instead",
        "can i draw 4",
        "can i go out on a skip",
        "can i finish on an action card",
        "am i out if i take the +4",
        "can cy play a +6",
        "can i put a +4 on a +2",
        "is it gonna rain",
    ],
)
def test_any_other_question_gets_what_waits_first_and_no_verdict(question):
    answer = ask(question, table=table_after(play("draw_4")))
    assert answer.verdict is None
    assert answer.text.startswith("Ben faces +4. Out with 21 or more. It can be answered with: +4,")


def test_the_hand_that_is_named_is_added_to_what_waits():
    answer = ask("I have 20 cards, am I out if I take it", table=table_after(play("draw_10")))
    assert "Out with 15 or more. 20 + 10 = 30." in answer.text


def test_a_copy_of_a_ghosted_is_a_ghosted():
    answer = ask("can i copy it", table=table_after(play("draw_4"), play("ghosted")))
    assert answer.text.startswith("Yes. Cy faces +4. Copy: As Ghosted: Dee faces +4.")


def test_after_a_hit_only_a_card_that_is_meant_to_stop_it_gets_a_verdict():
    table = table_after(play("skip"))
    questions = ("can i ghost it", "can i block it with a skip", "can i play a skip")
    assert [ask(each, table=table).verdict for each in questions] == ["yes", "no", None]


def test_a_count_in_doubt_feeds_no_sum_and_no_win():
    one_left = {"type": "set_count", "player": 2, "cards": 1}
    passed_over = [play("number", player=player, tolerant=True) for player in (1, 3, 4)]
    sure, unsure = (
        table_after(one_left, *between, play("draw_2")) for between in ([], passed_over)
    )
    assert waiting_at(sure).judged(Card.DRAW_2).reason == "Wins the game."
    assert waiting_at(unsure).judged(Card.DRAW_2).reason == "Adds 2."
    assert waiting_at(unsure).otherwise == "Otherwise take it all."


def test_an_attack_that_has_been_taken_is_not_answered():
    answer = ask("can i play a +2 on the +4", table=table_after(play("draw_4"), {"type": "take"}))
    assert (answer.verdict, answer.statement) == (None, "take-settled")


@pytest.mark.parametrize("declared", ["draw_4", "skip"])
def test_while_a_standard_siko_waits_no_rule_says_that_another_card_answers(declared):
    table = table_after(siko(declared))
    for question in ("What can I stack on a draw card?", "can the victim of a skip ghost it"):
        answer = ask(question, table=table)
        assert "Only another Siko" in answer.text
        assert answer.sentences[0].statement.key == "standard"
