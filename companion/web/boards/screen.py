"""What a game supplies in order to be shown."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from companion.games.contract import Context
from companion.tables.state import DealtGame
from companion.tables.store import Snapshot
from companion.web.boards.data import Controls


def seat_view(player: int, name: str, cards: int | None) -> dict[str, Any]:
    """What every seat has. Numbers are text already, which spares the template localising them.

    A game may add `marks`, as words with spaces between, and `data`, as more of a `data.BoardSeat`.
    """
    return {"id": str(player), "name": name, "cards": "" if cards is None else str(cards)}


def marks_of(marks: Mapping[str, object]) -> str:
    """The names of the marks that hold."""
    return " ".join([mark for mark, holds in marks.items() if holds])


@dataclass(frozen=True)
class WayToDeal:
    """One of the lobby's choices, with a line on what it asks of the table."""

    label: str
    note: str = ""
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def json(self) -> str:
        return json.dumps(self.options)


class Screen:
    """A game's part of the table page. As it stands it shows bare counts.

    `folder` holds its templates: board.html, which extends table/board.html; head.html, with its
    styles; pad.html, the keys under the board; seat.html, its part of a seat's sheet; own.html, a
    player's own screen; counts.html, the answers besides a number when a count is asked for;
    tiles.html, more for the menu; and sheets.html, its own dialogs. Any of them may be left out.
    """

    folder = "table"

    def board(self, game: DealtGame, context: Context[Any]) -> dict[str, Any]:
        """More for board.html. `seats` is needed, with `seat_view`'s fields for each seat.

        `data` is more of a `data.Board`. With `shared_undo`, taking back another phone's tap asks.
        """
        counts = game.counts.items()
        return {"seats": [seat_view(each, context.names[each], cards) for each, cards in counts]}

    def controls(self) -> Controls:
        """What the game's keys usually do. A button names its key in `data-key`."""
        return {"keys": {}, "questions": {}, "notes": {}, "remedies": {}}

    def for_pocket(self, snapshot: Snapshot) -> dict[str, Any]:
        """What Pocket needs in order to carry on from this board, if it knows the game."""
        return {}

    def about(self) -> str:
        """A few words on what kind of game it is, for the home page."""
        return ""

    def ways_to_deal(self) -> list[WayToDeal]:
        """The lobby's choices, the usual one first."""
        return [WayToDeal(_("Deal"))]

    def usual_way(self, chosen: Mapping[str, Any]) -> WayToDeal:
        """The way that a table with these options has last used, or else the first."""
        ways = self.ways_to_deal()
        return next((way for way in ways if way.options.items() <= chosen.items()), ways[0])

    def page(self) -> dict[str, Any]:
        """More for the templates that do not change during a game."""
        return {}

    def template(self, part: str) -> list[str]:
        """Where to look for one of the templates, in order."""
        return [f"{self.folder}/{part}.html", f"table/{part}.html"]
