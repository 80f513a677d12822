"""A few things worth saying about a game, each read from what was recorded."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.games.catalogue import GAMES
from companion.games.contract import AnyRules
from companion.games.sentences import Sentence
from companion.tables.scores.results import NIGHT_GAP_MS, Result
from companion.tables.scores.standings import Record, Standings
from companion.tables.scores.story import Story

MOST = 3
COMEBACK_CARDS = 5
"""How far above their first hand a winner must have been."""

Names = Mapping[int, str]


def highlights(result: Result, story: Story, all_time: Standings, names: Names) -> list[str]:
    """The most striking first. `all_time` is as it stood after `result`."""
    record = all_time.records[result.winner] if result.winner else None
    found = chain(
        _comeback(result, story, names),
        _streak(result, record, names),
        _feats(result.rules, {hand.player: hand.tallies for hand in result.hands}, names),
        _near_miss(result, story, names),
        _wins(result, record, names),
        _length(result),
    )
    return list(islice(found, MOST))


def night_highlights(night: Mapping[str, Standings], names: Names) -> list[str]:
    found: list[str] = []
    for kind, standings in night.items():
        records = standings.records
        player = max(records, key=lambda each: records[each].best_streak)
        if (streak := records[player].best_streak) > 1:
            message = ngettext(
                "{name} won {number} game in a row.", "{name} won {number} games in a row.", streak
            )
            found.append(message.format(name=names[player], number=streak))
        found += _feats(GAMES[kind], {each: own.stats for each, own in records.items()}, names)
    return found[: MOST + 1]


def _comeback(result: Result, story: Story, names: Names) -> Iterator[str]:
    if result.winner is None:
        return
    hand = story.sure_counts(result.winner)
    if hand and max(hand) >= hand[0] + COMEBACK_CARDS and hand[-1] < max(hand):
        message = ngettext(
            "{name} won after holding {number} card.",
            "{name} won after holding {number} cards.",
            max(hand),
        )
        yield message.format(name=names[result.winner], number=max(hand))


def _streak(result: Result, record: Record | None, names: Names) -> Iterator[str]:
    if result.winner is None or record is None:
        return
    streak = record.streak
    if streak > 1:
        message = ngettext(
            "That made {number} win in a row for {name}.",
            "That made {number} wins in a row for {name}.",
            streak,
        )
        yield message.format(name=names[result.winner], number=streak)


def _feats(rules: AnyRules, tallies: Mapping[int, dict[str, int]], names: Names) -> Iterator[str]:
    """What stands out among the players' figures, for one game or for a night."""
    mentioned = set()
    for feat in rules.feats:
        figures = {player: own.get(feat.stat, 0) for player, own in tallies.items()}
        player = max(figures, key=figures.__getitem__)
        if feat.stat not in mentioned and figures[player] >= feat.least:
            mentioned.add(feat.stat)
            figure = figures[player]
            yield Sentence(feat.sentence, name=names[player], number=figure, count=figure)


def _near_miss(result: Result, story: Story, names: Names) -> Iterator[str]:
    close = [
        names[player]
        for player in story.hands()
        if player != result.winner and 1 in story.sure_counts(player)
    ]
    if close:
        message = ngettext(
            "{names} got down to one card.", "{names} got down to one card.", len(close)
        )
        yield message.format(names=", ".join(close))


def _wins(result: Result, record: Record | None, names: Names) -> Iterator[str]:
    if result.winner is None or record is None:
        return
    if record.wins == 1:
        message = _("It was {name}’s first win at {game} here.")
    else:
        message = ngettext(
            "It was {name}’s win number {wins}, in {played} game of {game}.",
            "It was {name}’s win number {wins}, in {played} games of {game}.",
            record.played,
        )
    yield message.format(
        name=names[result.winner], game=result.rules.title, wins=record.wins, played=record.played
    )


def _length(result: Result) -> Iterator[str]:
    # 0.1.0 timed a game that had been left overnight.
    if result.seconds is None or result.seconds * 1000 >= NIGHT_GAP_MS:
        return
    if minutes := result.seconds // 60:
        message = ngettext("It took {number} minute.", "It took {number} minutes.", minutes)
        yield message.format(number=minutes)
    else:
        yield _("It took under a minute.")
