"""How one game came out. It is stored: add fields only with defaults."""

from enum import StrEnum

from pydantic import BaseModel

from companion.games.catalogue import GAMES
from companion.games.contract import AnyRules, Ending
from companion.tables.scores import story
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


class Result(BaseModel):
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

    def story(self, table: int) -> story.Story:
        return story.read(table, self.first_version, self.last_version)


def so_far(table: int, game: DealtGame, version: int) -> Result:
    """`game` as it stands at `version`."""
    ending, cards, tallies = game.ending, game.counts, game.rules.tallies(game.state)
    leavers = tallies.keys() - cards.keys()
    played_at = game.ended_at
    if played_at is None or leavers:
        logged = story.read(table, game.version, version)
        cards = {**{player: hand[-1][1] for player, hand in logged.hands().items()}, **cards}
        played_at = played_at or (logged.moments[-1].at if logged.moments else game.dealt_at)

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
        played_at=played_at,
        seconds=_seconds(game),
        hands=list(hands.values()),
        out_at=None if out_at == game.rules.out_at else out_at,
        season=game.season,
        first_ending=game.first_ending,
    )
    return result.ended(ending) if ending else result


def _seconds(game: DealtGame) -> int | None:
    """Nobody knows how long a game took that was dealt on one night and finished on another."""
    if game.ended_on_clock is None:
        return None
    took = max(0, game.ended_on_clock - game.began_on_clock)
    return took // 1000 if took < NIGHT_GAP_MS else None


def settled(result: Result, declared_winner: int | None) -> Result:
    """What a game counts as once a deal has cleared it away."""
    running = result.outcome is Outcome.RUNNING
    return result.ended(Ending(declared_winner, DECLARED)) if running else result
