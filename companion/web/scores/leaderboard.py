"""Gathers the main page of scores: one span's standings, the seasons and the latest games."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from companion.games.catalogue import GAMES
from companion.tables import clock
from companion.tables.scores import archive
from companion.tables.scores.highlights import night_highlights
from companion.tables.scores.results import Digest
from companion.tables.scores.standings import (
    Standings,
    by_kind,
    counted,
    is_tonight,
    last_night,
    season_leaders,
)
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display

LATEST_GAMES = 5
GAMES_PER_PAGE = 20
NIGHT, ALL_TIME = "night", "all"


def standings(snapshot: Snapshot, span: str | int | None = None) -> dict[str, Any]:
    """`span` is the latest night, all time, or a season's number. By default, the most recent."""
    state, people = snapshot.state, display.people_at(snapshot.state)
    listed = archive.by_date(snapshot)
    games = counted(listed)
    night = last_night(games)
    tonight = is_tonight(night, clock.now())
    if span is None:
        span = NIGHT if tonight else state.open_season or ALL_TIME
    seasons = list(_seasons(state, games, people))
    night_title = _("Tonight") if tonight else _("Last time")
    page: dict[str, Any] = {
        "span": span,
        "night_title": night_title,
        "has_results": bool(games),
        "seasons": seasons[::-1],
        "season_tab": seasons[-1] if seasons else None,
        "open_season": state.open_season and seasons[-1],
    }
    if isinstance(span, int):
        if not 1 <= span <= len(seasons):
            raise Http404
        listed = [game for game in listed if game.season == span]
        shown, title = by_kind(counted(listed)), seasons[span - 1]["title"]
        page |= {"season": seasons[span - 1], "season_tab": seasons[span - 1]}
    elif span == NIGHT:
        shown, title = by_kind(night), night_title
        page["began"] = night and clock.moment(night[0].played_at)
        page["highlights"] = night_highlights(shown, display.names_of(people))
    else:
        shown, title = by_kind(games), _("All time")

    leagues = display.leagues(shown, people)
    lines = [state.name, *(each.in_a_line(title) for each in leagues), *page.get("highlights", [])]
    if span == NIGHT:
        lines += _wider_standings(state, games, night, people)
    page |= _game_list(snapshot, listed, LATEST_GAMES) | unended(snapshot)
    return page | {"title": title, "leagues": leagues, "to_copy": "\n".join(filter(None, lines))}


def unended(snapshot: Snapshot) -> dict[str, Any]:
    """The game that a change of season has to ask about, if one is running."""
    game, people = snapshot.state.running_game, display.people_at(snapshot.state)
    if game is None:
        return {}
    seated = [people[player] for player in game.counts]
    return {"unended": game, "seated": seated, "closing": bool(snapshot.state.open_season)}


def earlier_games(snapshot: Snapshot, before: int) -> dict[str, Any]:
    """Those that were played before the game with this number."""
    earlier = takewhile(lambda game: game.number != before, archive.by_date(snapshot))
    return _game_list(snapshot, list(earlier), GAMES_PER_PAGE)


def _game_list(snapshot: Snapshot, games: list[Digest], most: int) -> dict[str, Any]:
    """The last of `games`, the latest first."""
    numbers = [game.number for game in reversed(games[-most:])]
    people = display.people_at(snapshot.state)
    return {
        "games": [display.summary(each, people) for each in archive.find_all(snapshot, numbers)],
        "more_before": numbers[-1] if len(games) > most else None,
    }


def _seasons(
    state: TableState, games: list[Digest], people: display.People
) -> Iterator[dict[str, Any]]:
    leaders = season_leaders(games)
    for number, season in enumerate(state.seasons, start=1):
        yield {
            "number": number,
            "title": str(state.season_title(number)),
            "began": clock.moment(season.started_at),
            "ended": season.closed_at and clock.moment(season.closed_at),
            "leaders": [
                {"game": rules.title, "people": [people[each] for each in leaders[number, kind]]}
                for kind, rules in GAMES.items()
                if (number, kind) in leaders
            ],
        }


def _wider_standings(
    state: TableState, games: list[Digest], night: list[Digest], people: display.People
) -> list[str]:
    """For a night's summary: where it leaves the open season, or else the table's whole life."""
    title, season = _("All time"), state.open_season
    if season and (own := [game for game in games if game.season == season]):
        games, title = own, str(state.season_title(season))
    wider: dict[str, Standings] = {}
    for kind in by_kind(night):
        longer = [game for game in games if game.kind == kind]
        if longer != [game for game in night if game.kind == kind]:
            wider |= by_kind(longer)
    return [league.in_a_line(title) for league in display.leagues(wider, people)]
