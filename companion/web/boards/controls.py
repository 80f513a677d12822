"""The keys that every game has, joined with a game's own."""

from django.utils.translation import gettext as _

from companion.games.actions import type_of
from companion.games.contract import AnyRules
from companion.web.boards.data import SUBJECT, Controls, Key, Remedy
from companion.web.boards.screen import Screen


def controls(screen: Screen, rules: AnyRules) -> Controls:
    own = screen.controls()
    game_actions = [type_of(action) for action in rules.action_types]
    keys: dict[str, Key] = {
        "undo": {"label": _("Undo"), "send": {"type": "undo"}},
        "redo": {"label": _("Redo"), "send": {"type": "redo"}},
        "deal": {"label": _("Deal again"), "send": {"type": "deal"}},
        "not_over": {"opens": "recount"},
        "set_count": {"send": {"type": "set_count", "player": SUBJECT}},
        "minus": {"send": {"type": "adjust", "player": SUBJECT, "by": -1}, "repeatable": True},
        "plus": {"send": {"type": "adjust", "player": SUBJECT, "by": 1}, "repeatable": True},
    }
    mine_too: Remedy = {"label": _("Record mine too"), "key": {}, "types": game_actions}
    remedies: dict[str, list[Remedy]] = {
        # A phone offers only the first that fits, so the game's own come first.
        "stale": [*own["remedies"].get("stale", []), mine_too],
        "game_running": [{"key": {"opens": "deal"}}],
    }
    return {**own, "keys": keys | own["keys"], "remedies": own["remedies"] | remedies}
