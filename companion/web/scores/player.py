"""Gathers one player's page: their record, their titles and how they fare against each rival."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from companion.games.catalogue import GAMES
from companion.tables.scores import archive, standings
from companion.tables.scores.results import Digest
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display


@dataclass(frozen=True)
class Rivalry:
    """Against one other player, in the games where both had a seat."""

    rival: display.Person
    games: int
    won: int
    lost: int
    knocked_out: int
    out_by: int

    @property
    def share(self) -> int:
        """Of the games that either won, as a percentage."""
        return 100 * self.won // (self.won + self.lost) if self.won else 0


def player(snapshot: Snapshot, who: int) -> dict[str, Any] | HttpResponse:
    state, people = snapshot.state, display.people_at(snapshot.state)
    if who in state.merged:
        key = snapshot.watch_key if snapshot.watching else snapshot.key
        return redirect("player", key, state.merged[who])
    if who not in people:
        raise Http404
    listed = archive.by_date(snapshot)
    games, records = standings.counted(listed), []
    for kind, all_time in standings.by_kind(games).items():
        if who in all_time.records:
            rules = GAMES[kind]
            rows = display.league(rules, all_time, people).rows
            row = next(each for each in rows if each.person.id == who)
            own = [game for game in games if game.kind == kind and who in game.players]
            rivalries = _rivalries(who, own, people)
            knockouts = any(each.knocked_out or each.out_by for each in rivalries)
            records.append(
                {"title": rules.title, "row": row, "rivalries": rivalries, "knockouts": knockouts}
            )
    led = {season for (season, _kind), own in standings.season_leaders(games).items() if who in own}
    titles = [
        {"number": number, "title": str(state.season_title(number))}
        for number, season in enumerate(state.seasons, start=1)
        if season.closed_at and number in led
    ]
    joins = _joins(state, who, listed, people)
    return {"person": people[who], "records": records, "titles": titles, "joins": joins}


def _joins(
    state: TableState, who: int, games: list[Digest], people: display.People
) -> list[dict[str, Any]]:
    """Everyone who might be the same person, and whose name would stay."""
    met = {who}.union(*(game.players for game in games if who in game.players))
    labels, found = state.labels(), []
    for other in [*state.ring, *reversed(state.leavers)]:
        if other not in met:
            # The name in use at the table is the one that the group knows.
            has_seat = other in state.ring and who in state.leavers
            gone, stays = (who, other) if has_seat else (other, who)
            found.append({"other": people[other], "pair": f"{gone},{stays}", "name": labels[stays]})
    return found


def _rivalries(who: int, games: list[Digest], people: display.People) -> list[Rivalry]:
    """The most played first. `who` had a seat in all of `games`."""
    met = Counter(chain.from_iterable(game.players for game in games))
    beat = Counter(chain.from_iterable(game.players for game in games if game.winner == who))
    wins = Counter(game.winner for game in games)
    knockouts = Counter(chain.from_iterable(game.knockouts for game in games))
    return [
        Rivalry(
            people[other],
            met[other],
            won=beat[other],
            lost=wins[other],
            knocked_out=knockouts[other, who],
            out_by=knockouts[who, other],
        )
        for other in sorted(met.keys() - {who}, key=lambda each: (-met[each], each))
    ]
