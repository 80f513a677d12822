"""Ring even when locked, and Keep awake, as far as a desktop browser can show them."""

import io
import wave

from playwright.sync_api import expect

from tests.support.waiting import wait_until

KEEP_TRACK = """
const addressOf = URL.createObjectURL;
URL.createObjectURL = (blob) => addressOf((window.track = blob));
"""
# A synchronous request freezes the script, as a locked screen does, and costs no processor.
# It gives the time as the page reckons the server's, since that is what the bell is set by.
FREEZE = """(until) => {
  const request = new XMLHttpRequest();
  request.open("GET", `/healthz?until=${until}`, false);
  request.send();
  const now = Date.now() + Number(localStorage.clock ?? 0);
  return [now, document.querySelector("#bell").currentTime];
}"""
WAKE_LOCK = """
window.locks = { allowed: false, held: null };
navigator.wakeLock.request = async () => {
  if (!locks.allowed) throw new DOMException("Battery saver", "NotAllowedError");
  return (locks.held = { released: false, release() { this.released = true; } });
};
"""
ALL_OF_IT = "async () => [...new Uint8Array(await track.arrayBuffer())]"
SECONDS_TO_BELL = "bell.duration - 6 - bell.currentTime"


def bell_is(phone, state):
    phone.page.wait_for_function(f"() => {state}")


def test_the_bell_falls_on_the_deadline_with_the_script_frozen(server, key, join):
    phone = join(key, script=KEEP_TRACK).menu("This phone").tap("Ring even when locked")
    page = phone.close_sheet().page
    ends = server.api.act(key, "start_timer", seconds=5)["timer"]["ends_at"]
    bell_is(phone, "bell.duration > 6 && bell.currentTime > 0.5")
    assert "Time's up!" in page.evaluate("navigator.mediaSession.metadata.title")

    def answer_at_the_deadline(route):
        wait_until(lambda: server.api.get(key)["now"] >= ends)
        route.fulfill(body="")

    page.route("**/healthz?until=*", answer_at_the_deadline)
    woke_at, position = page.evaluate(FREEZE, ends)
    with wave.open(io.BytesIO(bytes(page.evaluate(ALL_OF_IT)))) as track:
        samples = track.readframes(track.getnframes())
        first_sound = (len(samples) - len(samples.lstrip(b"\x80"))) / track.getframerate()
    rang_at = woke_at - (position - first_sound) * 1000
    assert abs(rang_at - ends) < 1000


def test_the_bell_follows_a_pause_a_stop_and_an_undo(server, key, join):
    phone = join(key, me=3).tap("My hand").has_sent_all()
    ends = server.api.act(key, "set_count", player=3, cards=25)["game"]["mercy"]["ends_at"]
    phone.tap("Ring even when locked", "#own")

    def rings_at(deadline):
        error = f"Date.now() + ({SECONDS_TO_BELL}) * 1000 - {deadline}"
        bell_is(phone, f"!bell.paused && Math.abs({error}) < 1000")

    rings_at(ends)
    server.api.act(key, "pause")
    bell_is(phone, "navigator.mediaSession.metadata.title === '⏸' && bell.duration === 3600")
    rings_at(server.api.act(key, "resume")["game"]["mercy"]["ends_at"])
    server.api.act(key, "rejoin", force=True)
    bell_is(phone, "bell.paused && !navigator.mediaSession.metadata")

    ends = server.api.act(key, "start_timer", seconds=90)["timer"]["ends_at"]
    rings_at(ends)
    server.api.act(key, "stop_timer")
    bell_is(phone, "bell.paused")
    server.api.act(key, "undo")
    rings_at(ends)


def test_on_plain_http_a_video_with_sound_plays_only_once_asked_for(key, join):
    phone = join(key).menu("This phone")
    video = phone.page.locator("video")
    expect(phone.button("Keep awake")).to_have_attribute("aria-pressed", "false")
    expect(video).to_have_count(0)
    phone.tap("Keep awake")
    wait_until(lambda: video.evaluate("each => each.webkitAudioDecodedByteCount && !each.paused"))
    assert video.evaluate("each => [each.muted, each.loop, each.videoWidth]") == [False, False, 16]
    # Past its middle it is wound back, and so never ends.
    video.evaluate("each => each.currentTime = 2.5")
    wait_until(lambda: video.evaluate("each => each.currentTime < 2 && !each.paused"))
    phone.tap("Keep awake")
    assert video.evaluate("each => each.paused")


def test_the_wake_lock_is_taken_again_at_each_wake_until_it_is_switched_off(key, join):
    phone = join(key, secure=True, script=WAKE_LOCK).menu("This phone")
    page, switch = phone.page, expect(phone.button("Keep awake"))
    switch.to_have_attribute("aria-pressed", "false")
    # The second time, it was the browser that took the lock back, as it does from a hidden page.
    for change in ("locks.allowed = true", "locks.held.released = true"):
        page.evaluate(change)
        phone.unlock()
        page.wait_for_function("() => locks.held?.released === false")
    switch.to_have_attribute("aria-pressed", "true")
    phone.tap("Keep awake").lacks("video")
    assert page.evaluate("locks.held.released")
