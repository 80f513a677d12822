"""Adds a file's games to a table as records, once and only once, in one step that Undo takes back.

All the slow work is done in a plan, on a snapshot. Writing it then holds up no other table.
"""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from companion.games.actions import DEAL
from companion.games.contract import Happened
from companion.games.sentences import Sentence, gettext_noop, joined, ngettext_noop
from companion.pocket import carried
from companion.pocket.batch import Batch, Game, game_id
from companion.pocket.carried import HandBack
from companion.pocket.matching import Matcher
from companion.pocket.playing import Playback, has_play
from companion.pocket.reading import Chapter
from companion.tables import keys, roster
from companion.tables.actions import FILED, RESULTS, SEASONS, AddGames, AmendResult, EndGame
from companion.tables.change import Change
from companion.tables.dealing import end_game, won_sentence
from companion.tables.models import Event
from companion.tables.scores import amending, archive, filing, story
from companion.tables.scores.results import Digest, Outcome
from companion.tables.store import Snapshot

_OUR_IDS = "add-games:"
_ADDED = ngettext_noop("{count} game was added.", "{count} games were added.")
_IDS_AT_ONCE = 500


class QuestionError(Exception):
    """Somebody has to answer for each of the table's `games`. The text asks about the first."""

    def __init__(self, question: str, games: list[int], *, is_overlap: bool) -> None:
        super().__init__(question)
        self.games, self.is_overlap = games, is_overlap


class OutdatedError(Exception):
    """The table has changed since the plan was made."""


@dataclass(frozen=True)
class Answers:
    agreed: int = 0
    """Go ahead, whatever would be asked about the table's games up to this number."""
    same: Collection[int] = ()
    """The table's games that the file's overlapping ones are copies of."""


@dataclass
class Plan:
    table: Snapshot
    rows: list[dict[str, Any]] = field(default_factory=list)
    newcomers: dict[int, str] = field(default_factory=dict)
    to_seat: list[int] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    hand_back: HandBack | None = None
    last_step: str | None = None
    """That of the game that is handed back."""
    settled: AmendResult | None = None
    """Gives Pocket's winner a game that the table went on with and never ended."""
    known: int = 0
    notes: list[str] = field(default_factory=list)

    @property
    def added(self) -> int:
        """How many finished games the table gains."""
        game = self.hand_back and self.hand_back.playback.state.game
        before = self.table.state.game
        is_won = game and game.ending and game.ending.winner and not (before and before.ending)
        return len(self.rows) + bool(self.settled or is_won)

    @property
    def action(self) -> AddGames | None:
        """None if there is nothing to record."""
        if not (self.rows or self.same or self.hand_back or self.settled):
            return None
        given = {"same": self.same, "handed_back": self.last_step, "settled": self.settled}
        return AddGames.model_validate(
            {"id": _OUR_IDS + keys.new_key()} | {name: each for name, each in given.items() if each}
        )

    def in_words(self) -> str:
        fallback = _("There was nothing to add.")
        if self.known or self.same:
            fallback = _("The table has these games already.")
        return str(joined([self._done() or ("" if self.notes else fallback), *self.notes]))

    def perform(self, table: int, change: Change, _action: AddGames) -> Happened:
        state = change.state
        if self._rests_on(self.table.version + 1, self.table) != self._rests_on(
            change.version, change
        ):
            raise OutdatedError
        state.leavers |= self.newcomers
        change.history.players_ever += len(self.newcomers)
        for player in self.to_seat:
            roster.seat_again(change, player)
        if self.hand_back:
            self.hand_back.apply(change)
        outcome = self._settle(table, change, self.settled) if self.settled else ""
        filing.file(table, change, self.rows)
        text = self._done() or Sentence(gettext_noop("The table has these games already."))
        return Happened(joined([text, outcome]), Sentence(gettext_noop("Added games")))

    def _done(self) -> str:
        back = Sentence(gettext_noop("The game is back from Pocket.")) if self.hand_back else ""
        return joined([back, Sentence(_ADDED, count=self.added) if self.added else ""])

    def _rests_on(self, next_version: int, table: Snapshot | Change) -> Hashable:
        """Play may go on while records are added, but not while its own game is replaced."""
        marks = [table.history.marks.get(part) for part in (RESULTS, FILED, SEASONS, DEAL)]
        people = table.history.players_ever, *table.state.labels().items(), *table.state.ring
        return *marks, *people, next_version if self.hand_back or self.settled else None

    @staticmethod
    def _settle(table: int, change: Change, settled: AmendResult) -> str:
        game = change.state.game
        if game and game.number == settled.game and not game.ending:
            return end_game(change, EndGame(winner=settled.winner)).text
        return amending.amend(table, change, settled).text


