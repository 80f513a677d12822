"""Sound, vibration, speech and movement."""

from playwright.sync_api import expect

from tests.browser.night import COUNTS
from tests.browser.table import AtTable

LISTEN = """
window.cues = [];
navigator.vibrate = (pattern) => cues.push(pattern.length ? "buzz" : "tick");
window.notes = [];
OscillatorNode.prototype.start = function () {
  cues.push("tone");
  notes.push(this.frequency.value);
};
OscillatorNode.prototype.stop = () => {};
speechSynthesis.speak = (words) => cues.push(words.text);
Element.prototype.animate = () => cues.push("move");
"""
WITHOUT = """
delete Navigator.prototype.vibrate;
delete window.AudioContext;
delete window.speechSynthesis;
delete window.SpeechSynthesisUtterance;
"""


def open_with(script, game, page):
    page.add_init_script(script)
    return AtTable.open(page, game.key, me=2, held=True)


def cues_of(at, game, kind, **fields):
    at.page.evaluate("cues.length = 0")
    at.reaches(game.do(kind, **fields)["version"])
    return set(at.page.evaluate("cues"))


def test_my_turn_and_an_attack_on_me_are_heard_and_felt_until_muted_or_stilled(night, phone):
    game = night()
    at = open_with(LISTEN, game, phone()).menu("This phone").close_sheet()
    assert cues_of(at, game, "play", card="number") == {"buzz", "tone", "move"}
    assert cues_of(at, game, "play", card="number") == {"move"}
    assert cues_of(at, game, "play", card="target_10", target=2) == {"buzz", "tone", "move"}

    at.page.evaluate("notes.length = 0")
    for _ in range(3):
        assert "tone" in cues_of(at, game, "play", card="draw_10")
    # Each card of a growing stack has a chord of two notes.
    first, second, third = at.page.evaluate("notes")[::2]
    assert first < second < third
    for _ in range(3):
        game.do("undo")

    at.menu("This phone").tap("Sound").tap("Vibration").tap("Speak plays").close_sheet()
    game.do("take")
    at.shows(6, 16, 6, 7)
    assert cues_of(at, game, "set_turn", player=2) == {"The turn goes to Ben. Your turn"}

    at.page.emulate_media(reduced_motion="reduce")
    assert "move" not in cues_of(at, game, "play", card="reverse")
    assert "move" not in cues_of(at, game, "set_count", player=1, cards=0)


def test_a_browser_with_no_sound_vibration_or_speech_plays_on(night, phone):
    game = night()
    at = (
        open_with(WITHOUT, game, phone(reduced_motion="reduce"))
        .menu("This phone")
        .tap("Speak plays")
        .close_sheet()
    )
    game.do("play", card="draw_2")
    expect(at.page.locator("#announcer")).to_contain_text("Your turn")
    at.tap("Take 2").shows(6, 9, 7, 7)


def test_the_centre_view_speaks_only_stacks_and_knock_outs(night, phone):
    game, page = night(**COUNTS), phone(reduced_motion="reduce")
    page.add_init_script(LISTEN)
    at = AtTable.open(page, game.key, path="/centre", held=True)
    page.set_viewport_size({"width": 1280, "height": 720})
    at.tap("Speak stacks and knock-outs")
    assert "+4: the stack is 4." in cues_of(at, game, "stack", add=4)
    assert not cues_of(at, game, "adjust", player=1, by=-1, tolerant=True)
    assert "Ben is out!" in cues_of(at, game, "knock_out", player=2)
