"""Waiting taps outlive the browser."""

from tests.browser.crashing import kill, mortal
from tests.browser.database import waiting_taps
from tests.browser.sync.phones import Remote, actions
from tests.support.waiting import wait_until

__all__ = ["mortal"]


def test_every_waiting_tap_is_sent_after_the_browser_was_killed(server, start_proxy, mortal):
    key, network = server.api.deal("Ana", "Ben", tracking="counts")["key"], start_proxy(server)
    phone = Remote.join(mortal(network), key, network)
    network.go_down()
    taps = [1, 1, -1] * 5
    for by in taps:
        phone.adjust(1, by)
    wait_until(lambda: len(waiting_taps(phone.page)) == len(taps), "the last write to end")
    kill(phone.page)
    network.heal()
    Remote.join(mortal(network), key, network).shows(12, 7).has_sent_all().is_calm()
    assert [action["by"] for action in actions(server, key)] == taps
