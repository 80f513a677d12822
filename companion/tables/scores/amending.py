"""Changing who won a game that is over."""

from companion.games.contract import Ending, Happened, RefusalError, not_seated
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables.actions import AmendResult
from companion.tables.change import Change
from companion.tables.dealing import who_won
from companion.tables.scores import archive
from companion.tables.scores.results import Result
from companion.tables.state import DECLARED, DealtGame, Step


def amend(table: int, change: Change, action: AmendResult) -> Happened:
    state, game = change.state, change.state.game
    if not 1 <= action.game <= state.game_number:
        raise RefusalError("no_game", Sentence(_("There is no game {number}."), number=action.game))
    if game and game.number == action.game:
        _amend_present(game, action.winner)
    else:
        result = archive.past_result(table, action.game)
        if action.winner not in (None, *(hand.player for hand in result.hands)):
            raise not_seated()
        change.replaced = result.ending
        ending = _ending(result.first_ending or result.ending, action.winner)
        _rewrite_past_game(table, change, result, ending)
    sentences = [Sentence(_("A result was changed.")), who_won(change, action.game, action.winner)]
    return Happened(joined(sentences), Sentence(_("Result")))


def rewind(table: int, change: Change, step: Step, *, undone: bool) -> None:
    """Undo and Redo put back a state. If `step` amended a past game, put that back too."""
    if step.replaced:
        result = archive.past_result(table, step.action["game"])
        again = _ending(result.first_ending or result.ending, step.action["winner"])
        _rewrite_past_game(table, change, result, step.replaced if undone else again)


def _ending(first: Ending, winner: int | None) -> Ending:
    """A win that is given back to whoever had it at first keeps the way in which it was won."""
    return first if winner is not None and winner == first.winner else Ending(winner, DECLARED)


def _amend_present(game: DealtGame, winner: int | None) -> None:
    if game.ending is None:
        message = _("This game is still going. Say who won it first.")
        raise RefusalError("game_running", Sentence(message))
    if winner not in (None, *game.rules.tallies(game.state)):
        raise not_seated()
    first = game.first_ending or game.ending
    ending = _ending(first, winner)
    game.declared = ending if ending.won_by == DECLARED else None
    game.first_ending = None if ending == first else first


def _rewrite_past_game(table: int, change: Change, result: Result, ending: Ending) -> None:
    first = result.first_ending or result.ending
    amended = result.ended(ending)
    amended.first_ending = None if ending == first else first
    archive.rewrite(table, amended, change.state)
