"""Pocket by itself."""

import gzip
import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.database import REFUSED, stored
from tests.browser.pocket.phone import InPocket, same_night
from tests.browser.pwa.keeping import is_kept
from tests.browser.table import ANA, BEN, CY, middle_of
from tests.pocket import released
from tests.support.waiting import wait_until

SHOWN_BY_THE_NEXT_FRAME = """() => new Promise((done) => {
  requestAnimationFrame(() => done(document.querySelector("#middle").textContent));
  document.querySelector("[data-key=stack_draw_4]").click();
})"""
ON_SCREEN = """() => [...document.querySelectorAll("#ring, #said, .offers, #counting, #pad")]
  .map((part) => (part.checkVisibility() ? part.innerText : ""))
  .map((text) => text.replace(/\\d:\\d\\d|My hand/g, "").match(/\\S+/g))"""


def test_a_whole_game_with_the_server_never_reachable(server, pocket, start_proxy):
    network = start_proxy(server)
    phone = pocket(via=network, secure=True)
    wait_until(lambda: is_kept(phone.page, "/pocket/rules"), "the worker to keep Pocket")
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    network.go_down()
    phone.visit("/?resume").page.wait_for_url("**/pocket")

    phone.begin("1. Ana 2. Ben 3. Mary Ann").seats("Ana", "Ben", "Mary Ann")
    phone.card("stack_draw_10").card("stack_draw_10").takes(BEN).shows("7?", "27?", "7?")
    phone.menu("House rules").page.locator("#sheet textarea").fill("<b>Sevens</b> swap")
    phone.tap("Save").says("house rule").close_sheet()
    phone.tap("Out", "#counting", exact=True).sees("#s2 .wait", "5:00")
    phone.reloads()
    phone.shows("7?", 27, "7?").says("Ben is out with 27!").tap("Rules")
    expect(phone.page.frame_locator("#rules iframe").locator("#cards")).to_be_visible()
    expect(phone.page.frame_locator("#rules iframe").get_by_text("<b>Sevens</b>")).to_be_visible()
    phone.later(310).sees("#rules #alarm", "Ben may rejoin!")
    phone.page.frame_locator("#rules iframe").locator("#back").tap()
    phone.offer("Ben rejoins").shows("7?", "20?", "7?").won_by(CY).sees(
        "#recap li:first-child", "Mary Ann"
    )
    phone.tap("Deal again").sees("#middle", "Mary Ann").undo().answer("Undo").sees(".won")


@pytest.mark.parametrize(("tracking", "way"), [("counts", "Counts"), ("stacks", "Stacks only")])
def test_it_reads_as_a_table_does(server, phone, pocket, tracking, way):
    key = server.api.deal("Ana", "Christopher", "Christophe", tracking=tracking)["key"]
    table = InPocket.open(phone(reduced_motion="reduce"), key, held=True)
    own = pocket().begin("Ana, Christopher and Christophe", way)
    for taps in (
        lambda each: each.card("stack_draw_10").card("stack_draw_6").says("is 6"),
        lambda each: each.offer("Add to the old 10").says("16"),
        lambda each: each.takes(BEN).says("picked up"),
        lambda each: each.card("stack_reverse_draw_4").takes(BEN).says("picked up 4"),
        lambda each: each.knock_out(BEN).says("is out"),
        lambda each: each.won_by(CY),
        lambda each: each.tap("Deal again").says("Game 2"),
    ):
        assert taps(own).page.evaluate(ON_SCREEN) == taps(table).page.evaluate(ON_SCREEN)


def test_undo_says_all_of_a_tap_that_is_nobodys(pocket):
    label = pocket().begin("Ana, Ben").card("stack_draw_10").page.locator("#undo bdi").last
    expect(label).to_have_text("+10")
    assert label.evaluate("label => label.scrollWidth <= label.clientWidth")


