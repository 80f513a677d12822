"""What each of Siko's keys usually does and asks."""

from django.utils.translation import gettext as _

from companion.games.siko.cards import Card, Effect
from companion.games.siko.state import OUT_AT
from companion.games.siko.topics import Topic
from companion.web.boards.data import SUBJECT, Action, Key, Overrides, Question
from companion.web.boards.siko.keypad import DRAW_CARDS, REVERSE_DRAW_CARDS

CARD_KEYS = [card.value for card in Card]


def keys() -> dict[str, Key]:
    return {card.value: _card(card) for card in Card} | _moves() | _without_turns() | _corrections()


def asked_of(card: Card) -> list[str]:
    """What has to be known of a card, besides who played it."""
    other = {Card.DROP_EM: ["dropped"], Card.SIKO: ["declared"]}
    return ["target"] if card.facts.targeted else other.get(card, [])


def _about(kind: str, **fields: object) -> Action:
    return {"type": kind, "player": SUBJECT, **fields}


def _card(card: Card) -> Key:
    key: Key = {
        "label": str(card.label),
        "send": _about("play", card=card.value, tolerant=True),
        "asks": ["who", *asked_of(card)],
        "is_move": True,
        "follows_turn": True,
        "rule": card.rule,
    }
    if card is Card.NUMBER:
        key["if_tapped_twice"] = {"key": "minus", "label": _("Two cards")}
    return key


def _moves() -> dict[str, Key]:
    return {
        "draw": {
            "label": _("Drew 1"),
            "send": _about("draw", tolerant=True),
            "asks": ["who"],
            "is_move": True,
            "follows_turn": True,
            "if_tapped_twice": {"key": "plus", "label": _("Two cards")},
            "rule": Topic.TURN.value,
        },
        "take": {
            "label": _("Pick up"),
            "send": _about("take", tolerant=True),
            "follows_turn": True,
        },
        "pick_up": {
            "label": _("Picked up"),
            "send": _about("pick_up", tolerant=True),
            "asks": ["who", "picked_up"],
            "is_move": True,
            "rule": Topic.TAKING.value,
        },
        "drawn_card": {"asks": ["which_card"], "adds": {"drawn": True, "late": False}},
        "jump": {"asks": ["jumper", "which_card"], "adds": {"jump": True}},
        "late_card": {"asks": ["which_card"], "adds": {"late": True}},
        "late_number": {**_card(Card.NUMBER), "adds": {"late": True}},
        "late_draw": {"send": _about("draw", tolerant=True, late=True)},
        "call": {"send": _about("call", tolerant=True)},
        "catch": {
            "send": _about("catch", tolerant=True),
            "confirm": _("{name} is not down to one card here. Caught all the same?"),
        },
        "life_saver": {"label": _("Life Saver"), "send": _about("life_saver")},
        "rejoin": {"label": _("Mercy Rejoin"), "send": {"type": "rejoin"}},
    }


def _without_turns() -> dict[str, Key]:
    """The keys of Counts and Stacks only. Those of My hand take the card from its player too."""
    shared: dict[str, Key] = {
        **{f"stack_{card}": _stack(card) for card in (*DRAW_CARDS, *REVERSE_DRAW_CARDS)},
        "turn_round": {"send": {"type": "reverse"}, "rule": Card.REVERSE.rule},
        "swap": {
            "send": {"type": "swap_counts", "played": True, "tolerant": True},
            "asks": ["played_by", "swapped"],
            "rule": Card.SWAP_HANDS.rule,
        },
        "rotate": {
            "send": {"type": "rotate_counts", "tolerant": True},
            "asks": ["steps", "played_by"],
            "rule": Card.ROTATE_1.rule,
        },
    }
    own: dict[str, Key] = {
        f"own_{name}": key | {"send": key["send"] | {"player": SUBJECT, "tolerant": True}}
        for name, key in shared.items()
    }
    played = _about("adjust", by=-1, tolerant=True)
    own["own_turn_round"]["if_duplicate"] = played
    take = _about("take", tolerant=True)
    return {
        **shared,
        **own,
        "unstack": {"label": _("Take a card off"), "send": {"type": "unstack"}},
        "clear_stack": {"label": _("Clear"), "send": {"type": "clear_stack"}},
        "join_stacks": {"send": {"type": "join_stacks"}},
        "give_stack": {"label": _("Pick up"), "send": take, "asks": ["taker"]},
        "forced_pick_up": {
            "label": str(Card.FORCED_DRAW.label),
            "send": _about("pick_up", forced=True, tolerant=True),
            "asks": ["taker", "picked_up"],
            "rule": Card.FORCED_DRAW.rule,
        },
        "minus": {"send": played, "repeatable": True},
        "minus_two": {"send": played | {"by": -2}},
        "plus": {"send": _about("adjust", by=1, tolerant=True), "repeatable": True},
    }


