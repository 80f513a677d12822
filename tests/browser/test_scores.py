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
    expect(page.get_by_role("region", name="Tonight")).to_contain_text("Ben took a stack of 10.")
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
    expect(pasted(page)).to_have_value(f"{wins}\nBen took a stack of 10.\nAna dealt a knock-out.")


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
