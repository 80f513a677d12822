"""Everything that the engine can do can be done from a phone, overruling it included."""

import re

from playwright.sync_api import expect

from tests.browser.table import ANA, BEN, CY, DEE, AtTable


def test_a_dimmed_key_says_why_links_to_the_rule_and_can_be_overruled(night):
    game = night()
    game.do("play", card="draw_6")
    at = game.held_phone()
    live = at.page.locator("#pad .key[data-key]:not(.dim)")
    assert set(live.evaluate_all("keys => keys.map(key => key.dataset.key)")) == {
        *("draw_6", "draw_10", "reverse_draw_10", "target_10", "ghosted", "copy", "siko")
    }
    at.card("draw_2").asks("+2 can't answer +6")
    expect(at.prompt.get_by_role("link")).to_have_attribute("href", re.compile("#siko-stacking$"))
    at.answer("Allow it").shows(6, 6, 7, 7, turn=CY)
    at.card("number").answer("It was taken first").shows(6, 6, 15, 6, turn=ANA)
    at.card("draw_4").card("draw").answer("Take it").shows(5, 10, 15, 6, turn=CY)


def test_a_copy_asks_what_its_original_would_and_can_be_told_what_it_copies(night):
    game = night()
    game.do("play", card="show_love", target=DEE)
    at = game.held_phone().card("copy").seat(ANA).shows(2, 6, 7, 3)
    game.do("play", card="forced_draw")
    game.shown(at, "take", cards=1).later(2).card("copy").answer("It copies…").card("draw_2")
    at.says("Copy as +2").shows(1, 6, 6, 4, turn=BEN)


def test_an_answer_to_a_hit_is_charged_to_its_victim(night):
    game = night()
    at = game.held_phone(hints=True).card("siko").card("skip").seat(CY).shows(6, 7, 7, 7, turn=DEE)
    at.sees("#note", "Standard Siko").sees("#line .offers", "Cy Sikos it")
    at.card("siko").asks("Whose Siko?").answer("Cy").card("drop_em").number(2, "#picker")
    at.shows(6, 7, 4, 7)

    game.set_up(at, 7, 7, 7, 7, turn=ANA).card("skip").shows(6, 7, 7, 7, turn=CY)
    at.card("ghosted").answer("Ben").shows(6, 6, 7, 7, turn=DEE)
    at.card("copy").answer("Cy").shows(6, 6, 6, 7, turn=ANA)


def test_aiming_at_myself_needs_a_yes_and_one_opponent_needs_no_aiming(night):
    game = night(3)
    at = game.held_phone(me=ANA)
    with game.records(1, at):
        at.card("target_10").seat(ANA).answer("Cancel")
        at.card("target_10").seat(ANA).answer("Yes").sees("#take .who", "You")
    game.do("remove_player", player=CY)
    game.shown(at, "set_turn", player=ANA).card("swap_hands").shows(7, 5, turn=BEN)


def test_the_seat_sheet_mends_the_turn_and_its_brightest_key_does_not_end_the_game(night):
    game = night()
    game.counts(7, 7, 25)
    at = game.held_phone().seat(BEN)
    for ending in ("win", "out"):
        key = at.page.locator(f'#seat [data-key="{ending}"]')
        expect(key).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    at.tap("Freeze", exact=True).sees("#s2", "Frozen").seat(BEN).tap("Unfreeze").lacks("#s2 .tag")
    at.seat(DEE).tap("Their turn").seat(ANA).tap("Flip direction").shows(7, 7, 25, 7, turn=DEE)
    expect(at.page.get_by_role("img", name="Counter-clockwise")).to_have_count(1)
    at.seat(CY).tap("Rejoin").answer("Allow it").shows(7, 7, 20, 7)


def test_the_first_siko_and_forced_draw_show_the_reading_and_one_tap_switches_it(night):
    game = night()
    at = game.held_phone(hints=True).card("siko").card("draw_4").seat(CY)
    at.offer("Use Extreme").sees("#take", "play +4 or more").card("draw_6").tap("Take 10")
    at.shows(6, 7, 6, 17, turn=ANA).card("forced_draw")
    with game.records(3, at.sees("#note", "hits the next player")):
        at.offer("Hit its player")
    at.shows(5, 7, 6, 17, turn=ANA)
    options = game.table["options"]
    assert (options["siko_mode"], options["forced_draw_hits"]) == ("extreme", "self")
    at.card("siko").card("skip").seat(BEN).says("Skip").lacks("#line :text('Use Standard')")


def test_a_game_can_be_played_by_keyboard_and_each_play_is_announced(night):
    at = night().held_phone()

    def enter(css):
        # Tab reaches every visible button that does not opt out.
        key = at.sees(css).page.locator(css)
        assert key.evaluate("key => key.tagName === 'BUTTON' && key.tabIndex === 0")
        key.press("Enter")

    enter('[data-key="show_love"]')
    enter("#s3 .face")
    expect(at.page.locator("#announcer")).to_contain_text("Ana played Show Love. Cy discards 4")
    enter('[data-key="drop_em"]')
    at.sees("#prompt:focus #picker")
    for key in ("2", "Enter"):
        at.page.keyboard.press(key)
    enter("#s4 .face")
    enter('#seat [value="12"]')
    at.shows(6, 4, 3, 12)


def test_what_play_has_left_behind_goes_and_says_that_nothing_was_recorded(night, phone):
    game, page = night(), phone(reduced_motion="reduce")
    page.clock.install()
    at = AtTable.open(page, game.key).card("spy")
    game.shown(at, "draw")

    def read_until(gone):
        # In steps, since a phone takes a leap of its clock for a sleep.
        for _ in range(30):
            page.clock.run_for(1000)
            if gone():
                return
        raise AssertionError(at.prompt.inner_text())

    read_until(lambda: "Not answered, so not recorded: Spy on whom?" in at.prompt.inner_text())
    game.shown(at, "play", card="number")
    read_until(at.prompt.is_hidden)
