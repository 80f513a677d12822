"""What Siko's screen says after a tap: hints, follow-ups, and the ways out of a refusal."""

from django.utils.translation import gettext as _

from companion.web.boards.data import Action, Key, Note

_UNDO: Action = {"type": "undo"}


def notes() -> dict[str, Note]:
    jumped: Key = {"label": _("I jumped in"), "again": True, "first": [_UNDO]}
    jumped |= {"adds": {"jump": True}, "types": ["play"]}
    was_now = _other_way(_("Counted as your turn now."), _("No, it was my missed turn"), late=True)
    return {
        "off_turn": {"text": _("Counted as your turn now."), "choices": [jumped]},
        "now_or_jump": {**was_now, "choices": [jumped, *was_now["choices"]]},
        "counts": {"text": _("Tap −1 or +1 for each card, and each draw card below.")},
        "stacks": {"text": _("Tap each draw card below. For out or a win, tap the seat.")},
        "cards": {"text": _("Tap each card as it is played. Most are a Number.")},
        "own_count": {"text": _("To keep only your own count, tap More, then My hand.")},
        "unsure": {"text": _("A count with “?” is a guess. Tap that seat to put it right.")},
        "was_late": _other_way(
            _("Counted for the turn you missed."), _("No, it's my turn now"), late=False
        ),
        "was_now": was_now,
        # The printed rules can be read two ways for these cards, so say which holds here.
        "standard": _reading(
            _("Standard Siko: only a Siko answers it."), _("Use Extreme"), siko_mode="extreme"
        ),
        "extreme": _reading(
            _("Extreme Siko: it is answered like the card it became."),
            _("Use Standard"),
            siko_mode="standard",
        ),
        "next": _reading(
            _("Here Forced Draw hits the next player."),
            _("Hit its player"),
            forced_draw_hits="self",
        ),
        "self": _reading(
            _("Here Forced Draw hits whoever plays it."), _("Hit the next"), forced_draw_hits="next"
        ),
    }


def _other_way(text: str, label: str, *, late: bool) -> Note:
    other: Key = {"label": label, "again": True, "first": [_UNDO], "adds": {"late": late}}
    return {"text": text, "choices": [other]}


def _reading(text: str, label: str, **options: str) -> Note:
    first = [_UNDO, {"type": "set_options", "options": options}]
    return {
        "text": text,
        "choices": [{"label": label, "again": True, "first": first}],
        "once": True,
    }


def remedies() -> dict[str, list[Key]]:
    """The table can always overrule the companion."""
    allow: Key = {"label": _("Allow it"), "again": True, "adds": {"force": True}}
    take: Action = {"type": "take", "tolerant": True}
    took_first: Key = {"label": _("It was taken first"), "again": True, "first": [take]}
    fix: list[Key] = [{"label": _("Fix the count"), "opens": "seat"}]
    # The turn has moved on, so a move that named nobody would be charged to the wrong player.
    mine_too: Key = {"label": _("Record mine too"), "again": True, "move": True, "asks": ["mover"]}
    return {
        "stale": [mine_too | {"types": ["play", "draw"]}],
        "needs_target": [{"again": True, "automatic": True, "asks": ["target"]}],
        "needs_declaration": [{"again": True, "automatic": True, "asks": ["declared"]}],
        "needs_cards": [{"again": True, "automatic": True, "asks": ["taken"]}],
        "too_early": [allow],
        "cannot_stack": [took_first, allow],
        "attack_pending": [{"label": _("Take it"), "send": take}, took_first],
        "cannot_copy": [{"label": _("It copies…"), "again": True, "asks": ["copied"]}],
        "no_missed_turn": [{"label": _("Count it as now"), "again": True, "adds": {"late": False}}],
        "player_out": fix,
    }
