"""Nothing is tiny, overlaps, clips or scrolls, on any screen that people really have."""

import pytest

from tests.browser.look.measuring import Inspection
from tests.browser.night import COUNTS, STACKS, make_busy
from tests.browser.table import ANA, BEN, CY, NAMES, AtTable

SMALLEST, SMALL, USUAL, LANDSCAPE = (320, 568), (360, 640), (390, 664), (664, 340)
PHONES = [SMALLEST, SMALL, USUAL, LANDSCAPE]
WIDE = (1280, 720)
ON_FIRST_SCREEN = """parts => parts.length > 0 && parts.every((part) => {
  const { top, left, bottom, right } = part.getBoundingClientRect();
  return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth
    && part.scrollWidth <= part.clientWidth + 1;
})"""


def test_every_screen_of_a_game_of_twelve_fits(night):
    game, look = night(12), Inspection()
    game.do("edit_player", player=CY, name="Maximiliana")
    make_busy(game)
    at = look("Every card", game.held_phone(me=BEN), *PHONES, (568, 320), WIDE)
    look("A seat's sheet", at.seat(ANA).sees("#seat"), SMALL).close_sheet()
    look("My hand", at.tap("My hand").sees("#own button.huge").has_sent_all(), *PHONES)
    game.shown(at, "set_options", options=COUNTS)
    look("My hand in Counts", at.sees(".own-take", "Pick up"), *PHONES)
    look("Counts with a stack", at.tap("The table").has_sent_all(), *PHONES)
    look("More", at.tap("More…").sees("#more"), SMALLEST, SMALL).close_sheet()
    look("Counts", game.shown(at, "clear_stack"), *PHONES, WIDE)
    look("Count check", game.shown(at, "count_check").sees("#counting"), SMALLEST, SMALL)
    game.do("count_check", stop=True)
    at.lacks("#counting").more("My hand").has_sent_all()
    look("Knocked out", game.shown(at, "set_count", player=BEN, cards=25), *PHONES)
    look(
        "The win",
        game.shown(at, "set_count", player=CY, cards=0).sees("#recap a >> nth=0"),
        *PHONES,
    )
    look.finish()


def test_a_long_stack_and_the_deciding_question_fit_and_hide_no_seat(night):
    look = Inspection()
    for players in (5, 12):
        game = night(players, **STACKS)
        game.do("set_count", player=CY, cards=0)
        game.do("deal")
        game.stack(2, 2, 4, 4, 4, 6)
        at = look(f"Stacks only for {players}", game.held_phone(), *PHONES, WIDE)
        at.press(at.page.locator("#pile"))
        look("The stack's sheet", at.sees("#stack"), SMALLEST, SMALL).close_sheet()
        game.do("set_options", options=COUNTS)
        at.reaches(game.counts(*[19] * players)["version"])
        look(f"Counts for {players}", at, *PHONES)
        game.shown(at, "take", player=BEN, tolerant=True).sees("#counting")
        look(f"The deciding question for {players}", at, *PHONES, WIDE, in_sight=".seat")
    look.finish()


def test_every_size_of_table_fits_as_players_arrive_and_so_does_the_centre_view(night):
    game, look = night(2, **COUNTS), Inspection()
    at = look("2 players", game.held_phone(), *PHONES)
    for players in range(3, 13):
        game.shown(at, "add_player", cards=7)
        look(f"{players} players", at, *(PHONES if players in (5, 8) else [SMALL]))
    make_busy(game)
    look("The centre view", at.visit(f"/t/{game.key}/centre").online(), WIDE, (768, 1024), USUAL)
    game.shown(at, "set_options", options=STACKS)
    look("The centre view in Stacks only", at, WIDE, USUAL)
    game.shown(at, "set_options", options=COUNTS)
    game.do("count_check", stop=True)
    game.counts(19)
    game.shown(at, "take", player=ANA, tolerant=True).sees("#counting")
    look("The centre view's question", at, WIDE, (768, 1024), in_sight=".seat")
    game.counts(19)
    game.do("set_options", options={"tracking": "cards"})
    look("The centre view in Every card", game.shown(at, "set_turn", player=ANA), WIDE, USUAL)
    look.finish()