def test_in_counts_a_sum_asks_and_people_decide(pocket):
    phone = pocket().begin("Ana, Ben, Cy").step(ANA, "minus").sees("#undo", "Ana −1")
    phone.card("stack_draw_10").card("stack_draw_10").takes(BEN).sees(
        "#counting", "Ben: 7 + 20 is 27. Out?"
    )
    phone.tap("Not out…").tap("Still in").shows(6, "24?", 7)
    phone.seat(BEN).tap("Picked up…").number(2, "#prompt").sees("#repeat", "just picked up 20")
    phone.tap("Same one").tap("More…").tap("Swap").seat(ANA).seat(CY).shows(7, "24?", 5)
    phone.tap("More…").tap("Rotate").answer("1").seat(ANA).shows(5, 6, "24?")
    phone.tap("More…").tap("Forced to draw…").seat(ANA).number(3, "#prompt").says(
        "for a Forced Draw"
    )
    phone.seat(BEN).number(1).lacks(".offer:has-text('Siko')").step(BEN, "minus").sees(
        "#counting", "Ben wins?"
    )
    phone.tap("Siko Out!", "#counting").sees(".won", "Ben")


def test_a_stack_fades_and_a_table_that_keeps_no_counts_is_offered_stacks_only(pocket):
    phone = pocket().begin("Ana, Ben, Cy").card("stack_draw_4").later(70).sees("#pile", "Old stack")
    phone.card("stack_draw_6").sees("#pile .total", "+6").offer("Add to the old 4")
    phone.press(phone.page.locator("#pile")).tap("Take off +6").sees("#pile .total", "+4")
    phone.takes(ANA).card("stack_draw_2").takes(BEN).says("Nobody is tapping").shows("?", "?", "?")
    phone.offer("Stacks only").lacks(".seat .count")
    phone.menu("House rules").tap("Counts", exact=True).close_sheet().sees("#counting", "How many")


def test_stacks_only_shows_tonights_wins_and_is_offered_again(pocket, check_access):
    phone = (
        pocket().begin("Ana, Ben, Cy", "Stacks only").card("stack_draw_10").card("stack_draw_10")
    )
    phone.sees("#pile", "Out with 5 or more").lacks(".seat .count")
    phone.seat(BEN).tap("Out on this stack").knock_out(CY).sees(".won", "Ana")
    phone.tap("Not over").sees("#s3.in").won_by(ANA).tap("Deal again").won_by(ANA).tap("Deal again")
    check_access(phone.sees("#s1 .stars", "★★").page)
    phone.won_by(BEN).later(7 * 3600).sees(".roll").begin("Ana, Ben, Cy").says("Game 4")
    phone.lacks(".stars")
    phone.won_by(CY).tap("Deal again").sees(".stars", "★").sees("#s3 .stars")
    phone.tap("Pocket").tap("Start afresh").answer("Start afresh").sees("[data-deal]").reloads()
    expect(phone.page.get_by_role("radio", name="Stacks only")).to_be_checked()


def test_a_leavers_wins_are_kept_and_copied_and_outlast_a_fresh_start(pocket, check_access):
    phone = pocket().later(-7 * 3600).begin("Ana, Ben, Cy").won_by(CY).later(0)
    phone.sees(".roll").begin("Ana, Ben, Cy").won_by(BEN).tap("Deal again").won_by(BEN)
    phone.menu("Players").tap("Remove", "#player-2").close_sheet().tap("Wins")
    check_access(phone.sees("#sheet li:first-child", "Ben (left)").page)
    phone.tap("Copy results").sees("#sheet", "Copied.")
    phone.press(phone.page.get_by_role("radio", name="All time")).sees("#sheet", "3 games")
    phone.close_sheet().menu("House rules").page.locator("textarea:visible").press("Control+v")
    expect(phone.page.locator("textarea:visible")).to_have_value(
        "Tonight, 2 games of Siko: Ben (left) 2, Ana 0, Cy 0"
    )

    phone.close_sheet().tap("Wins").tap("Start afresh").answer("Start afresh").begin("Dee")
    phone.tap("Wins").sees("#sheet", "The standings begin").tap("Ana, Cy 3 games")
    phone.sees("#recap", "Ben")
    phone.tap("Wins").tap("Delete").answer("Delete").lacks("#other-books").reloads()
    phone.tap("Wins").sees("#sheet", "2 games").lacks("#other-books")


