"""Every phone shows one time, and rings for an end once, and only on the table's word."""

import pytest
from playwright.sync_api import expect

from tests.browser.sync.phones import MINUTE
from tests.browser.table import AtTable
from tests.support.waiting import wait_until

LISTEN = "window.buzzes = 0; navigator.vibrate = (pattern) => (buzzes += pattern.length === 5);"
STALE_CLOCK = "try { localStorage.clock = 0 } catch {}"
MERCY, TIMER = "#s3 .wait", "#timer"


def seconds_on(phone, clock):
    minutes, seconds = phone.page.text_content(clock).split(":")
    return int(minutes) * 60 + int(seconds)


def knock_out_cy(server, key, seconds):
    server.api.act(key, "set_options", options={"mercy_seconds": seconds})
    return server.api.act(key, "set_count", player=3, cards=25)


@pytest.fixture
def listening(join, key):
    """A page may sound only once it has been tapped."""
    return lambda **options: join(key, script=LISTEN, **options).tap("Menu").close_sheet()


def alarms(phone):
    return phone.page.evaluate("buzzes")


def test_a_phone_with_a_wrong_clock_shows_the_servers_time_through_a_sleep(server, key, join):
    before = server.api.get(key)["now"]
    mercy = knock_out_cy(server, key, 300)["game"]["mercy"]["ends_at"]
    timer = server.api.act(key, "start_timer", seconds=200)["timer"]["ends_at"]
    # What it remembers is from before its clock went wrong.
    phone = join(key, held=True, wrong_by=10 * MINUTE, script=STALE_CLOCK)
    after = server.api.get(key)["now"]
    for clock, ends in ((MERCY, mercy), (TIMER, timer)):
        assert ends - after <= seconds_on(phone, clock) * 1000 < ends - before + 1000

    left = seconds_on(phone, MERCY)
    phone.network.go_down()
    phone.sleep(2 * MINUTE)
    phone.page.clock.run_for(500)
    assert seconds_on(phone, MERCY) in (left - 120, left - 121)


def test_a_phone_that_slept_through_a_pause_does_not_ring_by_its_old_board(server, key, listening):
    knock_out_cy(server, key, 300)
    phone = listening(held=True)
    phone.network.go_down()
    paused = server.api.act(key, "pause")
    phone.sleep(310_000)
    phone.unlock()
    phone.grant(600, step=200).sees(f"{MERCY}.due")
    phone.network.heal()
    phone.catches_up(paused["version"], within=5000).grant(1200, step=400)
    assert (alarms(phone), seconds_on(phone.lacks("#alarm"), MERCY) > 200) == (0, True)


def test_an_end_that_was_slept_through_rings_on_waking(server, key, listening):
    phone = listening(held=True)
    phone.network.go_down()
    ends = server.api.act(key, "start_timer", seconds=1)["timer"]["ends_at"]
    wait_until(lambda: server.api.get(key)["now"] > ends)
    phone.sleep(35_000)
    phone.network.heal()
    phone.unlock()
    phone.grant(3000, "buzzes").sees("#alarm", "Time's up!")
    assert alarms(phone) == 1


def test_an_old_end_is_told_in_silence_and_only_to_a_phone_that_saw_the_timer_run(
    server, key, phone
):
    server.api.act(key, "start_timer", seconds=600)
    page = phone()
    page.add_init_script(LISTEN)
    saw_it = AtTable.open(page, key, held=True).sees(TIMER, ":").tap("Menu").close_sheet()
    saw_it.later(670)
    assert alarms(saw_it.sees("#alarm", "Time's up!")) == 0

    came_later = AtTable(phone(), held=True).later(670).visit(f"/t/{key}/centre")
    came_later.sees(f"{TIMER}.due")
    server.api.act(key, "set_options", options={"mercy_seconds": 660})
    ends = server.api.act(key, "knock_out", player=3)["game"]["mercy"]["ends_at"]
    came_later.at_time(ends + 10_000)
    expect(came_later.page.locator("#alarm")).to_have_text("Cy may rejoin!")


def test_an_alarm_rings_once_and_shows_over_a_picker_a_sheet_and_the_other_pages(
    server, key, listening
):
    phone = listening().card("pick_up").sees("#picker")
    knock_out_cy(server, key, 1)
    phone.sees("#alarm", "Cy may rejoin!").sees("#picker")
    for kind in ("pause", "resume"):
        phone.reaches(server.api.act(key, kind)["version"])

    phone.tap("Menu")
    server.api.act(key, "start_timer", seconds=1)
    expect(phone.page.locator("dialog[open] #alarm")).to_have_text("Time's up!")
    assert alarms(phone) == 2

    for path in (f"/rules?table={key}", f"/t/{key}/scores"):
        phone.leaves()  # Or the page before might ring, and an end rings only once.
        server.api.act(key, "start_timer", seconds=1)
        expect(phone.visit(path).page.locator("#alarm")).to_have_text("Time's up!")
