"""A group that comes back week after week, from its phones."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.phone import InPocket
from tests.pocket import released
from tests.support.commands import output_of


@pytest.fixture
def key(server):
    """Ana has won game 1, and game 2 is under way."""
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    server.api.act(key, "set_count", player=1, cards=0)
    server.api.act(key, "deal")
    return key


def at_table(phone, key):
    page = phone()
    page.add_init_script(f"localStorage['table:{key}'] ??= '{{\"player\": 0}}'")
    page.goto(f"/t/{key}")
    page.wait_for_selector("#table.online")
    return page


def key_called(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    key_called(page, "Menu").tap()
    key_called(page, name).tap()


def start_with(page, names):
    key_called(page, "New table").tap()
    page.wait_for_selector("#table.online")
    page.locator("#lobby-name").fill(names)
    page.keyboard.press("Enter")


def test_a_named_group_is_listed_by_name_and_offered_to_the_same_people(phone, key, check_access):
    page = at_table(phone, key)
    from_menu(page, "Players")
    page.get_by_label("Group name").fill("Fridays")
    key_called(page, "Save").tap()
    expect(page.locator("#said")).to_contain_text("now called Fridays")
    page.goto("/")
    expect(page.get_by_role("link", name="Fridays")).to_contain_text("Ana, Ben, Cy")
    check_access(page)

    start_with(page, "cy, ANA and Dara")
    expect(page.locator("#prompt")).to_contain_text(
        "have a table already, with their scores: Fridays"
    )
    key_called(page, "Continue there").tap()
    page.wait_for_url(f"**/t/{key}")
    page.goto("/")
    expect(page.locator("#recent a")).to_have_count(1)


def test_home_leads_with_whoever_played_last_in_pocket_or_at_a_table(phone, key):
    at = InPocket(at_table(phone, key)).visit("/pocket").begin("Xan, Yuki").shows(7, 7)
    at.visit("/").sees("#recent .primary", "Xan, Yuki").lacks(".pocket")
    at.press(at.page.locator("#recent .primary")).seats("Xan", "Yuki")
    at.visit("/").sees("#recent a:not(.primary)", "Ana, Ben, Cy")


def test_what_the_first_release_stored_on_a_phone_is_listed_and_offered(phone, key):
    page, stored = phone(), {"player": 1, "names": "Ana, Ben, Cy", "code": "ABC DEF", "at": 1}
    page.add_init_script(f"localStorage['table:{key}'] ??= {json.dumps(json.dumps(stored))}")
    page.goto("/")
    expect(page.get_by_role("link", name="Ana, Ben, Cy")).to_be_visible()
    start_with(page, "Ana, Xan, Yuki")
    expect(page.locator("#arrivals li")).to_have_count(3)
    expect(page.locator("#prompt")).to_be_hidden()
    page.locator("#lobby-name").fill("Ben, Cy")
    page.keyboard.press("Enter")
    expect(key_called(page, "Continue there")).to_be_visible()

    key_called(page, "Group name").tap()
    expect(page.get_by_role("textbox", name="Group name")).to_be_focused()
    page.keyboard.type("Sundays")
    page.keyboard.press("Enter")
    expect(key_called(page, "Sundays")).to_be_visible()


def test_a_regular_comes_back_and_wins_the_last_game_of_the_night(phone, server, key):
    server.api.act(key, "remove_player", player=1)
    page = at_table(phone, key)
    from_menu(page, "Players")
    key_called(page, "Ana").tap()
    page.locator("#player-1").get_by_role("button", name="Deal in now with").tap()
    expect(page.locator("#s1")).to_be_attached()
    page.keyboard.press("Escape")

    from_menu(page, "New game")
    key_called(page, "End the game…").tap()
    page.locator("#end-game").get_by_role("button", name="Ana").tap()
    expect(page.locator(".won")).to_have_text("Ana wins!")
    expect(page.locator("#recap")).to_contain_text("2 wins in a row for Ana")
    assert server.api.get(key)["game"]["number"] == 2


def test_a_season_is_started_amended_and_closed_with_its_champion(phone, server, key, check_access):
    page = phone(color_scheme="dark", viewport={"width": 320, "height": 568})
    page.clock.install()
    page.goto(f"/t/{key}/scores")
    page.get_by_text("Start a season…").tap()
    page.get_by_label("Name").fill("Winter")
    page.get_by_label("We play on").tap()
    key_called(page, "Start a season").tap()
    expect(page.get_by_role("region", name="Seasons")).to_contain_text("Winter")
    server.api.act(key, "deal", force=True, winner=2)

    page.goto(f"/t/{key}/scores/2")
    page.get_by_text("Change the result…").tap()
    key_called(page, "Cy").tap()
    expect(page.get_by_role("heading", name="Cy won")).to_be_visible()

    page.get_by_role("link", name="Scores").tap()
    page.get_by_text("Close the season…").tap()
    page.wait_for_load_state()
    page.get_by_role("radio", name="Ana").tap()
    server.api.act(key, "deal", force=True)
    key_called(page, "Close the season").tap()
    expect(page.get_by_role("alert")).to_contain_text("Another phone got there first.")
    page.get_by_role("group", name="Game 4 has no ending").get_by_label("Cy").tap()
    check_access(page)
    page.clock.fast_forward(1000)  # Or the second tap would be a double tap.
    key_called(page, "Close the season").tap()
    expect(page.locator(".hero")).to_have_text("Cy Siko champion")
    check_access(page)

    page.go_back()
    expect(page.get_by_text("Start a season…")).to_be_visible()


def test_a_table_moves_as_a_file_and_the_host_finds_it(phone, server, key, check_access, tmp_path):
    server.api.act(key, "name_table", name="Moved")
    page = phone()
    page.goto(f"/t/{key}/scores")
    with page.expect_download() as download:
        page.get_by_role("link", name="Whole table").tap()
    assert download.value.suggested_filename.startswith("moved-")
    (cut := tmp_path / "cut.json").write_bytes(download.value.path().read_bytes()[:-9])

    page.goto("/")
    page.get_by_label("Import a table").set_input_files(cut)
    expect(page.get_by_role("status")).to_contain_text("cut short")
    page.get_by_label("Import a table").set_input_files(download.value.path())
    expect(page.locator(".status")).to_have_text("Game 2")
    moved = page.url.removesuffix("#host").rpartition("/")[2]
    assert moved != key

    page.goto("/host/" + output_of(server.run("tables")).strip().rpartition("/")[2])
    expect(page.get_by_role("img", name="QR code")).to_have_attribute("src", f"/t/{moved}/qr.svg")
    check_access(page)


def test_a_file_from_pocket_makes_a_table_and_its_notice_waits_to_be_read(phone, tmp_path):
    (file := tmp_path / "pocket.json").write_text(json.dumps(released.saved("own")))
    page = phone()
    page.goto("/")
    page.get_by_label("Import a table").set_input_files(file)
    expect(page.get_by_role("status")).to_contain_text("1 game was added.")
    table = page.get_by_role("link", name="Open the table").get_attribute("href")
    page.reload()
    card = page.get_by_role("link", name="Ana, Ben, Cy")
    expect(card).to_have_attribute("href", table)


def test_an_open_log_follows_the_table(phone, server, key):
    page = phone()
    page.goto(f"/t/{key}/log")
    server.api.act(key, "draw")
    expect(page.locator("summary").first).to_have_text("Ana drew 1.")
    expect(page.locator("summary")).to_have_count(4)
