"""Keeps the result of each game that a deal has cleared away, most with the totals up to it.

So the standings are one row and the present game, however many came before. The present game is
never stored here, which is why undoing or reopening it needs no repair. A row without totals is
added on to the nearest earlier row that has them.
"""

from typing import Any

from django.db.models import QuerySet

from companion.tables.models import PastGame
from companion.tables.scores import results
from companion.tables.scores.results import Result
from companion.tables.scores.standings import Totals
from companion.tables.state import DealtGame, TableState
from companion.tables.store import Snapshot

TOTALS_EVERY = 20
"""Of the games whose totals are worked out in one go, one in so many keeps them."""


def close(table: int, game: DealtGame, after: TableState) -> None:
    """Archive `game`, which the deal in `after.step` has replaced, and give players their wins."""
    assert after.step is not None, "only a deal closes a game"
    last_seen = results.so_far(table, game, after.step.version - 1)
    result = results.settled(last_seen, after.step.action.get("winner"))
    totals = _add_up(table, result.number, keep=True)
    totals.add(result)
    PastGame.objects.create(table_id=table, **columns(result, totals))
    give_wins(after, totals)


def columns(result: Result, totals: Totals | None) -> dict[str, Any]:
    """Those of a game's `PastGame`."""
    stored = _as_stored(totals) if totals else ""
    return {"number": result.number, "result": _as_stored(result), "totals": stored}


def rewrite(table: int, result: Result, state: TableState) -> None:
    """Change an archived game, and with it the totals of all the games since."""
    games = PastGame.objects.filter(table=table)
    games.filter(number=result.number).update(result=_as_stored(result))
    games.filter(number__gte=result.number).exclude(totals="").update(totals="")
    count_wins(table, state)


def count_wins(table: int, state: TableState) -> None:
    """Give the players their wins from before the present game."""
    give_wins(state, _add_up(table, _first_unarchived(state), keep=True))


def past_result(table: int, number: int) -> Result:
    stored = PastGame.objects.values_list("result", flat=True).get(table=table, number=number)
    return Result.model_validate_json(stored)


def reopen(table: int, number: int) -> None:
    """Game `number` is the table's present game again: the deal after it was undone."""
    PastGame.objects.filter(table=table, number=number).delete()


def present(snapshot: Snapshot) -> Result | None:
    game = snapshot.state.game
    return results.so_far(snapshot.id, game, snapshot.version) if game else None


def totals_with(table: int, result: Result | None) -> Totals:
    """The totals of `result` and every game before it."""
    if result is None:
        return Totals()
    totals = _add_up(table, result.number, keep=False)
    totals.add(result)
    return totals


def totals_at(snapshot: Snapshot, number: int | None = None) -> Totals:
    """The totals up to and with that game, or with the latest."""
    last = snapshot.state.game_number if number is None else number
    return totals_with(snapshot.id, find(snapshot, last))


def games(snapshot: Snapshot, before: int | None = None, limit: int | None = None) -> list[Result]:
    """Up to `limit` games numbered below `before`, newest first, the present one among them."""
    game, found = snapshot.state.game, []
    if game and (before is None or before > game.number):
        found = [results.so_far(snapshot.id, game, snapshot.version)]
    end = _first_unarchived(snapshot.state)
    earlier = _before(snapshot.id, end if before is None else min(before, end))
    room = None if limit is None else limit - len(found)
    stored = earlier.values_list("result", flat=True)[:room]
    return found + [Result.model_validate_json(each) for each in stored]


def find(snapshot: Snapshot, number: int) -> Result | None:
    return next((each for each in games(snapshot, number + 1, 1) if each.number == number), None)


def _add_up(table: int, before: int, *, keep: bool) -> Totals:
    """The totals of the games below `before`. With `keep`, store some that had to be worked out."""
    earlier = _before(table, before)
    start, stored = earlier.exclude(totals="").values_list("number", "totals").first() or (0, "{}")
    totals = Totals.model_validate_json(stored)
    if start < before - 1:
        for number, result in (
            earlier.filter(number__gt=start).reverse().values_list("number", "result")
        ):
            totals.add(Result.model_validate_json(result))
            if keep and (number % TOTALS_EVERY == 0 or number == before - 1):
                earlier.filter(number=number).update(totals=_as_stored(totals))
    return totals


def give_wins(state: TableState, totals: Totals) -> None:
    same_night = state.game is not None and totals.is_tonight(state.game.dealt_at)
    for player in state.players:
        player.wins = totals.wins(player.id)
        player.wins_tonight = totals.wins(player.id, tonight=True) if same_night else 0


def _first_unarchived(state: TableState) -> int:
    return state.game.number if state.game else state.imported_games + 1


def _as_stored(model: Result | Totals) -> str:
    return model.model_dump_json(exclude_defaults=True)


def _before(table: int, number: int) -> QuerySet[PastGame]:
    return PastGame.objects.filter(table=table, number__lt=number).order_by("-number")
