"""Reads and checks a whole export before any of it is stored. Touches no database."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

from django.utils.translation import gettext as _

from companion.tables import limits
from companion.tables.actions import DEFAULT_OPTIONS, SetOptions
from companion.tables.errors import MalformedError
from companion.tables.history import History
from companion.tables.importing import past, stream
from companion.tables.importing.shapes import HeadShape, ResultShape, contradiction, validated
from companion.tables.models import Event, PastGame
from companion.tables.scores import archive, export
from companion.tables.scores.results import Result
from companion.tables.state import Player, TableState

ROWS_PER_BATCH = 200
"""Each batch is one write, and taps at other tables take their turns between them."""

Batch = tuple[type[Event] | type[PastGame], list[dict[str, Any]]]


@dataclass(frozen=True)
class Checked:
    """A table that is ready to be stored. Its rows wait in a scratch file."""

    version: int
    state: TableState
    history: History
    scratch: IO[bytes]
    lacks_options: bool
    """It is from 0.1.0, whose files have only the house rules that the log shows being set."""

    def batches(self) -> Iterator[Batch]:
        end = self.scratch.tell()
        self.scratch.seek(0)
        while self.scratch.tell() < end:
            yield pickle.load(self.scratch)


def check(file: Iterable[bytes], scratch: IO[bytes]) -> Checked:
    """The table in `file`, or a `MalformedError` that gives the cause."""
    given: dict[str, Any] = {}
    log, kept = past.Log(), []
    for name, value in stream.fields(file, ("results", "log")):
        if name in given:
            raise contradiction(name)
        if name == "format":
            _check_format(value)
        elif name == "log" and isinstance(value, Iterator):
            _write_batches(scratch, Event, map(log.row, value))
        elif name == "results" and isinstance(value, Iterator):
            shapes = (validated(ResultShape, each, name, index) for index, each in enumerate(value))
            kept = [shape.model_dump_json() for shape in shapes]
        elif name not in HeadShape.model_fields:
            continue
        given[name] = value
    if not given.keys() >= {"format", "results", "log"}:
        raise stream.not_an_export()

    head = validated(HeadShape, given)
    state = _state(head, log, len(kept))
    _write_batches(scratch, PastGame, _past_games(past.results(kept, log, state), state, head))
    ever = max([log.highest_player, *state.ring, *state.leavers, *state.merged])
    # No earlier states come with a file, so Undo stops here.
    history = History(players_ever=ever, floor=head.version)
    return Checked(head.version, state, history, scratch, lacks_options=head.options is None)


def _check_format(value: object) -> None:
    if type(value) is not int or value < 1:
        raise stream.not_an_export()
    if value > export.FORMAT:
        raise MalformedError(_("That file is from a newer release. Update this server first."))


def _write_batches(
    scratch: IO[bytes], model: type[Event] | type[PastGame], rows: Iterable[dict[str, Any]]
) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, ROWS_PER_BATCH)):
        pickle.dump((model, batch), scratch)


def _state(head: HeadShape, log: past.Log, games: int) -> TableState:
    present = head.present.model_dump() if head.present else {}
    present["merged"] = present.get("merged") or {}
    state = validated(TableState, present | head.model_dump(include={"name", "seasons"}), "present")
    options = head.options or validated(SetOptions, {"options": log.options_set}, "log").options
    state.options = {name: each for name, each in options.items() if each != DEFAULT_OPTIONS[name]}
    for each in head.players:
        sits = each.sitting_out if head.present else log.sitting_out.get(each.id, False)
        player = Player(id=each.id, sitting_out=sits)
        player.rename(each.name, 0)
        player.named_at = each.named_at or 0
        if each.left:
            state.leavers[player.id] = player.typed_name
        else:
            state.players.append(player)
    if not head.present or head.present.merged is None:  # An earlier release wrote it.
        for player_id, version in log.named_at(state.players).items():
            state.player(player_id).named_at = version
    state.last_filed = games + bool(state.running_game)
    if field := _wrong_field(head, log, state, games):
        raise contradiction(field)
    return state


def _wrong_field(head: HeadShape, log: past.Log, state: TableState, games: int) -> str | None:
    """The field that cannot be true, if there is one."""
    game, ids = state.game, {each.id for each in head.players}
    holds = {
        "version": head.version == log.version,
        "players": len(ids) == len(head.players) and len(state.players) <= limits.PLAYERS,
        # A game that 0.1.0 was in the middle of has its log, but neither a result nor a state.
        "results": log.game == game.number <= state.last_filed
        if game
        else log.game - games in (0, 1),
        "present.merged": ids.isdisjoint(state.merged)
        and ids.issuperset(state.merged.values())
        and all(1 <= each <= limits.PLAYERS_EVER for each in state.merged),
        "seasons": all(each.closed_at is not None for each in state.seasons[:-1])
        and all((each.last_game or 0) <= state.last_number for each in state.seasons),
        "present.game": not game
        or (
            log.deals.get(game.number) == game.version
            and game.counts.keys() <= set(state.ring)
            and game.rules.tallies(game.state).keys() <= ids
            and (game.season or 0) <= len(state.seasons)
        ),
    }
    return next((field for field, fits in holds.items() if not fits), None)


def _past_games(
    results: Iterable[tuple[Result, str | None]], state: TableState, head: HeadShape
) -> Iterator[dict[str, Any]]:
    """The columns of each game but the present one."""
    game = state.game
    for result, moments in results:
        if game and result.number == game.number:
            if game.ending is None or game.ending.winner != result.winner:
                raise contradiction("present.game")
            continue
        if head.present is None:
            _infer_next_opener(result, state)
        yield archive.columns(result) | {"moments": moments}


def _infer_next_opener(result: Result, state: TableState) -> None:
    """0.1.0's files do not say who opens next. Where that is the winner, the results do."""
    state.first_game, winner = result.kind, result.winner
    if winner in state.ring and result.rules.opener(state.ring, state.ring, winner) == winner:
        state.remembered[result.kind] = winner
