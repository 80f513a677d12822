"""Before the deal, and coming to a table later: names, and whose phone is whose."""

import pytest
from playwright.sync_api import expect

from tests.browser.night import COUNTS, put_back_a_week
from tests.browser.table import ANA, BEN, CY, AtTable, middle_of

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def arrive(phone, key, fragment=""):
    return AtTable(phone(reduced_motion="reduce"), held=True).visit(f"/t/{key}{fragment}").online()


def as_host(phone, key):
    return arrive(phone, key, "#host")


def taps_names(at, *names):
    for name in names:
        at.press(at.page.locator("#arrivals button", has=at.page.get_by_text(name, exact=True)))
    return at


def type_names(at, names):
    at.page.locator("#lobby-name").fill(names)
    at.page.keyboard.press("Enter")
    return at


def join_as(at, name):
    at.page.locator("#lobby-name").fill(name)
    return at.press(at.page.locator("#lobby-join"))


def lists(at, *names):
    expect(at.page.locator("#arrivals bdi")).to_have_text(names)
    return at


def test_names_arrive_live_and_each_phone_has_its_own_seat_the_hosts_too(server, phone):
    key = server.api.create()["key"]
    host, guest = as_host(phone, key), arrive(phone, key)
    expect(host.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    join_as(host, "Ana").sees("#s1", "this phone").sees(".join .big-code").lacks("#pad")
    lists(type_names(host, "<b>Ben</b>"), "Ana", "<b>Ben</b>")
    guest.sees("#s1", "joined")

    guest.tap("Ana").asks("Ana is already on a phone").answer("Cancel").lacks("#arrivals .me")
    guest.lacks("[data-deal]").tap("Ben").sees("#s2", "this phone").sees(".if-seated")
    host.sees("#s2", "joined").deal("Every card").tap("The table").has_sent_all()
    guest.tap("The table").has_sent_all().sees("#middle", "Next birthday starts").lacks(
        ".seat.turn"
    ).lacks("dialog")
    host.seat(ANA).shows(7, 7, turn=ANA).card("number").shows(6, 7, turn=BEN)
    host.card("skip").shows(5, "7?")


def test_a_typed_or_pasted_list_becomes_seats_that_can_be_mended_before_the_deal(server, phone):
    at = as_host(phone, server.api.create()["key"])
    names = []
    for typed, meant in [
        ("Ana and Ben", ["Ana", "Ben"]),
        ("1. Cy 2. Dee", ["Cy", "Dee"]),
        ("小明；小红", ["小明", "小红"]),
        ("علي؛سارة", ["علي", "سارة"]),
    ]:
        names += meant
        lists(type_names(at, typed), *names)
    at.page.locator("#lobby-name").evaluate(PASTE, "Mary Ann\nJo\n")
    lists(at.tap("Add"), *names, "Mary Ann", "Jo").lacks("#arrivals .me")

    join_as(at, " mary  ann").sees("#arrivals .me", "Mary Ann")
    type_names(at, "jo").asks("Jo is listed already").page.locator("#lobby-name").clear()
    at.tap("Rename or remove").tap("Remove", "#player-10").close_sheet().lacks("#s10")
    taps_names(at.undo().sees("#s10"), "Jo", "Ben", "Cy", "Ben", "Ana").deal("Counts")
    at.seats("Jo", "Cy", "Ana", "Ben", *names[3:], "Mary Ann").sees("#s9.me")


def test_each_way_of_keeping_says_what_it_asks_and_the_table_is_dealt_in_the_one_chosen(phone):
    at = AtTable(phone(reduced_motion="reduce"), held=True).visit("/").tap("New table")
    expect(at.page.locator(".ways label")).to_have_text(["Counts", "Stacks only", "Every card"])
    expect(at.page.get_by_role("radio", name="Counts")).to_be_checked()
    at.sees("#way-note", "−1 or +1").press(at.page.get_by_text("Every card"))
    at.sees("#way-note", "which card was played").deal("Stacks only").sees("#table.is-stacks")


def test_the_number_of_nameless_seats_can_be_chosen_and_siku_has_a_lobby_too(phone):
    at = AtTable(phone(reduced_motion="reduce"), held=True).visit("/")
    at.lacks(":text('HTTPS')").tap("Play Siku")
    at.sees(".join .qr").tap("One player fewer").tap("Deal Siku").shows(8, 7, 7)


def test_a_guest_joins_with_enter_and_is_asked_about_a_name_that_is_taken(server, phone):
    key = server.api.create("Pia")["key"]
    server.api.act(key, "edit_player", player=1, has_phone=True)
    at = arrive(phone, key)
    at.page.get_by_role("textbox").fill("pia")
    at.page.keyboard.press("Enter")
    at.sees("#guest", "Pia is already on a phone").tap("somebody else").sees("#s2.me", "pia (2)")
    at.tap("Set up and deal").deal("Counts").holds(7).sees("#own", "pia (2)")


def test_the_focus_goes_from_a_guests_name_to_their_welcome(server, phone):
    at = arrive(phone, server.api.create()["key"])
    at.page.get_by_role("textbox").fill("Pia")
    at.page.keyboard.press("Enter")
    expect(at.page.get_by_text("You're in.")).to_be_focused()


def test_a_name_half_typed_at_the_deal_is_kept_and_its_phone_is_told_and_dealt_in(server, phone):
    key = server.api.create("Ana", "Ben")["key"]
    at = arrive(phone, key)
    at.page.get_by_role("textbox").fill("De")
    server.api.act(key, "deal", options={"hand_size": 9})
    expect(at.page.locator("#claim-name")).to_have_value("De")
    at.page.locator("#claim-name").fill("Dee")
    at.tap("Join").asks("You are not in this game")
    at.reaches(server.api.act(key, "set_count", player=ANA, cards=5)["version"]).waits(12)
    at.answer("Deal me in").shows(5, 9, 9).sees(".seat.me.phone", "Dee").visit("/")
    at.press(at.page.get_by_role("link", name="Ana, Ben, Dee")).sees("#s3.me").lacks("dialog")


def test_a_nameless_seat_takes_the_name_that_was_typed_and_is_given_up_for_another(night):
    at = night(["", "", ""]).stranger().sees("#sheet", "Which one is you?")
    at.page.locator("#claim-name").fill("Zoë")
    at.tap("Player 3").sees(".seat.me.phone", "Zoë").seats("Player 1", "Player 2", "Zoë")
    at.menu("This phone").tap("Choose my seat").tap("Player 1", "#sheet .names")
    at.sees("#s1.me.phone").lacks("#s3.phone")


@pytest.mark.sqlite
def test_regulars_go_from_home_to_a_game_in_three_taps_and_their_names(night, server):
    game = night(4, **COUNTS)
    at, left_open = game.held_phone().visit("/"), game.held_phone(me=CY)
    put_back_a_week(server, game.key)
    left_open.later(7 * 3600).sees("#set-up").lacks("#unended").lacks("[data-deal]")

    at.press(at.page.locator("#recent .primary")).sees("#unended", "From ")
    at.tap("Ben", "#unended").sees(".settled", "Ben won game 1.").lacks("#undo")
    type_names(taps_names(at, "Dee", "Ana"), "Gus").sees('#s5 [data-place="3"]')
    type_names(at, "ben").press(at.page.locator("[data-deal]")).seats("Dee", "Ana", "Gus", "Ben")
    assert at.taps == 3 + 2
    assert [player["wins"] for player in game.table["players"]] == [0, 0, 0, 1, 0]
    left_open.later(0).asks("You are not in this game")


def test_a_regular_who_taps_their_name_or_is_in_a_typed_list_keeps_their_seat(night, server):
    game = night(4, **COUNTS)
    host, own = game.held_phone(), game.held_phone(me=CY)
    game.do("end_game", winner=1)
    put_back_a_week(server, game.key)
    for at in (host, own):
        at.later(7 * 3600).sees("#roll", "here tonight?")
    own.lacks(".if-seated").sees(".if-away", "Tap your name")
    own.double_tap(own.page.locator("#s3 button")).has_sent_all().sees("#s3.me").sees(".if-seated")
    host.tap("Set up and deal")
    type_names(host.lacks("#s3.away"), "1. Ana and Ben").press(host.page.locator("[data-deal]"))
    host.seats("Ana", "Ben", "Cy")
    assert [player["id"] for player in game.table["players"]] == [1, 2, 3, 4]


@pytest.mark.sqlite
def test_the_host_is_dealt_in_untapped_and_a_guest_typed_first_takes_the_place_tapped(
    night, server
):
    game = night(4, **COUNTS)
    host = game.held_phone(me=ANA).visit("/")
    game.do("end_game", winner=CY)
    put_back_a_week(server, game.key)
    host.visit(f"/t/{game.key}#host").online().press(host.page.locator("[data-deal]"))
    host.asks("Tap who's here first.").answer("Close")
    type_names(host, "Gus").sees("#s5").has_sent_all()
    taps_names(host, "Dee", "Gus", "Ben").press(host.page.locator("[data-deal]"))
    host.seats("Dee", "Gus", "Ben", "Ana").sees("#middle", "Next birthday starts")


def test_a_regular_who_comes_between_games_is_offered_the_next_deal(night):
    game = night(4, **COUNTS)
    game.do("edit_player", player=CY, sitting_out=True)
    game.do("deal", force=True)
    game.do("end_game", winner=ANA)
    at = game.held_phone(me=CY).asks("You are not in this game").answer("Deal me in")
    at.has_sent_all().tap("Deal again").seats("Ana", "Ben", "Cy", "Dee")


@pytest.mark.sqlite
def test_a_later_night_survives_clumsy_thumbs_and_the_centre_view_asks_nothing(night, server):
    game = night(4, **COUNTS)
    at, centre = game.held_phone(), game.held_phone(path="/centre")
    put_back_a_week(server, game.key)
    centre.later(7 * 3600).sees("#roll", "Ana").sees(".qr").lacks("#unended")

    at.visit("/")
    with at.in_one_moment():
        at.visit(f"/t/{game.key}#host").sees("#unended", "From ")
        at.touch(middle_of(at.button("Ben", "#unended"))).sees("#unended")
    at.tap("Nobody").sees(".settled", "Game 1 counts for nobody")
    at.press(at.page.locator("[data-deal]")).asks("Tap who's here first.")


def test_picks_outlast_a_double_tap_a_reload_and_a_deal_and_undo_takes_the_last(server, phone):
    at = as_host(phone, server.api.create("Ana", "Ben", "Cy")["key"])
    type_names(at, "Dee").sees("#undo").double_tap(at.page.locator("#s3 button"))
    taps_names(at, "Ben", "Ana").tap("Undo").sees("#s4").lacks("#s1 [aria-pressed=true]")
    at.page.reload()
    at.online().sees('#s2 [data-place="2"]').deal("Counts").seats("Cy", "Ben", "Ana", "Dee")
    server.api.act(at.page.url.rsplit("/")[-1], "undo")
    at.sees('#s3 [data-place="1"]').sees('#s2 [data-place="2"]')
