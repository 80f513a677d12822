"""A phone that shows Pocket."""

from tests.browser.table import LONGEST_GUARD_MS, AtTable


class InPocket(AtTable):
    def begin(self, names, way=None):
        if way:
            self.press(self.page.locator(".ways label", has_text=way))
        self.page.locator("#lobby-name").fill(names)
        return self.press(self.page.locator("[data-deal]"))

    def visit(self, path):
        """No thumb leaves a page within milliseconds of its last tap."""
        if self.page.url.startswith("http"):
            self.has_saved()
        return super().visit(path)

    def takes(self, player):
        return self.press(self.page.locator(f'#s{player} [data-key="take"]'))

    def knock_out(self, player):
        return self.seat(player).tap("Out", exact=True)

    def won_by(self, player):
        return self.seat(player).tap("They won").sees(".won")


def same_night(book):
    """A time at which Pocket still opens on this book's last game."""
    return book["chapters"][-1]["steps"][-1]["at"] + 60_000


class Carried(InPocket):
    """Pocket inside a table's page, on a phone whose clock the test holds."""

    def __init__(self, phone):
        super().__init__(phone.page.frames[1])
        self.clock = phone.page.clock

    def press(self, locator):
        """Skip the guard against a double tap, and do not wait it out."""
        self.clock.fast_forward(LONGEST_GUARD_MS)
        return super().press(locator)


def wins(server, key):
    return {player["name"]: player["wins"] for player in server.api.get(key)["players"]}