def test_it_is_within_75_kb_from_this_host_and_shows_a_tap_in_the_same_frame(server, phone):
    page, urls = phone(), []
    page.on("request", lambda request: urls.append(urlsplit(request.url)))
    page.goto("/pocket")
    page.locator("[data-deal]").tap()
    assert "+4" in page.evaluate(SHOWN_BY_THE_NEXT_FRAME)
    assert {url.hostname for url in urls} == {"table.test"}
    paths = {url.path for url in urls} | {page.locator("[rel=icon]").get_attribute("href")}
    for language in ("en", "es", "fr", "de", "km", "ar"):
        files = [server.api.http.get(path, headers={"Accept-Language": language}) for path in paths]
        assert any(f'<html lang="{language}"' in file.text for file in files)
        weight = sum(len(gzip.compress(file.content)) for file in files)
        assert weight <= 75_000, (language, weight)


def test_house_rules_hold_and_reach_the_rules_page(pocket, check_access):
    phone = pocket().menu("House rules").tap("20", exact=True)
    phone.page.locator("#typed-mercy_seconds").fill("61")
    phone.page.keyboard.press("Enter")
    phone.asks("to 60:00")
    for option, typed in (("hand_size", "٤"), ("mercy_seconds", "1:30")):
        phone.page.locator(f"#typed-{option}").fill(typed)
        phone.page.keyboard.press("Enter")
    phone.sees("#sheet", "1:30").close_sheet().begin("<b>Ana</b>, {name}, Cy, cy").asks(
        "here already"
    )
    phone.answer("Close").begin("<b>Al</b>, {name}, Cy").seats("<b>Al</b>", "{name}", "Cy").shows(
        4, 4, 4
    )
    phone.knock_out(ANA).sees("#s1 .wait", "1:30").offer("Life Saver").shows(19, 4, 4)
    phone.knock_out(CY).seat(CY).tap("Rejoin").answer("Allow it").shows(19, 4, 15)
    check_access(phone.page)
    rules = phone.tap("Rules").page.frame_locator("#rules iframe").locator("main")
    expect(rules).to_contain_text("you stay in with 19 cards")


def test_the_rules_show_the_stack_that_waits_and_the_engines_verdicts(pocket):
    phone = pocket().begin("Ana, Ben").card("stack_draw_2").card("stack_draw_4")
    rules = phone.tap("Rules").page.frame_locator("#rules iframe")
    expect(rules.locator("#now")).to_contain_text("The stack is +6. 2 + 4 Out with 19 or more")
    expect(rules.locator("#moves")).to_contain_text("2 + 4 = 6")
    rules.get_by_role("searchbox").fill("can Ben play a +2")
    expect(rules.locator("#decided")).to_contain_text("+2 against +4 No.")

    rules.get_by_role("link", name="Table").click()
    phone.takes(2).menu("House rules").tap("20", exact=True).close_sheet().tap("Rules")
    expect(rules.locator("#now")).to_be_hidden()
    expect(rules.locator("#siko-knockout")).to_contain_text("still in. From the next deal, you")
    rules.get_by_role("searchbox").fill("can I put a +4 on a +2")
    expect(rules.locator("#decided")).to_contain_text("+4 against +2 Yes.")


def test_the_forms_that_a_table_posts_work_with_no_server(pocket):
    phone = pocket().begin("Ana, Ben").menu("Players")
    page = phone.page
    page.locator("#name-1").fill("Anna")
    page.keyboard.press("Enter")
    page.locator("#new-name").fill("Cy")
    phone.tap("Add", exact=True).tap("Deal in now", "#player-3").seats("Anna", "Ben", "Cy")

    phone.close_sheet().menu("Timer")
    page.get_by_label("Other minutes").fill("0")
    phone.tap("Start", exact=True).asks("at least one second")
    page.get_by_label("Other minutes").fill("1:30")
    phone.tap("Start", exact=True).sees("#timer", "1:").lacks("dialog")
    phone.menu("New game").tap("Cy", "#sheet").lacks("dialog")
    phone.tap("Pocket").sees("#sheet li:first-child", "Cy")


def test_with_storage_refused_it_says_so_and_plays_on(pocket):
    phone = pocket(script=REFUSED).begin("Ana, Ben").sees("#connection", "Not saved")
    phone.card("stack_draw_2").takes(ANA).shows("9?", "7?").undo().shows(7, 7)


