"""What Siko's screen says after a tap: hints, follow-ups, and the ways out of a refusal."""

from django.utils.translation import gettext as _

from companion.web.boards.data import Action, Note, Remedy

_UNDO: Action = {"type": "undo"}


def notes() -> dict[str, Note]:
    jumped: Remedy = {
        "label": _("I jumped in"),
        "key": {"send_first": [_UNDO], "adds": {"jump": True}},
        "types": ["play"],
    }
    was_now = _other_way(_("Counted as your turn now."), _("No, it was my missed turn"), late=True)
    return {
        "off_turn": {"text": _("Counted as your turn now."), "remedies": [jumped]},
        "now_or_jump": {**was_now, "remedies": [jumped, *was_now["remedies"]]},
        "counts": {"text": _("Tap −1 or +1 for every card. For a draw card, its key too.")},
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
    redo: Remedy = {"label": label, "key": {"send_first": [_UNDO], "adds": {"late": late}}}
    return {"text": text, "remedies": [redo]}


def _reading(text: str, label: str, **options: str) -> Note:
    """Says how a card is read here, and offers to play it again under the other house rule."""
    first = [_UNDO, {"type": "set_options", "options": options}]
    redo: Remedy = {"label": label, "key": {"send_first": first}}
    return {"text": text, "remedies": [redo], "once": True}


def remedies() -> dict[str, list[Remedy]]:
    """The table can always overrule the companion."""
    allow: Remedy = {"label": _("Allow it"), "key": {"adds": {"force": True}}}
    take: Action = {"type": "take", "tolerant": True}
    took_first: Remedy = {"label": _("It was taken first"), "key": {"send_first": [take]}}
    mine_too: Remedy = {
        "label": _("Record mine too"),
        # The turn has moved on, so a move that named nobody would be charged to the wrong player.
        "key": {"is_move": True, "asks": ["mover"]},
        "types": ["play", "draw"],
    }
    return {
        "stale": [mine_too],
        "needs_target": [{"key": {"asks": ["target"]}}],
        "needs_declaration": [{"key": {"asks": ["declared"]}}],
        "needs_cards": [{"key": {"asks": ["taken"]}}],
        "too_early": [allow],
        "cannot_stack": [took_first, allow],
        "attack_pending": [{"label": _("Take it"), "key": {"send": take}}, took_first],
        "cannot_copy": [{"label": _("It copies…"), "key": {"asks": ["copied"]}}],
        "no_missed_turn": [{"label": _("Count it as now"), "key": {"adds": {"late": False}}}],
        "player_out": [{"label": _("Fix the count"), "key": {"opens": "seat"}}],
    }
