"""Pocket on a static host, with no server."""

import codecs
import json
from pathlib import Path

from playwright.sync_api import expect

from companion.web.security.sizes import MAX_POCKET_BYTES
from tests.browser.database import steps_stored
from tests.browser.pocket.phone import InPocket, wins
from tests.browser.table import ANA
from tests.support import pseudo
from tests.support.waiting import wait_until


def test_the_plain_files_play_offline_and_their_file_is_added_once(
    server, pocket, static_host, tmp_path
):
    phone = pocket("/games/siko/", via=static_host, secure=True)
    page = phone.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    static_host.shutdown()
    static_host.server_close()
    phone.visit("/games/siko/").begin("ana, Zoë").won_by(ANA).tap("Rules")
    expect(page.frame_locator("#rules iframe").locator("#cards")).to_be_visible()
    page.frame_locator("#rules iframe").locator("#back").tap()
    with page.expect_download() as download:
        phone.menu("Save or open a file").tap("Save as a file")
    file, cut, large, marked = (
        tmp_path / f"{name}.json" for name in ("games", "cut", "big", "bom")
    )
    download.value.save_as(file)
    cut.write_bytes(file.read_bytes()[:-9])
    large.write_bytes(file.read_bytes() + b" " * MAX_POCKET_BYTES)
    marked.write_bytes(codecs.BOM_UTF8 + file.read_bytes())

    phone.close_sheet().tap("Wins").tap("Start afresh").answer("Start afresh")
    phone.tap("Wins").tap("Delete").answer("Delete").close_sheet()
    for chosen, told in ((cut, "cut short"), (marked, "is open"), (file, "already")):
        phone.visit("/games/siko/").menu("Save or open a file")
        page.locator("#pocket-file").set_input_files(chosen)
        phone.tap("Open on this phone").asks(told)
        wait_until(lambda told=told: told == "cut short" or steps_stored(page), "it to be stored")
    phone.sees(".won", "ana").tap("Wins").sees("#sheet", "1 game").lacks("#other-books")

    table = server.api.create("Ana", "Ben")
    other = pocket().begin("Uma, Vic").card("stack_draw_4")
    for chosen, told in (
        (cut, "cut short"),
        (large, "the limit is 5 MB"),
        (marked, "1 game was added"),
        (file, "already"),
    ):
        other.visit("/pocket").menu("Add to a table").page.locator("#pocket-file").set_input_files(
            chosen
        )
        other.sees("#sheet", chosen.name).page.locator("#table-code").fill(table["code"].lower())
        other.tap("Add", exact=True).asks(told)
    assert wins(server, table["key"]) == {"Ana": 1, "Ben": 0}
    # The file was added in place of this phone's own game, which is still here.
    other.visit("/pocket").seats("Uma", "Vic").sees("#middle", "+4")


def test_as_plain_files_a_phone_gets_its_own_language_and_no_other(phone, static_host, written):
    page, asked = phone(via=static_host, locale=pseudo.CODE), []
    page.on("request", lambda request: asked.append(Path(request.url).name))
    page.goto("/games/siko/")
    page.locator("[data-deal]").tap()
    shown = (
        InPocket(page).card("stack_draw_2").takes(ANA).says("2").page.locator("main").inner_text()
    )
    assert set(pseudo.untranslated(shown)) <= {"Pocket", "Siko", "Reverse"}
    assert [name for name in asked if name.endswith(".html")] == [f"{pseudo.CODE}.html"]
    worker = (written / "games/siko" / f"worker-{pseudo.CODE}.js").read_text(encoding="utf-8")
    kept = json.loads(worker.partition(" = ")[2].partition(";\n")[0])["files"]
    assert {"en.html", "rules-en.html"}.isdisjoint(kept)
