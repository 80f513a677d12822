"""End the night, at a table and in Pocket. tests/frontend/night.test.js tries what it says."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.pocket.phone import InPocket
from tests.browser.table import AtTable
from tests.browser.test_scores import pasted

ANA, BEN, CY = 1, 2, 3


def told(page):
    """The picture's lines, after its date."""
    return page.locator("night-picture img").get_attribute("alt").splitlines()[1:]


def test_a_night_is_ended_saved_and_copied_on_plain_http(phone, server, check_access):
    table = server.api.deal("Ana", "Ben", "<i>Cy")
    server.api.act(table["key"], "pick_up", player=BEN, cards=16)
    at = AtTable.open(phone(), table["key"]).menu("End the night")
    page = at.sees("#sheet", "Game 1 has no ending yet.").tap("<i>Cy", "#sheet").page
    wins = ["👑 <i>Cy wins the night", "<i>Cy: 1", "Ana: 0", "Ben: 0"]
    assert told(page) == [*wins, "★ Biggest stack taken: Ben · 16"]
    check_access(page)

    expect(page.get_by_role("button", name="Share the picture")).to_be_hidden()
    with page.expect_download() as download:
        at.tap("Save the picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    at.tap("Copy as text").sees("#sheet", "Copied.").tap("One more game").sees(".status", "Game 2")
    expect(pasted(page)).to_have_value(re.compile("1 game\n👑 <i>Cy wins the night\n"))


def test_every_screen_crowns_the_champion_once_and_a_deal_closes_the_sheet(phone, server):
    key = server.api.create("Ana", "Ben")["key"]
    host = AtTable.open(phone(), key).tap("Menu").sees("#menu", "Players")
    expect(host.page.get_by_role("button", name="End the night")).to_be_hidden()
    for winner in (ANA, ANA, BEN):
        server.api.act(key, "deal")
        won = server.api.act(key, "end_game", winner=winner)
    guest = AtTable.open(phone(), key)
    centre = AtTable.open(phone(moments=True), key, path="/centre")
    host.sees(".won", "Ben").tap("End the night", "#menu")
    expect(guest.page.locator("#announcer")).to_have_text("Ana wins the night")
    guest.page.locator("#moment").wait_for(state="detached")
    expect(centre.page.locator("#moment p")).to_have_text(["", "Ana", "wins the night"])
    guest.tap("Tonight's picture").sees("night-picture img").has_sent_all()
    assert server.api.act(key, "deal")["version"] == won["version"] + 2
    guest.sees(".status", "Game 4").lacks("#sheet")
    centre.lacks("#moment")


def test_the_champion_is_crowned_though_the_picture_comes_before_the_board(phone, server):
    key = server.api.deal("Ana", "Ben")["key"]
    guest, host = (AtTable.open(phone(), key) for _ in range(2))
    host.page.route_web_socket("**/ws/**", lambda _socket: None)
    host.page.route("**/board", lambda _route: None)
    host.visit(f"/t/{key}").menu("End the night").tap("Ben", "#sheet").sees("night-picture img")
    expect(guest.page.locator("#announcer")).to_have_text("Ben wins the night")


def test_a_past_night_is_shared_and_is_saved_if_sharing_fails(phone, server):
    key = server.api.create("Ana", "Ben")["key"]
    for day in (1, 2, 3, 4):
        server.api.act(key, "add_result", players=[1, 2], winner=BEN, played_at=day * 86_400_000)
    page = phone()
    page.add_init_script(
        """navigator.canShare = () => true;
        navigator.share = async ({files}) => {
          if (window.shared) throw new DOMException("", "NotAllowedError");
          window.shared = files[0].type;
        }"""
    )
    page.goto(f"/t/{key}/scores")
    page.get_by_role("region", name="Nights").get_by_role("link").nth(1).tap()
    assert told(page)[0] == "👑 Ben wins the night, for the third time"
    page.get_by_role("button", name="Share the picture").tap()
    assert page.evaluate("window.shared") == "image/png"
    page.get_by_role("button", name="Share the picture").tap()
    expect(page.get_by_role("button", name="Save the picture")).to_be_visible()


def test_pocket_asks_about_its_game_and_reads_the_awards_off_its_taps(phone):
    page = phone()
    page.goto("/pocket")
    at = InPocket(page).begin("Player 1, Ben, Cy", "Stacks only")
    at.card("stack_draw_10").takes(BEN).knock_out(ANA).tap("Player 1: Life Saver")
    at.menu("End the night").tap("Player 1", "#sheet")
    assert told(page) == [
        *("👑 Player 1 wins the night", "Player 1: 1", "Ben: 0", "Cy: 0"),
        "★ Back from the dead: Player 1 · won after a Life Saver",
        "★ Biggest stack taken: Ben · 10",
    ]
    at.tap("One more game").menu("End the night").tap("Nobody: don't count it")
    assert told(page)[1] == "Player 1: 1"
    at.tap("One more game").lacks("#sheet").sees(".status", "Game 2").tap("Pocket Wins")
    expect(page.locator("#sheet textarea")).to_have_value(re.compile(r"Player 1 \(1\), Ben \(0\)"))


def test_the_link_to_bg_stats_has_the_phones_time_and_no_key(phone, server):
    table = server.api.create("Ana & Al", "Ben")
    key = table["key"]
    server.api.act(key, "add_result", players=[1, 2], winner=BEN, played_at=1_700_000_000_000)
    page = phone(timezone_id="Asia/Phnom_Penh")
    page.goto(f"/t/{key}/scores/1")
    link = page.get_by_role("link", name="Log it in BG Stats")
    expect(link).to_have_attribute("rel", "noreferrer")
    address = link.get_attribute("href")
    assert address.startswith("https://app.bgstatsapp.com/createPlay.html?data=")
    assert not any(table[secret] in address for secret in ("key", "watch_key", "code"))
    play = json.loads(parse_qs(urlsplit(address).query)["data"][0])
    assert play["playDate"] == "2023-11-15 05:13:20"
    assert [each["name"] for each in play["players"]] == ["Ana & Al", "Ben"]
