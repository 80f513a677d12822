"""The numbers and house rules that Pocket's script is given, read from the engine."""

import json
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from companion.games.options import declared
from companion.games.siko import calls, comebacks, hands, prompts, tracking
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import LIFE_SAVER_BELOW_LIMIT, MERCY_BELOW_LIMIT, MOST_CARDS
from companion.pocket.reading import MOST_GAMES
from companion.reference.siko.guide import LIMIT_IS_IN
from companion.tables import limits
from companion.tables.durations import WITH_UNITS
from companion.tables.scores.results import NIGHT_GAP_MS
from companion.web.boards.render import ALARM_MS, TOLD_LATE_MS
from companion.web.boards.siko import offers, seats
from companion.web.boards.siko.carried import WAYS
from companion.web.security.sizes import MAX_POCKET_BYTES

SETTABLE = ("tracking", "hand_size", "out_at", "mercy_seconds", "notes")
"""The house rules that Pocket's sheet offers."""


def numbers() -> dict[str, Any]:
    """The engine's limits and defaults, so that the script repeats none of them."""
    defaults = Options().model_dump() | {"tracking": WAYS[0]}
    ranges = {name: each.typed for name, each in declared(Options).items() if name in SETTABLE}
    return {
        "options": defaults,
        "ranges": {name: [each.lowest, each.highest] for name, each in ranges.items() if each},
        "title": Siko.title,
        "least_players": Siko.min_players,
        "most_players": Siko.max_players,
        "most_seated": limits.PLAYERS,
        "most_cards": MOST_CARDS,
        "longest_name": limits.NAME_LENGTH,
        "longest_timer": limits.TIMER_SECONDS,
        "duration": WITH_UNITS,
        "life_saver_less": LIFE_SAVER_BELOW_LIMIT,
        "mercy_less": MERCY_BELOW_LIMIT,
        "mercy_seconds": comebacks.MERCY_SECONDS,
        "larger_group": comebacks.LARGER_GROUP,
        "larger_group_mercy_seconds": comebacks.LARGER_GROUP_MERCY_SECONDS,
        "penalty": calls.PENALTY,
        "danger_within": seats.DANGER_WITHIN,
        "nobody_counts_after": tracking.NOBODY_COUNTS_AFTER,
        "tap_may_trail": hands.CARD_MAY_FOLLOW_COUNT_MS,
        "night_gap": NIGHT_GAP_MS,
        "fades_after": prompts.STACK_FADES_MS,
        "life_saver_for": offers.LIFE_SAVER_MS,
        "alarm_for": ALARM_MS,
        "told_late_for": TOLD_LATE_MS,
        "most_file_bytes": MAX_POCKET_BYTES,
        "most_file_games": MOST_GAMES,
    }


def for_rules_page() -> dict[str, Any]:
    """What the reference says under each value of each house rule, or any "typed" one."""
    house: dict[str, dict[str, Any]] = {}
    for name, option in declared(Options).items():
        house[name] = {
            json.dumps(each.value): _changes(each.replaces, each.leaves_out)
            for each in option.choices
            if each.log_line
        }
        if option.typed:
            house[name]["typed"] = _changes(option.typed.replaces, {})
    return {
        "house": house,
        "limit_is_in": LIMIT_IS_IN,
        "next_limit": _("From the next deal, you are out at {value}."),
        "out_with": _("Out with {cards} or more"),
        "anyone_out": _("Puts anyone out"),
    }


def _changes(replaces: Mapping[str, str], leaves_out: Mapping[str, str]) -> dict[str, Any]:
    return {"replaced": {key: _(text) for key, text in replaces.items()}, "left_out": leaves_out}
