"""The ranker. `python -m scripts.ask` prints the full figures, of which these hold the floors."""

import pytest
from django.utils.translation import override

from companion.reference.catalogue import GUIDES
from companion.reference.likeness import words_of
from companion.reference.ranking import cues, ranked
from companion.reference.ranking.classifier import OFF_SUBJECT, WEIGHTS, classifier_of
from companion.reference.ranking.glossary import Glossary
from companion.reference.ranking.reading import LANGUAGES, read
from companion.reference.text import Basis
from scripts.ask.lessons import read_cases, sets_of
from scripts.ask.scoring import AMONG_THREE, TURNED_AWAY, Score

ASKED_OF_REVERSE = {
    "en": "what does the reverse card do",
    "es": "que hace el cambio de sentido",
    "fr": "à quoi sert le changement de sens",
    "de": "Richtungswechsel",
    "km": "បៀប្ដូរទិសធ្វើអី",
    "ar": "شو بتعمل ورقة عكس الاتجاه",
}


def keys(text, kind="siko"):
    return [key for _kind, key in ranked(kind, text)]


@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("long", 0.9),
        ("forum", 0.9),
        ("app", 0.9),
        ("fresh", 0.9),
        ("es", 0.8),
        ("fr", 0.8),
        ("de", 0.8),
        ("km", 0.7),
        ("ar", 0.7),
    ],
)
def test_the_right_rule_is_among_three_for_questions_that_were_not_taught(name, floor):
    assert Score().add_rankings(read_cases(f"held_back_{name}")).share(AMONG_THREE) >= floor


def test_most_questions_off_the_subject_are_turned_away():
    cases = [case for cases in sets_of("held_back").values() for case in cases]
    off = [case for case in cases if case.get("statements") == [] or case.get("basis") == ["none"]]
    assert Score().add_rankings(off).share(TURNED_AWAY) >= 0.75


def test_no_held_back_question_is_taught():
    taught, held_back = (
        {tuple(words_of(case["q"])) for cases in sets_of(prefix).values() for case in cases}
        for prefix in ("taught", "held_back")
    )
    # A count, so that a failure does not show the questions.
    clashes = len(taught & held_back)
    assert clashes == 0


def test_the_weights_are_small():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 1_500_000


@pytest.mark.parametrize("kind", GUIDES)
def test_the_weights_are_for_the_present_statements(kind):
    assert set(classifier_of(kind).topics) == {*GUIDES[kind].statements, OFF_SUBJECT}


@pytest.mark.parametrize("active", ["en", "de", "km", None])
@pytest.mark.parametrize(("language", "text"), ASKED_OF_REVERSE.items())
def test_any_language_is_understood_whichever_is_active(active, language, text):
    with override(active):
        assert read(text).language == language
        assert keys(text)[0] == "reverse"


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("can i put a +4 on a +2", "  CAN I put a + 4   on a 2+ ?? "),
        ("i didn't say siko", "I didnt say Siko!"),
        ("¿Quién elige el color tras un comodín?", "quien elige el color tras un comodin"),
        ("J’ai oublié de dire Siko", "j'ai oublie de dire siko"),
        ("هل ألعب +4 على +2؟", "هَل العب ٤+ على ٢+"),
        ("ភ្លេច\u200bស្រែក Siko", "ភ្លេចស្រែកsiko"),
    ],
)
def test_the_way_it_is_typed_changes_nothing(text, variant):
    assert len(keys(text)) >= 8
    assert keys(variant)[:3] == keys(text)[:3]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("is a tie possible", "one-winner"),
        ("4 playing and one has finished, do the rest of us carry on", "one-winner"),
        ("is there a card where everyones hands get shuffled together", "other-cards"),
        ("can i catch him while his second last card is still in his hand", "call-window"),
        ("la que acabo de robar me sirve, estoy obligado a tirarla?", "drawn-keep"),
        ("darf ich mir blau wuenschen obwohl ich kein blau habe?", "name-colour"),
        ("jemand hat richtungswechsel gelegt, wer ist jetzt dran?", "reverse"),
        ("+6 on +4", "stack"),
        ("skip on +2", "stack-only"),
        ("what does revrse do", "reverse"),
    ],
)
def test_the_right_rule_comes_first(text, key):
    assert keys(text)[0] == key


@pytest.mark.parametrize("text", ["", "???", "xyzzy qqq", "你好吗", "how does a pawn move"])
def test_nothing_is_ranked_for_text_that_is_not_about_the_game(text):
    assert ranked("siko", text) == []


def test_siku_borrows_only_the_statements_on_using_the_app():
    found = ranked("siku", "how do i change the language")
    assert found[0] == ("siko", "app-language")
    borrowed = {GUIDES[kind].statements[key].basis for kind, key in found if kind != "siku"}
    assert borrowed == {Basis.APP}
    assert ranked("siku", "what if nobody can match")[0] == ("siku", "flip")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", GUIDES)
def test_every_statement_has_a_few_cues(kind, language):
    with override(language):
        found = cues(kind)
    assert found.keys() == GUIDES[kind].statements.keys()
    assert all(1 <= len(words.split()) <= 10 for words in found.values())


def test_cues_are_the_table_words_of_the_active_language():
    with override("de"):
        assert "richtungswechsel" in cues("siko")["reverse"].split()[:3]


@pytest.mark.parametrize(
    ("text", "rewritten"),
    [
        ("lose my go or miss go", "loseturn or loseturn"),
        ("lose it", "lost it"),
        ("piochez la zahlenkarte", "take card"),
        ("repiochez", "repiochez"),
        ("ខ្ញុំហូតបាន", "ខ្ញុំ take បាន"),
    ],
)
def test_a_glossary_rewrites_the_longest_wording_that_fits(tmp_path, text, rewritten):
    path = tmp_path / "words.txt"
    lines = "# A comment\n= la\nlost = lose\nloseturn = lose|miss-my|-go\ntake = pioch*\n  ហូត\n"
    path.write_text(f"{lines}card = *karte\n", encoding="utf-8")
    assert Glossary(path).rewrite(words_of(text)) == rewritten.split()
