"""Every language has every message. `python -m scripts.translate` lists what needs work."""

import re
from collections import defaultdict

import pytest
from babel.messages.catalog import Message
from django.conf import settings
from django.utils import translation

from companion.games.sentences import from_data
from companion.games.siko.cards import Card
from scripts import translate
from scripts.messages import extract

LANGUAGES = ["ar", "de", "es", "fr", "km"]


@pytest.fixture(scope="module")
def in_the_code():
    return {(each.context, each.id) for each in extract() if each.id}


def test_the_languages_on_offer_are_those_with_a_catalogue():
    assert translate.locales() == LANGUAGES
    assert {"en", *LANGUAGES} <= {code for code, _name in settings.LANGUAGES}


@pytest.mark.parametrize("locale", LANGUAGES)
def test_a_catalogue_is_whole_current_and_compiled(locale, in_the_code):
    catalogue = translate.read(locale)
    messages = [each for each in catalogue if each.id]
    assert {(each.context, each.id) for each in messages} == in_the_code
    assert {each.id: why for each in messages if (why := translate.fault_in(each))} == {}
    assert translate.file_of(locale, "mo").read_bytes() == translate.compiled(catalogue)


def test_no_language_has_another_ones_sentences():
    spoken_by = defaultdict(set)
    for locale in LANGUAGES:
        for message in translate.read(locale):
            for form in translate.forms(message.string):
                if form != message.id and len(re.findall(r"(?<![{(\w])\w{3,}", form)) > 3:
                    spoken_by[form].add(locale)
    assert {form: locales for form, locales in spoken_by.items() if len(locales) > 1} == {}


@pytest.mark.parametrize("locale", LANGUAGES)
def test_card_names_stay_as_printed(locale):
    printed = [card for card in Card if card is not Card.NUMBER]
    with translation.override(locale):
        shown = [str(card.label).replace("\u200e", "") for card in printed]
    assert shown == [card.facts.name for card in printed]


@pytest.mark.parametrize(
    ("english", "translated", "why"),
    [
        ("{name} won", "", "not translated"),
        ("{name} won", "{nom} gagne", "its blanks differ"),
        ("%(total)s cards", "Karten", "its blanks differ"),
        ("{name} won", "{name} gagne {", "a stray brace"),
        (("{count} card", "{count} cards"), ("une carte", "{count} cartes"), None),
    ],
)
def test_a_translation_that_would_break_a_page_is_found(english, translated, why):
    assert translate.fault_in(Message(english, translated)) == why


def test_only_right_to_left_text_sets_a_name_apart():
    said = {}
    for locale in ("ar", "de"):
        with translation.override(locale):
            said[locale] = translation.gettext("{name} is out!")
    assert "\u2068{name}\u2069" in said["ar"]
    assert said["de"] == "{name} ist raus!"


def test_a_line_that_an_earlier_release_stored_is_still_translated():
    with translation.override("de"):
        line = from_data({"id": "{name} took {cards}.", "values": {"name": "Ben", "cards": 4}})
        assert str(line) == "Ben hat 4 genommen."
