"""A phone that wakes or reconnects is right within two seconds, with no tap.

tests/frontend/connection.test.js tries each fault at every moment. Here a real page meets it once.
"""

import random

from playwright.sync_api import expect

from tests.browser.sync.phones import MINUTE, actions
from tests.browser.table import NAMES
from tests.support.waiting import wait_until

PROMISED = 2000
PROMISED_IN_SILENCE = 6000
NOTE_FUSS = """() => new MutationObserver(() => {
  window.fuss ||= Boolean(document.querySelector(".old, dialog[open], #prompt:not([hidden])"));
}).observe(document.body, { subtree: true, attributes: true })"""
# The server's time is whatever the phone's is, so that a held phone can live through an evening.
SERVER_KEEPS_UP = """{
  const parse = JSON.parse;
  JSON.parse = (text) => parse(text.replace(/"now":\\d+/, `"now":${Date.now()}`));
}"""
# Otherwise the first deal offers Keep awake.
MAY_LOCK = """if (location.host) localStorage.switches = '{"awake": false}';"""


def draw(server, key, times=1):
    """Returns the version that it leads to."""
    return [server.api.act(key, "draw") for _ in range(times)][-1]["version"]


def test_a_phone_that_wakes_to_dead_connections_is_right_in_time_told_or_not(server, key, join):
    phone = join(key, held=True)
    for waking in (phone.unlock, None):
        phone.silence()
        version = draw(server, key, 2)
        phone.sleep(MINUTE)
        # A phone that knows it has slept has no need to wait for a ping to fail.
        phone.catches_up(version, within=500, after=waking)
    phone.shows(9, 8, 8, turn=2).is_calm()


def test_an_awake_phone_is_right_in_time_with_no_fuss_whatever_befalls_its_socket(
    server, key, join
):
    phone = join(key, held=True)
    phone.page.evaluate(NOTE_FUSS)

    phone.page.evaluate("probe.loseBoards = true")
    phone.catches_up(draw(server, key), within=PROMISED_IN_SILENCE)
    assert phone.page.evaluate("probe.loseBoards = false, probe.sockets") == 1

    phone.network.cut()
    phone.catches_up(draw(server, key), within=PROMISED)

    phone.silence()
    phone.catches_up(draw(server, key, 3), within=PROMISED_IN_SILENCE).shows(9, 9, 8)
    assert not phone.page.evaluate("window.fuss")


def test_after_a_long_outage_a_phone_is_right_in_time(server, key, join):
    phone = join(key, held=True)

    def heal():
        phone.network.heal()
        phone.page.evaluate("probe.deadUpTo = probe.sockets")

    for cards, fault in enumerate((phone.network.go_down, phone.network.black_hole), 7):
        fault()
        version = draw(server, key, 3)
        phone.page.clock.run_for(10_000)
        phone.is_old().shows(cards, cards, cards)
        phone.catches_up(version, within=PROMISED, after=heal).is_calm()


def test_an_idle_table_costs_a_phone_six_messages_a_minute_at_most(server, join):
    key = server.api.create("Ana", "Ben", "Cy")["key"]
    phone = join(key, held=True, script=SERVER_KEEPS_UP + MAY_LOCK)
    phone.page.evaluate(NOTE_FUSS)

    def sent_in(seconds):
        phone.page.evaluate("probe.answers().then(() => (probe.sent = []))")
        return phone.grant(seconds * 1000, step=500).page.evaluate("probe.sent.length")

    assert sent_in(20) <= 2, "with no game"
    phone.reaches(server.api.act(key, "deal", options={"tracking": "counts"})["version"])
    assert 2 <= sent_in(11) <= 3, "during play"
    phone.reaches(server.api.act(key, "pause")["version"])
    assert sent_in(20) <= 2, "in a pause"
    phone.reaches(server.api.act(key, "resume")["version"])
    phone.sleep(15 * MINUTE)
    phone.unlock()
    assert sent_in(20) <= 2, "15 minutes after the last tap"

    phone.silence()
    version = server.api.act(key, "reverse")["version"]
    phone.catches_up(version, within=500, after=phone.unlock).is_calm()
    assert not phone.page.evaluate("window.fuss")


def test_with_websockets_blocked_taps_and_moves_show_and_waking_is_in_time(server, key, join):
    phone = join(key, held=True)
    phone.network.block_websockets = True
    phone.network.cut()
    phone.card("number").grant(PROMISED, "document.querySelector('#s2.turn')").shows(6, 7, 7)
    phone.catches_up(draw(server, key), within=PROMISED).shows(6, 8, 7).is_calm()

    phone.page.evaluate("probe.answers()")
    phone.spoil_kept_connections()
    version = draw(server, key)
    phone.sleep(MINUTE)
    phone.catches_up(version, within=PROMISED, after=phone.unlock)
    assert phone.network.websockets_opened == 1


def test_a_browser_with_no_websockets_at_all_works_even_on_a_slow_network(server, key, join):
    phone = join(key, script="delete window.WebSocket")
    draw(server, key)
    phone.shows(8, 7, 7).is_calm()
    # Each way, so longer than the usual patience.
    phone.network.delay = 0.4
    phone.card("number").shows(8, 6, 7).is_calm()
    assert len(actions(server, key)) == 2


def test_a_proxys_404_is_not_taken_for_a_deleted_table(server, key, join):
    phone = join(key, me=1)
    phone.page.route("**/*", lambda route: route.fulfill(status=404, body="No such tunnel"))
    phone.network.go_down()
    phone.card("number").is_old().is_waiting(1)
    phone.page.unroute("**/*")
    phone.network.heal()
    phone.shows(6, 7, 7).is_calm()


def test_three_phones_end_on_one_board_after_36_taps_and_random_faults(server, join):
    """benchmarks/soak.py does this with six phones and thousands of taps."""
    key = server.api.deal(*NAMES[:3], tracking="counts")["key"]
    phones = [join(key) for _ in range(3)]
    chance, counts = random.Random(60), [7] * 3
    for _ in range(12):
        seat = chance.randrange(3)
        by = 1 if counts[seat] < chance.randint(7, 17) else -1
        counts[seat] += 3 * by
        phones[seat].adjust(seat + 1, by, times=3)
        network = chance.choice(phones).network
        chance.choice([network.cut, network.go_down, network.black_hole, *[network.heal] * 2])()
    for phone in phones:
        phone.network.heal()
    wait_until(lambda: len(actions(server, key)) >= 36, "the waiting taps", seconds=60)
    for phone in phones:
        phone.reaches(37).shows(*counts).is_calm()
        expect(phone.page.locator("#said")).to_have_text(phones[0].page.text_content("#said"))
    assert len(actions(server, key)) == 36
