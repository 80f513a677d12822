"""Gathers the main page of scores: one span's standings, nights and games, and the seasons."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from companion.games.catalogue import GAMES
from companion.tables import clock
from companion.tables.scores import archive
from companion.tables.scores.results import Digest
from companion.tables.scores.standings import (
    by_kind,
    counted,
    is_tonight,
    nights,
    nights_won,
    season_leaders,
)
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display
from companion.web.scores.nights import night_list, unended

LATEST = 5
GAMES_PER_PAGE = 20
NIGHT, ALL_TIME = "night", "all"


def standings(snapshot: Snapshot, span: str | int | None = None) -> dict[str, Any]:
    """`span` is the latest night, all time, or a season's number. By default, the most recent."""
    state, people = snapshot.state, display.people_at(snapshot.state)
    listed = archive.by_date(snapshot)
    games = counted(listed)
    evenings = nights(games)
    night = evenings[-1] if evenings else []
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
    shown, title = games, _("All time")
    if isinstance(span, int):
        if not 1 <= span <= len(seasons):
            raise Http404
        listed = [game for game in listed if game.season == span]
        shown, title = counted(listed), seasons[span - 1]["title"]
        evenings = [each for each in evenings if each[-1].season == span]
        page |= {"season": seasons[span - 1], "season_tab": seasons[span - 1]}
    elif span == NIGHT:
        shown, title = night, night_title

    leagues = _leagues(shown, people)
    lines = [state.name, *(each.in_a_line(title) for each in leagues)]
    if span == NIGHT:
        lines += _wider_standings(state, games, night, people)
    page["nights_won"] = [(people[who], won) for who, won in nights_won(evenings).most_common()]
    page |= night_list(evenings, people, LATEST) | unended(snapshot)
    page |= display.game_list(snapshot, listed, LATEST)
    return page | {"title": title, "leagues": leagues, "to_copy": "\n".join(filter(None, lines))}


def earlier_games(snapshot: Snapshot, before: int) -> dict[str, Any]:
    """Those that were played before the game with this number."""
    earlier = takewhile(lambda game: game.number != before, archive.by_date(snapshot))
    return display.game_list(snapshot, list(earlier), GAMES_PER_PAGE) | {
        "title": _("Earlier games")
    }


def _leagues(games: list[Digest], people: display.People) -> list[display.League]:
    return [display.league(GAMES[kind], own, people) for kind, own in by_kind(games).items()]


def _wider_standings(
    state: TableState, games: list[Digest], night: list[Digest], people: display.People
) -> list[str]:
    """Where a night leaves the open season, or else the table's whole life."""
    title, season = _("All time"), state.open_season
    if season and (own := [game for game in games if game.season == season]):
        games, title = own, str(state.season_title(season))
    kinds = {game.kind for game in night} & {game.kind for game in games if game < night[0]}
    wider = _leagues([game for game in games if game.kind in kinds], people)
    return [league.in_a_line(title) for league in wider]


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
