"""From a table to Pocket and back, and from Pocket as plain files to a table."""

import codecs
import json
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.web.security.sizes import MAX_POCKET_BYTES
from tests.browser.database import FULL, steps_stored, waiting_taps
from tests.browser.pocket.phone import Carried, InPocket
from tests.browser.sync.access import choose
from tests.browser.table import ANA, BEN, CY
from tests.support import pseudo
from tests.support.commands import output_of
from tests.support.ports import LOOPBACK
from tests.support.waiting import wait_until

RULES_ARE_LOADED = "() => frames[0]?.frames[0]?.document.querySelector('#checker')"
PUT_BOOK = """(book) => new Promise((done) => {
  indexedDB.open("siko").onsuccess = ({ target: { result } }) => {
    const writing = result.transaction("kept", "readwrite");
    writing.objectStore("kept").put(book, `pocket:${book.id}`);
    writing.oncomplete = () => done(result.close());
  };
})"""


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
    return Carried(phone.tap("Carry on here"))


def hand_back(phone):
    """By the key in the bar, once this phone has found its server again."""
    phone.page.clock.resume()
    phone.unlock()
    return Carried(phone).press(phone.page.frames[1].locator("#hand-back"))


def dies(server, *phones):
    """Its process is killed, and each phone carries on."""
    for phone in phones:
        load_pocket(phone).page.wait_for_function(RULES_ARE_LOADED)
    server.kill()
    return [carry_on(phone) for phone in phones]


def test_a_server_dies_mid_stack_and_one_phone_hands_the_game_back(start_server, join):
    server = start_server()
    key = server.api.deal("Ana", "Ben", "Cy", "Dee", tracking="counts")["key"]
    server.api.act(key, "set_count", player=4, cards=25)
    server.api.act(key, "stack", add=4)
    phone = join(key, at=server, held=True)
    (carried,) = dies(server, phone)
    carried.sees("#pile", "+4").sees("#s4 .wait", "4:").lacks("#hand-back").card("stack_draw_6")
    expect(carried.tap("Rules").page.frame_locator("iframe").locator("#checker")).to_be_visible()
    carried.page.frame_locator("iframe").locator("#back").tap()

    server.start()
    # The offer outlasts a tap, and a reload loses nothing.
    carried.asks("is back").card("stack_draw_10").sees("#hand-back")
    InPocket(phone.page).reloads().sees(".pocket-frame")
    hand_back(phone)
    phone.asks("The game is back").stack_is(4, 6, 10).lacks("iframe, #carry-on, #back-to-pocket")
    phone.answer("Close").undo().answer("Undo").stack_is(4)


def test_a_server_dies_mid_stack_and_two_phones_record_the_same_games(start_server, join):
    server = start_server()
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    server.api.act(key, "stack", add=4)
    first, second = phones = [join(key, at=server, held=True) for _ in range(2)]
    both = dies(server, *phones)
    # Each has skipped its own waits, so their clocks have drifted apart.
    together = time.time() + 60
    for phone, carried in zip(phones, both, strict=True):
        phone.page.clock.set_system_time(together - 600)
        carried.takes(BEN).won_by(CY).tap("Deal again").says("Game 2")
        phone.page.clock.set_system_time(together)
        carried.won_by(ANA)

    server.start()
    hand_back(first)
    first.asks("2 games were added.")
    hand_back(second).asks("Is this the same game?").answer("Same game")
    second.asks("has these games already").lacks("iframe")
    assert wins(server, key) == {"Ana": 1, "Ben": 0, "Cy": 1}


