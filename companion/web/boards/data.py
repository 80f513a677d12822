"""The typed data that a board and its page carry: what each key does and asks.

The phone holds no rules, and only carries this out. frontend/table/types.d.ts has the same shapes.
A key's or a question's usual meaning is sent once, with the page. A board, and a seat on it, may
override any of its fields. Times are the server's, in milliseconds.
"""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, Required, TypedDict

from django.utils.safestring import SafeString, mark_safe
from pydantic_core import to_json

Action = dict[str, Any]

SUBJECT = 0
"""As an action's `player`: whoever the key is about, such as the seat that it is on."""
ID_ENDING = 6
"""So many characters tell one phone's tap from another's."""


class Key(TypedDict, total=False):
    """What pressing a button does."""

    label: str
    send: Action
    """If it names a `card`, the key for several like cards gives it a `count`."""
    adds: dict[str, Any]
    """More fields for the action, or for the key that is picked in answer to a question."""
    send_first: list[Action]
    asks: list[str]
    """Questions, by name. One whose field the action has already is left out."""
    confirm: str | None
    """A question that needs a yes. It may hold {name}."""
    opens: str
    """What it opens: "seat", "recount", "counting" or a sheet."""
    is_move: bool
    """It is somebody's go, so their seat's `moves` apply."""
    follows_turn: bool
    """On a phone that records for everyone, it names no player."""
    repeatable: bool
    """Two quick taps are meant as two."""
    if_tapped_twice: "Choice"
    """What a player's own double tap records, if it was meant."""
    if_duplicate: Action
    """What is left to record when another phone has recorded the same event."""
    note: str
    """The name of the note to show once it is recorded."""
    rule: str
    """The entry of the reference that explains it."""


class Choice(TypedDict, total=False):
    """One answer to a question."""

    label: Required[str]
    key: str
    """The key to press in place of the one that asked."""
    adds: dict[str, Any]
    when: str
    """It shows only for a seat with this mark."""


class Offer(TypedDict, total=False):
    """A button beside the last line, for what often comes next."""

    label: Required[str]
    key: Required[str | Key]
    """By its name, or spelt out."""
    player: int
    adds: dict[str, Any]
    loud: bool
    since: int
    until: int
    """It shows only between `since` and `until`."""
    once: str
    """A phone makes it only once at a table, and remembers that under this name."""


class Remedy(TypedDict, total=False):
    """A way to put right an action that was refused, or recorded otherwise than it was meant."""

    label: str
    """With none, it is taken without being offered."""
    key: Required[Key]
    """Unless it sends or opens something of its own, it sends that action again."""
    types: list[str]
    """The actions that it is for; by default all."""


class Question(TypedDict, total=False):
    kind: Literal["seat", "number", "key", "choice"]
    text: str
    """It may hold {name} and {card}."""
    field: str
    """Where the answer goes. With none, a seat is whom the key is about, and a key is pressed."""
    oneself: str | None
    """What to ask if the player's own seat is chosen, or None if it may not be."""
    least: int
    most: int
    """By default the board's own `most`."""
    any_seat: bool
    """A tap on a seat changes whom a number is about."""
    then: dict[str, list[str]]
    """The keys that may be named, each with the questions that it leads to."""
    choices: list[Choice]


class Note(TypedDict, total=False):
    """A hint or a follow-up, in the last line's place."""

    text: Required[str]
    remedies: list[Remedy]
    once: bool
    """Shown only for the first card of its kind at a table."""


class Variant(TypedDict, total=False):
    """How a seat's move is sent. The first that is not past its `until` holds."""

    until: int
    adds: dict[str, Any]
    send_first: list[Action]
    note: str


