"""New keys, deleting a table, and getting a seat back, as each phone sees them."""

from playwright.sync_api import expect

from tests.browser.database import stored, waiting_taps
from tests.browser.sync.access import choose, open_access_sheet
from tests.browser.table import AtTable
from tests.support.waiting import wait_until

GONE = "new keys or was deleted"


def is_shut_out(phone):
    """It says why, and nothing about the network."""
    expect(phone.page.locator("#gone").get_by_text(GONE)).to_be_visible()
    expect(phone.status).to_be_empty()
    expect(phone.page.locator("#pad")).to_be_hidden()
    return phone


def test_new_keys_keep_this_phones_seat_and_shut_the_others_out(server, key, join):
    watch_key = server.api.get(key)["watch_key"]
    changer = join(key, me=2)
    others = [join(key, sockets=False), join(watch_key)]
    open_access_sheet(changer)
    # The answer holds the only copy of the new key, so it has to be asked for again.
    changer.network.lose_replies = 2
    choose(changer, "New keys", "Make new keys")
    changer.page.wait_for_url(lambda url: key not in url)
    expect(changer.page.locator("#sheet .qr")).to_be_visible()
    new_key = changer.page.url.rpartition("/")[2]
    expect(changer.is_calm().page.locator(".seat.me")).to_have_id("s2")
    server.api.act(new_key, "draw")
    changer.shows(8, 7, 7)
    for other in others:
        assert new_key not in is_shut_out(other).shows(7, 7, 7).page.content()


def test_a_deleted_table_leaves_every_phone_and_waiting_taps_are_named(server, key, join):
    deleter, away = join(key), join(key)
    away.network.go_down()
    away.card("number").tap("Drew 1")
    choose(open_access_sheet(deleter), "Delete this table", "Delete for good")
    expect(deleter.page.locator("#start")).to_be_visible()
    assert server.api.http.get(f"/api/tables/{key}").status_code == 404
    away.network.heal()
    expect(is_shut_out(away).prompt.get_by_text("Number, Drew 1: not recorded")).to_be_visible()
    kept = "key => Object.keys(localStorage).filter(name => name.includes(key))"
    away.page.get_by_role("link", name="Back to the start").tap()
    expect(away.page.locator("#start")).to_be_visible()
    for phone in (deleter, away):
        # The seat is put back by `AtTable.open` on every page.
        assert set(phone.page.evaluate(kept, key)) <= {f"table:{key}"}
        assert not waiting_taps(phone.page)
        expect(phone.page.locator("#recent")).to_be_hidden()


def test_deleting_with_no_connection_says_so_and_deletes_nothing_later(server, key, join):
    phone = open_access_sheet(join(key))
    expect(phone.page.locator("summary").first).to_be_visible()
    phone.network.go_down()
    expect(choose(phone, "Delete", "Delete for good").prompt).to_contain_text("needs a connection")
    phone.network.heal()
    server.api.act(key, "draw")
    phone.shows(8, 7, 7)


def test_a_seat_taken_by_qr_can_be_had_again_by_code_in_a_clean_browser(server, key, phone):
    browser, app = (AtTable(phone(reduced_motion="reduce")) for _ in range(2))
    browser.page.goto(f"/t/{key}")
    browser.tap("Ben", "#sheet")
    expect(browser.page.locator("#s2.me.phone")).to_be_visible()
    app.page.goto("/?resume")
    app.page.get_by_label("Table code").fill(server.api.get(key)["code"].lower())
    app.tap("Join").tap("Ben", "#sheet").tap("Yes, it's me", "#sheet")
    expect(app.page.locator(".seat.me")).to_have_id("s2")
    assert len(server.api.get(key)["players"]) == 3


def test_a_phone_that_was_closed_when_its_table_went_names_its_taps_on_return(server, key, join):
    phone = join(key)
    phone.network.go_down()
    phone.card("skip").leaves()
    server.api.http.delete(f"/api/tables/{key}")
    phone.network.heal()
    phone.page.goto(f"/t/{key}")
    expect(phone.page.locator("#unsent")).to_have_text("Not recorded: Skip")
    assert key not in phone.page.evaluate("Object.keys(localStorage).join()")
    wait_until(lambda: not stored(phone.page), "the taps to be forgotten")
