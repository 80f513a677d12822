"""A table's games: the present one, and a record of each of the others.

The state says which records count: those numbered up to its `last_number`, but for the present
game's. So Undo and Redo of a deal or a filing touch no record. One that has been undone just waits
until its number is given out again.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any

from django.db.models import Count, QuerySet
from pydantic import TypeAdapter
from pydantic_core import to_json

from companion.games.contract import Ending
from companion.tables.models import PastGame
from companion.tables.scores import results, standings, story
from companion.tables.scores.results import Digest, Outcome, Result
from companion.tables.scores.story import Story
from companion.tables.state import DECLARED, DealtGame, TableState
from companion.tables.store import Snapshot

_DIGESTS = TypeAdapter(list[Digest])
_LONGEST_NIGHT_MS = 7 * 24 * 60 * 60 * 1000


def digests(table: int, state: TableState) -> list[Digest]:
    """Those of the past games, in no order."""
    stored = _past(table, state).values_list("digest", flat=True)
    found = _DIGESTS.validate_json(f"[{','.join(stored)}]")
    return [each.renumbered(state.merged) for each in found] if state.merged else found


def by_date(snapshot: Snapshot) -> list[Digest]:
    """Every game, the present one among them, in the order in which they were played."""
    game = present(snapshot)
    return sorted([*digests(snapshot.id, snapshot.state), *([game.digest] if game else [])])


def present(snapshot: Snapshot) -> Result | None:
    state = snapshot.state
    return _so_far(snapshot.id, state, state.game, snapshot.version) if state.game else None


def find(snapshot: Snapshot, number: int) -> Result | None:
    return next(iter(find_all(snapshot, [number])), None)


def find_all(snapshot: Snapshot, numbers: Collection[int]) -> list[Result]:
    """The games that have these numbers, in that order."""
    state = snapshot.state
    wanted = [number for number in numbers if 1 <= number <= state.last_number]
    stored = _past(snapshot.id, state).filter(number__in=wanted).values_list("number", "result")
    found = {number: Result.model_validate_json(each) for number, each in stored}
    if state.game_number in wanted and (game := present(snapshot)):
        found[game.number] = game
    return [found[number].renumbered(state.merged) for number in wanted if number in found]


def story_of(snapshot: Snapshot, result: Result) -> Story:
    if result.source:
        row = PastGame.objects.filter(table=snapshot.id, number=result.number)
        told = story.unpack(row.values_list("moments", flat=True).first())
    else:
        told = story.read(snapshot.id, result.first_version, result.last_version)
    return told.renumbered(snapshot.state.merged).limited_to(result.digest.players)


def as_stored(table: int, number: int) -> Result:
    """A past game under its players' ids of the time, whoever has been merged since."""
    stored = PastGame.objects.values_list("result", flat=True).get(table=table, number=number)
    return Result.model_validate_json(stored)


def columns(result: Result) -> dict[str, Any]:
    """Those of a game's `PastGame` that follow from its result."""
    return {
        "number": result.number,
        "played_at": result.played_at,
        "winner": result.winner,
        "digest": to_json(result.digest).decode(),
        "result": result.model_dump_json(exclude_defaults=True),
    }


def close(table: int, game: DealtGame, after: TableState) -> None:
    """Record `game`, which the deal in `after.step` has replaced."""
    assert after.step is not None, "only a deal closes a game"
    result = _so_far(table, after, game, after.step.version - 1)
    if result.outcome is Outcome.RUNNING:
        result = result.ended(Ending(after.step.action.get("winner"), DECLARED))
    PastGame.objects.filter(table=table, number=game.number).delete()
    PastGame.objects.create(table_id=table, **columns(result))
    count_wins(table, after)


def rewrite(table: int, result: Result) -> None:
    PastGame.objects.filter(table=table, number=result.number).update(**columns(result))


def count_wins(table: int, state: TableState) -> None:
    """Copy into the state each player's wins in past games, so that no board needs a query."""
    won = _past(table, state).filter(winner__isnull=False).values_list("winner")
    wins: Counter[int] = Counter()
    for winner, count in won.annotate(Count("number")):
        wins[state.merged.get(winner, winner)] += count
    tonight = Counter(
        state.merged.get(winner, winner) for winner in _winners_tonight(table, state) if winner
    )
    for player in state.players:
        player.wins, player.wins_tonight = wins[player.id], tonight[player.id]


def _winners_tonight(table: int, state: TableState) -> list[int | None]:
    """Those of the past games of the night on which the present game was last played."""
    if state.game is None:
        return []
    at = state.game.redated or state.game.touched_at
    week = (at - _LONGEST_NIGHT_MS, at + _LONGEST_NIGHT_MS)
    near = _past(table, state).filter(winner__isnull=False, played_at__range=week)
    games = sorted([(at, 0), *near.values_list("played_at", "winner")])
    night = next(each for each in standings.nights(games) if (at, 0) in each)
    return [winner for _played_at, winner in night]


def _past(table: int, state: TableState) -> QuerySet[PastGame]:
    games = PastGame.objects.filter(table=table, number__lte=state.last_number)
    return games.exclude(number=state.game.number) if state.game else games


def _so_far(table: int, state: TableState, game: DealtGame, version: int) -> Result:
    # Only the log has the date of a game with no ending, and the last count of one who left.
    if game.ended_at is not None and game.rules.tallies(game.state).keys() == game.counts.keys():
        return results.so_far(game, version, Story([]))
    told = story.read(table, game.version, version).renumbered(state.merged)
    return results.so_far(game, version, told)