def plan(table: Snapshot, batch: Batch, answers: Answers, rest: Callable[[], None]) -> Plan:
    """Raises `QuestionError` if somebody has to answer first."""
    return _Planner(table, batch, answers, rest).finish()


class _Planner:
    def __init__(
        self, table: Snapshot, batch: Batch, answers: Answers, rest: Callable[[], None]
    ) -> None:
        self.table, self.batch, self.answers, self.rest = table, batch, answers, rest
        self.plan = Plan(table)
        self.records = archive.by_date(table)
        ours = Event.objects.filter(table=table.id, action_id__startswith=_OUR_IDS, undone=False)
        self.earlier_actions = list(ours.values_list("action", flat=True))
        seatings = [game.result.digest.players for game in batch.games]
        self.matcher = Matcher(table, batch.names, [*seatings, batch.last_state.ring])

    def finish(self) -> Plan:
        chapter, games = self.batch.carried, self.batch.games
        home = chapter and carried.number_at(self.table, chapter)
        if chapter and home:
            self._match_by_id(chapter)
            games = [game for game in games if game.result.id != game_id(chapter)]
        new, earlier = self._new_games(games)
        if chapter and home:
            self._bring_back(chapter, home, earlier)
        self.matcher.match({hand.player for game in new for hand in game.result.hands}, earlier)
        self._file(self._without_copies(new))
        if self.batch.has_running_game:
            self.plan.notes.append(_("The game that is still going stays in Pocket."))
        return self.plan

    def _match_by_id(self, chapter: Chapter) -> None:
        state = self.table.state
        for player in chapter.start.players:
            own = state.merged.get(player.id, player.id)
            self.matcher.suggest(player.id, [own] if own in state.labels() else [])

    def _new_games(self, games: list[Game]) -> tuple[list[Game], dict[int, int]]:
        """Those that the table lacks, and who the file's players were in those that it has."""
        by_id = {each.id: each for each in self.records} | self._replayed(games)
        copies = {each for action in self.earlier_actions for each in action.get("same", [])}
        new, differs = [], False
        earlier: dict[int, int] = {}
        for game in games:
            ours, theirs = game.result.digest, by_id.get(game.result.id)
            if theirs is None and ours.id not in copies:
                new.append(game)
                continue
            self.plan.known += 1
            if theirs and len(ours.players) == len(theirs.players):
                same = dict(zip(ours.players, theirs.players, strict=True))
                earlier |= same
                differs |= same.get(ours.winner or 0) != theirs.winner
        if differs:
            self.plan.notes.append(_keeps_its_result())
        return new, earlier

    def _replayed(self, games: list[Game]) -> dict[str, Digest]:
        """The games that 0.2.0 added by playing them at the table, by Pocket's ids for them."""
        counted = {each.number: each for each in self.records if each.is_counted}
        deals, found = [f"{game.result.id}:1:deal" for game in games], {}
        for start in range(0, len(deals), _IDS_AT_ONCE):
            events = Event.objects.filter(
                table=self.table.id, action_id__in=deals[start : start + _IDS_AT_ONCE], undone=False
            )
            for deal, number in events.values_list("action_id", "game"):
                if number in counted:
                    found[str(deal).partition(":")[0]] = counted[number]
        return found

    def _bring_back(self, chapter: Chapter, number: int, earlier: dict[int, int]) -> None:
        """The table's game takes Pocket's taps, unless the table has gone on without them."""
        handed_back = {
            each["handed_back"] for each in self.earlier_actions if "handed_back" in each
        }
        plan, steps = self.plan, carried.missing_steps(self.table, chapter, handed_back)
        if chapter.start.game is None or not has_play(steps):
            plan.known += has_play(chapter.steps)
        elif not carried.has_moved_on(self.table, chapter) and (
            playback := carried.play_on(self.table, chapter, steps, self.rest)
        ):
            self._hand_back(playback, earlier)
            plan.last_step = steps[-1].id
        else:
            self._keep_the_tables_own(chapter, number)
        game = plan.hand_back and plan.hand_back.playback.state.game
        seated = set(game.counts) if game and not game.ending else set()
        if note := carried.left_behind(chapter, self.batch.last_state, seated):
            plan.notes.append(note)

    def _hand_back(self, playback: Playback, earlier: dict[int, int]) -> None:
        game = playback.state.game
        assert game is not None, "it was carried on"
        players = set(game.rules.tallies(game.state))
        self.matcher.sat_together(players)
        for player in players & self.table.state.labels().keys():
            self.matcher.ids[player] = player
        self.matcher.match(players - self.matcher.ids.keys(), earlier)
        ids = {player: self.matcher.ids[player] for player in players}
        self.plan.hand_back = HandBack(playback, ids)

    def _keep_the_tables_own(self, chapter: Chapter, number: int) -> None:
        own = archive.find(self.table, number)
        ours = next(
            (each.result for each in self.batch.games if each.result.id == game_id(chapter)), None
        )
        winner = self.matcher.ids.get(ours.winner or 0) if ours else None
        if own and own.id == game_id(chapter) and (own.is_counted or own.first_ending):
            self.plan.known += 1
            if ours and own.winner != winner:
                self.plan.notes.append(_keeps_its_result())
            return
        running = own and own.outcome is Outcome.RUNNING and self.table.state.game
        seated = running.counts if running else own.digest.players if own else ()
        if own and own.id == game_id(chapter) and winner and winner in seated:
            self.plan.settled = AmendResult(game=number, winner=winner)
            question = _(
                "The table has moved on, and its game {number} has no result. Give it to {name}, "
                "as Pocket has it?"
            ).format(number=number, name=self.table.state.labels()[winner])
        else:
            self.plan.notes.append(
                _("The table keeps game {number} as it has it.").format(number=number)
            )
            question = _(
                "The table has moved on, so its game {number} cannot take Pocket's taps. Go on "
                "without them?"
            ).format(number=number)
        if number > self.answers.agreed:
            raise QuestionError(question, [number], is_overlap=False)

    def _without_copies(self, games: list[Game]) -> list[Game]:
        """Two phones may each have recorded one game, under ids of their own."""
        by_players: dict[frozenset[int], list[Digest]] = {}
        for each in self.records:
            if each.is_counted:
                by_players.setdefault(frozenset(each.players), []).append(each)
        kept = []
        doubts: dict[int, Digest] = {}
        for game in games:
            ours = game.result
            players = frozenset(self.matcher.ids[hand.player] for hand in ours.hands)
            overlapping = [
                each
                for each in by_players.get(players, [])
                if each.dealt_at < ours.played_at and ours.dealt_at < each.played_at
            ]
            if any(each.number in self.answers.same for each in overlapping):
                self.plan.same.append(ours.id)
            else:
                kept.append(game)
                doubts |= {
                    each.number: each for each in overlapping if each.number > self.answers.agreed
                }
            self.rest()
        if doubts:
            raise QuestionError(
                self._is_it_the_same(doubts[min(doubts)]), sorted(doubts), is_overlap=True
            )
        return kept

    def _is_it_the_same(self, theirs: Digest) -> str:
        winner = self.table.state.labels()[theirs.winner] if theirs.winner else None
        message = _(
            "The table has a game with the same players at the same time. {result} "
            "Is this the same game?"
        )
        return message.format(result=won_sentence(theirs.number, winner))

    def _file(self, games: list[Game]) -> None:
        plan, state, ids = self.plan, self.table.state, self.matcher.ids
        version = self.table.version + 1
        for number, game in enumerate(games, start=state.last_number + 1):
            place = {"first_version": version, "last_version": version, "number": number}
            place_in_time = {"season": state.season_at(game.result.played_at)}
            result = game.result.renumbered(ids).model_copy(update=place | place_in_time)
            moments = story.renumber_packed(game.moments, ids)
            plan.rows.append(archive.columns(result) | {"moments": moments})
            self.rest()
        plan.newcomers = self.matcher.newcomers
        if not state.players:
            ring = (ids.get(player) for player in self.batch.last_state.ring)
            plan.to_seat = [player for player in ring if player in plan.newcomers]


def _keeps_its_result() -> str:
    return _("The table keeps the result that it had for one game. Change it in Scores.")
