"""A table as Pocket holds one, so that a phone can carry on from its last board.

frontend/pocket/types.d.ts has the same shapes. Whatever is empty is left out.
"""

from dataclasses import asdict
from typing import Any

from companion.games.siko.cards import Card
from companion.games.siko.options import Options
from companion.games.siko.state import Direction, Game, Seat, StackCard
from companion.tables.state import TableState
from companion.tables.store import Snapshot

WAYS = ("counts", "stacks")
"""The ways in which Pocket keeps a table. The first holds until another is chosen."""
MOVE_HANDS = (Card.SWAP_HANDS, Card.ROTATE_1, Card.ROTATE_3)
"""The only cards that Pocket can take for a last card with no effect."""


def carried(snapshot: Snapshot) -> dict[str, Any]:
    """For a board, and so without what its seats say already."""
    state = snapshot.state
    table, dealt = as_pocket(state, snapshot.history.players_ever), state.game
    seats = table.get("game", {}).get("seats", [])
    seated = {seat.pop("player") for seat in seats}
    for player in table["players"]:
        if player["name"] and player["id"] in seated:
            del player["name"]
    for seat in seats:
        # It lapses at about the time that Carry on here is offered.
        seat.pop("corrected", None)
        if "uncounted" not in seat:
            del seat["cards"]
    origin = dealt and [snapshot.version, dealt.version, dealt.dealt_at]
    return _filled(table=table, origin=origin)


def as_pocket(state: TableState, players_ever: int) -> dict[str, Any]:
    labels, dealt = state.labels(), state.game
    # A game whose winner was named stays behind, so its win comes with the earlier ones.
    named = dealt and dealt.declared and dealt.declared.winner
    players = [
        {"id": each.id, "name": "" if each.unnamed else str(labels[each.id])}
        | _filled(
            wins=each.wins + (each.id == named),
            wins_tonight=each.wins_tonight + (each.id == named),
            sitting_out=each.sitting_out,
        )
        for each in state.players
    ]
    options = {name: each for name, each in state.options.items() if name in Options.model_fields}
    if options.get("tracking") not in WAYS:
        options.pop("tracking", None)
    return {
        "players": players,
        "players_ever": players_ever,
        "options": options,
        "number": state.last_number,
    } | _filled(
        # Pocket knows no ending but those of the rules, so after any other it starts at the lobby.
        game=dealt and not dealt.declared and _game(dealt.state, options.get("tracking")),
        last_winner=named or state.remembered.get("siko"),
        paused_at=state.paused_at,
        paused_before=state.paused_before,
        timer_ends=state.timer_ends,
    )


def _game(game: Game, tracking: str | None) -> dict[str, Any]:
    """As in a switch to Counts, an attack becomes the stack and a Forced Draw is dropped."""
    stack = (game.attack and game.attack.as_stack(0)) or game.stack
    drops_counts = tracking == "stacks" and not game.over
    return {
        "seats": [_seat(_without_count(seat) if drops_counts else seat) for seat in game.seats],
        "opener": game.turn,
        "dealt": game.dealt,
        "out_at": game.out_at,
        "stack": _cards(stack.cards) if stack else [],
        "knockouts": [[each.player, each.at] for each in game.knockouts],
    } | _filled(
        old_stack=stack and _cards(stack.old_stack),
        touched_at=stack and stack.touched_at,
        reversed=game.direction is Direction.COUNTERCLOCKWISE,
        started=game.started,
        counting=game.counting,
        stacks_since_count=game.stacks_since_count,
        idle_last_card=game.idle_last_card in MOVE_HANDS and game.idle_last_card,
        just_out=game.just_out,
        mercy_used=game.mercy_used,
        life_saved=game.life_saved,
        winner=game.winner,
        won_by=game.won_by,
    )


def _without_count(seat: Seat) -> Seat:
    """A count that a player kept on their own phone would go stale in Pocket."""
    if not seat.counted:
        return seat
    return Seat(seat.player, seat.cards, counted=False, picked_up=seat.picked_up)


def _seat(seat: Seat) -> dict[str, Any]:
    fields = _filled(
        called=seat.called,
        caught=seat.caught,
        unsure=seat.unsure,
        neglected=seat.neglected,
        asked=seat.asked,
        corrected=seat.corrected and seat.corrected._asdict(),
        uncounted=not seat.counted,
        picked_up=seat.picked_up and seat.picked_up.cards,
    )
    # Nought is a value for these two.
    if seat.expected is not None:
        fields["expected"] = seat.expected
    if seat.added_to is not None:
        fields["added_to"] = seat.added_to
    return {"player": seat.player, "cards": seat.cards, **fields}


def _cards(cards: list[StackCard]) -> list[dict[str, Any]]:
    return [_filled(**asdict(card)) for card in cards]


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
