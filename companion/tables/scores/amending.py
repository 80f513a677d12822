"""Changing who won a game that is over, or when it was played."""

from companion.games.contract import Ending, Happened, RefusalError, not_seated
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables.actions import AmendResult
from companion.tables.change import Change
from companion.tables.dealing import who_won
from companion.tables.scores import archive
from companion.tables.scores.filing import check_past
from companion.tables.scores.results import Result
from companion.tables.state import DECLARED, DealtGame, Step

AMENDED = _("A result was changed.")


def amend(table: int, change: Change, action: AmendResult) -> Happened:
    state, game = change.state, change.state.game
    if not 1 <= action.game <= state.last_number:
        raise RefusalError("no_game", Sentence(_("There is no game {number}."), number=action.game))
    if action.played_at is not None:
        check_past(change, action.played_at)
    if game and game.number == action.game:
        _amend_present(change, game, action)
    else:
        result = archive.as_stored(table, action.game)
        change.replaced, change.replaced_date = result.ending, (result.played_at, result.season)
        archive.rewrite(table, _amended(change, result, action))
    archive.count_wins(table, state)
    sentences = []
    if action.names_winner:
        sentences += [Sentence(AMENDED), who_won(state, action.game, action.winner)]
    if action.played_at is not None:
        sentences.append(Sentence(_("Game {number} has a new date."), number=action.game))
    return Happened(joined(sentences), Sentence(_("Result")))


def rewind(table: int, change: Change, step: Step, *, undone: bool) -> None:
    """Undo and Redo put back a state. If `step` amended a past game, put that back too."""
    if not step.replaced:
        return
    action = AmendResult.model_validate(step.action)
    result = archive.as_stored(table, action.game)
    if not undone:
        result = _amended(change, result, action)
    elif step.replaced_date:
        result = _ended(result, step.replaced).redated(*step.replaced_date)
    else:
        result = _ended(result, step.replaced)
    archive.rewrite(table, result)


def _ending(first: Ending, winner: int | None) -> Ending:
    """A win that is given back to whoever had it at first keeps the way in which it was won."""
    return first if winner is not None and winner == first.winner else Ending(winner, DECLARED)


def _amend_present(change: Change, game: DealtGame, action: AmendResult) -> None:
    if game.ending is None:
        message = _("This game is still going. Say who won it first.")
        raise RefusalError("game_running", Sentence(message))
    if action.names_winner:
        if action.winner not in (None, *game.rules.tallies(game.state)):
            raise not_seated()
        first = game.first_ending or game.ending
        ending = _ending(first, action.winner)
        game.declared = ending if ending.won_by == DECLARED else None
        game.first_ending = None if ending == first else first
    if action.played_at is not None:
        game.redated, game.season = action.played_at, change.state.season_at(action.played_at)


def _amended(change: Change, result: Result, action: AmendResult) -> Result:
    if action.names_winner:
        merged = change.state.merged
        as_stored = {merged.get(hand.player, hand.player): hand.player for hand in result.hands}
        if action.winner not in (None, *as_stored):
            raise not_seated()
        winner = action.winner and as_stored[action.winner]
        result = _ended(result, _ending(result.first_ending or result.ending, winner))
    if action.played_at is not None:
        result = result.redated(action.played_at, change.state.season_at(action.played_at))
    return result


def _ended(result: Result, ending: Ending) -> Result:
    first = result.first_ending or result.ending
    amended = result.ended(ending)
    amended.first_ending = None if ending == first else first
    return amended
