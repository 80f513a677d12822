"""A short evening in the engines of iPhones and of Firefox. The other tests run in Chromium."""

import pytest

from tests.browser.engines.drivers import HEIGHT, PLAIN_HOST, WIDTH, firefox, programs, webkit
from tests.browser.engines.hand import Hand
from tests.support.needs import need

# For each seat: its edge, the way that the top of its words points, and whether they are inside it.
FACING = """return [...document.querySelectorAll(".seat")].map((seat) => {
  const [box, name, count] = [seat, seat.querySelector(".name"), seat.querySelector(".count")]
    .map((part) => part.getBoundingClientRect());
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [across, down] = middle(name).map((at, axis) => at - middle(count)[axis]);
  const sideways = Math.abs(across) > Math.abs(down);
  const top = sideways ? (across > 0 ? "right" : "left") : down > 0 ? "bottom" : "top";
  const holds = (outer, inner) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const whole = holds(box, name) && holds(box, count) &&
    holds(document.querySelector("#ring").getBoundingClientRect(), box);
  return [seat.dataset.edge, top, whole];
});"""
# The picture has no size of its own, which engines have differed over.
DARK_SHARE_OF_QR = """const picture = document.querySelector(".join .qr");
return picture.decode().then(() => {
  const canvas = document.createElement("canvas").getContext("2d");
  canvas.drawImage(picture, 0, 0, 150, 150);
  const { data } = canvas.getImageData(0, 0, 150, 150);
  return data.filter((red, at) => at % 4 === 0 && red < 128 && data[at + 3]).length / 150 ** 2;
});"""
OPPOSITE = {"bottom": "top", "left": "right", "top": "bottom", "right": "left"}


# Selenium's WebKitGTK class calls Selenium in a way that Selenium has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
# Between them they cover both kinds of origin: 127.0.0.1 counts as secure, as HTTPS does.
@pytest.mark.parametrize(
    ("engine", "start", "host"),
    [("WebKit", webkit, "127.0.0.1"), ("Firefox", firefox, PLAIN_HOST)],
    ids=["WebKit", "Firefox"],
)
def test_a_whole_game_and_the_start_of_the_next(start_server, tmp_path, engine, start, host):
    need(all(programs()[engine]), engine)
    # With no address for other phones, a page at 127.0.0.1 would have no QR code.
    server = start_server(COMPANION_PUBLIC_URL=f"http://{PLAIN_HOST}")
    with start(tmp_path) as session:
        hand = Hand(session)
        session.get(f"http://{host}:{server.port}/")
        start_a_table(hand)
        key = session.current_url.rpartition("/")[2]

        gather(hand)
        play_counts(hand, lambda: server.api.act(key, "stack", add=10))
        server.api.act(key, "set_options", options={"tracking": "cards"})
        play_every_card(hand, lambda: server.api.act(key, "draw"))
        assert [player["wins"] for player in server.api.get(key)["players"]] == [1, 0, 0, 0]

        session.get(f"{session.current_url}/centre")
        face_the_edges(hand)


def start_a_table(hand):
    """The page gives the server a few seconds, and a browser that is starting may need more."""
    for _ in range(5):
        hand.tap("button", "New table").sees("#table, #offline")
        if hand.run("return document.querySelector('#table')"):
            break
        hand.run("document.querySelector('#offline').hidden = true")
    hand.is_at_a_table()


def gather(hand):
    hand.enter("#lobby-name", "Ana").tap("#s1 button").sees("#s1 [aria-pressed=true]", "Ana")
    hand.tap("#lobby-join").tap("#claim-1").sees(".roll .me", "Ana")
    hand.enter("#lobby-name", "Ben, Cy and Dee").sees("#s4", "Dee").fits(WIDTH, HEIGHT)
    assert 0.25 < hand.sees(".join .qr").run(DARK_SHARE_OF_QR) < 0.5


def play_counts(hand, another_phone_stacks):
    hand.tap("[data-deal]").shows(7, 7, 7, 7).key("stack_draw_6").key("stack_draw_10")
    # A key that is drawn again under the finger still takes the tap.
    hand.sees("#table:not(.is-stack-pending) #pile", "+16").press("#pile")
    another_phone_stacks()
    hand.sees("#pile", "+26").lift().tap('#stack [data-index="2"]')
    hand.sees("#pile", "+16").fits(WIDTH, HEIGHT).tap('#s2 [data-key="take"]').shows(7, 23, 7, 7)
    hand.tap('#s3 [data-key="minus"]').shows(7, 23, 6, 7)
    hand.key("stack_draw_2").tap('#s2 [data-key="take"]').sees("#counting", "23 + 2 is 25")
    hand.fits(WIDTH, HEIGHT).tap("#counting .verdict button", "Out")
    hand.sees("#s2.out").sees("#s2 time", ":").fits(WIDTH, HEIGHT)

    hand.tap('[data-open="more"]').tap("[data-view-hand]")
    hand.tap("#own button", "Played").sees("#own .huge", "6")
    hand.fits(WIDTH, HEIGHT).tap("[data-view-ring]").seat(1).key("win")
    hand.sees(".won", "Ana").sees("#recap *").fits(WIDTH, HEIGHT)
    hand.tap("#recap button", "End the night").sees("night-picture img")
    hand.sees("#announcer", "Ana wins the night").tap("#sheet .close")


def play_every_card(hand, another_phone_draws):
    hand.key("deal").shows(7, 7, 7, 7).sees("#s1.turn")
    hand.key("number").shows(6, 7, 7, 7).key("draw_2").key("draw_4")
    hand.tap("#take", "Take 6").shows(6, 6, 6, 13)
    another_phone_draws()
    hand.shows(7, 6, 6, 13).key("swap_hands").seat(4).shows(7, 13, 6, 5)
    hand.key("undo").shows(7, 6, 6, 13).fits(WIDTH, HEIGHT)


def face_the_edges(hand):
    hand.is_at_a_table().tap("button", "Turn seats to players").sees(".facing").fits(WIDTH, HEIGHT)
    assert hand.run(FACING) == [[edge, top, True] for edge, top in OPPOSITE.items()]