def test_the_lobby_and_siku_fit(server, phone):
    key, look = server.api.create(*NAMES[:6])["key"], Inspection()
    at = look("The lobby", AtTable.open(phone(), key, me=ANA, held=True), *PHONES, WIDE)
    server.api.act(key, "deal", game="siku")
    look("The cut", at.sees("#middle", "Cut the deck").online(), SMALLEST, LANDSCAPE)
    for kind, fields in [("set_dealer", {"player": BEN}), ("lead", {})]:
        look(
            f"Siku after {kind}",
            at.reaches(server.api.act(key, kind, **fields)["version"]),
            *PHONES,
        )
    look.finish()


@pytest.mark.parametrize("language", ["de", "es"])
def test_long_words_fit_the_smallest_phone_and_a_name_is_whole_where_there_is_room(night, language):
    game, look = night(["Maximiliana", *NAMES[1:6]]), Inspection()
    at = game.held_phone(locale=language)
    look("Forced Draw", game.shown(at, "play", card="forced_draw"), SMALLEST, LANDSCAPE, USUAL)
    name = at.page.locator("#s1 .name", has_text="Maximiliana")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    game.do("set_count", player=ANA, cards=0)
    game.do("deal", game="siku")
    game.do("set_dealer", player=ANA)
    look("Siku", at.sees(".siku-keys").online().sees("#s1.deals"), SMALLEST, LANDSCAPE)
    look.finish()


def test_long_names_in_any_script_keep_their_starts_and_stay_apart(night):
    names = [
        "Christopher",
        "Christophe",
        "សុវណ្ណារិទ្ធ",
        "محمد عبد الله الهاشمي",
        "👩‍👩‍👧‍👦 Zoë",
        "W" * 40,
    ]
    game, look = night([*names, *names]), Inspection()
    at = look("Long names", game.held_phone(), SMALLEST)
    shown = at.page.locator(".seat .name")
    assert [name[0] for name in shown.all_inner_texts()] == [name[0] for name in names] * 2
    assert len(set(shown.all_inner_texts())) == 12
    # A name that is still too wide is cut at the end of its own direction.
    assert shown.nth(3).evaluate("name => getComputedStyle(name).direction") == "rtl"
    look.finish()


def test_at_twice_the_text_size_my_count_and_main_keys_are_on_the_first_screen(night):
    game, look = night(12), Inspection()
    at = game.with_phones(ANA).held_phone(me=BEN)
    at.page.set_viewport_size({"width": 360, "height": 640})
    # A phone's setting changes the size that 1rem stands for.
    at.page.evaluate("document.documentElement.style.fontSize = '200%'")
    make_busy(game)
    at.sees("#own button.huge").has_sent_all()
    main = at.page.locator("#own button:visible")
    for way in ("cards", "counts"):
        game.shown(at, "set_options", options={"tracking": way}).sees("#own button.huge", "22")
        assert main.evaluate_all(ON_FIRST_SCREEN), way
        look(f"My hand, {way}", at, SMALL, must_fit=False)
    look("The ring", at.tap("The table").sees("#pad"), SMALL, must_fit=False)
    assert at.page.locator("#s2 .count, #pad button:visible").evaluate_all(ON_FIRST_SCREEN)
    look.finish()


def test_the_keys_are_in_the_lower_half_and_my_left_neighbour_is_on_my_left(night):
    at = night().held_phone(me=CY)
    assert at.page.locator("#pad").bounding_box()["y"] >= 664 / 2
    edges = at.page.locator(".seat").evaluate_all("seats => seats.map(s => s.dataset.edge)")
    assert edges == ["top", "right", "bottom", "left"]
