"""The table's own actions, whatever game is played."""

from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field, create_model, model_validator

from companion.games.actions import ANYTHING, DEAL, Action, Number, PlayerId, Strict
from companion.games.catalogue import DEFAULT_GAME, GAMES
from companion.tables import limits, names

AllOptions = create_model(
    "AllOptions", __base__=tuple(rules.options_type for rules in GAMES.values())
)
DEFAULT_OPTIONS: dict[str, Any] = AllOptions().model_dump()
# Parts of a table that two phones may change at once, besides those in `games.actions`.
RESULTS, FILED, SEASONS, NAME, NOTES = "results", "filed", "seasons", "name", "notes"


def _known_options(chosen: dict[str, Any]) -> dict[str, Any]:
    AllOptions.model_validate(chosen)
    return chosen | ({NOTES: names.without_overrides(chosen[NOTES])} if NOTES in chosen else {})


def _known_game(kind: str) -> str:
    if kind not in GAMES:
        raise ValueError(_("The game has to be one of: {games}.").format(games=", ".join(GAMES)))
    return kind


def _list_of_names(text: str) -> str:
    if not [names.tidy(name) for name in names.split_list(text)]:
        raise ValueError(_("Type at least one name."))
    return text


def _each_once(players: list[int]) -> list[int]:
    if len(set(players)) < len(players):
        raise ValueError(_("Name each player only once."))
    return players


def seat_part(player: int) -> str:
    """The part of the table that a claim changes, so that a second claim to the seat is stale."""
    return f"seat:{player}"


Name = Annotated[str, AfterValidator(names.tidy)]
Kind = Annotated[str, AfterValidator(_known_game)]
Moment = Annotated[int, Field(ge=-(2**63), lt=2**63)]
Options = Annotated[dict[str, Any], AfterValidator(_known_options)]
Players = Annotated[list[PlayerId], Field(max_length=limits.PLAYERS), AfterValidator(_each_once)]


class NewTable(Strict):
    name: Name = ""
    players: list[Name] = Field(default=[])
    options: Options = Field(default={})
    game: Kind | None = None


class NewKeys(Strict):
    # Long, because with the old key it is enough to learn the new one.
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,128}$")] | None = None


class AddPlayer(Action):
    type: Literal["add_player"] = "add_player"
    name: Name = ""
    after: PlayerId | None = None
    cards: Number | None = None
    has_phone: bool = False
    returning: bool = False

    def rests_on(self) -> set[str]:
        return set() if self.cards is None else {DEAL}


class AddPlayers(Action):
    type: Literal["add_players"] = "add_players"
    names: Annotated[str, Field(max_length=limits.NAME_LIST_LENGTH), AfterValidator(_list_of_names)]
    after: PlayerId | None = None
    cards: Number | None = None

    def rests_on(self) -> set[str]:
        return set() if self.cards is None else {DEAL}


class Join(Action):
    """A phone asks for a seat. It is recorded as the claim or the arrival that it comes to."""

    type: Literal["join"] = "join"
    name: Name = ""
    player: PlayerId | None = None
    """The seat that was tapped."""
    answered: bool = False
    """They were asked "Is that you?". A yes comes with `player`, and a no without."""


class DealIn(Action):
    type: Literal["deal_in"] = "deal_in"
    player: PlayerId
    cards: Number

    def rests_on(self) -> set[str]:
        return {DEAL}


class EditPlayer(Action):
    type: Literal["edit_player"] = "edit_player"
    player: PlayerId
    name: Name | None = None
    sitting_out: bool | None = None
    has_phone: bool | None = None
    keeps_count: bool | None = None

    @property
    def is_claim(self) -> bool:
        """Whether it only says whose phone a seat is on. Taking a seat may also name it."""
        if self.sitting_out is not None:
            return False
        if self.name is not None:
            return self.has_phone is True
        return self.has_phone is not None or self.keeps_count is not None

    def changes(self) -> set[str]:
        return {seat_part(self.player)} if self.has_phone else set()


class RemovePlayer(Action):
    type: Literal["remove_player"] = "remove_player"
    player: PlayerId


