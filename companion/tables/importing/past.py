"""Reads an export's log and results into rows, and checks them against each other."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from pydantic_core import to_json

from companion.games.catalogue import GAMES
from companion.tables import limits, names
from companion.tables.importing.shapes import (
    EntryShape,
    Moments,
    ResultShape,
    SeatShape,
    contradiction,
    unreadable,
    validated,
)
from companion.tables.scores.results import Hand, Outcome, Result
from companion.tables.state import DECLARED, Player, TableState


class Log:
    """What the rest of an import needs to know of a log that is too long to keep."""

    def __init__(self) -> None:
        self.version = self.game = self.highest_player = 0
        self.deals: dict[int, int] = {}
        """The version of each game's deal."""
        self.options_set: dict[str, Any] = {}
        self.sitting_out: dict[int, bool] = {}
        """These two are for 0.1.0's files, which hold them nowhere else."""
        self._renamed: dict[int, tuple[str, int]] = {}
        self._arrived: dict[str, list[int]] = {}
        self._options: dict[str, Any] | None = None
        self._ids: set[str | None] = set()

    def row(self, item: object) -> dict[str, Any]:
        """The columns of the next entry's `Event`."""
        entry = validated(EntryShape, item, "log", self.version)
        if entry.version != self.version + 1 or entry.version > limits.EVENTS:
            raise contradiction("log", self.version, "version")
        action = entry.action.model_dump(exclude_unset=True)
        if not entry.undone:
            self._note(action, entry)
        if entry.options is not None:
            self._options = entry.options
        action_id = None if entry.action.id in self._ids else entry.action.id
        self._ids.add(action_id)
        self.version, self.game = entry.version, entry.game
        self.highest_player = max([self.highest_player, *(each[0] for each in entry.counts)])
        return {
            "version": entry.version,
            "at": entry.at,
            "action_id": action_id,
            "action": action,
            "text": entry.stored_text,
            "rule": entry.rule,
            "why": entry.why and entry.why.model_dump(exclude_defaults=True),
            "undone": entry.undone,
            "game": entry.game,
            "counts": entry.counts,
            "guessed": entry.guessed,
            "options": self._options,
            "moments": packed(entry.moments),
            "before": "",
        }

    def named_at(self, players: list[Player]) -> dict[int, int]:
        """Since when each has had their name, which earlier releases' files say only in the log."""
        arrived, found = {look: list(versions) for look, versions in self._arrived.items()}, {}
        for player in sorted(players, key=lambda each: -each.id):
            look = names.appearance(player.name)
            renamed_to, version = self._renamed.get(player.id, ("", 0))
            found[player.id] = version if renamed_to == look else (arrived.get(look) or [0]).pop()
        return found

    def _note_names(self, action: dict[str, Any], version: int) -> None:
        match action:
            case {"type": "edit_player", "player": int(player), "name": str(name)}:
                if self._renamed.get(player, ("", 0))[0] != names.appearance(name):
                    self._renamed[player] = names.appearance(name), version
            case {"type": "add_player", "name": str(name)} | {
                "type": "add_players",
                "names": str(name),
            }:
                for each in names.split_list(name):
                    self._arrived.setdefault(names.appearance(each), []).append(version)

    def _note(self, action: dict[str, Any], entry: EntryShape) -> None:
        self._note_names(action, entry.version)
        match action:
            case {"type": "deal"}:
                self.deals[entry.game] = entry.version
            case {"type": "set_options", "options": dict(options)}:
                self.options_set |= options
            case {"type": "edit_player", "player": int(player), "sitting_out": bool(sits)}:
                self.sitting_out[player] = sits


def packed(moments: Moments | None) -> str | None:
    return None if moments is None else to_json(moments).decode()


def results(kept: list[str], log: Log, state: TableState) -> Iterator[tuple[Result, str | None]]:
    """Each `ResultShape` in `kept` as a result that fits the log and the table, and its moments."""
    players, game = {*state.ring, *state.leavers}, state.running_game
    running = game and game.number
    numbers = (number for number in count(1) if number != running)
    deals = sorted(log.deals.values())
    ends = dict(zip(deals, [*(version - 1 for version in deals[1:]), log.version], strict=False))
    for index, stored in enumerate(kept):
        shape = ResultShape.model_validate_json(stored)
        first = shape.first_version if shape.source else log.deals.get(shape.number)
        if shape.number != next(numbers) or first is None:
            raise contradiction("results", index, "number")
        if shape.season is not None and not 1 <= shape.season <= len(state.seasons):
            raise contradiction("results", index, "season")
        result = _result(shape, index, first, ends.get(first, first))
        if field := _wrong_field(result, players, first, log):
            raise contradiction("results", index, field)
        yield result, packed(shape.moments)


def _result(shape: ResultShape, index: int, first_version: int, last_version: int) -> Result:
    worked_out = {
        "first_version": first_version,
        "last_version": last_version,
        "played_at": shape.dealt_at + 1000 * (shape.seconds or 0),
    }
    given = {name: value for name, value in shape if value is not None or name not in worked_out}
    hands = [_hand(seat, shape.kind, index) for seat in shape.seats]
    return Result.model_validate(worked_out | given | {"hands": hands})


def _hand(seat: SeatShape, kind: str, index: int) -> Hand:
    given = seat.model_extra or {}
    tallies = {stat.key: given.get(stat.key, 0) for stat in GAMES[kind].stats}
    for key, figure in tallies.items():
        if type(figure) is not int or not 0 <= figure < 2**31:
            raise unreadable("results", index, "seats", key)
    return Hand(
        player=seat.player, cards=seat.cards, left=seat.left, out_by=seat.out_by, tallies=tallies
    )


def _wrong_field(result: Result, players: set[int], first_version: int, log: Log) -> str | None:
    """The field that cannot be true, if there is one."""
    hands = {hand.player: hand for hand in result.hands}
    named = {by for hand in result.hands for by in hand.out_by}
    won = result.outcome is Outcome.WON
    ways = {DECLARED, *(way.key for way in result.rules.ways_to_win)}
    emptied = result.won_by == "empty_hand" and hands.get(result.winner or 0)
    holds = {
        "seats": len(hands) == len(result.hands) and named <= hands.keys() <= players,
        "winner": (result.winner in hands if won else result.winner is None),
        "won_by": (result.won_by in ways if won else result.won_by is None),
        "seats.cards": not (emptied and emptied.cards),
        "first_version": result.first_version == first_version,
        "last_version": result.first_version <= result.last_version <= log.version,
    }
    return next((field for field, fits in holds.items() if not fits), None)
