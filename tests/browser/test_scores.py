from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff"


@pytest.fixture
def key(server):
    """Ana has knocked Ben out with a stack, and won."""
    key = server.api.deal("Ana", "Ben", LONG_NAME)["key"]
    server.api.act(key, "set_count", player=2, cards=20)
    server.api.act(key, "play", card="draw_10")
    server.api.act(key, "take")
    server.api.act(key, "set_count", player=1, cards=0)
    return key


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def pasted(page):
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    return page.locator("body > textarea")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_standings_lead_to_a_past_game_on_a_small_phone(phone, key, check_access, theme):
    page = phone(color_scheme=theme, viewport={"width": 320, "height": 568})
    page.goto(f"/t/{key}/scores")
    expect(page.get_by_role("region", name="Tonight")).to_contain_text("100% of 1 game")
    check_access(page)
    assert fits(page)

    page.get_by_role("link", name="2 Ben").tap()
    expect(page.get_by_role("row", name="Ana").get_by_role("cell")).to_have_text(["0–1", "0–1"])
    check_access(page)
    assert fits(page)

    page.go_back()
    page.get_by_role("link", name="Ana won").tap()
    expect(page.get_by_role("img", name="Cards in each hand")).to_be_visible()
    page.get_by_text("The chart in numbers").tap()
    expect(page.get_by_role("row", name="Ben").get_by_role("cell")).to_have_text(
        ["7", "30", "7", "30"]
    )
    expect(page.get_by_role("region", name="Log")).to_contain_text("Ben picked up 10")
    check_access(page)
    assert fits(page)


def test_copy_results_reaches_the_clipboard_on_plain_http(phone, key):
    page = phone()
    page.goto(f"/t/{key}/scores")
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="Copy results").tap()
    expect(page.get_by_role("status")).to_contain_text("Copied")
    wins = f"Tonight, 1 game of Siko: Ana 1, Ben 0, {LONG_NAME} 0"
    expect(pasted(page)).to_have_value(wins)


def test_a_browser_that_will_not_copy_shows_the_text(phone, key):
    page = phone()
    page.add_init_script("document.execCommand = () => false")
    page.goto(f"/t/{key}/scores")
    page.get_by_role("button", name="Copy results").tap()
    expect(page.get_by_role("status")).to_contain_text("would not copy")
    expect(page.get_by_role("textbox", name="Results")).to_be_visible()


def test_the_spreadsheet_downloads(phone, key):
    page = phone()
    page.goto(f"/t/{key}/scores")
    with page.expect_download() as download:
        page.get_by_role("link", name="Spreadsheet").tap()
    assert ",Ana,1,empty_hand,0," in download.value.path().read_text(encoding="utf-8-sig")


def played_at(server, key):
    results = server.api.http.get(f"/api/tables/{key}/export.json").json()["results"]
    return [datetime.fromtimestamp(each["played_at"] / 1000, UTC) for each in results]


def test_an_evening_is_entered_and_redated_in_the_phones_time_zone(phone, server, check_access):
    key, zone = server.api.create("Ana", "Ben", LONG_NAME)["key"], "America/New_York"
    page = phone(timezone_id=zone, viewport={"width": 320, "height": 568})
    page.clock.install()
    page.goto(f"/t/{key}/scores")
    page.get_by_role("link", name="Enter a game").tap()
    winners, when = page.get_by_role("group", name="Who won?"), page.get_by_label("Day and time")
    save = page.get_by_role("button", name="Save")
    expect(when).not_to_have_value("")
    today = datetime.fromisoformat(when.input_value()).replace(tzinfo=ZoneInfo(zone))

    when.fill("2999-01-01T20:00")
    page.get_by_role("checkbox", name="Ben").tap()
    page.get_by_label("Anyone else?").fill("Zed")
    expect(winners.locator("label")).to_have_text(["Ana", LONG_NAME, "Zed", "No winner"])
    winners.get_by_label("Zed").tap()
    save.tap()
    expect(page.get_by_role("alert")).to_contain_text("in the future")
    expect(when).to_have_value("2999-01-01T20:00")
    check_access(page)
    assert fits(page)

    page.clock.fast_forward(1000)  # Or the second Save would be a double tap.
    page.locator(".days button").last.tap()
    save.dblclick()
    expect(page.get_by_role("status")).to_contain_text("Zed won")
    page.wait_for_load_state()
    winners.get_by_label("Ana").tap()
    save.tap()
    expect(page.get_by_role("status")).to_contain_text("Ana won")
    evening = (today - timedelta(days=7)).replace(hour=20, minute=0)
    assert played_at(server, key) == [evening, evening]

    # The clocks went forward between these two.
    for number, typed in ((1, "2024-03-09T20:00"), (2, "2024-03-10T20:00")):
        page.goto(f"/t/{key}/scores/{number}")
        page.get_by_text("Change the date…").tap()
        when.fill(typed)
        save.tap()
        expect(page.locator(".hero")).to_contain_text("2024")
        expect(when).to_have_value(typed)
    assert [f"{each:%d %H}" for each in played_at(server, key)] == ["10 01", "11 00"]


def test_a_page_that_the_browser_kept_for_back_is_loaded_again(phone, server, key):
    page = phone()
    page.goto(f"/t/{key}/scores/1")
    server.api.act(key, "amend_result", game=1, winner=2)
    # Playwright turns the back-forward cache off.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.get_by_role("heading", name="Ben won")).to_be_visible()


def test_scores_gives_up_a_table_that_has_gone(phone, server, key):
    page = phone()
    page.clock.install()
    page.goto(f"/t/{key}/scores")
    server.api.http.delete(f"/api/tables/{key}").raise_for_status()
    page.clock.fast_forward(5000)
    expect(page.get_by_text("There is no such table.")).to_be_visible()
