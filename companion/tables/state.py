"""Everything about a table that Undo puts back.

It is stored without its defaults: add fields only with a default, and never change one.
"""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import AliasChoices, BaseModel, Field, field_serializer, model_validator
from pydantic_core import to_json

from companion.games.catalogue import DEFAULT_GAME, GAMES
from companion.games.contract import AnyRules, Context, Ending, RefusalError
from companion.games.sentences import Sentence, from_data
from companion.games.sentences import gettext_noop as _
from companion.tables import names
from companion.tables.history import EventSummary

DECLARED = "declared"
"""The `won_by` of a game whose winner the table named, where the taps gave none or another."""


class Player(BaseModel):
    id: int
    typed_name: str = Field("", validation_alias=AliasChoices("typed_name", "name"))
    """Empty if nobody has given one."""
    named_at: int = 0
    """The version since which they have had that name. Of two namesakes, the later is numbered."""
    claimed_at: int = 0
    """The version at which a phone last named this seat in taking it. Undo keeps that name."""
    sitting_out: bool = False
    has_phone: bool = False
    keeps_count: bool = False
    """Their own phone keeps this seat's count."""
    arrived_at: int = 0
    """When they came to the table or took their seat on a phone, if that was since the deal."""
    wins: int = 0
    """Before the present game. `archive` counts them, and copies them here to spare a query."""
    wins_tonight: int = 0
    """Those of them that are from the night on which the present game was dealt."""

    @property
    def unnamed(self) -> bool:
        return not self.typed_name

    @property
    def name(self) -> str:
        """As the API gives it. Screens use `TableState.labels`."""
        return self.typed_name or names.unnamed_in_english(self.id)

    def rename(self, name: str, version: int) -> None:
        was, self.typed_name = self.name, _as_typed(self.id, name)
        if names.appearance(self.name) != names.appearance(was):
            self.named_at = version


def _as_typed(player: int, name: str) -> str:
    """A player who is given the name that they would have anyway counts as unnamed."""
    return "" if name == names.unnamed_in_english(player) else name


class DealtGame(BaseModel):
    """The table's present game."""

    kind: str
    number: int
    version: int
    """The version that its deal made."""
    dealt_at: int
    touched_at: int = 0
    """When it was last played. Changing the players or the house rules is no play."""
    ended_at: int | None = None
    began_on_clock: int
    """On the table's clock, which stands still in a pause."""
    ended_on_clock: int | None = None
    season: int | None = None
    declared: Ending | None = None
    """How the players said that it ended, which overrules what the taps say."""
    first_ending: Ending | None = None
    """How it had ended before its result was amended."""
    redated: int | None = None
    """When it was played, if the table has said that it was at another time."""
    state: Any

    @model_validator(mode="after")
    def _load_state(self) -> Self:
        self.state = self.rules.load(self.state)
        return self

    @field_serializer("state")
    def _dump_state(self, state: Any) -> object:
        return self.rules.dump(state)

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.kind]

    @property
    def ending(self) -> Ending | None:
        return self.declared or self.rules.ending(self.state)

    @property
    def counts(self) -> Mapping[int, int | None]:
        return self.rules.counts(self.state)

    def renumber(self, ids: Mapping[int, int]) -> None:
        self.state = self.rules.renumber(self.state, ids)
        self.declared = self.declared and self.declared.renumbered(ids)
        self.first_ending = self.first_ending and self.first_ending.renumbered(ids)


class Season(BaseModel):
    """A run of games with standings of its own. Seasons are numbered from 1."""

    name: str = ""
    started_at: int
    closed_at: int | None = None
    last_game: int | None = None
    """The table's present game when it was closed, or the one before if that was still going."""


class Step(EventSummary):
    """The event that led to a state, and so the one that Undo takes back from it."""

    version: int
    label_data: Any = Field(validation_alias=AliasChoices("label_data", "label"))
    player: int | None = None
    """Whose card or count it was."""
    changes: list[str]
    """The parts of the table that it changed."""
    replaced: Ending | None = None
    """If it amended a past game, which is no part of the state: how that game had ended."""
    replaced_date: tuple[int, int | None] | None = None
    """And if it changed that game's date: its `played_at` and `season`."""

    @property
    def label(self) -> str:
        """A word or two, for the Undo key."""
        label: str = from_data(self.label_data)
        return label


