"""Gathers one player's page: their record, their titles and how they fare against each rival."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404

from companion.games.catalogue import GAMES
from companion.tables.scores import archive
from companion.tables.scores.standings import Rivals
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


def player(snapshot: Snapshot, who: int) -> dict[str, Any]:
    state, people = snapshot.state, display.people_at(snapshot.state)
    if who not in people:
        raise Http404
    totals, records = archive.totals_at(snapshot), []
    for kind, rules in GAMES.items():
        if kind in totals.all_time and who in totals.all_time[kind].records:
            rows = display.league(rules, totals.all_time[kind], people).rows
            row = next(each for each in rows if each.person.id == who)
            rivalries = _rivalries(who, totals.rivals[kind], people)
            records.append(
                {
                    "title": rules.title,
                    "row": row,
                    "rivalries": rivalries,
                    "knockouts": any(each.knocked_out or each.out_by for each in rivalries),
                }
            )
    titles = [
        {"number": number, "title": str(state.season_title(number))}
        for number, season in enumerate(state.seasons, start=1)
        if season.closed_at and any(who in each for each in totals.leaders(number).values())
    ]
    return {"person": people[who], "records": records, "titles": titles}


def _rivalries(who: int, rivals: dict[int, Rivals], people: display.People) -> list[Rivalry]:
    """The most played first."""
    own = rivals[who]
    return [
        Rivalry(
            people[other],
            games,
            won=own.beat.get(other, 0),
            lost=rivals[other].beat.get(who, 0),
            knocked_out=rivals[other].out_by.get(who, 0),
            out_by=own.out_by.get(other, 0),
        )
        for other, games in sorted(own.met.items(), key=lambda each: (-each[1], each[0]))
    ]
