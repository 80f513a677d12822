"""A phone that was last on an earlier release carries on with this one."""

import json
import re
import time

from tests.browser.sync.phones import actions


def stored_by_0_1_0(key):
    """As that release's page left its storage, with two taps waiting."""
    now = round(time.time() * 1000)
    taps = {
        "Number": {"type": "play", "card": "number", "id": "57mhx31tx96hl2pqy21"},
        "Drew 1": {"type": "draw", "id": "408wvvk2gde61tf5yqj"},
    }
    stored = {
        f"table:{key}": {"player": 2, "names": "Ana, Ben, Cy", "code": "QRW DNH", "at": now},
        f"board:{key}": f'<div id="board" data-version="2" data-build="e0" data-now="{now}"></div>',
        "clock": -1.5,
    }
    for order, (label, action) in enumerate(taps.items(), now):
        whole = action | {"device": "qzqlqqofxwkf11n7hgx", "seen": 2}
        tap = {"action": whole, "label": label, "at": now, "order": order}
        stored[f"tap:{key}:{action['id']}"] = tap
    return {name: json.dumps(value) for name, value in stored.items()}


def stored_by_0_2_0(key, seen):
    """As that release's page left its storage: Ben's, all its hints had, and four taps waiting."""
    now = round(time.time() * 1000)
    taps = [
        ("−1", {"type": "adjust", "player": 1, "by": -1, "tolerant": True}),
        ("+4", {"type": "stack", "add": 4}),
        ("Cy", {"type": "take", "player": 3, "tolerant": True}),
        ("+6", {"type": "stack", "add": 6}),
    ]
    mine = {"player": 2, "justMe": True, "myHand": False, "told": ["light"], "games": 1}
    stored = {
        f"table:{key}": mine | {"names": "Ana, Ben, Cy", "code": "QRW DNH", "at": now},
        "hints": ["light", "own_count", "unsure"],
        "switches": {"sound": False},
    }
    for order, (label, action) in enumerate(taps, now):
        whole = action | {"id": f"57mhx3{order}", "device": "qzqlqqofxwkf11n7hgx", "seen": seen}
        tap = {"action": whole, "label": label, "at": now, "order": order}
        stored[f"tap:{key}:{whole['id']}"] = tap
    return {name: json.dumps(value) for name, value in stored.items()}


def test_one_from_0_2_0_keeps_its_seat_and_its_taps_and_is_not_taught_again(server, join):
    table = server.api.deal("Ana", "Ben", "Cy", tracking="counts")
    key = table["key"]
    stored = json.dumps(stored_by_0_2_0(key, table["version"]))
    phone = join(key, script=f"if (location.host) Object.assign(localStorage, {stored});")
    phone.has_sent_all().shows(6, 7, 11).stack_is(6).is_calm().sees("#s2.me").lacks("#note")
    assert [each["type"] for each in actions(server, key)] == ["adjust", "stack", "take", "stack"]
    assert "tap:" not in phone.page.evaluate("Object.keys(localStorage).join()")


def test_one_from_0_1_0_keeps_its_seat_and_sends_its_waiting_taps_in_order(server, key, join):
    stored = json.dumps(stored_by_0_1_0(key))
    phone = join(key, script=f"if (location.host) Object.assign(localStorage, {stored});")
    phone.shows(6, 8, 7).is_calm().sees("#s2.me").has_sent_all()
    assert [action["type"] for action in actions(server, key)] == ["play", "draw"]


def test_an_open_page_of_0_1_0_is_sent_what_makes_it_reload(server, key):
    """That page takes a frame that starts with "<" for a board. It reloads if the frame's #board
    has a `data-version` no lower than its own, and does not have its own `data-build`."""
    with server.api.socket(key, kind="boards") as socket:
        pushed = socket.recv(30)
    for board in (pushed, server.api.http.get(f"/t/{key}/board").text):
        opening = re.match(r'<div id="board"[^>]*>', board)[0]
        assert 'data-version="2"' in opening
        assert "data-build" not in opening
