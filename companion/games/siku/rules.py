"""Siku as a table sees it."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from companion.games.actions import GameAction
from companion.games.contract import (
    Context,
    Echo,
    Ending,
    Feat,
    Happened,
    Rules,
    Stat,
    Why,
    check_range,
)
from companion.games.seated import renumbered
from companion.games.sentences import Sentence, joined, ngettext_noop
from companion.games.sentences import gettext_noop as _
from companion.games.siku import referee
from companion.games.siku.actions import Flip, Match
from companion.games.siku.options import Options
from companion.games.siku.state import (
    DEALERS_HAND,
    DECK,
    EMPTY_HAND,
    HAND,
    HOLDING_PLAYERS,
    OFFICIAL_PLAYERS,
    Game,
    SikuSeat,
)
from companion.games.siku.topics import Topic

_ONE_RACE_SECONDS = 4


class Siku(Rules[Game, Options]):
    kind = "siku"
    title = "Siku"
    min_players = 2
    max_players = 6
    state_type = Game
    options_type = Options
    action_types = referee.ACTION_TYPES
    ways_to_win = (Stat(EMPTY_HAND, _("By emptying the hand")),)
    stats = (Stat("matches", _("Matches")), Stat("pairs", _("Pairs dealt")))
    feats = (
        Feat(
            "matches",
            2,
            ngettext_noop("{name} won a race to match.", "{name} won {number} races to match."),
        ),
        Feat(
            "pairs",
            2,
            ngettext_noop("{name} was dealt a pair.", "{name} was dealt {number} pairs."),
        ),
    )

    def opener(self, ring: Sequence[int], dealt: Sequence[int], remembered: int | None) -> int:
        """The deal moves to the right, which is counter-clockwise, past anyone sitting out."""
        if remembered is None or remembered not in ring:
            return dealt[0]
        place = ring.index(remembered)
        rightwards = reversed([*ring[place:], *ring[:place]])
        return next(player for player in rightwards if player in dealt)

    def remember(self, state: Game, winner: int | None) -> int | None:
        return state.passes_from

    def deal(
        self, players: Sequence[int], opener: int, context: Context[Options]
    ) -> tuple[Game, Happened]:
        hands = {player: DEALERS_HAND if player == opener else HAND for player in players}
        seats = [SikuSeat(player, dealt=cards, cards=cards) for player, cards in hands.items()]
        game = Game(seats, dealer=opener, stock=DECK - sum(hands.values()), passes_from=opener)
        deals = _("{name} deals seven each and takes an eighth.")
        if context.first_of_kind:
            deals = _("{name} deals, unless somebody cuts higher.")
        sentences = [Sentence(deals, name=context.names[opener])]
        if len(players) != OFFICIAL_PLAYERS:
            sentences.append(
                Sentence(_("Playing with {players} is unofficial."), players=len(players))
            )
        text, why = joined(sentences), Why(("deal",))
        return game, Happened(text, Sentence(_("Deal")), Topic.DEAL.value, why=why)

    def perform(self, state: Game, action: GameAction, context: Context[Options]) -> Happened:
        return referee.perform(state, action, context)

    def echoes(self, state: Game, action: GameAction, context: Context[Options]) -> list[Echo]:
        """Any match echoes a match, since two phones may credit one race to different players."""
        if isinstance(action, Match | Flip):
            return [Echo({"type": action.type}, _ONE_RACE_SECONDS)]
        return []

    def join(self, state: Game, player: int, cards: int, context: Context[Options]) -> None:
        """Their cards come off the stock."""
        check_range(cards, 1, DEALERS_HAND)
        state.seats.append(SikuSeat(player, dealt=cards, cards=cards))
        state.leavers = [seat for seat in state.leavers if seat.player != player]
        state.stock = max(0, state.stock - cards)

    def leave(self, state: Game, player: int, context: Context[Options]) -> str:
        seat = state.seat(player)
        state.seats.remove(seat)
        state.leavers.append(seat)
        if state.over:
            return ""
        if state.leader == player:
            state.leader = None
        if len(state.seats) < self.min_players:
            state.over = True
            return Sentence(_("There is nobody left to race, so nobody wins."))
        if player == state.dealer and not state.led:
            state.led, state.stock = True, max(0, state.stock - 1)
            return Sentence(_("Turn up a stock card to begin."))
        return ""

    def seat_gone(self, state: Game, player: int, ring: Sequence[int]) -> None:
        if state.passes_from == player:
            state.passes_from = ring[(ring.index(player) + 1) % len(ring)]

    def reorder(self, state: Game, ring: Sequence[int]) -> None:
        state.seats.sort(key=lambda seat: ring.index(seat.player))

    def renumber(self, state: Game, ids: Mapping[int, int]) -> Game:
        game: Game = renumbered(state, ids, HOLDING_PLAYERS)
        return game

    def counts(self, state: Game) -> dict[int, int]:
        return {seat.player: seat.cards for seat in state.seats}

    def ending(self, state: Game) -> Ending | None:
        if not state.over:
            return None
        return Ending(state.winner, None if state.winner is None else EMPTY_HAND)

    def stop(self, state: Game) -> None:
        state.over = True

    def tallies(self, state: Game) -> dict[int, dict[str, int]]:
        return {
            seat.player: {"matches": seat.matches, "pairs": seat.pairs or 0}
            for seat in [*state.seats, *state.leavers]
        }

    def focus(self, state: Game) -> Hashable:
        return state.over, state.dealer, state.led, state.leader, state.stock

    def public(self, state: Game, context: Context[Options]) -> dict[str, Any]:
        return {
            "dealer": state.dealer,
            "led": state.led,
            "leader": state.leader,
            "stock": state.stock,
            "seats": [{"player": seat.player, "cards": seat.cards} for seat in state.seats],
        }
