"""A few things worth saying about a game, each read from what was recorded."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.games.sentences import Sentence
from companion.tables.scores.results import Result
from companion.tables.scores.standings import Record, Standings
from companion.tables.scores.story import Story

MOST = 3
COMEBACK_CARDS = 5
"""How far above their first hand a winner must have been."""

Names = Mapping[int, str]


def highlights(result: Result, story: Story, all_time: Standings, names: Names) -> list[str]:
    """The most striking first. `all_time` is as it stood after `result`."""
    found = chain(_feats(result, names), _near_miss(result, story, names))
    if result.winner:
        name, record = names[result.winner], all_time.records[result.winner]
        comeback = _comeback(name, story.sure_counts(result.winner))
        found = chain(comeback, _streak(name, record), found, [_wins(name, record, result)])
    return list(islice(chain(found, _length(result)), MOST))


def _comeback(name: str, hand: list[int]) -> Iterator[str]:
    if hand and max(hand) >= hand[0] + COMEBACK_CARDS and hand[-1] < max(hand):
        message = ngettext(
            "{name} won after holding {number} card.",
            "{name} won after holding {number} cards.",
            max(hand),
        )
        yield message.format(name=name, number=max(hand))


def _streak(name: str, record: Record) -> Iterator[str]:
    if (streak := record.streak) > 1:
        message = ngettext(
            "That made {number} win in a row for {name}.",
            "That made {number} wins in a row for {name}.",
            streak,
        )
        yield message.format(name=name, number=streak)


def _feats(result: Result, names: Names) -> Iterator[str]:
    for feat in result.rules.feats:
        figures = {hand.player: hand.tallies.get(feat.stat, 0) for hand in result.hands}
        player = max(figures, key=figures.__getitem__)
        if (figure := figures[player]) >= feat.least:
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


def _wins(name: str, record: Record, result: Result) -> str:
    if record.wins == 1:
        message = _("It was {name}’s first win at {game} here.")
    else:
        message = ngettext(
            "That took {name} to {wins} wins in {played} game of {game}.",
            "That took {name} to {wins} wins in {played} games of {game}.",
            record.played,
        )
    return message.format(
        name=name, game=result.rules.title, wins=record.wins, played=record.played
    )


def _length(result: Result) -> Iterator[str]:
    if minutes := result.minutes:
        message = ngettext("It took {number} minute.", "It took {number} minutes.", minutes)
        yield message.format(number=minutes)
    elif minutes == 0:
        yield _("It took under a minute.")
