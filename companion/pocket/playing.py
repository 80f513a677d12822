"""Plays one of Pocket's games through the engine, at a table that exists only in memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from companion.games.actions import type_of
from companion.games.catalogue import GAMES
from companion.games.contract import Context
from companion.games.seated import renumbered
from companion.games.siko import state as siko
from companion.games.siko.comebacks import may_be_out
from companion.games.siko.rules import Siko
from companion.pocket.reading import Chapter, Game, Seat, StackCard, Step
from companion.tables import names, transitions
from companion.tables.change import Change
from companion.tables.history import History
from companion.tables.requests import parse_action
from companion.tables.scores.story import Moment
from companion.tables.state import DealtGame, Player, TableState
from companion.web import workers
from companion.web.boards.siko.carried import WAYS

_IN_GAME = {type_of(each) for each in Siko.action_types}
_PLAY = {*_IN_GAME, "deal_in", "remove_player"}
_AS_THEY_ARE = {
    *("deal_in", "edit_player", "remove_player", "reorder", "set_options"),
    *("pause", "resume", "start_timer", "stop_timer"),
}
_NAMING = ("player", "target", "winner", "order")
_SUMS = ("adjust", "take", "pick_up")
_STEPS_BETWEEN_RESTS = 20


def rest() -> None:
    """Short, but frequent enough that a tap never waits long for its turn."""
    workers.rest(times=0.1)


def has_play(steps: Iterable[Step]) -> bool:
    """Whether anything among these bears on a game's result."""
    return any(step.type in _PLAY or step.fields.get("winner") for step in steps)