class Reorder(Action):
    type: Literal["reorder"] = "reorder"
    order: Annotated[list[PlayerId], Field(max_length=limits.PLAYERS)]


class SetOptions(Action):
    type: Literal["set_options"] = "set_options"
    options: Options

    def changes(self) -> set[str]:
        """Of two choices the later simply holds, but a second text would erase the first."""
        return {NOTES} & self.options.keys()


class Deal(Action):
    type: Literal["deal"] = "deal"
    game: Kind | None = None
    first: PlayerId | None = None
    dealer: PlayerId | None = None
    force: bool = False
    winner: PlayerId | None = None
    options: Options = Field(default={})
    seats: Annotated[int, Field(ge=0, le=limits.PLAYERS)] = 0
    players: Players | None = None

    def changes(self) -> set[str]:
        return {DEAL}


class EndGame(Action):
    type: Literal["end_game"] = "end_game"
    winner: PlayerId | None = None

    def changes(self) -> set[str]:
        return {DEAL}


class EndNight(Action):
    type: Literal["end_night"] = "end_night"

    def rests_on(self) -> set[str]:
        return set()


class AmendResult(Action):
    type: Literal["amend_result"] = "amend_result"
    game: Number
    winner: PlayerId | None = None
    played_at: Moment | None = None

    @property
    def names_winner(self) -> bool:
        """A winner of null voids the game, where none at all leaves its result alone."""
        return "winner" in self.model_fields_set

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.names_winner and self.played_at is None:
            raise ValueError(_("The field “{field}” is missing.").format(field="winner"))
        return self

    def changes(self) -> set[str]:
        return {RESULTS}

    def rests_on(self) -> set[str]:
        return {RESULTS, FILED}  # The number of a record that was undone is given out again.


class AddResult(Action):
    type: Literal["add_result"] = "add_result"
    players: Players
    winner: PlayerId | None
    played_at: Moment
    game: Kind = DEFAULT_GAME

    def changes(self) -> set[str]:
        return {FILED}

    def rests_on(self) -> set[str]:
        return set()


class AddGames(Action):
    """How the log shows games that came in a file. No client sends it."""

    type: Literal["add_games"] = "add_games"
    same: list[str] = Field(default=[])
    """The ids of games that were left out, since the table said that it has them."""
    handed_back: str | None = None
    """The id of the last of Pocket's taps, if the present game has taken them over."""
    ends_game: bool = False
    """The running game was ended for nobody, since the file has its result."""

    def changes(self) -> set[str]:
        return {FILED, DEAL} if self.handed_back or self.ends_game else {FILED}


class MergePlayers(Action):
    type: Literal["merge_players"] = "merge_players"
    player: PlayerId
    into: PlayerId

    def changes(self) -> set[str]:
        return {RESULTS}


class NameTable(Action):
    type: Literal["name_table"] = "name_table"
    name: Name

    def changes(self) -> set[str]:
        return {NAME}


class SeasonChange(Action):
    end_game: bool = False
    """First end a game that is still going, so that it counts for the time before the change."""
    winner: PlayerId | None = None

    @property
    def ends_game(self) -> bool:
        return self.end_game or self.winner is not None

    def changes(self) -> set[str]:
        return {SEASONS, DEAL} if self.ends_game else {SEASONS}


class StartSeason(SeasonChange):
    type: Literal["start_season"] = "start_season"
    name: Name = ""


class CloseSeason(SeasonChange):
    type: Literal["close_season"] = "close_season"


class Rewind(Action):
    def rests_on(self) -> set[str]:
        return {ANYTHING}


class Undo(Rewind):
    type: Literal["undo"] = "undo"


class Redo(Rewind):
    type: Literal["redo"] = "redo"


class Pause(Action):
    type: Literal["pause"] = "pause"


class Resume(Action):
    type: Literal["resume"] = "resume"


class StartTimer(Action):
    type: Literal["start_timer"] = "start_timer"
    seconds: Annotated[int, Field(ge=1, le=limits.TIMER_SECONDS)]


class StopTimer(Action):
    type: Literal["stop_timer"] = "stop_timer"
