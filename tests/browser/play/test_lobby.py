"""Before the deal, and coming to a table later: names, and whose phone is whose."""

from playwright.sync_api import expect

from tests.browser.table import ANA, BEN, AtTable

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def arrive(phone, key):
    return AtTable(phone(reduced_motion="reduce"), held=True).visit(f"/t/{key}").online()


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
    host, guest = arrive(phone, key), arrive(phone, key)
    expect(host.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    join_as(host, "Ana").sees("#s1", "this phone").sees(".join .big-code").lacks("#pad")
    lists(type_names(host, "<b>Ben</b>"), "Ana", "<b>Ben</b>")
    guest.sees("#s1", "joined")

    guest.tap("Ana").asks("Ana is already on a phone").answer("Cancel").lacks("#arrivals .me")
    guest.tap("Ben").sees("#s2", "this phone")
    host.sees("#s2", "joined").deal("Every card").tap("The table").has_sent_all()
    guest.tap("The table").has_sent_all().sees("#middle", "Next birthday starts").lacks(
        ".seat.turn"
    ).lacks("dialog")
    host.seat(ANA).shows(7, 7, turn=ANA).card("number").shows(6, 7, turn=BEN)
    host.card("skip").shows(5, "7?")


def test_a_typed_or_pasted_list_becomes_seats_that_can_be_mended_before_the_deal(server, phone):
    at = arrive(phone, server.api.create()["key"])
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
    at.tap("Jo").tap("Remove", "#player-10").close_sheet()
    at.deal("Counts").shows(*[7] * 9).sees("#s9.me")


def test_each_way_of_keeping_says_what_it_asks_and_the_table_is_dealt_in_the_one_chosen(phone):
    at = AtTable(phone(reduced_motion="reduce"), held=True).visit("/").tap("New table")
    expect(at.page.locator(".ways label")).to_have_text(["Counts", "Stacks only", "Every card"])
    expect(at.page.get_by_role("radio", name="Counts")).to_be_checked()
    at.sees("#way-note", "−1 or +1").press(at.page.get_by_text("Every card"))
    at.sees("#way-note", "which card was played").deal("Stacks only").sees("#table.is-stacks")


def test_the_number_of_nameless_seats_can_be_chosen_and_siku_has_a_lobby_too(phone):
    at = AtTable(phone(reduced_motion="reduce"), held=True).visit("/")
    at.sees("button.other-game", "matching race").lacks(":text('HTTPS')").tap("Play Siku")
    at.sees(".join .qr").tap("One player fewer").tap("Deal Siku").shows(8, 7, 7)


def test_of_two_friends_who_pick_one_seat_the_second_does_not_rename_the_first(night):
    game = night(["", "", ""])
    at = game.stranger().sees("#sheet", "Which one is you?")
    at.page.get_by_label("A new name").fill("Zoë")
    game.do("edit_player", player=BEN, has_phone=True, name="Ben")
    at.sees("#claim-2", "taken").tap("Ben").asks("Ben is already on a phone").answer("Cancel")
    at.tap("Player 3").sees(".seat.me.phone", "Zoë").seats("Player 1", "Ben", "Zoë")

    at.menu("This phone").tap("Choose my seat").tap("Player 1", "#sheet .names")
    at.sees("#s1.me.phone").lacks("#s3.phone")


def test_a_name_that_differs_only_in_its_accents_may_be_the_same_person_or_another(server, phone):
    key = server.api.create("Dung", "Zoe")["key"]
    at = join_as(arrive(phone, key), "Dũng").asks("Dung is listed").answer("I'm not listed")
    lists(at, "Dung", "Zoe", "Dũng").sees("#s3.me")
    join_as(arrive(phone, key), "zoë").answer("it's me").sees("#s2.me")


def test_a_newcomer_takes_nobodys_scores_is_dealt_in_and_finds_the_table_again_from_home(night):
    at = night(3).stranger()
    at.page.get_by_label("A new name").fill("Dee")
    at.tap("Ben").asks("Are you Ben?").answer("I'm not listed")
    expect(at.page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Dee")
    at.tap("Deal in now").sees(".seat.me.phone", "Dee").visit("/")
    at.press(at.page.get_by_role("link", name="Ana, Ben, Cy, Dee")).sees("#s4.me").lacks("dialog")
