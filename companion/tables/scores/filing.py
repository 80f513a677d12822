"""Adding the records of games that were not dealt at the table. The game in progress goes on."""

from typing import Any

from companion.games.catalogue import GAMES
from companion.games.contract import Ending, Happened, RefusalError, not_seated
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables import limits, rows
from companion.tables.actions import AddResult
from companion.tables.change import Change
from companion.tables.dealing import check_size, who_won
from companion.tables.models import PastGame
from companion.tables.scores import archive
from companion.tables.scores.results import Hand, Outcome, Result, game_id
from companion.tables.state import DECLARED


def add_result(table: int, change: Change, action: AddResult) -> Happened:
    state, rules = change.state, GAMES[action.game]
    for player in action.players:
        state.require_known(player)
    check_size(rules, len(action.players))
    if action.winner not in (None, *action.players):
        raise not_seated()
    check_past(change, action.played_at)
    no_figures = {stat.key: 0 for stat in rules.stats}
    result = Result(
        id=game_id(change.now, change.version),
        source="hand",
        number=state.last_number + 1,
        kind=rules.kind,
        outcome=Outcome.RUNNING,
        winner=None,
        won_by=None,
        first_version=change.version,
        last_version=change.version,
        dealt_at=action.played_at,
        played_at=action.played_at,
        seconds=None,
        hands=[Hand(player=each, cards=None, tallies=no_figures) for each in action.players],
        season=state.season_at(action.played_at),
    ).ended(Ending(action.winner, DECLARED if action.winner else None))
    file(table, change, [archive.columns(result)])
    added = Sentence(_("A game of {game} was entered by hand."), game=rules.title)
    outcome = who_won(state, result.number, action.winner) if action.winner else ""
    return Happened(joined([added, outcome]), Sentence(_("Result")))


def file(table: int, change: Change, games: list[dict[str, Any]]) -> None:
    """Store these rows of `PastGame`, which are numbered on from the table's last game."""
    state = change.state
    if games:
        if state.last_number + len(games) > limits.FILED_GAMES:
            message = _("A table holds at most {most} games. Start a new one.")
            raise RefusalError("table_full", Sentence(message, most=limits.FILED_GAMES))
        PastGame.objects.filter(table=table, number__gt=state.last_number).delete()  # Undone ones.
        rows.add_games(table, games)
        state.last_filed = games[-1]["number"]
    archive.count_wins(table, state)


def check_past(change: Change, played_at: int) -> None:
    if not 0 <= played_at <= change.now:
        message = _("A game cannot have been played in the future, or before 1970.")
        raise RefusalError("out_of_range", Sentence(message))
