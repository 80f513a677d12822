"""Hand size, the limit, drawing on, jumping in and a table's own notes."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from companion.games.contract import RefusalError
from companion.games.siko.options import Options
from companion.reference.house import HouseRules
from tests.games.siko.position import ANA, BEN, CY, DEE, RULES, Position


def dealt(**options):
    game = Position(**options)
    game.state, happened = RULES.deal([ANA, BEN, CY], ANA, replace(game.context, remembered=ANA))
    game.text = happened.text
    return game


def test_the_deal_says_its_size():
    assert dealt().text == "Seven cards each. Ana starts."
    assert dealt(hand_size=12).text == "12 cards each. Ana starts."


@pytest.mark.parametrize("last_winner", [None, DEE])
def test_with_no_last_winner_in_the_game_the_deal_names_no_starter(last_winner):
    context = replace(Position().context, remembered=last_winner)
    assert RULES.deal([ANA, BEN], ANA, context)[1].text == "Deal 7 cards each."


def test_a_higher_limit_holds_for_guesses_latecomers_and_reopening():
    game = dealt(out_at=40).tap("number", BEN).send("pick_up", player=ANA, cards=40)
    assert (game.drawing, game.public["out_at"]) == ("39?^ >6 7?", 40)
    with pytest.raises(RefusalError):
        RULES.join(game.state, DEE, 40, game.context)
    RULES.join(game.state, DEE, 39, game.context)
    assert not game.state.seat(DEE).out
    for player in (ANA, CY, DEE):
        game.do("set_count", player=player, cards=40)
    assert game.do("set_count", player=DEE, cards=30).drawing == "40 >6 40 30"


def test_a_new_limit_changes_nothing_in_the_running_game():
    game = dealt().tap("number", BEN).switch(out_at=15, hand_size=3, notes="No phones")
    assert game.send("pick_up", player=ANA, cards=10, late=True).drawing == "17 6 >7"


def test_the_reference_gives_the_limit_and_what_follows_from_it():
    said = HouseRules.of(Options(out_at=20)).replaced
    assert [said[key][-9:] for key in ("saver", "mercy")] == ["19 cards.", "15 cards."]
    assert (
        "without the Mercy" in HouseRules.of(Options(out_at=20, mercy_seconds=0)).replaced["mercy"]
    )


def test_drawing_on_ends_with_a_card_or_a_knockout():
    game = Position(">7 7* 7", draw_until_playable=True).do("draw").do("draw")
    assert game.play("number", drawn=True).drawing == "8 7 >7"
    assert Position(">24 7 7", draw_until_playable=True).do("draw").drawing == "25 >7 7"


def test_a_jump_takes_the_turn_and_spends_no_freeze():
    game = Position(">7 7* 7 7*", jump_in=True).tap("number", DEE, jump=True)
    assert (game.drawing, game.text) == (">7 7* 7 6*", "Dee jumps in. Dee played Number.")


def test_a_jump_onto_a_stack_has_to_answer_it():
    game = Position(jump_in=True).play("draw_4")
    assert game.refuses("number", player=CY, jump=True) == "cannot_stack"
    assert game.play("draw_4", player=CY, jump=True).drawing == "6 7 6 >7+8"


@pytest.mark.parametrize("notes", ["", "No phones.\r\n\t{7-0} <b>换牌</b> 👩‍👩‍👧", "é" * 1000])
def test_notes_are_kept_as_typed(notes):
    assert Options(notes=notes).notes == notes


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("hand_size", [2, 13, True, "7"]),
        ("out_at", [14, 51, None]),
        ("notes", ["x" * 1001, "a\x00", "\x1b[0m", "\ud800", 5]),
    ],
)
def test_a_value_out_of_range_is_refused(name, values):
    for value in values:
        with pytest.raises(ValidationError):
            Options(**{name: value})
