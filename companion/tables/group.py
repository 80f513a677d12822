"""What lasts from one evening to the next: a table's name, house rules and seasons."""

from collections.abc import Iterable, Mapping
from typing import Any

from companion.games.catalogue import GAMES
from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables import limits
from companion.tables.actions import CloseSeason, NameTable, SetOptions, StartSeason
from companion.tables.change import Change
from companion.tables.state import Season


def name_table(change: Change, action: NameTable) -> Happened:
    change.state.name = action.name
    message = _("This group is now called {name}.") if action.name else _("This group has no name.")
    return Happened(Sentence(message, name=action.name), Sentence(_("Name")))


def set_options(change: Change, action: SetOptions) -> Happened:
    state, game = change.state, change.state.game
    before = state.options
    state.options = before | action.options
    sentences = describe_options(action.options, state.options)
    if game:
        # Even a finished game, since a correction can reopen it.
        rules = game.rules
        sentences.append(rules.options_changed(game.state, rules.options(before), change.context))
    text = joined(sentences) or Sentence(_("The house rules stay as they were."))
    return Happened(text, Sentence(_("House rule")))


def describe_options(options: Iterable[str], chosen: Mapping[str, Any]) -> list[str]:
    """A sentence on how each of `options` is set."""
    return [
        rules.house_rule(option, rules.options(chosen))
        for rules in GAMES.values()
        for option in options
        if option in rules.options_type.model_fields
    ]


def start_season(change: Change, action: StartSeason) -> Happened:
    """It begins with the game being played, or else with the next. An open season closes."""
    state, game = change.state, change.state.game
    if len(state.seasons) >= limits.SEASONS:
        message = _("A table holds at most {most} seasons.")
        raise RefusalError("too_many_seasons", Sentence(message, most=limits.SEASONS))
    closed = close_season(change, CloseSeason()).text if state.open_season else ""
    state.seasons.append(Season(name=action.name, started_at=change.now))
    if game and not game.ending:
        game.season = state.open_season
    begun = Sentence(_("{season} has begun."), season=state.season_title(len(state.seasons)))
    return Happened(joined([closed, begun]), Sentence(_("Season")))


def close_season(change: Change, _action: CloseSeason) -> Happened:
    """A game that is still being played is left out of it."""
    state, game = change.state, change.state.game
    number = state.open_season
    if number is None:
        raise RefusalError("no_season", Sentence(_("No season is under way.")))
    season = state.seasons[-1]
    season.closed_at, season.last_game = change.now, state.game_number
    if game and not game.ending:
        game.season, season.last_game = None, game.number - 1
    text = Sentence(_("{season} is over."), season=state.season_title(number))
    return Happened(text, Sentence(_("Season")))
