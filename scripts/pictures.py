"""Take the README's pictures of the real app. Run as `python -m scripts.pictures`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.table import NAMES, AtTable
from tests.support.chromium import PHONE, PLAIN_HOST, launch_chromium
from tests.support.server import Server

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
GAP = 32


def counts_game(server: Server) -> str:
    """Five players, some way into a game, with a stack of 16 waiting."""
    key = server.api.deal(*NAMES[:5], tracking="counts")["key"]
    for winner in (4, 1, 4):
        server.api.act(key, "set_count", player=winner, cards=0)
        server.api.act(key, "deal")
    for player, cards in enumerate([6, 19, 9, 4, 11], start=1):
        server.api.act(key, "set_count", player=player, cards=cards)
    for value in (6, 10):
        server.api.act(key, "stack", add=value)
    return str(key)


def own_phones_game(server: Server) -> str:
    """Everybody is on their own phone, and Ana faces two cards."""
    key = server.api.deal(*NAMES[:5], tracking="counts")["key"]
    for player, cards in enumerate([14, 19, 9, 5, 12], start=1):
        server.api.act(key, "edit_player", player=player, has_phone=True, keeps_count=True)
        server.api.act(key, "set_count", player=player, cards=cards)
    for player, value in ((4, 4), (5, 6)):
        server.api.act(key, "stack", add=value, player=player)
    return str(key)


def every_card_game(server: Server) -> str:
    key = server.api.deal(*NAMES[:6])["key"]
    for card in ("number", "draw_4", "draw_6", "", "number", "skip", "number", "draw_2", "draw_4"):
        server.api.act(key, "play" if card else "take", **({"card": card} if card else {}))
    return str(key)


def a_night(server: Server) -> str:
    """Four games are over, and Ben is about to go out of the fifth."""
    key = server.api.deal(*NAMES[:5], tracking="counts")["key"]
    server.api.act(key, "name_table", name="Fridays")
    server.api.act(key, "pick_up", player=4, cards=16, tolerant=True)
    server.api.act(key, "knock_out", player=4)
    server.api.act(key, "life_saver", player=4)
    for winner in (4, 3, 4, 5):
        server.api.act(key, "set_count", player=winner, cards=0)
        server.api.act(key, "deal")
    server.api.act(key, "set_count", player=2, cards=19)
    server.api.act(key, "pick_up", player=2, cards=16, tolerant=True)
    return str(key)


def open_page(browser: Browser, server: Server, theme: str, **options: object) -> Page:
    return browser.new_page(
        base_url=f"http://{PLAIN_HOST}:{server.port}",
        color_scheme=theme,
        reduced_motion="reduce",
        **{**PHONE, "device_scale_factor": 1.5, **options},
    )


def shoot(page: Page) -> Image.Image:
    page.wait_for_function(
        "() => [...document.images].every((each) => each.complete || !each.offsetWidth)"
    )
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGBA")
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 28, fill=255)
    picture.putalpha(corners)
    return picture


def save(name: str, *pictures: Image.Image) -> None:
    width = sum(picture.width + GAP for picture in pictures) - GAP
    row, left = Image.new("RGBA", (width, pictures[0].height)), 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width + GAP
    row.save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    address = {"COMPANION_PUBLIC_URL": "http://192.168.1.20:8000"}
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder) / "data", **address) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)

        def at_table(key: str, theme: str, me: int) -> Page:
            return AtTable.open(open_page(browser, server, theme), key, me=me).page

        key = counts_game(server)
        stack = shoot(at_table(key, "dark", 1))
        wide = open_page(browser, server, "dark", viewport={"width": 1100, "height": 664})
        centre = shoot(AtTable.open(wide, key, path="/centre").page)
        my_hand = shoot(at_table(own_phones_game(server), "dark", 1))

        night = a_night(server)
        page = at_table(night, "dark", 1)
        page.get_by_role("button", name="Out", exact=True).tap()
        expect(page.locator("#moment")).to_contain_text("Ben is out")
        moment = shoot(page)
        server.api.act(night, "set_count", player=4, cards=0)
        AtTable(page).lacks("#moment").menu("End the night").sees("#moment").lacks("#moment")
        save("phones", stack, moment, my_hand, shoot(page))

        rules = open_page(browser, server, "light")
        rules.goto(f"/rules?table={every_card_game(server)}")
        rules.get_by_role("searchbox").fill("can I play my Reverse +4?")
        expect(rules.locator("#decided")).to_contain_text("Yes")
        save("centre-and-ask", centre, shoot(rules))


if __name__ == "__main__":
    main()
