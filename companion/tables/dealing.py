"""Closing one game and dealing the next."""

from dataclasses import replace
from typing import Any

from companion.games.catalogue import GAMES
from companion.games.contract import AnyRules, Ending, Happened, RefusalError, not_seated
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables import group, roster
from companion.tables.actions import DEFAULT_OPTIONS, Deal, EndGame
from companion.tables.change import Change
from companion.tables.state import DECLARED, DealtGame, TableState

OPENING = _("Game {number}: {game}.")
"""In a deal's text, whatever comes before this is about the game that it cleared away."""


def deal(change: Change, action: Deal) -> Happened:
    state, last = change.state, change.state.game
    rules = GAMES[action.game or state.kind]
    closing = _close(change, last, action) if last else ""
    option_changes = _choose_options(state, action.options)
    if action.players is not None:
        _seat_only(state, action.players)
    for _seat in range(len(state.playing), action.seats):
        roster.seat(change, "")
    check_size(rules, len(state.playing))
    for player in state.players:
        player.arrived_at = 0

    context = state.context(rules, change.now)
    opener = action.dealer if action.first is None else action.first
    if opener is None:
        opener = rules.opener(state.ring, state.playing, context.remembered)
    elif opener in state.playing:
        context = replace(context, remembered=opener)  # So that Siko names them as the starter.
    else:
        raise not_seated()
    dealt, happened = rules.deal(state.playing, opener, context)
    state.game = DealtGame(
        kind=rules.kind,
        number=state.last_number + 1,
        version=change.version,
        dealt_at=change.now,
        began_on_clock=state.clock(change.now),
        season=state.open_season,
        state=dealt,
    )
    opening = Sentence(OPENING, number=state.game.number, game=rules.title)
    return replace(happened, text=joined([closing, opening, *option_changes, happened.text]))


def end_game(change: Change, action: EndGame) -> Happened:
    game, winner = change.game(), action.winner
    if game.ending:
        raise RefusalError("game_over", Sentence(_("This game is over already.")))
    if winner is not None and winner not in game.counts:
        raise not_seated()
    game.declared = Ending(winner, DECLARED)
    game.rules.stop(game.state)
    sentences = [Sentence(_("The game was ended.")), who_won(change.state, game.number, winner)]
    return Happened(joined(sentences), Sentence(_("End the game")))


def who_won(state: TableState, number: int, winner: int | None) -> Sentence:
    if winner is None:
        return Sentence(_("Game {number} counts for nobody."), number=number)
    return Sentence(_("{name} won game {number}."), name=state.labels()[winner], number=number)


def _seat_only(state: TableState, players: list[int]) -> None:
    """Seat these in this order. The rest sit out, and so keep their records."""
    absent = [each for each in state.players if each.id not in players]
    state.players = [*map(state.player, players), *absent]
    for player in state.players:
        player.sitting_out = player.id not in players


def _choose_options(state: TableState, chosen: dict[str, Any]) -> list[str]:
    """Returns a sentence for each option that this changes."""
    before = DEFAULT_OPTIONS | state.options
    state.options |= chosen
    changed = [option for option, value in chosen.items() if value != before[option]]
    return group.describe_options(changed, state.options)


def next_opener(state: TableState, rules: AnyRules) -> int | None:
    """Who would open if `rules` were dealt now."""
    remembered, game = state.remembered.get(rules.kind), state.game
    if game and game.rules is rules:
        winner = game.ending.winner if game.ending else None
        remembered = rules.remember(game.state, winner) or remembered
    return rules.opener(state.ring, state.playing, remembered) if state.playing else None


def _close(change: Change, game: DealtGame, action: Deal) -> str:
    """Settle who won the game being cleared away. Returns a sentence if it was unfinished."""
    if game.ending:
        winner, text = game.ending.winner, ""
    elif not action.force:
        raise RefusalError(
            "game_running", Sentence(_("This game is still going. Say who won it first."))
        )
    elif action.winner is None:
        winner, text = None, Sentence(_("The last game counts for nobody."))
    elif action.winner in game.counts:
        winner = action.winner
        text = Sentence(_("{name} won the last game."), name=change.name(winner))
    else:
        raise not_seated()
    if remembered := game.rules.remember(game.state, winner):
        change.state.remembered[game.kind] = remembered
    return text


def check_size(rules: AnyRules, players: int) -> None:
    if not rules.min_players <= players <= rules.max_players:
        message = _("{game} takes {least} to {most} players, and this deal would have {players}.")
        raise RefusalError(
            "too_few_players" if players < rules.min_players else "too_many_players",
            Sentence(
                message,
                game=rules.title,
                least=rules.min_players,
                most=rules.max_players,
                players=players,
            ),
        )
