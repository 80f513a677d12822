"""Starting and closing seasons."""

from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables import dealing, limits
from companion.tables.actions import CloseSeason, EndGame, SeasonChange, StartSeason
from companion.tables.change import Change
from companion.tables.state import Season


def start_season(change: Change, action: StartSeason) -> Happened:
    """It begins with the game being played, or else with the next. An open season closes."""
    state = change.state
    if len(state.seasons) >= limits.SEASONS:
        message = _("A table holds at most {most} seasons.")
        raise RefusalError("too_many_seasons", Sentence(message, most=limits.SEASONS))
    sentences = [_settle(change, action), _close(change) if state.open_season else ""]
    state.seasons.append(Season(name=action.name, started_at=change.now))
    title = state.season_title(len(state.seasons))
    sentences.append(Sentence(_("{season} has begun."), season=title))
    if game := change.state.running_game:
        game.season = state.open_season
        message = _("Game {number} is still going, and counts for it.")
        sentences.append(Sentence(message, number=game.number))
    return Happened(joined(sentences), Sentence(_("Season")))


def close_season(change: Change, action: CloseSeason) -> Happened:
    if change.state.open_season is None:
        raise RefusalError("no_season", Sentence(_("No season is under way.")))
    sentences = [_settle(change, action), _close(change)]
    if game := change.state.running_game:
        message = _("Game {number} is still going, and is left out of it.")
        sentences.append(Sentence(message, number=game.number))
    return Happened(joined(sentences), Sentence(_("Season")))


def _settle(change: Change, action: SeasonChange) -> str:
    if action.ends_game and change.state.running_game:
        return dealing.end_game(change, EndGame(winner=action.winner)).text
    return ""


def _close(change: Change) -> Sentence:
    state, season = change.state, change.state.seasons[-1]
    season.closed_at, season.last_game = change.now, state.game_number
    if game := change.state.running_game:
        game.season, season.last_game = None, game.number - 1
    return Sentence(_("{season} is over."), season=state.season_title(len(state.seasons)))