def test_what_a_release_stored_opens_and_what_cannot_be_read_is_left_alone(pocket):
    seats = [{"player": 1, "cards": 7}, {"player": 2, "cards": 7}]
    game = {"seats": seats, "opener": 1, "dealt": 2, "out_at": 25, "stack": [], "knockouts": []}
    players = [{"id": 1, "name": "Ana", "wins": 3}, {"id": 2, "name": ""}]
    start = {"players": players, "players_ever": 2, "options": {}, "number": 4, "game": game}
    steps = [{"type": "set_count", "player": 2, "cards": 0, "id": "s", "at": 2}]
    chapter = {"id": "c", "at": 1, "start": start, "steps": steps}
    book = json.dumps({"format": 1, "id": "a", "at": 1, "chapters": [chapter]})
    later = """localStorage['pocket:b'] ??= '{"format": 3, "at": 9}';"""
    phone = pocket(script=f"localStorage['pocket:a'] ??= JSON.stringify({book}); {later}", at=1000)
    phone.sees(".won", "Player 2").tap("Wins").press(
        phone.page.get_by_role("radio", name="All time")
    )
    expect(phone.page.locator("#sheet li")).to_have_text(["Ana 3", "Player 2 1"])
    phone.tap("Start afresh").answer("Start afresh").sees(".roll", "Ana")
    assert stored(phone.page)["pocket:b"] == {"format": 3, "at": 9}


def holding(book):
    """A phone that has this book, a minute after its last tap."""
    script = f"localStorage['pocket:{book['id']}'] ??= {json.dumps(json.dumps(book))};"
    return {"script": script, "at": same_night(book)}


def test_a_book_from_0_2_0_opens_whole_plays_on_and_is_added(server, pocket):
    phone = pocket(**holding(released.stored("own"))).shows(7, "2?", 24).sees("#pile", "+4")
    phone.undo().says("Undone").waits(1).undo().shows(7, "2?", "23?").offer("Redo").says(
        "Life Saver!"
    )
    phone.step(BEN, "minus").reloads()
    phone.shows(7, "1?", 24).won_by(BEN)
    phone.tap("Wins").press(phone.page.get_by_role("radio", name="All time"))
    expect(phone.page.locator("#sheet li")).to_have_text(["Ana 1", "Ben 1", "Cy 0"])
    phone.close_sheet()
    table = server.api.create("Ana", "Ben", "Cy")
    phone.menu("Add to a table").page.locator("#table-code").fill(table["code"])
    phone.tap("Add", exact=True).asks("2 games were added")
    assert [each["wins"] for each in server.api.get(table["key"])["players"]] == [1, 1, 0]


def test_a_question_that_0_2_0_carried_on_is_still_asked(pocket):
    phone = pocket(**holding(released.stored("carried"))).shows(7, "25?", 24)
    phone.sees("#pile .total", "+8").sees("#counting", "Is Ben out?")
    phone.tap("Out", "#counting", exact=True).says("Ben is out!")


def test_a_later_night_opens_on_who_is_here_and_settles_the_game_that_was_left(pocket):
    phone = pocket().begin("Ana, Ben, Cy").won_by(1).later(7 * 3600).sees(".roll", "here tonight?")
    phone.lacks("#undo").tap("Cy").tap("Ana").begin("Dee").seats("Cy", "Ana", "Dee")
    phone.later(14 * 3600).reloads().tap("Menu").sees("#menu", "Players")
    expect(phone.page.get_by_role("button", name="End the night")).to_be_hidden()
    phone.tap("Wins", "#menu").tap("Last time's picture").sees("night-picture img")
    phone.lacks("#sheet [data-key=deal]").close_sheet()
    phone.lacks(".about").sees("#unended", "From ")
    phone.tap("Dee", "#unended").sees(".settled", "Dee won game 2.")
    phone.begin("ben, ana, cy").seats("Ben", "Ana", "Cy").says("Dee won the last game")
    phone.menu("Players").tap("Change the seating").tap("Cy").tap("Ana").tap("Ben")
    phone.seats("Cy", "Ana", "Ben")


def test_back_in_rules_that_are_still_loading_closes_them_and_goes_nowhere_else(pocket):
    phone, late = pocket().begin("Ana, Ben"), {}
    phone.page.route("**/built/rules*.js", lambda route: late.update(script=route))
    back = phone.tap("Rules").page.frame_locator("#rules iframe").locator("#back")
    expect(back).to_be_visible()
    phone.waits(1).touch(middle_of(back))
    wait_until(lambda: phone.page.evaluate("true") and late, "the script to be asked for")
    late["script"].continue_()
    phone.press(back).lacks("#rules")
