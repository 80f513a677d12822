"""How one game came out. It is stored and exported: add fields only with defaults."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, model_validator

from companion.games.catalogue import GAMES
from companion.games.contract import AnyRules, Ending
from companion.tables.scores.story import Story
from companion.tables.state import DECLARED, DealtGame

# A night is a run of games, so one that passes midnight stays whole in any time zone.
NIGHT_GAP_MS = 6 * 60 * 60 * 1000


class Outcome(StrEnum):
    RUNNING = "running"
    WON = "won"
    NO_WINNER = "no_winner"
    ABANDONED = "abandoned"


class Hand(BaseModel):
    player: int
    cards: int | None
    """The last count, if one was kept and the log that is read reaches back to it."""
    left: bool = False
    """They left the table before the next deal."""
    tallies: dict[str, int]
    out_by: list[int] = []
    """Who knocked them out, where that is known. 0.1.0 kept none."""


class Digest(NamedTuple):
    """What the standings need of a result. It is stored beside it, and reads ten times as fast.

    Digests sort by when they were played.
    """

    played_at: int
    number: int
    id: str
    kind: str
    dealt_at: int
    is_counted: bool
    winner: int | None
    won_by: str | None
    season: int | None
    players: list[int]
    figures: list[tuple[int, str, int]]
    """(player, stat, figure), without the zeros."""
    knockouts: list[tuple[int, int]]
    """(who was put out, by whom)."""

    def renumbered(self, ids: Mapping[int, int]) -> "Digest":
        if ids.keys().isdisjoint(self.players):
            return self
        new = {player: ids.get(player, player) for player in self.players}
        return self._replace(
            winner=self.winner and new[self.winner],
            players=list(new.values()),
            figures=[(new[player], stat, figure) for player, stat, figure in self.figures],
            knockouts=[(new[player], new.get(by, by)) for player, by in self.knockouts],
        )


class Result(BaseModel):
    id: str = ""
    """It stays the same wherever the game goes, which is how a table knows one that it has."""
    source: Literal["pocket", "hand", "export"] | None = None
    """Where it came from, if it was not dealt here. The log then has none of its taps."""
    number: int
    kind: str
    outcome: Outcome
    winner: int | None
    won_by: str | None
    first_version: int
    last_version: int
    dealt_at: int
    played_at: int
    """When it ended, or else when a hand last changed. This decides its night."""
    seconds: int | None
    """From the deal to the end, less pauses. None if no end was recorded that night."""
    hands: list[Hand]
    out_at: int | None = None
    """The count that put a player out, if not the game's usual one."""
    season: int | None = None
    first_ending: Ending | None = None
    """How it had ended before it was amended."""

    @model_validator(mode="after")
    def _give_id(self) -> Self:
        self.id = self.id or game_id(self.dealt_at, self.first_version)
        return self

    @property
    def ending(self) -> Ending:
        return Ending(self.winner, DECLARED if self.outcome is Outcome.ABANDONED else self.won_by)

    def ended(self, ending: Ending) -> "Result":
        """The same game with this ending. Declared with no winner, it counts for nothing."""
        outcome, won_by = Outcome.WON, ending.won_by
        if ending.winner is None:
            outcome, won_by = Outcome.ABANDONED if won_by == DECLARED else Outcome.NO_WINNER, None
        return self.model_copy(
            update={"outcome": outcome, "winner": ending.winner, "won_by": won_by}
        )

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.kind]

    @property
    def is_counted(self) -> bool:
        """Whether the standings take it as played."""
        return self.outcome in (Outcome.WON, Outcome.NO_WINNER)

    @property
    def minutes(self) -> int | None:
        """How long it took, if that is known. 0.1.0 timed a game that had been left overnight."""
        if self.seconds is None or self.seconds * 1000 >= NIGHT_GAP_MS:
            return None
        return self.seconds // 60

    @property
    def digest(self) -> Digest:
        return Digest(
            self.played_at,
            self.number,
            self.id,
            self.kind,
            self.dealt_at,
            self.is_counted,
            self.winner,
            self.won_by,
            self.season,
            [hand.player for hand in self.hands],
            [
                (hand.player, *each)
                for hand in self.hands
                for each in hand.tallies.items()
                if each[1]
            ],
            [(hand.player, by) for hand in self.hands for by in hand.out_by],
        )

    def redated(self, played_at: int, season: int | None) -> "Result":
        dealt_at = max(0, self.dealt_at + played_at - self.played_at)
        return self.model_copy(
            update={"dealt_at": dealt_at, "played_at": played_at, "season": season}
        )

    def renumbered(self, ids: Mapping[int, int]) -> "Result":
        """The same game, with these players known by other ids."""
        if not ids:
            return self
        hands = [
            hand.model_copy(
                update={
                    "player": ids.get(hand.player, hand.player),
                    "out_by": [ids.get(by, by) for by in hand.out_by],
                }
            )
            for hand in self.hands
        ]
        first, winner = self.first_ending, self.ending.renumbered(ids).winner
        changes = {
            "hands": hands,
            "winner": winner,
            "first_ending": first and first.renumbered(ids),
        }
        return self.model_copy(update=changes)


def game_id(dealt_at: int, version: int) -> str:
    """That of a game that was dealt at a table. Pocket knows both of a game that it carries on."""
    return f"{dealt_at}-{version}"


def so_far(game: DealtGame, version: int, story: Story) -> Result:
    """`game` as it stands at `version`."""
    ending, tallies = game.ending, game.rules.tallies(game.state)
    leavers = tallies.keys() - game.counts.keys()
    cards = {**{player: hand[-1][1] for player, hand in story.hands().items()}, **game.counts}
    hands = {
        player: Hand(player=player, cards=cards.get(player), left=player in leavers, tallies=own)
        for player, own in tallies.items()
    }
    for player, by in game.rules.knockouts(game.state):
        hands[player].out_by.append(by)
    out_at = game.rules.out_at_in(game.state)
    result = Result(
        number=game.number,
        kind=game.kind,
        outcome=Outcome.RUNNING,
        winner=None,
        won_by=None,
        first_version=game.version,
        last_version=version,
        dealt_at=game.dealt_at,
        played_at=_played_at(game, story),
        seconds=_seconds(game),
        hands=list(hands.values()),
        out_at=None if out_at == game.rules.out_at else out_at,
        season=game.season,
        first_ending=game.first_ending,
    )
    if game.redated is not None:
        result = result.redated(game.redated, game.season)
    return result.ended(ending) if ending else result


def _played_at(game: DealtGame, story: Story) -> int:
    """A leaver or a new house rule can end a game or change its hands on a later night."""
    changed_at = game.ended_at or story.changed_at or game.dealt_at
    touched_at = max(game.touched_at, game.dealt_at)
    return changed_at if changed_at - touched_at < NIGHT_GAP_MS else touched_at


def _seconds(game: DealtGame) -> int | None:
    """Nobody knows how long a game took that was dealt on one night and finished on another."""
    if game.ended_on_clock is None:
        return None
    took = max(0, game.ended_on_clock - game.began_on_clock)
    return took // 1000 if took < NIGHT_GAP_MS else None
