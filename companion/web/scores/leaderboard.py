"""Gathers the main page of scores: one span's standings, the seasons and the latest games."""

from collections.abc import Iterator
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from companion.games.catalogue import GAMES
from companion.tables import clock
from companion.tables.scores import archive
from companion.tables.scores.highlights import night_highlights
from companion.tables.scores.results import Result
from companion.tables.scores.standings import Totals
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display

LATEST_GAMES = 5
GAMES_PER_PAGE = 20
NIGHT, ALL_TIME = "night", "all"


def standings(snapshot: Snapshot, span: str | int | None = None) -> dict[str, Any]:
    """`span` is the latest night, all time, or a season's number. By default, the most recent."""
    state, people = snapshot.state, display.people_at(snapshot.state)
    games = archive.games(snapshot, limit=LATEST_GAMES)
    totals = archive.totals_with(snapshot.id, games[0] if games else None)
    is_tonight = totals.is_tonight(clock.now())
    if span is None:
        span = NIGHT if is_tonight else state.open_season or ALL_TIME
    seasons = list(_seasons(state, totals, people))
    page = _game_list(games, people) | {
        "span": span,
        "night_title": _("Tonight") if is_tonight else _("Last time"),
        "has_results": bool(totals.all_time),
        "seasons": seasons[::-1],
        "season_tab": seasons[-1] if seasons else None,
        "open_season": state.open_season and seasons[-1],
    }
    best: list[str] = []
    if isinstance(span, int):
        if not 1 <= span <= len(seasons):
            raise Http404
        if (last := state.seasons[span - 1].last_game) is not None:
            games = archive.games(snapshot, last + 1, LATEST_GAMES)
            totals = archive.totals_with(snapshot.id, games[0] if games else None)
        page |= _game_list([each for each in games if each.season == span], people)
        by_kind = totals.season if span == totals.season_number else {}
        page |= {"season": seasons[span - 1], "season_tab": seasons[span - 1]}
        title = seasons[span - 1]["title"]
    elif span == NIGHT:
        by_kind, title = totals.night, page["night_title"]
        page["began"] = totals.night_began_at and clock.moment(totals.night_began_at)
        page["highlights"] = best = night_highlights(by_kind, display.names_of(people))
    else:
        by_kind, title = totals.all_time, _("All time")

    leagues = display.leagues(by_kind, people)
    lines = [state.name, *(each.in_a_line(title) for each in leagues), *best]
    if span == NIGHT:
        lines += _wider_standings(state, totals, people)
    return page | {"title": title, "leagues": leagues, "to_copy": "\n".join(filter(None, lines))}


def earlier_games(snapshot: Snapshot, before: int) -> dict[str, Any]:
    games = archive.games(snapshot, before, GAMES_PER_PAGE)
    return _game_list(games, display.people_at(snapshot.state))


def _game_list(games: list[Result], people: display.People) -> dict[str, Any]:
    oldest = games[-1].number if games else 1
    return {
        "games": [display.summary(result, people) for result in games],
        "more_before": oldest if oldest > 1 else None,
    }


def _seasons(state: TableState, totals: Totals, people: display.People) -> Iterator[dict[str, Any]]:
    for number, season in enumerate(state.seasons, start=1):
        leaders = totals.leaders(number)
        yield {
            "number": number,
            "title": str(state.season_title(number)),
            "began": clock.moment(season.started_at),
            "ended": season.closed_at and clock.moment(season.closed_at),
            "leaders": [
                {"game": rules.title, "people": [people[player] for player in leaders[kind]]}
                for kind, rules in GAMES.items()
                if leaders.get(kind)
            ],
        }


def _wider_standings(state: TableState, totals: Totals, people: display.People) -> list[str]:
    """For a night's summary: where it leaves the open season, or else the table's whole life."""
    by_kind, title = totals.all_time, _("All time")
    if state.open_season and state.open_season == totals.season_number:
        by_kind, title = totals.season, str(state.season_title(state.open_season))
    wider = {kind: each for kind, each in by_kind.items() if totals.night.get(kind, each) != each}
    return [league.in_a_line(title) for league in display.leagues(wider, people)]
