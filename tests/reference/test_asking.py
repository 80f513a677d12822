import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.siko.cards import Card
from companion.games.siko.state import Attack, Game, Laid, Seat
from companion.reference.asking import LONGEST_QUESTION, ask
from companion.reference.catalogue import ENTRIES, GUIDES
from companion.reference.guide import TableInfo

WORDS = "can i on a +2 +4 d10 rev siko ghost copy skip how many 2 3 25 red then not my as , ?"


def ben_faces(card, total, cards=19, **laid):
    attack = Attack(Laid(card, 1, **laid), victim=2, total=total)
    seats = [Seat(1), Seat(2, cards), Seat(3)]
    game = Game(seats, turn=2, dealt=3, top=card, attack=attack)
    return TableInfo(names={1: "Ana", 2: "Ben", 3: "Cy"}, kind="siko", state=game)


@pytest.mark.parametrize(
    ("question", "worked_out"),
    [
        ("+4 then +6, how many?", "4 + 6 = 10."),
        ("he put a +6 on my +4, how many do i draw in total", "4 + 6 = 10."),
        ("three +2s and a copy, how many in total", "2 + 2 + 2 + 2 = 8."),
        ("i have 19 and take a +6 am i out", "19 + 6 = 25."),
    ],
)
def test_a_sum_is_written_out_beside_its_rule(question, worked_out):
    answer = ask(question)
    assert answer.verdict is None
    assert any(match.worked_out.startswith(worked_out) for match in answer.matches)


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("can i play two 7s at once", {"multi_card": False}),
        ("are doubles allowed", {"multi_card": False}),
        ("2 players does reverse mean i go again", {"two_player_reverse_skips": True}),
        ("i picked up for the +4 do i still get my turn", {"victim_keeps_turn": True}),
        ("does the next player draw for forced draw", {"forced_draw_hits": "self"}),
        ("can i come back in after im knocked out", {"mercy_seconds": 0}),
        ("am i out with 20 cards", {"out_at": 18}),
        ("do we deal 5 cards each", {"hand_size": 5}),
        ("do i keep drawing until i get one i can play", {"draw_until_playable": True}),
        ("can i jump in with the exact same card", {"jump_in": True}),
    ],
)
def test_a_house_rule_is_the_first_answer_and_no_verdict_is_guessed(question, options):
    usually, here = ask(question), ask(question, table=TableInfo(options))
    assert (usually.verdict, here.verdict) == (None, None)
    assert usually.basis != here.basis == "house"


@pytest.mark.parametrize(
    "question", ["do the values add up, +4 after +2", "am i out at 25 with a +2"]
)
def test_there_is_no_sum_of_what_may_be_no_stack_or_no_hand(question):
    assert not any(match.worked_out for match in ask(question).matches)


def test_the_engine_follows_the_tables_mode():
    assert ask("can i ghost a siko", table=TableInfo({"siko_mode": "extreme"})).verdict == "yes"


def test_a_life_saver_that_has_been_used_is_said_to_be():
    table = ben_faces(Card.DRAW_4, total=6)
    table.state.life_saved, table.state.attack = 1, None
    assert ask("can i use my life saver", table=table).text.startswith("The Life Saver has been")


def test_the_game_is_the_one_named_else_the_one_asked_for_else_the_tables():
    question = "how many cards do we deal"
    assert ask(question).rules[0] == "siko-setup"
    assert ask(question, table=TableInfo(kind="siku")).rules[0] == "siku-deal"
    assert ask(question, "siko", TableInfo(kind="siku")).rules[0] == "siko-setup"
    assert ask(f"siku {question}", "siko").rules[0] == "siku-deal"


def test_how_to_use_the_app_is_answered_at_a_table_of_any_game():
    assert ask("how do i undo a tap i made", table=TableInfo(kind="siku")).statement == "app-undo"


@pytest.mark.parametrize(
    ("question", "statement"),
    [("can we use normal playing cards", "deck"), ("we both had it do both count", "race")],
)
def test_a_question_on_sikus_rules_is_not_taken_for_one_on_the_app(question, statement):
    assert ask(question, table=TableInfo(kind="siku")).statement == statement


def test_a_match_has_the_verdict_on_its_own_question_and_the_answer_has_none():
    answer = ask("is it illegal to end on a skip")
    match = answer.matches[0]
    assert (answer.verdict, answer.text) == (None, match.statement.text)
    assert (match.question, match.verdict) == ("Can I finish on an action card?", "yes")


@pytest.mark.parametrize(
    ("question", "restated", "statement"),
    [
        ("d2 on d4?", "Can I answer +4 with +2?", "stack"),
        ("can i play a skip on a +4", "Can I answer +4 with Skip?", "stack-only"),
        ("can i copy a forced draw", "Can I answer Forced Draw with Copy?", "forced-single"),
        ("can i ghost a reverse", "Can I answer Reverse with Ghosted?", "hit-no-victim"),
    ],
)
def test_the_engine_restates_the_question_and_names_the_rule(question, restated, statement):
    match = ask(question).matches[0]
    assert (match.question, match.statement.key) == (restated, statement)


@pytest.mark.parametrize("guide", GUIDES.values(), ids=GUIDES)
def test_each_question_of_the_reference_finds_itself(guide):
    for key, statement in guide.statements.items():
        for each in statement.questions:
            answer = ask(each.text, guide.kind)
            assert (answer.statement, answer.verdict) == (key, each.verdict), each.text


def test_a_tables_house_rules_are_listed():
    table = TableInfo({"multi_card": False, "notes": "Loser makes the tea."})
    answer = ask("which house rules does this table play", table=table)
    assert "one card a turn" in answer.text
    assert "Loser makes the tea." in answer.text


@pytest.mark.parametrize(
    "text", ["", "  ", "???", "🃏🃏", "\x00", "你好", "a" * (LONGEST_QUESTION + 1)]
)
def test_empty_huge_or_odd_text_gets_a_calm_answer(text):
    answer = ask(text)
    assert (answer.verdict, answer.basis, answer.rules) == (None, "none", ())
    assert answer.text


@settings(max_examples=40, deadline=None)
@given(
    st.text(max_size=80) | st.lists(st.sampled_from(WORDS.split()), max_size=40).map(" ".join),
    st.sampled_from([None, *GUIDES]),
    st.sampled_from([None, ben_faces(Card.FORCED_DRAW, None), ben_faces(Card.DRAW_2, 2, cards=1)]),
)
def test_any_text_gets_an_answer_that_cites_only_real_rules(text, game, table):
    answer = ask(text, game, table)
    assert answer.text
    assert set(answer.rules) <= set(ENTRIES)
    assert len(answer.matches) <= 3
    assert all(match.question and match.statement.key for match in answer.matches)


@pytest.mark.parametrize("character", ["+", "\ufdfa"], ids=ascii)
def test_a_short_question_that_unfolds_into_many_words_is_turned_away(character):
    assert ask(character * LONGEST_QUESTION).reason.endswith("Try it in fewer words.")