class BoardSeat(TypedDict, total=False):
    id: int
    name: str
    cards: int | None
    marks: list[str]
    expected: int
    """What a sum came to, while `cards` stops one short of a knock-out or the win."""
    added_to: int
    """The count from which the latest step of that sum began."""
    picked_up: int
    """How many cards, if their latest event is a pick-up and no attack has come since."""
    tap: str
    """The key that a tap on it presses. With none, its sheet opens."""
    keys: dict[str, Key]
    questions: dict[str, Question | None]
    """None for one that need not be asked."""
    dim: list[str]
    """The keys that would be refused."""
    moves: list[Variant]
    says: dict[str, str]
    """Sentences for this player's own screen."""


class StackCard(TypedDict):
    add: int
    player: int | None
    reverse: bool


class Echo(TypedDict):
    """Another device's action with these fields is probably the event of `version` again."""

    action: dict[str, Any]
    device: str | None
    version: int
    text: str


class Timer(TypedDict):
    ends: int
    alarm: str


class Latest(TypedDict):
    type: str
    player: int | None
    at: int
    version: int


class Crowned(TypedDict):
    names: str
    verdict: str
    player: int
    """Whose colour it has, or 0 if the night is shared."""
    at: int


class Board(TypedDict, total=False):
    version: int
    step: int
    """The version that Undo would take back."""
    undo_owner: str | None
    """The device that may take it back without being asked."""
    now: int
    build: str
    screen: str
    game: int
    earlier_game: int
    """In a lobby, the number of the last game of an earlier night."""
    played_at: int
    """When that game was last played."""
    late_hands: dict[int, int]
    """For each player who is not in this game, the cards that they would be dealt in with."""
    sitting_out: list[int]
    """Once a game is over, those whom the next deal would leave out."""
    night_ends: int
    """From then on the server would draw a lobby in place of this board."""
    group: str
    """The table's name, if it has one."""
    over: bool
    paused: bool
    idle_from: int
    """From then on nobody counts as playing, and phones check the connection less often."""
    device: str | None
    """Who recorded the latest event."""
    latest: Latest
    """The latest step, unless an Undo or a Redo has come since. Only then is a change news."""
    crowned: Crowned
    """The night's champions, from End the night until the next step."""
    includes: list[str]
    """How the id of each recent device's latest action ends."""
    seats: list[BoardSeat]
    timers: dict[str, Timer]
    echoes: list[Echo]
    marks: list[str]
    """The phone knows "hands" (there is a My hand view), "turns" (the turn is followed) and
    "stacks" (counts are not kept)."""
    turn: int
    most: int
    """The highest count at which a player is still in."""
    stack: int
    """The cards that somebody is about to draw."""
    stack_cards: list[StackCard]
    """Those of a stack that is aimed at nobody. The phone draws this one by itself."""
    old_cards: list[StackCard]
    """Those of the stack that it has just replaced."""
    fades_at: int
    fades_after: int
    victim: int
    direction: str
    says: dict[str, str]
    keys: dict[str, Key]
    questions: dict[str, Question | None]
    offers: list[Offer]
    """The likeliest first: a phone shows two or three."""
    hints: list[str]
    pocket: dict[str, Any]
    """What Pocket needs in order to carry on from this board."""


class Overrides(TypedDict, total=False):
    keys: dict[str, Key]
    questions: dict[str, Question | None]


class Controls(TypedDict):
    keys: dict[str, Key]
    questions: dict[str, Question]
    notes: dict[str, Note]
    marked: NotRequired[dict[str, Overrides]]
    """How they differ for a seat with this mark."""
    remedies: dict[str, list[Remedy]]
    """The ways out of each refusal, by its code."""


class Page(TypedDict):
    key: str
    code: str
    watching: bool
    language: str
    phrases: dict[str, str]
    controls: Controls


def as_script(data: Mapping[str, Any], element_id: str) -> SafeString:
    """Like Django's `json_script`, but compact, and with other scripts' letters left unescaped."""
    text = to_json(data).decode().replace("<", "\\u003c")
    return mark_safe(f'<script type="application/json" id="{element_id}">{text}</script>')
