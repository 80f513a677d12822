"""Gathers what is shown of one game, on its own page and on the win screen."""

from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from companion.games.sentences import Sentence, joined
from companion.tables import clock, limits, log
from companion.tables.dealing import OPENING
from companion.tables.scores import archive
from companion.tables.scores.highlights import highlights
from companion.tables.scores.results import Outcome, Result
from companion.tables.store import Snapshot
from companion.web.scores import display
from companion.web.scores.chart import chart

LEAST_MOMENTS = 3
"""A deal and a win say nothing of the hands in between, so they make no chart."""


def recap(snapshot: Snapshot) -> dict[str, Any]:
    result = archive.present(snapshot)
    return _chart_and_highlights(snapshot, result) if result else {}


def game(snapshot: Snapshot, number: int) -> dict[str, Any]:
    result = archive.find(snapshot, number)
    if result is None:
        raise Http404
    people, versions = display.people_at(snapshot.state), result.last_version - result.first_version
    return _chart_and_highlights(snapshot, result) | {
        "lines": _log_lines(snapshot, result),
        "log_is_cut": versions + 2 > limits.LONGEST_LOG_PAGE,
        "previous": number - 1,
        "next": number + 1 if number < snapshot.state.game_number else None,
        "seated": [people[hand.player] for hand in result.hands],
        "is_over": result.outcome is not Outcome.RUNNING,
    }


def _chart_and_highlights(snapshot: Snapshot, result: Result) -> dict[str, Any]:
    """A game's chart and highlights, and the night's wins as they stood after it."""
    people, rules = display.people_at(snapshot.state), result.rules
    names, hues = display.names_of(people), {player: each.hue for player, each in people.items()}
    story, summary = result.story(snapshot.id).limited_to(people), display.summary(result, people)
    context: dict[str, Any] = {"game": summary}
    if len(story.moments) >= LEAST_MOMENTS:
        context["chart"] = chart(story, names, result.winner, result.out_at or rules.out_at, hues)
    if not result.is_counted:
        return context
    totals = archive.totals_with(snapshot.id, result)
    best = highlights(result, story, totals, names)
    if totals.is_earlier(result):
        return context | {"highlights": best}
    span = _("Tonight") if totals.is_tonight(clock.now()) else _("That night")
    night = display.league(rules, totals.night[result.kind], people)
    title = _("{game}, game {number}: {headline}!").format(
        game=rules.title, number=result.number, headline=summary.headline
    )
    lines = [title, *best, night.in_a_line(span)]
    return context | {"highlights": best, "span": span, "night": night, "to_copy": "\n".join(lines)}


def _log_lines(snapshot: Snapshot, result: Result) -> list[tuple[str, bool]]:
    """(text, undone) from the game's deal to its ending, which the next deal's text may hold."""
    first, next_deal = result.first_version, result.last_version + 1
    lines = []
    for event in reversed(log.page(snapshot.id, next_deal + 1, next_deal + 1 - first)):
        text = event.text
        if event.version == first:
            text = _split_deal(text, result.number)[1]
        elif event.version == next_deal:
            text = _split_deal(text, result.number + 1)[0]
        if text and event.version >= first:
            lines.append((text, event.undone))
    return lines


def _split_deal(text: str, number: int) -> tuple[str, str]:
    """A deal's text as the end of the game before it and the start of game `number`."""
    if isinstance(text, Sentence):
        parts = text.values.get("parts", [text])
        templates = [getattr(part, "template", None) for part in parts]
        place = templates.index(OPENING) if OPENING in templates else 0
        return joined(parts[:place]), joined(parts[place:])
    place = max(0, text.find(f"Game {number}: "))  # 0.1.0 stored finished English.
    return text[:place].strip(), text[place:]