def _stack(card: Card) -> Key:
    flips = {"reverse": True} if card.facts.flips else {}
    return {
        "label": str(card.label),
        "send": {"type": "stack", "add": card.facts.value, **flips},
        "repeatable": True,
        "rule": card.rule,
    }


def _corrections() -> dict[str, Key]:
    take = [_about("take", tolerant=True)]
    return {
        "out": {"label": _("Out"), "send": _about("knock_out")},
        "take_and_out": {"label": _("Out"), "send": _about("knock_out"), "send_first": take},
        "take_and_save": {
            "label": _("Life Saver"),
            "send": _about("life_saver"),
            "send_first": take,
        },
        "win": {"send": _about("set_count", cards=0)},
        "still_in": {"send": _about("still_in")},
        "hold": {"opens": "seat"},
        "count_check": {"label": _("Count check"), "send": {"type": "count_check"}},
        "stop_check": {"send": {"type": "count_check", "stop": True}},
        "set_turn": {"send": _about("set_turn")},
        "freeze": {"send": _about("set_frozen"), "adds": {"turns": 1}},
        "thaw": {"send": _about("set_frozen"), "adds": {"turns": 0}},
        "switch_to_counts": {"send": {"type": "set_options", "options": {"tracking": "counts"}}},
        "switch_to_stacks": {"send": {"type": "set_options", "options": {"tracking": "stacks"}}},
    }


def marked() -> dict[str, Overrides]:
    # A lower count erases a knock-out and its Mercy wait, which is seldom what is meant.
    comeback: Key = {"asks": ["comeback"]}
    count_first: Key = {"send": _about("set_count"), "asks": ["holds"], "confirm": None}
    theirs: Key = {"confirm": _("{name} keeps their own count. Change it all the same?")}
    return {
        "out": {"keys": {"set_count": comeback}},
        # With the game won, a step is a correction of the result.
        "winner": {"keys": {"plus": {"adds": {"tolerant": False}}}},
        "uncalled": {"keys": {"catch": {"confirm": None}}},
        "unknown": {
            "keys": {
                "minus": count_first,
                "minus_two": count_first,
                "plus": count_first,
                "catch": {"confirm": None},
            }
        },
        "uncounted": {"keys": {"not_over": {"send": _about("still_in"), "opens": ""}}},
        "theirs": {"keys": {"minus": theirs, "plus": theirs}},
    }


def questions() -> dict[str, Question]:
    declared = {
        card.value: ["target"] if card.has_victim else asked_of(card)
        for card in Card
        if card.declarable
    }
    rotations = (card for card in Card if card.facts.effect is Effect.ROTATE)
    return {
        "who": {"kind": "seat", "text": _("Who was that? Tap their seat.")},
        "jumper": {"kind": "seat", "text": _("Who jumped in? Tap their seat.")},
        "mover": {"kind": "seat", "field": "player", "text": _("Who was that? Tap their seat.")},
        "target": {
            "kind": "seat",
            "field": "target",
            "text": _("{card} on whom? Tap a seat."),
            "oneself": _("{card} on {name}, who played it?"),
        },
        "declared": {
            "kind": "key",
            "field": "as",
            "text": _("Siko as what? Tap its key."),
            "then": declared,
        },
        "copied": {
            "kind": "key",
            "field": "as",
            "text": _("What does it copy? Tap its key."),
            "then": {card.value: asked_of(card) for card in Card},
        },
        "which_card": {
            "kind": "key",
            "text": _("Which card did {name} play? Tap its key."),
            "then": {card: [] for card in CARD_KEYS},
        },
        "dropped": {
            "kind": "number",
            "field": "dropped",
            "text": _("How many more went with Drop'em?"),
            "most": OUT_AT - 2,
        },
        "taken": _how_many(_("How many did {name} take?")),
        "picked_up": {
            **_how_many(_("How many did {name} pick up? Or tap another seat.")),
            "any_seat": True,
        },
        "holds": _how_many(_("How many does {name} hold?")),
        "taker": {"kind": "seat", "text": _("Who picked it up? Tap their seat.")},
        "played_by": {
            "kind": "seat",
            "field": "player",
            "text": _("Who played it? Tap their seat."),
        },
        "swapped": {
            "kind": "seat",
            "field": "target",
            "text": _("{name} swaps with whom? Tap a seat."),
            "oneself": None,
        },
        "comeback": {
            "kind": "choice",
            "text": _("How is {name} back?"),
            "choices": [
                {"key": "life_saver", "when": "savable", "label": _("Life Saver")},
                {
                    "key": "rejoin",
                    "when": "waiting",
                    "label": _("Mercy Rejoin"),
                    "adds": {"force": True},
                },
                {"label": _("Was never out")},
            ],
        },
        "steps": {
            "kind": "choice",
            "text": _("Which Rotate?"),
            "choices": [
                {"label": str(card.label), "adds": {"steps": card.facts.value}}
                for card in rotations
            ],
        },
    }


def _how_many(text: str) -> Question:
    return {"kind": "number", "field": "cards", "text": text, "least": 1}
