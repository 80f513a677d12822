"""Every language has every message. `python -m scripts.translate` lists what needs work."""

import gettext
import json
import re
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.catalog import Message
from django.conf import settings
from django.utils import translation

from companion.games.sentences import from_data
from companion.games.siko.cards import Card
from scripts import messages, translate

LANGUAGES = ["ar", "de", "es", "fr", "km"]
RELEASED_SENTENCES = Path(__file__).with_name("sentences-0.2.0.json")
"""Every message of that release's games and tables."""


@pytest.fixture(scope="module")
def catalogues():
    return {locale: translate.read(locale) for locale in LANGUAGES}


@pytest.fixture(scope="module")
def needed(catalogues):
    return entries(translate.needed(catalogues.values()))


def entries(catalogue):
    return {(each.context, each.id, *each.auto_comments) for each in catalogue if each.id}


def test_the_languages_on_offer_are_those_with_a_catalogue():
    assert translate.locales() == LANGUAGES
    assert {"en", *LANGUAGES} <= {code for code, _name in settings.LANGUAGES}


@pytest.mark.parametrize("locale", LANGUAGES)
def test_a_catalogue_is_whole_current_and_compiled(locale, catalogues, needed):
    catalogue = catalogues[locale]
    assert entries(catalogue) == needed
    faults = {each.id: translate.fault_in(each) for each in catalogue if each.id}
    assert {english: why for english, why in faults.items() if why} == {}
    assert translate.file_of(locale, "mo").read_bytes() == translate.compiled(catalogue)


def test_no_language_has_another_ones_sentences(catalogues):
    spoken_by = defaultdict(set)
    for locale in LANGUAGES:
        for message in catalogues[locale]:
            for form in translate.forms(message.string):
                if form != message.id and len(re.findall(r"(?<![{(\w])\w{3,}", form)) > 3:
                    spoken_by[form].add(locale)
    assert {form: locales for form, locales in spoken_by.items() if len(locales) > 1} == {}


def test_signs_and_arrows_keep_their_way_round_in_arabic(catalogues):
    """A signed number needs a left-to-right mark, and so does a sum whose arrow points right."""
    backwards = re.compile(r"(?<![\u200e\u2066])[+−×][{%\d]|^[^\u200e\u2066]*→")
    said = [
        form
        for message in catalogues["ar"]
        if message.id
        for form in translate.forms(message.string)
    ]
    assert list(filter(backwards.search, said)) == []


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


@pytest.mark.parametrize("locale", LANGUAGES)
def test_every_sentence_that_a_release_could_store_is_still_translated(locale, catalogues):
    for english in json.loads(RELEASED_SENTENCES.read_text(encoding="utf-8")):
        values = {blank.strip("{}"): 7 for blank in translate.blanks_in(english)} | {"count": 7}
        with translation.override(locale):
            line = str(from_data({"id": english, "values": values}))
        message = catalogues[locale].get(english)
        assert message, english
        translated = [form.format_map(values) for form in translate.forms(message.string)]
        shown, *forms = (re.sub("[\u2068\u2069]", "", each) for each in (line, *translated))
        assert shown in forms


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Makes `source` the only code of a small project, and returns its German, compiled."""
    monkeypatch.setattr(messages, "ROOT", tmp_path)
    monkeypatch.setattr(translate, "FOLDER", tmp_path / "locale")

    def release(folder, source, german=()):
        for earlier in tmp_path.rglob("*.py"):
            earlier.unlink()
        file = tmp_path / "companion" / folder / "words.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source)
        translate.main(["de"])
        catalogue = translate.read("de")
        for english, words in dict(german).items():
            catalogue[english].string = words
        translate.write("de", catalogue)
        with translate.file_of("de", "mo").open("rb") as compiled:
            return gettext.GNUTranslations(compiled)

    return release


@pytest.mark.parametrize("folder", ["games", "tables"])
def test_rewording_a_sentence_keeps_the_translation_of_an_old_line(release, folder):
    release(folder, '_("{name} won.")', {"{name} won.": "{name} hat gewonnen."})
    release(folder, '_("{name} wins.")', {"{name} wins.": "{name} gewinnt."})
    german = release(folder, '_("{name} wins!")', {"{name} wins!": "{name} gewinnt!"})
    assert german.gettext("{name} won.") == "{name} hat gewonnen."
    assert german.gettext("{name} wins.") == "{name} gewinnt."
    assert german.gettext("{name} wins!") == "{name} gewinnt!"


def test_a_sentence_that_moves_to_a_screen_and_is_reworded_there_is_kept(release):
    release("games", '_("Void")', {"Void": "Ungültig"})
    release("web", '_("Void")')
    assert release("web", '_("Clear")').gettext("Void") == "Ungültig"


def test_a_message_that_was_only_ever_shown_is_dropped(release):
    release("web", '_("Menu")', {"Menu": "Menü"})
    assert release("web", '_("More")').gettext("Menu") == "Menu"


def test_a_new_language_is_given_the_old_wordings_too(release):
    release("games", '_("Void")')
    release("games", '_("Clear")')
    translate.main(["pt_BR"])
    assert {each.id for each in translate.read("pt_BR") if each.id} == {"Void", "Clear"}


@pytest.mark.parametrize(
    "reworded", ['_("A pair.")', 'ngettext_noop("A pair.", "{number} pairs.")']
)
def test_a_rewording_that_would_take_over_an_old_translation_is_refused(release, reworded):
    release("games", 'ngettext_noop("A pair.", "{count} pairs.")')
    with pytest.raises(SystemExit, match="a singular of its own"):
        release("games", reworded)
