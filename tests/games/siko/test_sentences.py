"""What the table is told."""

import re

import pytest

from companion.games import sentences
from companion.games.siko.cards import Card
from tests.games.siko.position import ANA, BEN, CY, DEE, Position

PLAYS = [
    (">7 7 7", "number", {"count": 2}, "Ana played 2 × Number."),
    (">7 7 7", "draw_4", {}, "Ana played +4. Ben faces +4."),
    (">7 7 7", "forced_draw", {}, "Ana played Forced Draw. Ben faces a Forced Draw."),
    (">7 7 7", "skip", {}, "Ana played Skip. Ben is skipped."),
    (">7 7 7", "skip", {"count": 2}, "Ana played 2 × Skip. Ben, Cy are skipped."),
    (">7 7 7", "freeze_em", {"target": CY}, "Ana played Freeze'em. Cy is frozen."),
    (">7 7 7", "freeze_em", {"target": BEN}, "Ana played Freeze'em. Ben misses a turn, frozen."),
    (">7 7 7", "rotate_1", {}, "Ana played Rotate 1x. Every hand moves 1 on."),
    (">7 7 7", "rotate_3", {}, "Ana played Rotate 3x. Every hand comes full circle."),
    (">7 7 7", "drop_em", {"dropped": 2}, "Ana played Drop'em. 2 more went with it."),
    (">7 7 7", "copy", {"as_": "reverse"}, "Ana played Copy as Reverse. Play turns round."),
    (">7 7 7", "number", {"player": CY}, "Cy played Number. No tap for Ana, Ben."),
    (">7 3", "show_love", {}, "Ana played Show Love. Ben discards 3. Siko Out: Ben wins!"),
    (">1 7* 7", "number", {}, "Ana played Number. Siko Out: Ana wins!"),
]


@pytest.mark.parametrize(("before", "card", "fields", "text"), PLAYS)
def test_a_play_says_what_came_of_it(before, card, fields, text):
    assert Position(before).play(card, **fields).text == text


def test_a_siko_says_what_it_voided():
    game = Position().play("draw_2").play("draw_4").play("siko", as_="skip", target=ANA)
    assert game.text == "Cy played Siko as Skip. The +6 is void. Ana is skipped."
    game.play("siko", player=ANA, as_="draw_2", target=CY)
    assert game.text == "Ana played Siko as +2. The Skip is void. Cy faces +2."


def test_a_ghosted_says_what_it_took_back():
    game = Position(">7 7 7").play("skip").play("ghosted", player=BEN)
    assert game.text == "Ben played Ghosted. The Skip on Ben is taken back. Cy is skipped."
    game = Position(">7 7 7").play("swap_hands", target=CY).play("ghosted", player=CY)
    assert (
        game.text
        == "Cy played Ghosted. Ana and Cy swap back. It comes back to Ana, and ends there."
    )


def test_a_knockout_a_win_and_their_undoing_are_told():
    game = Position(">7 20").play("draw_6").do("take")
    assert game.text == "Ben picked up 6. Ben is out with 26! Last one standing: Ana wins!"
    game.do("life_saver", player=BEN)
    assert game.text == "Life Saver! Ben stays in with 24. The game goes on."


def test_a_refusal_says_what_would_do():
    game = Position().play("draw_4")
    game.refuses("draw_2")
    assert game.text == "+2 can't answer +4: only +4 or more, Ghosted or a Siko."
    game.refusal("draw")
    assert game.text == "Ben has to answer the attack or take it first."


def test_a_correction_tells_only_of_itself():
    game = Position(">7 7 7 25").play("number", player=CY)
    assert game.do("adjust", player=CY, by=1).text == "Cy has 7, not 6."
    assert game.do("adjust", player=DEE, by=-1).text == "Dee has 24, not 25. Dee is back in."


@pytest.mark.parametrize("card", Card)
def test_what_was_stored_is_worded_again_for_each_reader(card, translate_with):
    game = Position(">7 7* 7 7").play(card, player=DEE, target=ANA, as_="draw_4", dropped=1)
    stored = [sentences.to_data(said) for said in (game.text, game.label)]

    def blanks_only(message):
        return "".join(re.findall(r"\{\w+\}", message))

    translate_with(blanks_only, lambda one, many, count: blanks_only(many))
    for each in stored:
        assert re.fullmatch(r"(Ana|Ben|Cy|Dee|[\d, ])*", str(sentences.from_data(each)))