@dataclass
class Playback:
    """A table that takes Pocket's steps. Those that make no sense raise whatever they raise."""

    state: TableState
    history: History
    now: int
    """No step is dated later than this, whatever the phone's clock said."""
    moments: list[Moment] = field(default_factory=list)
    played_at: int | None = None
    """When the game was last tapped, which dates one whose end was not."""
    returned: dict[int, int] = field(default_factory=dict)
    """For the id that Pocket gave somebody who came back, the one that they had before."""
    _context: Context[Any] | None = None
    """Kept from tap to tap, since making it takes as long as the rules do."""

    @classmethod
    def from_start_of(cls, chapter: Chapter, now: int) -> "Playback":
        start, dealt_at = chapter.start, min(chapter.at, now)
        state = TableState(
            players=[
                Player(id=each.id, typed_name=each.name, sitting_out=each.sitting_out)
                for each in start.players
            ],
            options={"tracking": WAYS[0]} | start.options,
            paused_at=start.paused_at,
            paused_before=start.paused_before,
        )
        playback = cls(state, History(players_ever=start.players_ever), now)
        if start.game:
            state.game = DealtGame(
                kind=Siko.kind,
                number=1,
                version=0,
                dealt_at=dealt_at,
                began_on_clock=dealt_at - start.paused_before,
                state=_as_the_engine_has_it(start.game),
            )
            playback.note_hands(dealt_at)
        return playback

    def play(self, steps: Iterable[Step]) -> None:
        for count, step in enumerate(steps, start=1):
            self._step(step, min(step.at, self.now))
            if count % _STEPS_BETWEEN_RESTS == 0:
                rest()

    def do(self, at: int, **action: Any) -> None:
        change = Change(self.state, self.history, 0, at)
        if action["type"] in _IN_GAME:
            self.state.resume(at)
            paused_for = self.state.paused_for(at)
            change.context = replace(self.context(at), now=at - paused_for, paused_for=paused_for)
        else:
            self._context = None
        transitions.advance(change, parse_action(action))

    def context(self, at: int) -> Context[Any]:
        if self._context is None:
            self._context = replace(self.state.context(GAMES[Siko.kind], at), wordless=True)
        return self._context

    def note_hands(self, at: int) -> None:
        if game := self.state.game:
            counts, last = game.counts, self.moments[-1] if self.moments else None
            if not last or counts != dict.fromkeys(last.uncounted) | last.counts:
                guessed = game.rules.guessed(game.state, self.context(at).options)
                self.moments.append(Moment.of(counts, guessed))

    def _step(self, step: Step, at: int) -> None:
        game, fields = self.state.game, self._as_known_here(step.fields)
        if step.type in _PLAY and not (game and game.ending):
            self.played_at = at
        if step.type in _IN_GAME:
            self._as_it_was_meant(step, fields.get("player"), at)
            # Pocket saw the wait through, by its own clock.
            forced = {"force": True} if step.type == "rejoin" else {}
            kept = {name: value for name, value in fields.items() if name != "late"}
            self.do(at, type=step.type, **kept | forced)
        elif step.type in _AS_THEY_ARE:
            self.do(at, type=step.type, **fields)
        elif step.type in ("add_player", "add_players"):
            for name in fields["names"].split("\n") if "names" in fields else [fields["name"]]:
                self._arrive(names.tidy(name))
        elif step.type != "deal":
            raise ValueError(step.type)
        elif self.state.running_game:
            self.do(at, type="end_game", winner=fields.get("winner"))
        self.note_hands(at)

    def _arrive(self, name: str) -> None:
        """Pocket gives every arrival a new id. Somebody who has just left gets their own back."""
        self.history.players_ever += 1
        player = new = self.history.players_ever
        look, leavers = names.appearance(name), self.state.leavers
        if back := [each for each in leavers if name and names.appearance(leavers[each]) == look]:
            player = self.returned[new] = back[-1]
            del leavers[player]
        self.state.players.append(Player(id=player, typed_name=name))
        self._context = None

    def _as_known_here(self, fields: dict[str, Any]) -> dict[str, Any]:
        if not self.returned:
            return fields
        return {
            name: renumbered(each, self.returned, _NAMING, name) for name, each in fields.items()
        }

    def _as_it_was_meant(self, step: Step, player: int | None, at: int) -> None:
        """Bring the seat to where a step from 0.2.0 comes to the count that it came to then."""
        game = self.state.game
        seat = game.state.find(player) if game and step.format == 1 else None
        if game is None or seat is None or game.state.over:
            return
        if step.type == "life_saver" and not may_be_out(seat):
            # It stayed on offer after the count had moved on.
            by = seat.out_at - seat.total
            self.do(at, type="adjust", player=seat.player, by=by, tolerant=True)
        is_sum = step.type in _SUMS and step.fields.get("tolerant")
        if is_sum and seat.recount and bool(seat.expected) == (step.fields.get("by", 1) < 0):
            # A sum that had stopped short went on from where it stopped.
            self.do(at, type="still_in", player=seat.player)


def _as_the_engine_has_it(game: Game) -> siko.Game:
    """The reverse of `carried.as_pocket`."""
    stack = siko.Stack(_cards(game.stack), None, game.touched_at, _cards(game.old_stack))
    alike = {
        *("dealt", "out_at", "started", "counting", "stacks_since_count", "idle_last_card"),
        *("just_out", "mercy_used", "life_saved", "winner", "won_by"),
    }
    return siko.Game(
        seats=[_seat(seat, game.out_at) for seat in game.seats],
        turn=game.opener,
        direction=siko.Direction.COUNTERCLOCKWISE if game.reversed else siko.Direction.CLOCKWISE,
        stack=stack if game.stack else None,
        knockouts=[siko.Knockout(*each) for each in game.knockouts],
        **game.model_dump(include=alike),
    )


def _seat(seat: Seat, out_at: int) -> siko.Seat:
    return siko.Seat(
        out_at=out_at,
        counted=not seat.uncounted,
        asked=siko.WhyAsked(seat.asked) if seat.asked else None,
        picked_up=siko.PickedUp(seat.picked_up, None) if seat.picked_up else None,
        **seat.model_dump(exclude={"uncounted", "asked", "picked_up"}),
    )


def _cards(cards: list[StackCard]) -> list[siko.StackCard]:
    return [siko.StackCard(card.add, card.player, card.reverse) for card in cards]
