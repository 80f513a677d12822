"""From a table to Pocket and back, and from Pocket as plain files to a table."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.phone import InPocket
from tests.browser.sync.access import choose
from tests.browser.table import ANA, BEN, CY
from tests.support import pseudo
from tests.support.commands import output_of
from tests.support.ports import LOOPBACK


def wins(server, key):
    return {player["name"]: player["wins"] for player in server.api.get(key)["players"]}


def load_pocket(phone):
    """Skip a held phone's wait before it loads Pocket. From then on its clock runs."""
    phone.grant(6000, "document.querySelector('.pocket-frame')", step=500).page.clock.resume()
    phone.page.wait_for_function("() => frames[0]?.pocket")
    return phone


def carry_on(phone):
    """Skip the wait before a phone that has lost its server offers Pocket, and take the offer."""
    phone.grant(15_000, "!document.querySelector('#carry-on').hidden", step=500)
    return phone.tap("Carry on here")


def test_a_table_whose_server_dies_mid_stack_is_carried_on_and_handed_back(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", "Dee", tracking="counts")["key"]
    server.api.act(key, "set_count", player=4, cards=25)
    phone = load_pocket(join(key, held=True)).card("stack_draw_4").says("4")
    page = phone.page
    page.wait_for_function("() => frames[0]?.frames[0]?.document.querySelector('#checker')")
    phone.network.go_down()
    carry_on(phone.card("stack_draw_6").is_waiting(1))

    carried = InPocket(page.frames[1]).sees("#middle", "+10").sees("#s4 .wait", "4:")
    carried.takes(BEN).shows("7?", "17?", "7?", 25).won_by(CY).tap("Deal again").card(
        "stack_draw_2"
    )
    expect(carried.tap("Rules").page.frame_locator("iframe").locator("#checker")).to_be_visible()
    carried.page.frame_locator("iframe").locator("#back").tap()

    phone.network.heal()
    carried.asks("is back")
    # Once the server is back, a reload loses nothing.
    page.reload()
    page.wait_for_function("() => frames[0]?.pocket")
    InPocket(page.frames[1]).answer("Add to the table")
    phone.asks("2 games were added.").sees("#middle", "+2").lacks("iframe, #carry-on")
    assert wins(server, key) == {"Ana": 0, "Ben": 0, "Cy": 1, "Dee": 0}
    events = server.api.http.get(f"/api/tables/{key}/log").json()["events"]
    added = [event["action"]["add"] for event in events if event["action"]["type"] == "stack"]
    assert added == [2, 6, 4]


def test_stacks_only_is_carried_on_with_its_waiting_taps_and_with_nobodys_own_count(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="stacks")["key"]
    server.api.act(key, "edit_player", player=BEN, has_phone=True, keeps_count=True)
    server.api.act(key, "set_count", player=BEN, cards=12)
    phone = load_pocket(join(key, held=True))
    phone.card("stack_draw_10").says("10").sees("#s2 .count", "12")
    phone.network.go_down()
    phone.card("stack_draw_2").offer("Add to the old 10").card("stack_draw_6").undo()
    carry_on(phone)

    carried = InPocket(phone.page.frames[1]).sees("#pile .total", "+12").lacks(".seat .count")
    carried.takes(BEN).knock_out(CY)
    phone.network.heal()
    carried.answer("Add to the table")
    phone.asks("1 game was added.").sees("#s3.out").sees("#s2.unknown")
    assert [seat["cards"] for seat in server.api.get(key)["game"]["seats"]] == [None] * 3


def test_a_tap_made_while_the_games_are_on_their_way_gets_there_too(server, pocket):
    table, held = server.api.create("Ana", "Ben"), []
    phone = pocket().begin("Ana, Ben").step(ANA, "minus")
    phone.page.route("**/pocket?lang=*", partial(list.append, held), times=1)
    phone.menu("Add to a table").page.locator("#table-code").fill(table["code"])
    with phone.page.expect_request("**/pocket?lang=*"):
        phone.tap("Add", exact=True)
    phone.press(phone.page.locator("#sheet .close")).won_by(BEN)
    held[0].continue_()
    phone.asks("1 game was added").sees("[data-deal]")
    assert wins(server, table["key"]) == {"Ana": 0, "Ben": 1}


def test_games_put_aside_follow_new_keys_and_hide_none_of_the_phones_own(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = join(key, held=True)
    page = phone.page
    page.clock.resume()
    InPocket(page).visit("/pocket").begin("Uma, Vic").card("stack_draw_10")
    load_pocket(phone.visit(f"/t/{key}").online()).network.go_down()
    carry_on(phone)
    InPocket(page.frames[1]).card("stack_draw_6").tap("Menu").tap("The table")
    phone.network.heal()
    # Back to Pocket has taken the place of the invitation's button, but its link still opens it.
    phone.online().visit("/").visit(f"/t/{key}#invite").tap("New keys, or delete", "#sheet")
    choose(phone, "New keys", "Make new keys")
    page.wait_for_url(lambda url: key not in url)
    phone.sees("#sheet .qr").close_sheet().tap("Back to Pocket")
    InPocket(page.frames[1]).sees("#middle", "+6")

    alone = InPocket(page).visit("/pocket").sees("#middle", "+6")
    alone.menu("Add to a table").tap("Uma, Vic").sees("#middle", "+10").page.reload()
    alone.sees("#middle", "+10").tap("Wins").tap("Ana, Ben, Cy").sees("#middle", "+6")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_said):
        pass


@pytest.fixture(scope="module")
def written(shared_server, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    output_of(shared_server.run("pocket", root / "games" / "siko"))
    return root


@pytest.fixture
def static_host(written):
    with ThreadingHTTPServer((LOOPBACK, 0), partial(Quiet, directory=written)) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        host.port = host.server_address[1]
        yield host
        host.shutdown()


def test_the_plain_files_play_offline_and_their_file_is_added_once(
    server, pocket, static_host, tmp_path
):
    phone = pocket("/games/siko/", via=static_host, secure=True)
    page = phone.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    static_host.shutdown()
    static_host.server_close()
    phone.visit("/games/siko/").begin("ana, Zoë").won_by(ANA).tap("Rules")
    expect(page.frame_locator("#rules iframe").locator("#checker")).to_be_visible()
    page.frame_locator("#rules iframe").locator("#back").tap()
    with page.expect_download() as download:
        phone.menu("Add to a table").tap("Save as a file")
    file, cut = tmp_path / "games.json", tmp_path / "cut.json"
    download.value.save_as(file)
    cut.write_bytes(file.read_bytes()[:-9])

    table = server.api.create("Ana", "Ben")
    other = pocket().begin("Uma, Vic").card("stack_draw_4")
    for chosen, told in ((cut, "cut short"), (file, "1 game was added"), (file, "already")):
        other.visit("/pocket").menu("Add to a table").page.locator("#pocket-file").set_input_files(
            chosen
        )
        other.sees("#sheet", chosen.name).page.locator("#table-code").fill(table["code"].lower())
        other.tap("Add", exact=True).asks(told)
    assert wins(server, table["key"]) == {"Ana": 1, "Ben": 0, "Zoë": 0}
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
