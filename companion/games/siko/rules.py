"""Siko as a table sees it."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from companion.games.actions import GameAction
from companion.games.contract import Context, Echo, Ending, Feat, Happened, Rules, Stat, Why
from companion.games.seated import renumbered
from companion.games.sentences import Sentence, gettext_noop, joined, ngettext_noop
from companion.games.siko import dispatch, echoes, late, seating, tracking
from companion.games.siko.comebacks import mercy
from companion.games.siko.options import Options
from companion.games.siko.referee import Referee
from companion.games.siko.state import (
    GAME_ADAPTER,
    HAND,
    HOLDING_PLAYERS,
    OUT_AT,
    Game,
    Seat,
    WonBy,
)
from companion.games.siko.topics import Topic
from companion.games.siko.upgrade import upgrade

_OPTIONS_THAT_CHANGE_NO_MOVE = {"mercy_seconds", "hand_size", "out_at", "notes"}
_PUBLIC_SEAT_FIELDS = (
    "player",
    "cards",
    "frozen",
    "called",
    "unsure",
    "out",
    "recount",
    "expected",
    "neglected",
)


class Siko(Rules[Game, Options]):
    kind = "siko"
    title = "Siko"
    min_players = 2
    max_players = 12
    state_type = Game
    options_type = Options
    action_types = tuple(dispatch.ACTION_TYPES.values())
    out_at = OUT_AT
    ways_to_win = (
        Stat(WonBy.EMPTY_HAND.value, gettext_noop("By emptying the hand")),
        Stat(WonBy.LAST_STANDING.value, gettext_noop("By outlasting")),
    )
    stats = (
        Stat("knocked_out", gettext_noop("Knocked out")),
        Stat("knockouts_dealt", gettext_noop("Knock-outs dealt")),
        Stat("biggest_stack", gettext_noop("Biggest stack taken"), max),
        Stat("life_savers", gettext_noop("Life Savers")),
        Stat("mercy_rejoins", gettext_noop("Mercy Rejoins")),
    )
    feats = (
        Feat("life_savers", 1, gettext_noop("{name} was rescued by the Life Saver.")),
        Feat("mercy_rejoins", 1, gettext_noop("{name} came back by Mercy Rejoin.")),
        Feat("biggest_stack", 6, gettext_noop("{name} took a stack of {number}.")),
        Feat(
            "knockouts_dealt",
            1,
            ngettext_noop("{name} dealt a knock-out.", "{name} dealt {number} knock-outs."),
        ),
    )

    def load(self, stored: object) -> Game:
        # A file may hold anything here. What cannot be upgraded is left for validation to name.
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            upgrade(cast("dict[str, Any]", stored))
        return super().load(stored)

    def dump(self, state: Game) -> object:
        """Without its defaults: the state is written on every tap, and kept for Undo."""
        return GAME_ADAPTER.dump_python(state, mode="json", exclude_defaults=True)

    def opener(self, ring: Sequence[int], dealt: Sequence[int], remembered: int | None) -> int:
        return next((player for player in dealt if player == remembered), dealt[0])

    def remember(self, state: Game, winner: int | None) -> int | None:
        return winner

    def deal(
        self, players: Sequence[int], opener: int, context: Context[Options]
    ) -> tuple[Game, Happened]:
        hand, limit = context.options.hand_size, context.options.out_at
        seats = [Seat(player, hand, out_at=limit) for player in players]
        game = Game(seats, turn=opener, dealt=len(players), out_at=limit)
        tracking.match_counts_to_tracking(Referee(game, context))
        name = context.names[opener]
        if context.remembered not in players:
            # The next birthday starts, and only the players know whose that is.
            text = Sentence(gettext_noop("Deal {cards} cards each."), cards=hand)
        elif hand == HAND:
            text = Sentence(gettext_noop("Seven cards each. {name} starts."), name=name)
        else:
            message = ngettext_noop(
                "{count} card each. {name} starts.", "{count} cards each. {name} starts."
            )
            text = Sentence(message, count=hand, name=name)
        label = Sentence(gettext_noop("Deal"))
        return game, Happened(text, label, Topic.SETUP.value, why=Why(("deal",)))

    def perform(self, state: Game, action: GameAction, context: Context[Options]) -> Happened:
        referee = Referee(state, context)
        late.perform(referee, action)
        text = joined(referee.sentences)
        return Happened(text, referee.label, referee.rule, referee.whose, referee.why())

    def echoes(self, state: Game, action: GameAction, context: Context[Options]) -> list[Echo]:
        return echoes.echoes(state, action)

    def options_changed(self, state: Game, before: Options, context: Context[Options]) -> str:
        referee, options = Referee(state, context), context.options
        changed = {name for name, value in options if value != getattr(before, name)}
        if changed - _OPTIONS_THAT_CHANGE_NO_MOVE:
            # Played again under other rules, the recent taps would come out differently.
            state.recent = None
        if "tracking" in changed:
            tracking.switch(referee, before)
        return "" if state.over else joined(referee.sentences)

    def own_counts_changed(self, state: Game, context: Context[Options]) -> None:
        tracking.match_counts_to_tracking(Referee(state, context))

    def join(self, state: Game, player: int, cards: int, context: Context[Options]) -> None:
        seating.join(Referee(state, context), player, cards)

    def leave(self, state: Game, player: int, context: Context[Options]) -> str:
        referee = Referee(state, context)
        seating.leave(referee, player)
        return joined(referee.sentences)

    def reorder(self, state: Game, ring: Sequence[int]) -> None:
        seating.reorder(state, ring)

    def renumber(self, state: Game, ids: Mapping[int, int]) -> Game:
        # The recent taps name players too, and cannot be played again round a different table.
        game: Game = renumbered(replace(state, recent=None), ids, HOLDING_PLAYERS)
        return game

    def out_at_in(self, state: Game) -> int:
        """The limit that this game was dealt with."""
        return state.out_at

    def counts(self, state: Game) -> dict[int, int | None]:
        return {seat.player: seat.cards if seat.is_known else None for seat in state.seats}

    def ending(self, state: Game) -> Ending | None:
        return Ending(state.winner, str(state.won_by)) if state.winner else None

    def stop(self, state: Game) -> None:
        state.stopped = True

    def guessed(self, state: Game, options: Options) -> list[int]:
        known = (seat for seat in state.seats if seat.is_known)
        return [seat.player for seat in known if tracking.is_guess(state, seat, options)]

    def knockouts(self, state: Game) -> list[tuple[int, int]]:
        return [(each.player, each.by) for each in state.knockouts if each.by]

    def tallies(self, state: Game) -> dict[int, dict[str, int]]:
        return {
            player: {
                "knocked_out": sum(each.player == player for each in state.knockouts),
                "knockouts_dealt": sum(each.by == player for each in state.knockouts),
                "biggest_stack": state.biggest_stacks.get(player, 0),
                "life_savers": int(state.life_saved == player),
                "mercy_rejoins": int(state.rejoined == player),
            }
            for player in [*self.counts(state), *state.leavers]
        }

    def focus(self, state: Game) -> Hashable:
        attack = state.attack
        return state.over, state.turn, attack and (attack.victim, attack.total, attack.minimum)

    def public(self, state: Game, context: Context[Options]) -> dict[str, Any]:
        attack = None if state.over else state.attack
        stack = None if state.over else state.stack
        wait = None if state.over else mercy(state, context.options)
        return {
            "turn": None if state.over else state.turn,
            "direction": state.direction.value,
            "top": state.top.value,
            "seats": [_public_seat(seat, context.options) for seat in state.seats],
            "stack": stack
            and {
                "total": stack.total,
                "minimum": stack.minimum,
                "cards": [{"add": card.add, "player": card.player} for card in stack.cards],
            },
            "attack": attack
            and {
                "kind": "forced_draw" if attack.total is None else "draw",
                "victim": attack.victim,
                "total": attack.total,
                "minimum": attack.minimum,
            },
            "mercy": wait and {"player": wait.player, "ends_at": wait.ends_at + context.paused_for},
            "out_at": state.out_at,
            "mercy_used": state.mercy_used,
            "life_saver_used": state.life_saved is not None,
        }


def _public_seat(seat: Seat, options: Options) -> dict[str, Any]:
    """Outside Stacks only, a knock-out with no number reads as the limit."""
    public = {name: getattr(seat, name) for name in _PUBLIC_SEAT_FIELDS}
    has_number = seat.counted or (seat.out and options.tracking != "stacks")
    return public if has_number else public | {"cards": None}
