"""Gathers the list of nights, and the facts from which a phone draws the picture of one.

A night has no id, since games can join or leave it. Its address names any one of its games.
"""

import json
from collections import Counter
from itertools import takewhile
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.tables import clock
from companion.tables.scores import archive, standings
from companion.tables.scores.results import Digest
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display

PER_PAGE = 20

Night = list[Digest]


def ending(snapshot: Snapshot) -> dict[str, Any]:
    """For End the night: a game that has to be asked about first, or else tonight."""
    if snapshot.state.running_game and not snapshot.watching:
        return unended(snapshot)
    nights = _all(snapshot)
    is_tonight = nights and standings.is_tonight(nights[-1], clock.now())
    return {"facts": _facts(snapshot.state, nights)} if is_tonight else {}


def unended(snapshot: Snapshot) -> dict[str, Any]:
    """The game that the end of a night or a season has to ask about, if one is running."""
    game, people = snapshot.state.running_game, display.people_at(snapshot.state)
    if game is None:
        return {}
    seated = [people[player] for player in game.counts]
    return {"unended": game, "seated": seated, "closing": bool(snapshot.state.open_season)}


def night(snapshot: Snapshot, number: int) -> dict[str, Any]:
    """That of the game with this number."""
    nights = _all(snapshot)
    place = len(_before(nights, number))
    if place == len(nights):
        raise Http404
    games = display.game_list(snapshot, nights[place], PER_PAGE)
    return games | {"title": _("That night"), "facts": _facts(snapshot.state, nights[: place + 1])}


def earlier(snapshot: Snapshot, before: int) -> dict[str, Any]:
    nights, people = _before(_all(snapshot), before), display.people_at(snapshot.state)
    return night_list(nights, people, PER_PAGE) | {"title": _("Earlier nights")}


def night_list(nights: list[Night], people: display.People, most: int) -> dict[str, Any]:
    """The last of `nights`, the latest first."""
    listed = [
        {
            "number": each[0].number,
            "began": clock.moment(each[0].played_at),
            "games": len(each),
            "champions": [people[player] for player in standings.champions(each)],
        }
        for each in reversed(nights[-most:])
    ]
    return {"nights": listed, "nights_before": len(nights) > most and listed[-1]["number"]}


def _all(snapshot: Snapshot) -> list[Night]:
    return standings.nights(standings.counted(archive.by_date(snapshot)))


def _before(nights: list[Night], number: int) -> list[Night]:
    return list(takewhile(lambda each: all(game.number != number for game in each), nights))


def _facts(state: TableState, nights: list[Night]) -> str:
    """Of the last of `nights`, as frontend/night/telling.js takes them."""
    games, titles = nights[-1], standings.nights_won(nights)
    people, names = display.people_at(state), state.labels()
    wins = Counter(game.winner for game in games)
    count = ngettext("{count} game", "{count} games", len(games)).format(count=len(games))
    players = [
        {"id": who, "name": str(names[who]), "hue": people[who].hue}
        | {"wins": wins[who], "nights": titles[who]}
        for who in sorted({who for game in games for who in game.players})
    ]
    facts = {
        "group": state.name,
        "at": games[0].played_at,
        "count": count,
        "players": players,
        "games": [
            {"winner": game.winner, "players": game.players, "figures": game.figures}
            for game in games
        ],
    }
    return json.dumps(facts)
