"""Results and standings in the words that pages and group chats show."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from companion.games.contract import AnyRules, Stat
from companion.tables import clock
from companion.tables.scores import archive
from companion.tables.scores.results import Digest, Outcome, Result
from companion.tables.scores.standings import Record, Standings
from companion.tables.state import DECLARED, TableState
from companion.tables.store import Snapshot
from companion.web.boards import looks

_DECLARED = Stat(DECLARED, gettext_noop("Named by the table"))
_SOURCES = {
    "pocket": gettext_noop("Recorded in Pocket"),
    "hand": gettext_noop("Entered by hand"),
    "export": gettext_noop("From another table"),
}


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    hue: int


People = Mapping[int, Person]


@dataclass(frozen=True)
class Row:
    place: int
    person: Person
    record: Record
    bar: int
    """Their wins as a percentage of the leader's."""
    figures: list[tuple[str, int]]
    """The rest of their record, without the zeros."""

    @property
    def rate(self) -> int:
        """Their wins as a percentage of their games. Only none is 0, and only all is 100."""
        wins, played = self.record.wins, self.record.played
        return min(max(round(100 * wins / played), bool(wins)), 100 - (wins < played))

    @property
    def recent_wins(self) -> int:
        return sum(self.record.form)


@dataclass(frozen=True)
class League:
    """One kind of game's standings."""

    title: str
    games: int
    rows: list[Row]

    def in_a_line(self, span: str) -> str:
        # Or "Player 1" with one win would read "Player 1 1".
        form = "{} ({})" if any(row.person.name[-1].isdecimal() for row in self.rows) else "{} {}"
        wins = ", ".join(form.format(row.person.name, row.record.wins) for row in self.rows)
        message = ngettext(
            "{span}, {games} game of {title}: {wins}",
            "{span}, {games} games of {title}: {wins}",
            self.games,
        )
        return message.format(span=span, games=self.games, title=self.title, wins=wins)


@dataclass(frozen=True)
class Summary:
    """One game in a list."""

    result: Result
    headline: str
    how: str
    when: datetime
    winner: Person | None

    @property
    def source(self) -> str:
        """Where it came from, if it was not dealt here."""
        return _(_SOURCES[self.result.source]) if self.result.source else ""


def people_at(state: TableState) -> dict[int, Person]:
    """Everyone, in the colour of their seat. Leavers are marked: a name may have been taken."""
    colours, left, people = looks.hues(state.ring), _("{name} (left)"), {}
    for player, name in state.labels().items():
        has_left = player not in colours and player not in state.never_seated
        hue = (colours if player in colours else looks.hues([player]))[player]
        people[player] = Person(player, left.format(name=name) if has_left else str(name), hue)
    return people


def league(rules: AnyRules, standings: Standings, people: People) -> League:
    ranked = standings.ranked()
    most = max(1, ranked[0][2].wins)
    rows = [
        Row(place, people[who], own, 100 * own.wins // most, _figures(rules, own))
        for place, who, own in ranked
    ]
    return League(rules.title, standings.games, rows)


def _figures(rules: AnyRules, record: Record) -> list[tuple[str, int]]:
    found = [(_(way.label), record.won_by[way.key]) for way in (*rules.ways_to_win, _DECLARED)]
    found += [(_("Streak"), record.streak if record.streak > 1 else 0)]
    found += [(_("Best streak"), record.best_streak if record.best_streak > 1 else 0)]
    found += [(_(stat.label), record.stats.get(stat.key, 0)) for stat in rules.stats]
    return [(label, figure) for label, figure in found if figure]


def game_list(snapshot: Snapshot, games: list[Digest], most: int) -> dict[str, Any]:
    """The last of `games`, the latest first."""
    numbers = [game.number for game in reversed(games[-most:])]
    people = people_at(snapshot.state)
    return {
        "games": [summary(each, people) for each in archive.find_all(snapshot, numbers)],
        "more_before": numbers[-1] if len(games) > most else None,
    }


def summary(result: Result, people: People) -> Summary:
    winner = people.get(result.winner or 0)
    if winner:
        headline = _("{name} won").format(name=winner.name)
    elif result.outcome is Outcome.NO_WINNER:
        headline = _("Nobody won")
    else:
        headline = _("Being played") if result.outcome is Outcome.RUNNING else _("Not counted")
    ways = () if result.source == "hand" else (*result.rules.ways_to_win, _DECLARED)
    how = next((_(way.label) for way in ways if way.key == result.won_by), "")
    return Summary(result, headline, how, clock.moment(result.played_at), winner)
