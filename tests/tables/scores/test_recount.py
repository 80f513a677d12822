"""Whatever happens at a table, the standings equal a recount of its log from the start."""

from collections import Counter, defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from companion.games.catalogue import GAMES
from companion.games.contract import Ending, RefusalError
from companion.tables import transitions
from companion.tables.change import Change
from companion.tables.models import Event
from companion.tables.record import record
from companion.tables.requests import parse_action
from companion.tables.scores import standings
from tests.tables.playing import StoppedClock, StoredTable
from tests.tables.scores.season import anything, counted

HOUR = 3600


@dataclass
class Played:
    kind: str
    at: int
    winner: int | None
    how: str | None
    tallies: dict
    knockouts: list
    season: int | None

    @property
    def counts(self):
        return self.winner or self.how != "declared"


def replay(start, events, ids):
    """Every game that counts, found by playing the log again."""
    state, history, games, firsts, moved_at = start.state, start.history, {}, {}, None
    dates = {}

    def note(named=None):
        if game := state.game:
            winner, how = vars(game.ending).values() if game.ending else (named, "declared")
            facts = game.rules.tallies(game.state), game.rules.knockouts(game.state), game.season
            games[game.number] = Played(game.kind, game.ended_at or moved_at, winner, how, *facts)

    for event in events:
        kind, present = event.action["type"], state.game
        if "played_at" in event.action and not event.undone:
            number, at = event.action.get("game"), event.action["played_at"]
            if kind == "add_result":
                number = state.last_filed = state.last_number + 1
                games[number] = by_hand(event.action)
            dates[number] = at, season_of(at, state.seasons)
            if present and number == present.number:
                present.season = dates[number][1]
        elif kind == "amend_result" and not event.undone:
            number, winner = event.action["game"], event.action["winner"]
            if present and number == present.number:
                note()
            first = firsts.setdefault(number, Ending(games[number].winner, games[number].how))
            ending = first if winner and winner == first.winner else Ending(winner, "declared")
            games[number].winner, games[number].how = ending.winner, ending.won_by
            if present and number == present.number:  # It decides who opens the next.
                present.declared = ending if ending.won_by == "declared" else None
            if ending == first:
                del firsts[number]
        elif "has_phone" in event.action:
            with suppress(RefusalError):  # Their arrival has been undone since.
                state.player(event.action["player"]).rename(event.action["name"], event.version)
        elif kind not in ("undo", "redo") and not event.undone:
            if kind == "deal":
                note(event.action.get("winner"))
            earlier = present.counts.items() if present and kind != "deal" else set()
            change = Change(state, history, event.version, event.at)
            transitions.advance(change, parse_action(event.action))
            if state.game and state.game.counts.items() - earlier:
                moved_at = event.at
        # An id that went to somebody whose arrival was undone is not given out again.
        history.players_ever = ids[event.version]
    note()
    for number, (at, season) in dates.items():
        games[number].at, games[number].season = at, season
    in_order = sorted(games, key=lambda number: (games[number].at, number))
    return [games[number] for number in in_order if games[number].counts]


def by_hand(action):
    none = {stat.key: 0 for stat in GAMES["siko"].stats}
    tallies = dict.fromkeys(action["players"], none)
    return Played("siko", 0, action["winner"], "declared", tallies, [], None)


def season_of(at, seasons):
    then = [n for n, one in enumerate(seasons, 1) if one.started_at <= at <= (one.closed_at or at)]
    return max(then, default=None)


def recount(games):
    hands = defaultdict(list)
    for game in games:
        for player, own in game.tallies.items():
            hands[game.kind, player].append((game.how if player == game.winner else None, own))
    return {who: figures(played) for who, played in hands.items()}


def figures(played):
    runs = "".join("W" if how else " " for how, _own in played).split(" ")
    stats = {
        key: (max if key == "biggest_stack" else sum)(own[key] for _how, own in played)
        for key in played[0][1]
    }
    return {
        "played": len(played),
        "wins": len("".join(runs)),
        "won_by": Counter(how for how, _own in played if how),
        "streak": len(runs[-1]),
        "best_streak": max(map(len, runs)),
        "form": [bool(how) for how, _own in played[-5:]],
        "stats": {key: figure for key, figure in stats.items() if figure},
    }


def last_night(games):
    times = [game.at for game in games]
    breaks = [n for n in range(1, len(times)) if times[n] - times[n - 1] >= 6 * HOUR * 1000]
    return games[max(breaks, default=0) :]


def flat(games):
    named = ("played", "wins", "won_by", "streak", "best_streak", "form", "stats")
    return {
        (kind, player): {name: getattr(own, name) for name in named}
        for kind, of_a_kind in standings.by_kind(games).items()
        for player, own in of_a_kind.records.items()
    }


@pytest.mark.django_db
@settings(max_examples=12, phases=[Phase.generate])
@given(chance=st.randoms(use_true_random=True))
def test_the_standings_equal_a_recount_of_the_log(chance):
    with pytest.MonkeyPatch.context() as patch:
        clock, table = StoppedClock(patch), StoredTable(4)
        start, ids = table.snapshot, {}
        for _round in range(4):
            for _step in range(25):
                clock.wait(chance.choices([20, 2 * HOUR, 7 * HOUR], [30, 2, 1])[0])
                for action in anything(chance):
                    with suppress(RefusalError):
                        after = record(table.key, parse_action(action)).snapshot
                        ids[after.version] = after.history.players_ever
            check(table, start, ids)


def check(table, start, ids):
    snapshot = table.snapshot
    events = Event.objects.filter(table=snapshot.id).order_by("version")
    games = replay(deepcopy(start), events, ids)
    ours = counted(table)
    assert [(each.played_at, each.winner, each.season) for each in ours] == [
        (game.at, game.winner, game.season) for game in games
    ]
    assert [(set(each.players), sorted(each.knockouts)) for each in ours] == [
        (set(game.tallies), sorted(game.knockouts)) for game in games
    ]
    assert flat(ours) == recount(games)
    assert flat(standings.last_night(ours)) == recount(last_night(games))
    for player in table.json["players"]:
        assert player["wins"] == [game.winner for game in games].count(player["id"])