class TableState(BaseModel):
    format: Literal[1, 2] = 2
    name: str = ""
    players: list[Player] = Field(default_factory=list)
    leavers: dict[int, str] = Field(
        default_factory=dict, validation_alias=AliasChoices("leavers", "departed")
    )
    """The last typed name of everyone who has left, for their past results."""
    never_seated: list[int] = Field(default_factory=list)
    """Those of them who came only in a record, and so have not left anything."""
    merged: dict[int, int] = Field(default_factory=dict)
    """For each player who has turned out to be another, that other. Stored results keep both."""
    first_game: str | None = None
    """The kind of game that the table was made for."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Only what the table has chosen. The games know the defaults."""
    game: DealtGame | None = None
    last_filed: int = Field(0, validation_alias=AliasChoices("last_filed", "imported_games"))
    """The number of the latest game that was added as a result, and not dealt here."""
    seasons: list[Season] = Field(default_factory=list)
    remembered: dict[str, int] = Field(default_factory=dict)
    """For each kind of game, the player on whom its next opener depends."""
    paused_at: int | None = None
    paused_before: int = 0
    """The milliseconds of all the pauses that have ended."""
    timer_ends: int | None = None
    """On the table's clock."""
    step: Step | None = None

    @model_validator(mode="after")
    def _upgrade(self) -> Self:
        """Format 1 stored "Player 3" as a name. Undo can bring such a state back at any time."""
        if self.format == 1:
            self.format = 2
            for player in self.players:
                player.typed_name = _as_typed(player.id, player.typed_name)
            self.leavers = {each: _as_typed(each, name) for each, name in self.leavers.items()}
        if self.game and not self.game.touched_at:  # Earlier releases did not keep it.
            self.game.touched_at = max(self.game.dealt_at, self.step.at if self.step else 0)
        return self

    def as_stored(self) -> str:
        """Short, since each tap writes two states: its own, and the one before for Undo."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        return to_json({"format": self.format} | fields).decode()

    @property
    def kind(self) -> str:
        """The game that is being played, or else that a deal would begin with."""
        return self.game.kind if self.game else self.first_game or DEFAULT_GAME

    @property
    def running_game(self) -> DealtGame | None:
        """The present game, unless it has ended."""
        return self.game if self.game and not self.game.ending else None

    @property
    def game_number(self) -> int:
        """That of the present game, or else of the latest, or 0."""
        return self.game.number if self.game else self.last_filed

    @property
    def last_number(self) -> int:
        """The table's games are numbered from 1 to this, in the order in which they came."""
        return max(self.game_number, self.last_filed)

    @property
    def open_season(self) -> int | None:
        return len(self.seasons) if self.seasons and self.seasons[-1].closed_at is None else None

    def season_at(self, moment: int) -> int | None:
        """The season that was under way then."""
        for number, season in reversed(list(enumerate(self.seasons, start=1))):
            if season.started_at <= moment <= (season.closed_at or moment):
                return number
        return None

    def season_title(self, number: int) -> str:
        return self.seasons[number - 1].name or Sentence(_("Season {number}"), number=number)

    @property
    def ring(self) -> list[int]:
        """Everyone at the table, clockwise."""
        return [player.id for player in self.players]

    @property
    def playing(self) -> list[int]:
        """Who is in the next deal."""
        return [player.id for player in self.players if not player.sitting_out]

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise RefusalError("no_player", Sentence(_("That player is not at this table.")))

    def require_known(self, player_id: int) -> None:
        """Raise unless they are at the table, or have been."""
        if player_id not in self.leavers:
            self.player(player_id)

    def labels(self) -> dict[int, str]:
        """What to call everyone who has ever been here. No two who are present are alike."""
        by_seniority = sorted((each.named_at, each.id, each.typed_name) for each in self.players)
        labels = {each: name or names.unnamed(each) for each, name in self.leavers.items()}
        return labels | names.tell_apart({each: name for _since, each, name in by_seniority})

    def wins(self, player: Player) -> int:
        ending = self.game and self.game.ending
        return player.wins + bool(ending and ending.winner == player.id)

    def paused_for(self, now: int) -> int:
        """How far the table's clock is behind the server's."""
        return self.paused_before + (0 if self.paused_at is None else now - self.paused_at)

    def resume(self, now: int) -> None:
        """End the pause, if there is one."""
        self.paused_before, self.paused_at = self.paused_for(now), None

    def clock(self, now: int) -> int:
        """The table's own time, which stands still in a pause. Deadlines are kept in it."""
        return now - self.paused_for(now)

    def context(self, rules: AnyRules, now: int) -> Context[Any]:
        options = rules.options(self.options)
        remembered = self.remembered.get(rules.kind)
        own_counts = frozenset(player.id for player in self.players if player.keeps_count)
        clock, paused_for = self.clock(now), self.paused_for(now)
        return Context(
            self.labels(),
            options,
            clock,
            paused_for,
            first_of_kind=remembered is None,
            own_counts=own_counts,
            remembered=remembered,
        )