def test_each_outage_carries_on_from_the_tables_present_game_and_loses_no_book(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carry_on(phone).card("stack_draw_6").tap("Menu").tap("The table")
    # Nothing has happened at the table, so its game is the one that Pocket has.
    carried = carry_on(phone.card("stack_draw_2")).asks("+2: not recorded")
    carried.sees("#pile .total", "+6").tap("Menu").tap("The table")

    # Without Cy, so that Pocket's next game, seconds later, is not taken for a copy of this one.
    server.api.act(key, "edit_player", player=CY, sitting_out=True)
    server.api.act(key, "deal", force=True)
    server.api.act(key, "end_game", winner=BEN)
    server.api.act(key, "edit_player", player=CY, sitting_out=False)
    phone.network.heal()
    phone.sees(".won", "Ben").network.go_down()
    carried = carry_on(phone).answer("Close").deal("Counts").won_by(ANA)
    expect(carried.page.locator("#recap li")).to_have_text(["Ana 1", "Ben 1", "Cy 0"])
    carried.tap("Deal again").card("stack_draw_2")
    phone.network.heal()
    hand_back(phone).asks("1 game was added. The game that is still going stays").won_by(CY)
    hand_back(phone)
    phone.asks("1 game was added.").tap("Back to Pocket")
    carried.sees("#pile .total", "+6")
    hand_back(phone).asks("has moved on").answer("Drop Pocket's taps")
    phone.asks("keeps game 1").lacks("iframe, #back-to-pocket")

    alone = InPocket(phone.page).visit("/pocket").sees("[data-deal]").tap("Wins")
    expect(alone.button("Ana, Ben, Cy")).to_have_count(2)


def test_a_result_is_declined_and_the_games_after_it_are_added(server, join):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carry_on(phone).won_by(BEN).tap("Deal again").won_by(ANA)
    server.api.act(key, "deal", force=True)
    phone.network.heal()
    hand_back(phone).asks("Give it to Ben").answer("No")
    phone.asks("1 game was added").lacks("iframe")
    assert wins(server, key) == {"Ana": 1, "Ben": 0}


def test_waiting_taps_stay_stored_while_pocket_cannot_store_them(server, join):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.page.frames[1].evaluate(f"() => {{ {FULL} }}")
    phone.network.go_down()
    carry_on(phone.card("stack_draw_2")).sees("#connection", "Not saved").sees("#pile", "+2")
    assert (len(waiting_taps(phone.page)), steps_stored(phone.page)) == (1, 0)


def test_after_new_keys_on_another_phone_the_game_is_handed_back_by_code(server, join):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carried = carry_on(phone).card("stack_draw_4")
    table = server.api.get(server.api.http.post(f"/api/tables/{key}/keys", json={}).json()["key"])
    phone.network.heal()
    phone.unlock()
    carried.asks("has new keys").answer("Add to a table").lacks("#own-table")
    carried.page.locator("#table-code").fill(table["code"])
    carried.tap("Add", exact=True).asks("The game is back").answer("Close")
    carried.tap("Menu").tap("The table")
    phone.sees("#gone a[href='/pocket']").visit(f"/t/{table['key']}").stack_is(4)


def test_a_tap_made_while_a_game_is_handed_back_gets_there_too(server, join):
    key, held = server.api.deal("Ana", "Ben", tracking="counts")["key"], []
    phone = load_pocket(join(key, held=True))
    phone.network.go_down()
    carried = carry_on(phone).card("stack_draw_2")
    phone.network.heal()
    phone.page.route("**/pocket?lang=*", partial(list.append, held), times=1)
    with phone.page.expect_request("**/pocket?lang=*"):
        hand_back(phone)
    carried.card("stack_draw_4")
    held[0].continue_()
    phone.lacks("iframe").stack_is(2, 4).network.go_down()
    carry_on(phone).sees("#pile .total", "+6").asks("Carrying on")


def test_stacks_only_is_carried_on_with_its_waiting_taps_and_with_nobodys_own_count(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="stacks")["key"]
    server.api.act(key, "edit_player", player=BEN, has_phone=True, keeps_count=True)
    server.api.act(key, "set_count", player=BEN, cards=12)
    phone = load_pocket(join(key, held=True))
    phone.card("stack_draw_10").says("10").sees("#s2 .count", "12")
    phone.network.go_down()
    phone.card("stack_draw_2").offer("Add to the old 10").card("stack_draw_6").undo()

    carried = carry_on(phone).sees("#pile .total", "+12").lacks(".seat .count")
    wait_until(lambda: not waiting_taps(phone.page), "Pocket to take the taps over")
    carried.takes(BEN).knock_out(CY)
    phone.network.heal()
    hand_back(phone)
    phone.asks("The game is back").sees("#s3.out").sees("#s2.unknown")
    assert [seat["cards"] for seat in server.api.get(key)["game"]["seats"]] == [None] * 3


def test_games_put_aside_follow_new_keys_and_hide_none_of_the_phones_own(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = join(key, held=True)
    page = phone.page
    page.clock.resume()
    InPocket(page).visit("/pocket").begin("Uma, Vic").card("stack_draw_10")
    load_pocket(phone.visit(f"/t/{key}").online()).network.go_down()
    carry_on(phone).card("stack_draw_6").tap("Menu").tap("The table")
    phone.network.heal()
    phone.online().sees("#back-to-pocket").tap("invite").tap("New keys, or delete", "#sheet")
    choose(phone, "New keys", "Make new keys")
    page.wait_for_url(lambda url: key not in url)
    phone.sees("#sheet .qr").close_sheet().tap("Back to Pocket")
    Carried(phone).sees("#middle", "+6")

    alone = InPocket(page).visit("/pocket").sees("#middle", "+6")
    alone.menu("Add to a table").tap("Uma, Vic").sees("#middle", "+10").reloads()
    alone.sees("#middle", "+10").tap("Wins").tap("Ana, Ben, Cy").sees("#middle", "+6")


def test_pocket_keeps_its_games_and_the_way_to_a_new_table(server, pocket):
    phone = pocket().begin("Ana, Ben").won_by(ANA)
    phone.menu("Add to a table").tap("New table").asks("is ready. 1 game was added")
    phone.answer("Close")
    phone.tap("Deal again").won_by(BEN).reloads()
    link = phone.tap("Wins").sees("#sheet", "2 games").page.get_by_role("link", name="Open the")
    key = link.get_attribute("href").removeprefix("/t/")
    phone.tap("Add to the table").asks("1 game was added")
    server.api.act(key, "undo")
    phone.tap("Wins").tap("Add to the table").asks("1 game was added")
    assert wins(server, key) == {"Ana": 1, "Ben": 1}
    phone.visit("/").sees(f"a[href='/t/{key}']")


def test_a_tap_made_while_the_phones_own_games_are_on_their_way_is_kept(server, pocket):
    table, held = server.api.create("Ana", "Ben"), []
    phone = pocket().begin("Ana, Ben").step(ANA, "minus")
    phone.page.route("**/pocket?lang=*", partial(list.append, held), times=1)
    phone.menu("Add to a table").page.locator("#table-code").fill(table["code"])
    with phone.page.expect_request("**/pocket?lang=*"):
        phone.tap("Add", exact=True)
    phone.close_sheet().won_by(BEN)
    held[0].continue_()
    phone.asks("stays in Pocket").sees(".won", "Ben")
    phone.tap("Wins").tap("Add to the table").asks("1 game was added")


def book_of(games, name, *, kilobytes=0):
    """Ana wins each, an hour after the one before. Each is padded by so many `kilobytes`."""
    players = [{"id": ANA, "name": "Ana"}, {"id": BEN, "name": "Ben"}]
    seats = [{"player": player, "cards": 7} for player in (ANA, BEN)]
    game = {"seats": seats, "opener": 1, "dealt": 2, "out_at": 25, "stack": [], "knockouts": []}
    start = {"players": players, "players_ever": 2, "options": {}, "game": game, "last_winner": ANA}
    chapters = []
    for number in range(1, games + 1):
        at = 1_700_000_000_000 + number * 3_600_000
        steps = [
            {"type": "set_count", "player": ANA, "cards": 0, "id": "won", "at": at + 60_000},
            {"type": "deal", "id": "dealt", "at": at + 3_600_000},
        ]
        chapters.append(
            {"id": f"{name}{number}", "at": at, "start": start | {"number": number}}
            | {"steps": steps if number < games else steps[:1], "padding": ["x" * 1000] * kilobytes}
        )
    return {"format": 2, "id": name, "at": 1, "chapters": chapters}


def opens(phone, book):
    """In one piece, as 0.2.0 stored a book."""
    phone.page.evaluate(PUT_BOOK, book)
    return phone.visit("/pocket").sees(".won")


@pytest.mark.parametrize(
    ("answers", "added"),
    [
        (["Same game", "Yes"], 0),
        (["Another game", "Yes"], 3),
        (["Another game", "Ask about each", "Same game", "Another game"], 2),
    ],
)
def test_overlaps_are_answered_all_at_once_or_one_by_one(server, pocket, answers, added):
    first = {"kind": "siko-pocket", **book_of(3, "first")}
    table = server.api.http.post("/api/tables/import", json=first).json()
    phone = opens(pocket(), book_of(3, "second")).menu("Add to a table")
    phone.page.locator("#table-code").fill(table["code"])
    phone.tap("Add", exact=True)
    for answer in answers:
        phone.answer(answer)
    phone.asks("Open the table")
    assert wins(server, table["key"]) == {"Ana": 3 + added, "Ben": 0}


def test_a_long_book_goes_in_parts_and_a_failure_half_way_keeps_the_table(server, pocket, tmp_path):
    phone = opens(pocket(), book_of(3, "long", kilobytes=2000))
    phone.page.route("**/pocket?lang=*", lambda route: route.abort(), times=1)
    phone.menu("Add to a table").tap("New table").asks("can't be reached").asks("is ready")
    phone.lacks("#prompt a").reloads()
    phone.tap("Wins").tap("Add to the table").asks("Part 1 of 2: 2 games were added.")
    key = phone.prompt.get_by_role("link").get_attribute("href").removeprefix("/t/")
    assert wins(server, key) == {"Ana": 3, "Ben": 0}

    files = [tmp_path / f"{number}.json" for number in (1, 2)]
    phone.menu("Add to a table").tap("Save as a file")
    for number, file in enumerate(files, start=1):
        with phone.page.expect_download() as download:
            phone.tap(f"Part {number} of 2")
        download.value.save_as(file)
    phone.page.locator("#pocket-file").set_input_files(files)
    phone.sees("#sheet", "2.json").tap("New table").asks("Part 2 of 2: 2 games were added.")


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
