"""Gathers what is shown of one game, on its own page and on the win screen."""

import json
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from companion.games.sentences import Sentence, joined
from companion.tables import clock, limits, log
from companion.tables.dealing import OPENING, who_won
from companion.tables.models import Event
from companion.tables.scores import archive, standings
from companion.tables.scores.amending import AMENDED
from companion.tables.scores.highlights import highlights
from companion.tables.scores.results import Digest, Outcome, Result
from companion.tables.state import TableState
from companion.tables.store import Snapshot
from companion.web.scores import display
from companion.web.scores.chart import chart

LEAST_MOMENTS = 3
"""A deal and a win say nothing of the hands in between, so they make no chart."""


def recap(snapshot: Snapshot) -> dict[str, Any]:
    result = archive.present(snapshot)
    return _chart_and_highlights(snapshot, result, archive.by_date(snapshot)) if result else {}


def game(snapshot: Snapshot, number: int) -> dict[str, Any]:
    result = archive.find(snapshot, number)
    if result is None:
        raise Http404
    people, versions = display.people_at(snapshot.state), result.last_version - result.first_version
    games = archive.by_date(snapshot)
    numbers = [None, *(each.number for each in games), None]
    place = numbers.index(number)
    return _chart_and_highlights(snapshot, result, games) | {
        "lines": [] if result.source else _log_lines(snapshot, result),
        "log_is_cut": versions + 2 > limits.LONGEST_LOG_PAGE,
        "previous": numbers[place - 1],
        "next": numbers[place + 1],
        "seated": [people[hand.player] for hand in result.hands],
        "is_over": result.outcome is not Outcome.RUNNING,
        "bg_stats": result.is_counted and _for_bg_stats(snapshot.state, result, games),
    }


def _for_bg_stats(state: TableState, result: Result, games: list[Digest]) -> str:
    """The play, as that app's link takes it. The phone adds the date, in its own time zone.

    Its Android app is reported to refuse a play that leaves out any of the true-or-false fields.
    So `startPlayer` is sent, though no result says who began: it is a mark that nobody is given.
    """
    # The first game's id tells this table from others. It is no secret, and outlasts a move.
    table, names = min(games, key=lambda game: game.number).id, state.labels()
    players = [
        {"name": str(names[who]), "sourcePlayerId": f"{table}-{who}"}
        | {"winner": who == result.winner, "startPlayer": False}
        for who in result.digest.players
    ]
    play = {
        "sourceName": "Siko Companion",
        "sourcePlayId": result.id,
        "game": {"name": result.rules.title, "sourceGameId": result.kind}
        | {"noPoints": True, "highestWins": True},
        "players": players,
    }
    return json.dumps(play | ({"durationMin": result.minutes} if result.minutes else {}))


def _chart_and_highlights(
    snapshot: Snapshot, result: Result, games: list[Digest]
) -> dict[str, Any]:
    """A game's chart and highlights, and the night's wins as they stood after it."""
    people, rules = display.people_at(snapshot.state), result.rules
    names = {player: each.name for player, each in people.items()}
    hues = {player: each.hue for player, each in people.items()}
    story = archive.story_of(snapshot, result)
    context: dict[str, Any] = {"game": display.summary(result, people)}
    if len(story.moments) >= LEAST_MOMENTS:
        context["chart"] = chart(story, names, result.winner, result.out_at or rules.out_at, hues)
    if not result.is_counted:
        return context
    place = [each.number for each in games].index(result.number)
    so_far = standings.counted(games[: place + 1])
    that_night = standings.last_night(so_far)
    all_time = standings.by_kind(so_far)[result.kind]
    best = [] if result.source == "hand" else highlights(result, story, all_time, names)
    span = _("Tonight") if standings.is_tonight(that_night, clock.now()) else _("That night")
    night = display.league(rules, standings.by_kind(that_night)[result.kind], people)
    return context | {"highlights": best, "span": span, "night": night}


def _log_lines(snapshot: Snapshot, result: Result) -> list[tuple[str, bool]]:
    """(text, undone) from the game's deal to its ending, which the next deal's text may hold."""
    first, next_deal = result.first_version, result.last_version + 1
    events = log.page(snapshot.id, next_deal + 1, next_deal + 1 - first)
    lines = []
    for event in reversed(events):
        text = event.text
        if event.version == first:
            text = _split_deal(text, event.game)[1]
        elif event.version == next_deal:
            text = _split_deal(text, event.game)[0]
        if text and event.version >= first:
            lines.append((text, event.undone))
    if _amended_since(events, result, snapshot.state):
        outcome = who_won(snapshot.state, result.number, result.winner)
        lines.append((joined([Sentence(AMENDED), outcome]), False))
    return lines


def _amended_since(events: list[Event], result: Result, state: TableState) -> bool:
    """Whether a game's own `events`, the latest first, end on a result that it no longer has."""
    for event in events:
        action = event.action
        amends_it = action["type"] == "amend_result" and action.get("game") == result.number
        if amends_it and "winner" in action and not event.undone:
            return bool(state.merged.get(action["winner"], action["winner"]) != result.winner)
    return result.first_ending is not None


def _split_deal(text: str, number: int) -> tuple[str, str]:
    """A deal's text as the end of the game before it and the start of game `number`."""
    if isinstance(text, Sentence):
        parts = text.values.get("parts", [text])
        templates = [getattr(part, "template", None) for part in parts]
        place = templates.index(OPENING) if OPENING in templates else 0
        return joined(parts[:place]), joined(parts[place:])
    place = max(0, text.find(f"Game {number}: "))  # 0.1.0 stored finished English.
    return text[:place].strip(), text[place:]
