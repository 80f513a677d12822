"""What Pocket stores, and what it promises about opening offline."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.crashing import kill, mortal
from tests.browser.database import FULL, steps_stored, stored
from tests.browser.pocket.conftest import TAUGHT
from tests.browser.pocket.phone import InPocket, same_night
from tests.browser.sync.access import choose
from tests.browser.table import ANA, BEN
from tests.pocket import released
from tests.support import pseudo
from tests.support.waiting import wait_until

__all__ = ["mortal"]

NOTE_WRITES = """{
  const { put } = IDBObjectStore.prototype;
  window.written = [];
  IDBObjectStore.prototype.put = function (value, name) {
    written.push(name.split(":")[0]);
    return put.call(this, value, name);
  };
}"""
NO_NEWS = "BroadcastChannel.prototype.postMessage = () => {};"
NOTE_ASKING = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked;"
LEFT_BEHIND = "Object.keys(localStorage).filter((name) => name.startsWith('pocket:'))"


def leave_behind(phone, book, path="/pocket"):
    """Open the page again, with `book` where 0.2.0 kept it."""
    name, text = f"pocket:{book['id']}", json.dumps(book)
    phone.page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, text])
    return phone.visit(path)


def has_stored(phone, steps):
    wait_until(lambda: steps_stored(phone.page) == steps, f"{steps} steps to be stored")
    return phone


def second_tab(phone):
    return InPocket(phone.page.context.new_page(), held=True).visit("/pocket")


def test_every_tap_is_there_after_the_browser_was_killed(server, mortal):
    def opened():
        page = mortal(server)
        page.add_init_script(TAUGHT)
        return InPocket(page, held=True).visit("/pocket")

    phone = opened().begin("Ana, Ben").shows(7, 7)
    wait_until(lambda: steps_stored(phone.page), "the deal to be stored")
    before = steps_stored(phone.page)
    for player in [ANA, ANA, BEN] * 5:
        phone.step(player, "plus")
    kill(has_stored(phone.shows(17, 12), before + 15).page)
    opened().shows(17, 12)


def test_a_tap_writes_one_chapter_of_a_thousand_and_unknown_fields_are_kept(pocket):
    book = released.stored("own")
    first, played, *_, last = book["chapters"]
    many = [played | {"id": f"c{n}", "later": n} for n in range(998)]
    book |= {"chapters": [first, *many, last], "later": "kept"}
    steps = sum(len(chapter["steps"]) for chapter in book["chapters"])
    phone = leave_behind(pocket(script=NOTE_WRITES, at=same_night(book)), book).shows(7, "2?", 24)
    phone.step(ANA, "plus").page.wait_for_function("() => written.length > 1000")
    has_stored(phone, steps + 1).visit("/pocket").shows(8, "2?", 24).step(ANA, "plus")
    records = stored(has_stored(phone, steps + 2).page)
    assert phone.page.evaluate("written") == ["pocket", "chapter"]
    assert [each["later"] for each in records.values() if "later" in each] == [*range(998), "kept"]


def test_a_deal_that_is_undone_leaves_no_chapter_behind(pocket):
    phone = pocket().begin("Ana, Ben").won_by(ANA)
    phone.tap("Deal again").says("Game 2").undo().answer("Undo").sees(".won")
    wait_until(lambda: sum("chapter:" in name for name in stored(phone.page)) == 2)
    phone.visit("/pocket").sees(".won", "Ana")


def test_what_0_2_0_stored_moves_once_even_if_a_crash_brings_it_back(pocket):
    book = released.stored("own")
    steps = sum(len(chapter["steps"]) for chapter in book["chapters"])
    phone = leave_behind(pocket(at=same_night(book)), book).shows(7, "2?", 24)
    assert phone.page.evaluate(LEFT_BEHIND) == []
    has_stored(phone.step(ANA, "plus"), steps + 1)
    leave_behind(phone, book).shows(8, "2?", 24)
    assert phone.page.evaluate(LEFT_BEHIND) == []


def test_with_the_database_full_what_0_2_0_stored_opens_and_stays_where_it_was(pocket):
    book = released.stored("own")
    phone = leave_behind(pocket(script=FULL, at=same_night(book)), book).shows(7, "2?", 24)
    phone.step(ANA, "plus").shows(8, "2?", 24).sees("#connection", "Not saved")
    assert json.loads(phone.page.evaluate("id => localStorage[`pocket:${id}`]", book["id"])) == book


def test_two_tabs_follow_each_other(pocket):
    one = pocket().begin("Ana, Ben").shows(7, 7)
    other = second_tab(one).shows(7, 7).step(ANA, "plus")
    one.shows(8, 7).step(BEN, "minus")
    other.shows(8, 6)


def test_a_tab_that_missed_the_news_does_not_write_over_the_others_play(pocket):
    asleep = pocket(script=NO_NEWS).begin("Ana, Ben").shows(7, 7)
    other, before = second_tab(asleep).shows(7, 7), steps_stored(asleep.page)
    has_stored(other.step(ANA, "plus").step(ANA, "plus"), before + 2)
    asleep.step(BEN, "minus").shows(9, 7).asks("another tab").step(BEN, "plus")
    has_stored(asleep, before + 3).visit("/pocket").shows(9, 8)


def test_lasting_storage_is_asked_for_once_and_only_when_there_is_a_game(pocket):
    phone = pocket(secure=True, script=NOTE_ASKING)
    assert phone.page.evaluate("asked") == 0
    phone.begin("Ana, Ben").page.wait_for_function("() => asked")
    before = steps_stored(phone.page)
    assert has_stored(phone.step(ANA, "plus"), before + 1).page.evaluate("asked") == 1


def test_a_carried_book_is_found_with_no_note_of_it_and_follows_new_keys(server, join):
    key = server.api.deal("Ana", "Ben", "Cy", tracking="counts")["key"]
    phone = leave_behind(join(key), released.stored("carried") | {"key": key}, f"/t/{key}")
    frame = phone.page.frame_locator(".pocket-frame")
    frame.get_by_role("button", name="We play on").tap()
    expect(frame.locator("#pile .total")).to_have_text("+8")
    frame.locator("[data-open=menu]").tap()
    frame.locator("#menu [data-leave]").tap()
    phone.page.locator(".code").dispatch_event("click")
    choose(phone.tap("New keys, or delete", "#sheet"), "New keys", "Make new keys")
    phone.page.wait_for_url(lambda url: key not in url)
    phone.sees("#sheet .qr").close_sheet()
    expect(phone.page.get_by_role("button", name="Back to Pocket")).to_be_visible()
    assert key not in json.dumps(stored(phone.page))


@pytest.mark.parametrize(
    ("secure", "workers", "says"),
    [
        (True, "allow", "now opens offline"),
        (True, "block", None),
        (False, "allow", "will not open"),
    ],
)
def test_it_promises_to_open_offline_only_where_it_will(pocket, secure, workers, says):
    promises = pocket(secure=secure, service_workers=workers).page.locator(".about span:visible")
    expect(promises).to_contain_text([says] if says else [])
    expect(promises).to_have_count(1 if says else 0)


def test_another_language_waits_for_a_connection(server, pocket, start_proxy):
    network = start_proxy(server)
    phone = pocket(via=network).begin("Ana, Ben").menu("This phone")
    network.go_down()
    phone.tap("Deutsch").asks("needs a connection")
    network.heal()
    phone.tap("Deutsch").sees("html[lang=de]").shows(7, 7)


def test_the_plain_files_change_language_only_with_a_connection(pocket, static_host):
    phone = pocket(f"/games/siko/{pseudo.CODE}.html", via=static_host, secure=True)
    phone.sees("[data-if-kept]").press(phone.page.locator("[data-open=menu]"))
    phone.press(phone.page.locator("#menu [data-sheet=phone]")).tap("English")
    phone.sees("html[lang=en] #table.ready").page.wait_for_function(
        "() => navigator.serviceWorker.controller.scriptURL.endsWith('worker-en.js')"
    )
    static_host.shutdown()
    static_host.server_close()
    phone.menu("This phone").press(phone.page.locator(f"[data-language={pseudo.CODE}]"))
    phone.asks("needs a connection").visit("/games/siko/fr.html").sees("html[lang=en] .ready")


def test_a_pull_does_not_reload_the_page(pocket):
    expect(pocket().page.locator("html")).to_have_css("overscroll-behavior-y", "none")
