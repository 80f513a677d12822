"""Turns one of Pocket's games into the actions that play it at a table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from companion.games.actions import type_of
from companion.games.catalogue import DEFAULT_GAME
from companion.games.contract import RefusalError
from companion.games.siko import state as siko
from companion.games.siko.comebacks import may_be_out
from companion.games.siko.rules import Siko
from companion.pocket.given import SETTABLE
from companion.pocket.reading import Chapter, Game, PocketSeat, StackCard, Step, read_chapters
from companion.tables import names, transitions
from companion.tables.actions import DEFAULT_OPTIONS
from companion.tables.change import Change
from companion.tables.errors import MalformedError
from companion.tables.history import History
from companion.tables.requests import parse_action
from companion.tables.state import TableState
from companion.web.boards.siko.carried import WAYS

Act = Callable[[dict[str, Any], int | None], TableState]
"""Applies an action at a time, or now, and returns the table after it."""

_GAME_ACTIONS = [type_of(each) for each in Siko.action_types]
_SUMS = ("adjust", "take", "pick_up")
_CLOCKS = ("pause", "resume", "start_timer", "stop_timer")
_ARRIVALS = ("add_player", "add_players")
_OTHERS = ("deal_in", "edit_player", "remove_player", "reorder", "set_options", "deal")


@dataclass(frozen=True)
class PocketGame:
    chapter: Chapter
    game: Game
    names: dict[int, str]
    """The last name of everyone in the file, so that a name that was mended matches throughout."""
    origin: Chapter | None
    """The file's game that was carried on from a table, if there is one."""
    ids: set[str]
    """Of every game and step in the file."""
    is_last: bool

    @property
    def tracking(self) -> str:
        """How the table was kept as the game began."""
        return _way(self.chapter.start.options, WAYS[0])


def _way(options: dict[str, Any], otherwise: str) -> str:
    return str(options["tracking"]) if options.get("tracking") in WAYS else otherwise


def has_play(steps: list[Step]) -> bool:
    """Whether anything among these bears on a game's result."""
    return any(step.type in _GAME_ACTIONS or getattr(step, "winner", None) for step in steps)


def read_games(body: bytes) -> list[PocketGame]:
    """A file's games, each tried at a table of its own. Raises `MalformedError` with the cause."""
    chapters, number = read_chapters(body), 0
    origin = next((chapter for chapter in chapters if chapter.origin), None)
    steps = [step.id for chapter in chapters for step in chapter.steps]
    ids = {*steps, *(chapter.id for chapter in chapters)}
    if len(set(steps)) < len(steps):
        raise MalformedError(_("That file holds a tap twice, so nothing was added."))
    try:
        known = _last_names(chapters)
        games = [
            PocketGame(chapter, chapter.start.game, known, origin, ids, chapter is chapters[-1])
            for chapter in chapters
            if chapter.start.game
        ]
        for game in games:
            number += 1
            # One that was over when Pocket took it up is the table's own, and is never dealt again.
            if not game.game.winner or has_play(game.chapter.steps):
                rehearse(game)
    except (RefusalError, MalformedError, LookupError, TypeError, ValueError, AttributeError):
        message = _("Game {number} in that file does not add up, so nothing was added.")
        raise MalformedError(message.format(number=max(number, 1))) from None
    return games


def _newcomers(step: Step) -> list[str]:
    fields = step.model_dump()
    typed = fields["names"].split("\n") if "names" in fields else [fields["name"]]
    return [names.tidy(name) for name in typed]


def _last_names(chapters: list[Chapter]) -> dict[int, str]:
    known: dict[int, str] = {}
    for chapter in chapters:
        known |= {player.id: player.name for player in chapter.start.players}
        ever = chapter.start.players_ever
        for step in chapter.steps:
            fields = step.model_dump()
            if step.type in _ARRIVALS:
                known |= dict(enumerate(_newcomers(step), ever + 1))
                ever += len(_newcomers(step))
            elif step.type == "edit_player" and "name" in fields:
                known[fields["player"]] = names.tidy(fields["name"])
    return {player: name or names.unnamed_in_english(player) for player, name in known.items()}


def rehearse(game: PocketGame) -> TableState:
    state, history = TableState(), History()

    def act(sent: dict[str, Any], at: int | None) -> TableState:
        transitions.advance(Change(state, history, 1, at or game.chapter.at), parse_action(sent))
        return state

    replay = Replay(game, state, act)
    replay.deal("deal")
    replay.play(game.chapter.steps, "")
    return state


