"""What a table needs from a game. Each game meets this and nothing else knows its rules."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from companion.games.actions import GameAction, Strict
from companion.games.options import declared
from companion.games.sentences import Sentence, Template
from companion.games.sentences import gettext_noop as _

StateT = TypeVar("StateT")
OptionsT = TypeVar("OptionsT", bound=Strict)


class RefusalError(Exception):
    """A well-formed action that the rules or the table do not allow. It changes nothing."""

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.rule = rule


def not_seated() -> RefusalError:
    return RefusalError("no_player", Sentence(_("That player has no seat in this game.")))


def check_range(number: int, lowest: int, highest: int) -> None:
    if not lowest <= number <= highest:
        message = _("That would be {number}, and it has to be from {lowest} to {highest}.")
        raise RefusalError(
            "out_of_range", Sentence(message, number=number, lowest=lowest, highest=highest)
        )


@dataclass(frozen=True)
class Context(Generic[OptionsT]):
    """All that a game may know of the world around it."""

    names: Mapping[int, str]
    options: OptionsT
    now: int
    """The table's own clock in milliseconds. It stands still while the table is paused."""
    paused_for: int = 0
    """Add this to a time on the table's clock to get the time on the server's."""
    first_of_kind: bool = False
    """This is the table's first game of this kind."""
    own_counts: frozenset[int] = frozenset()
    """The players who keep their own count, on their own phone."""
    wordless: bool = False
    """Nobody will read what happened, so a game may spare itself the sentences."""
    remembered: int | None = None
    """What `Rules.remember` last gave at this table."""


@dataclass(frozen=True)
class Why:
    """The rules that an action really used, by which the log explains it. It is stored."""

    statements: tuple[str, ...] = ()
    """Their keys in the game's reference."""
    sum: tuple[int, ...] = ()
    """The values of the cards that it added up."""
    in_force: dict[str, Any] = field(default_factory=dict)
    """Options that still held for this game, though the table had changed them since the deal."""

    def as_stored(self) -> dict[str, Any] | None:
        return (
            {name: each for name, each in vars(self).items() if each} if self.statements else None
        )


@dataclass(frozen=True)
class Happened:
    """An action in words. A `Sentence` is stored as data, and plain text as it is."""

    text: str
    label: str
    """A word or two, for the Undo key."""
    rule: str | None = None
    player: int | None = None
    """Whose card or count it was. The Undo key names them."""
    why: Why = field(default_factory=Why)


@dataclass(frozen=True)
class Echo:
    """What a second phone would send if it recorded the same event again.

    If another phone is about to send an action that has all these fields with these values, and has
    only just begun to show the event, it asks first. A value of None means that the field is
    absent. Boards carry it for `seconds`.
    """

    action: dict[str, Any]
    seconds: int


@dataclass(frozen=True)
class Ending:
    winner: int | None
    won_by: str | None

    def renumbered(self, ids: Mapping[int, int]) -> "Ending":
        return Ending(self.winner and ids.get(self.winner, self.winner), self.won_by)


@dataclass(frozen=True)
class Stat:
    """A figure that the standings keep for each player."""

    key: str
    label: str
    combine: Callable[[int, int], int] = operator.add


@dataclass(frozen=True)
class Feat:
    """A highlight of one game, about whoever has the most of a `Stat`."""

    stat: str
    least: int
    """A smaller figure is not worth a mention."""
    sentence: Template
    """It may hold {name} and {number}, and may be a singular and a plural."""


