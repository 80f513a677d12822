"""Whatever happens at a table, the standings equal a recount of its log from the start."""

from collections import Counter, defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import permutations

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from companion.games.contract import Ending, RefusalError
from companion.tables import transitions
from companion.tables.change import Change
from companion.tables.models import Event
from companion.tables.record import record
from companion.tables.requests import parse_action
from companion.tables.scores import archive
from tests.tables.playing import StoppedClock, StoredTable
from tests.tables.scores.season import anything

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

    def note(named=None):
        if game := state.game:
            winner, how = vars(game.ending).values() if game.ending else (named, "declared")
            facts = game.rules.tallies(game.state), game.rules.knockouts(game.state), game.season
            games[game.number] = Played(game.kind, game.ended_at or moved_at, winner, how, *facts)

    for event in events:
        kind, present = event.action["type"], state.game
        if kind == "amend_result" and not event.undone:
            number, winner = event.action["game"], event.action["winner"]
            if number == present.number:
                note()
            first = firsts.setdefault(number, Ending(games[number].winner, games[number].how))
            ending = first if winner and winner == first.winner else Ending(winner, "declared")
            games[number].winner, games[number].how = ending.winner, ending.won_by
            if number == present.number:  # It decides who opens the next.
                present.declared = ending if ending.won_by == "declared" else None
            if ending == first:
                del firsts[number]
        elif kind not in ("undo", "redo") and not (event.undone or "has_phone" in event.action):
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
    return [game for game in games.values() if game.counts]


def recount(games):
    hands = defaultdict(list)
    for game in games:
        for player, own in game.tallies.items():
            hands[game.kind, player].append((game.how if player == game.winner else None, own))
    return {who: figures(played) for who, played in hands.items()}


def rivalries(games):
    found = Counter()
    for game in games:
        for one, other in permutations(game.tallies, 2):
            found[game.kind, one, "met", other] += 1
            found[game.kind, one, "beat", other] += one == game.winner
        found.update((game.kind, player, "out_by", by) for player, by in game.knockouts)
    return +found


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
        "form": "".join("W" if how else "-" for how, _own in played[-5:]),
        "stats": {key: figure for key, figure in stats.items() if figure},
    }


def last_night(games):
    times = [game.at for game in games]
    breaks = [n for n in range(1, len(times)) if times[n] - times[n - 1] >= 6 * HOUR * 1000]
    return games[max(breaks, default=0) :]


def flat(by_kind):
    return {
        (kind, player): own.model_dump()
        for kind, standings in by_kind.items()
        for player, own in standings.records.items()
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
    totals = archive.totals_with(snapshot.id, archive.present(snapshot))
    assert flat(totals.all_time) == recount(games)
    assert flat(totals.night) == recount(last_night(games))
    assert rivalries(games) == {
        (kind, player, figure, other): count
        for kind, players in totals.rivals.items()
        for player, rivals in players.items()
        for figure, counts in rivals
        for other, count in counts.items()
    }
    for number, season in enumerate(snapshot.state.seasons, start=1):
        then = archive.totals_at(snapshot, season.last_game)
        own = then.season if then.season_number == number else {}
        assert flat(own) == recount(game for game in games if game.season == number)
        assert totals.leaders(number) == {kind: each.leaders() for kind, each in own.items()}
    counted = [each.winner for each in archive.games(snapshot) if each.is_counted]
    assert counted[::-1] == [game.winner for game in games]
    for player in table.json["players"]:
        assert player["wins"] == counted.count(player["id"])