@dataclass
class Replay:
    of: PocketGame
    state: TableState
    """The table, as it stands after each action."""
    act: Act
    players: dict[int, int] = field(default_factory=dict)
    """The table's id for each of Pocket's players. Whoever is missing is matched by name."""
    at_home: bool = False
    """It is the table that Pocket carried on from, so changes to its players are meant for it."""

    def do(self, kind: str, at: int | None, **fields: Any) -> None:
        self.state = self.act({"type": kind, **fields}, at)

    @property
    def game(self) -> siko.Game:
        assert self.state.game is not None, "it has been dealt"
        game: siko.Game = self.state.game.state
        return game

    @contextmanager
    def on_one_phone(self, at: int) -> Iterator[None]:
        """Nobody kept their own count in Pocket. In Stacks only, they are asked for it after."""
        keepers = [player.id for player in self.state.players if player.keeps_count]
        for player in keepers:
            self.do("edit_player", at, player=player, keeps_count=False)
        yield
        for player in keepers:
            if player in self.state.ring:
                self.do("edit_player", None, player=player, keeps_count=True)

    def match(self, pocket_id: int) -> int | None:
        """Who this is at the table, if anybody."""
        if self.players.get(pocket_id) in self.state.ring:
            return self.players[pocket_id]
        look, labels = names.appearance(self.of.names[pocket_id]), self.state.labels()
        for each in self.state.players:
            looks = map(names.appearance, (each.name, labels[each.id]))
            if look in looks and each.id not in self.players.values():
                self.players[pocket_id] = each.id
                return each.id
        return None

    def player(self, pocket_id: int, at: int) -> int:
        """As `match`, but somebody new is given a seat."""
        if self.match(pocket_id) is None:
            before = self.state.ring
            self.do("add_player", at, name=self.of.names[pocket_id], returning=True)
            (self.players[pocket_id],) = set(self.state.ring) - set(before)
        return self.players[pocket_id]

    def deal(self, deal_id: str) -> None:
        """Deal the game to its own players, in their own order and by their own house rules."""
        at, game = self.of.chapter.at, self.of.game
        seated = [self.player(seat.player, at) for seat in game.seats]
        for each in list(self.state.players):
            if each.sitting_out == (each.id in seated):
                self.do("edit_player", at, player=each.id, sitting_out=each.id not in seated)
        self.arrange(seated, at)
        chosen = DEFAULT_OPTIONS | self.of.chapter.start.options | {"out_at": game.out_at}
        wanted = {name: chosen[name] for name in SETTABLE}
        present = DEFAULT_OPTIONS | self.state.options
        options = {
            name: value
            for name, value in (wanted | {"tracking": self.of.tracking}).items()
            if value != present[name]
        }
        first = {"first": self.players[game.opener]} if game.opener in self.players else {}
        self.do("deal", at, id=deal_id, game=DEFAULT_GAME, force=True, options=options, **first)
        if self.of.chapter.origin:
            self._catch_up(game)

    def arrange(self, order: list[int], at: int | None) -> None:
        """Put these players in this order, in the places that they have between them."""
        coming = iter(each for each in order if each in self.state.ring)
        ring = [next(coming) if each in order else each for each in self.state.ring]
        if ring != self.state.ring:
            self.do("reorder", at, order=ring)

    def _catch_up(self, game: Game) -> None:
        """Bring a fresh deal to the point from which Pocket carried on."""
        chapter, out = self.of.chapter, game.out_at
        seats = {seat.player: seat for seat in game.seats}
        at = chapter.at

        def knock_out(seat: PocketSeat) -> None:
            player = self.players[seat.player]
            if seat.uncounted:
                self.do("knock_out", at, player=player)
            else:
                self.do("set_count", at, player=player, cards=max(out, seat.cards))

        self._catch_up_stack(game.old_stack, at)
        self._catch_up_stack(game.stack, at)
        if game.reversed != (self.game.direction is siko.Direction.COUNTERCLOCKWISE):
            self.do("reverse", at)
        if game.life_saved in seats:
            knock_out(seats[game.life_saved])
            self.do("life_saver", at, player=self.players[game.life_saved])
        # With two players a knock-out ends the game, and nobody can have rejoined.
        rejoins = game.mercy_used and len(seats) > 2
        rejoins = rejoins and chapter.start.options.get("mercy_seconds") != 0
        for player, on_clock in game.knockouts:
            if player in seats and (rejoins or seats[player].cards >= out):
                at = max(at, on_clock + chapter.start.paused_before)
                if not self.game.seat(self.players[player]).out:
                    knock_out(seats[player])
                if rejoins:
                    self.do("rejoin", at, force=True)
                rejoins = False
        for seat in sorted(game.seats, key=lambda each: each.cards == 0):
            if not self.game.over:
                self._catch_up_seat(seat, at)

    def _catch_up_stack(self, cards: list[StackCard], at: int) -> None:
        fresh = self.game.stack is not None
        for card in cards:
            player = self.players.get(card.player or 0)
            whose = {"player": player, "tolerant": True} if self.game.find(player) else {}
            # Earlier releases kept all that lay beneath an attack's top card as one number.
            for add in [card.add] if card.add in siko.DRAW_VALUES else [2] * (card.add // 2):
                self.do("stack", at, add=add, reverse=card.reverse, fresh=fresh, **whose)
                fresh = False

    def _catch_up_seat(self, seat: PocketSeat, at: int) -> None:
        player, out = self.players[seat.player], self.of.game.out_at
        held = self.game.seat(player)
        if seat.uncounted and seat.cards:
            if seat.cards >= out and not held.out:
                self.do("knock_out", at, player=player)
            return
        if seat.cards != held.total:
            self.do("set_count", at, player=player, cards=seat.cards)
        if self.of.game.winner or seat.cards >= out:
            return
        if seat.called:
            self.do("call", at, player=player, tolerant=True)
        if seat.unsure or seat.neglected:
            self.do("still_in", at, player=player)
        if seat.expected is not None:
            self.do("adjust", at, player=player, by=seat.expected - seat.cards, tolerant=True)

    def play(self, steps: list[Step], suffix: str) -> None:
        """Play these of the game's steps. `suffix` sets their ids apart from an earlier try's."""
        wanted, start = {step.id for step in steps}, self.of.chapter.start
        ring, ever = [player.id for player in start.players], start.players_ever
        tracking = self.of.tracking
        for step in self.of.chapter.steps:
            fields = step.model_dump(exclude={"type", "at", "format", "late"})
            fields["id"] = step.id + suffix
            if step.type in _ARRIVALS:
                ring += range(ever + 1, ever + 1 + len(_newcomers(step)))
                ever += len(_newcomers(step))
            elif step.type == "reorder":
                ring = list(fields["order"])
            elif step.type == "set_options":
                tracking = _way(fields["options"], tracking)
            elif step.type not in (*_GAME_ACTIONS, *_CLOCKS, *_OTHERS):
                raise ValueError(step.type)
            if step.id not in wanted:
                continue
            present = (DEFAULT_OPTIONS | self.state.options)["tracking"]
            if step.type in (*_GAME_ACTIONS, "deal_in") and present != tracking:
                self.do("set_options", step.at, options={"tracking": tracking})
            self._step(step, fields, ring)

    def _prepare(self, step: Step, fields: dict[str, Any]) -> None:
        """Bring the seat to where this step means what it meant in Pocket."""
        seat = self.game.find(fields.get("player"))
        if seat is None or self.game.over:
            return
        if step.type == "life_saver" and not may_be_out(seat):
            # Pocket saw that they might be out, and 0.2.0 allowed it after the count had moved on.
            by = seat.out_at - seat.total
            self.do("adjust", step.at, player=seat.player, by=by, tolerant=True)
        is_old_sum = step.format == 1 and step.type in _SUMS and fields.get("tolerant")
        if is_old_sum and seat.recount and bool(seat.expected) == (fields.get("by", 1) < 0):
            # In 0.2.0, a sum that had stopped short went on from where it stopped.
            self.do("still_in", step.at, player=seat.player)

    def _step(self, step: Step, fields: dict[str, Any], ring: list[int]) -> None:
        """Between games, who comes and goes shows in the next deal, and so needs no action."""
        dealt, at = self.state.game, step.at
        assert dealt is not None, "it has been dealt"
        running = not dealt.ending
        if step.type == "deal":
            winner = fields.get("winner")
            if running:
                self.do("end_game", at, id=fields["id"], winner=winner and self.player(winner, at))
        elif step.type in _GAME_ACTIONS or step.type == "deal_in":
            for name in fields.keys() & {"player", "target"}:
                fields[name] = self.player(fields[name], at)
            self._prepare(step, fields)
            # Pocket saw the wait through, by its own clock.
            self.do(step.type, at, **fields | ({"force": True} if step.type == "rejoin" else {}))
        elif step.type in ("edit_player", "remove_player"):
            player = self.players.get(fields["player"])
            leaves = step.type == "remove_player" and running and player in dealt.counts
            if player in self.state.ring and (leaves or (self.at_home and "name" in fields)):
                self.do(step.type, at, **fields | {"player": player})
        elif running and step.type in (*_CLOCKS, "set_options"):
            self.do(step.type, at, **fields)
        if running and step.type in ("deal_in", "reorder"):
            self.arrange([self.players[each] for each in ring if each in self.players], at)