class Rules(ABC, Generic[StateT, OptionsT]):
    """A game.

    A method that changes a state is given a copy, so a refusal half-way through changes nothing.
    """

    kind: str
    title: str
    min_players: int
    max_players: int
    state_type: type[StateT]
    options_type: type[OptionsT]
    action_types: tuple[type[GameAction], ...]
    ways_to_win: tuple[Stat, ...]
    """One for each `Ending.won_by`."""
    stats: tuple[Stat, ...] = ()
    feats: tuple[Feat, ...] = ()
    """The most striking first. Only the first that holds for each stat is shown."""
    out_at: int | None = None
    """The number of cards that puts a player out, which charts draw as a line."""

    @cached_property
    def _adapter(self) -> TypeAdapter[StateT]:
        return TypeAdapter(self.state_type)

    def load(self, stored: object) -> StateT:
        return self._adapter.validate_python(stored)

    def dump(self, state: StateT) -> object:
        return self._adapter.dump_python(state, mode="json")

    def options(self, chosen: Mapping[str, Any]) -> OptionsT:
        """This game's share of a table's options."""
        own = self.options_type.model_fields
        return self.options_type(**{name: chosen[name] for name in chosen if name in own})

    def apply(
        self, state: StateT, action: GameAction, context: Context[OptionsT]
    ) -> tuple[StateT, Happened]:
        """The state after `action` and what happened, or a `RefusalError`."""
        after = self.load(self.dump(state))
        return after, self.perform(after, action, context)

    def echoes(self, state: StateT, action: GameAction, context: Context[OptionsT]) -> list[Echo]:
        """The actions that would probably repeat `action`, given the state after it."""
        return []

    def options_changed(self, state: StateT, before: OptionsT, context: Context[OptionsT]) -> str:
        """Fit a running game to new options. Returns what else came of it, or an empty string."""
        return ""

    def own_counts_changed(self, state: StateT, context: Context[OptionsT]) -> None:
        """Somebody may have begun or stopped keeping their own count."""
        return

    def out_at_in(self, state: StateT) -> int | None:
        """`out_at` for one game, where a house rule may have changed it."""
        return self.out_at

    def stop(self, state: StateT) -> None:
        """The table has ended a running game. No action follows, so nothing should wait for one."""
        return

    def guessed(self, state: StateT, options: OptionsT) -> list[int]:
        """The players whose count is a guess. Charts mark these, and highlights pass them over."""
        return []

    def knockouts(self, state: StateT) -> list[tuple[int, int]]:
        """(who was put out, by whom), wherever both are known."""
        return []

    def house_rule(self, option: str, options: OptionsT) -> str:
        """A sentence on how one of this game's options is set. Its `Option` has the words."""
        return declared(self.options_type)[option].log_line(getattr(options, option))

    @abstractmethod
    def opener(self, ring: Sequence[int], dealt: Sequence[int], remembered: int | None) -> int:
        """Who opens the next deal. `ring` is the whole table, clockwise; `dealt` is who plays."""

    @abstractmethod
    def remember(self, state: StateT, winner: int | None) -> int | None:
        """The player that the next `opener` depends on, or None to keep the one remembered."""

    @abstractmethod
    def deal(
        self, players: Sequence[int], opener: int, context: Context[OptionsT]
    ) -> tuple[StateT, Happened]:
        """A new game for `players`, clockwise."""

    @abstractmethod
    def perform(self, state: StateT, action: GameAction, context: Context[OptionsT]) -> Happened:
        """Change `state` by one of `action_types`."""

    @abstractmethod
    def join(self, state: StateT, player: int, cards: int, context: Context[OptionsT]) -> None:
        """Give a late arrival the last seat of a running game."""

    @abstractmethod
    def leave(self, state: StateT, player: int, context: Context[OptionsT]) -> str:
        """Take a seat away. Returns what else came of it, in words, or an empty string."""

    def seat_gone(self, state: StateT, player: int, ring: Sequence[int]) -> None:
        """Somebody in `ring` is leaving the table, whether or not they are in this game."""

    @abstractmethod
    def reorder(self, state: StateT, ring: Sequence[int]) -> None:
        """Put the seats in the order that their players have in `ring`."""

    @abstractmethod
    def renumber(self, state: StateT, ids: Mapping[int, int]) -> StateT:
        """The same game, with these players known by other ids. See `seated.renumbered`."""

    @abstractmethod
    def counts(self, state: StateT) -> Mapping[int, int | None]:
        """Each seated player's number of cards, clockwise. None where nobody keeps it."""

    @abstractmethod
    def ending(self, state: StateT) -> Ending | None:
        """How the game ended, or None while it runs."""

    @abstractmethod
    def tallies(self, state: StateT) -> dict[int, dict[str, int]]:
        """This game's `stats` for everyone who had a seat in it, leavers too."""

    @abstractmethod
    def focus(self, state: StateT) -> Hashable:
        """What a player looks at before moving. When it changes, moves on their way are stale."""

    @abstractmethod
    def public(self, state: StateT, context: Context[OptionsT]) -> dict[str, Any]:
        """The game's own fields in the table's JSON."""


AnyRules = Rules[Any, Any]
