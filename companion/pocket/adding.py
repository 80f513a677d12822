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
from companion.pocket.batch import Batch, Game
from companion.pocket.carried import HandBack
from companion.pocket.copies import ADDING_IDS, Copies
from companion.pocket.matching import Matcher
from companion.pocket.playing import Playback, has_play
from companion.pocket.reading import Chapter
from companion.tables import keys, names, roster
from companion.tables.actions import FILED, RESULTS, SEASONS, AddGames, EndGame
from companion.tables.change import Change
from companion.tables.dealing import end_game, won_sentence
from companion.tables.scores import archive, filing, story
from companion.tables.scores.results import Digest
from companion.tables.store import Snapshot

_ADDED = ngettext_noop("{count} game was added.", "{count} games were added.")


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
    ends_game: bool = False
    """The table's running game gives way to the file's record of it."""
    known: int = 0
    notes: list[str] = field(default_factory=list)

    @property
    def added(self) -> int:
        """How many finished games the table gains."""
        game = self.hand_back and self.hand_back.playback.state.game
        before = self.table.state.game
        is_won = game and game.ending and game.ending.winner and not (before and before.ending)
        return len(self.rows) + bool(is_won)

    @property
    def action(self) -> AddGames | None:
        """None if there is nothing to record."""
        if not (self.rows or self.same or self.hand_back):
            return None
        given = {"same": self.same, "handed_back": self.last_step, "ends_game": self.ends_game}
        return AddGames.model_validate(
            {"id": ADDING_IDS + keys.new_key()}
            | {name: each for name, each in given.items() if each}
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
        if self.ends_game:
            end_game(change, EndGame())
        filing.file(table, change, self.rows)
        text = self._done() or Sentence(gettext_noop("The table has these games already."))
        return Happened(text, Sentence(gettext_noop("Added games")))

    def _done(self) -> str:
        back = Sentence(gettext_noop("The game is back from Pocket.")) if self.hand_back else ""
        return joined([back, Sentence(_ADDED, count=self.added) if self.added else ""])

    def _rests_on(self, next_version: int, table: Snapshot | Change) -> Hashable:
        """Play may go on while records are added, but not while its own game is replaced."""
        marks = [table.history.marks.get(part) for part in (RESULTS, FILED, SEASONS, DEAL)]
        people = table.history.players_ever, *table.state.labels().items(), *table.state.ring
        return *marks, *people, next_version if self.hand_back or self.ends_game else None


def plan(table: Snapshot, batch: Batch, answers: Answers, rest: Callable[[], None]) -> Plan:
    """Raises `QuestionError` if somebody has to answer first."""
    return _Planner(table, batch, answers, rest).finish()


class _Planner:
    def __init__(
        self, table: Snapshot, batch: Batch, answers: Answers, rest: Callable[[], None]
    ) -> None:
        self.table, self.batch, self.answers, self.rest = table, batch, answers, rest
        self.plan = Plan(table)
        self.copies = Copies(table)
        seatings = [game.result.digest.players for game in batch.games]
        self.matcher = Matcher(table, batch.names, [*seatings, batch.last_state.ring])

    def finish(self) -> Plan:
        chapter, games, plan = self.batch.carried, self.batch.games, self.plan
        home = chapter and carried.number_at(self.table, chapter)
        if chapter and home and self._bring_back(chapter, home):
            games = [game for game in games if game.chapter != chapter.id]
        new, earlier = self._new_games(games)
        self.matcher.match({hand.player for game in new for hand in game.result.hands}, earlier)
        self._file(self._without_copies(new))
        if self.batch.running and not (chapter and home and self.batch.running == chapter.id):
            plan.notes.append(_("The game that is still going stays in Pocket."))
        return plan

    def _bring_back(self, chapter: Chapter, number: int) -> bool:
        """Whether the table's game has Pocket's taps, or takes them now."""
        plan, state = self.plan, self.table.state
        for player in chapter.start.players:
            own = state.merged.get(player.id, player.id)
            self.matcher.suggest(player.id, [own] if own in state.labels() else [])
        steps = carried.missing_steps(self.table, chapter, self.copies.handed_back)
        has_them = chapter.start.game is None or not has_play(steps)
        playback = None if has_them else carried.play_on(self.table, chapter, number, self.rest)
        if playback:
            self._hand_back(playback, chapter)
        elif has_them:
            plan.known += has_play(chapter.steps)
        elif not any(game.chapter == chapter.id for game in self.batch.games):
            self._go_on_without(number)
        game = playback and playback.state.game
        seated = set(game.counts) if game and not game.ending else set()
        if note := carried.left_behind(chapter, self.batch.last_state, seated):
            plan.notes.append(note)
        return has_them or playback is not None

    def _hand_back(self, playback: Playback, chapter: Chapter) -> None:
        game = playback.state.game
        assert game is not None, "it was carried on"
        players = set(game.rules.tallies(game.state))
        self.matcher.sat_together(players)
        # Those whom the table gave their ids. It may have given later ones to other people since.
        for player in players & self.table.state.labels().keys():
            if player <= chapter.start.players_ever:
                self.matcher.ids[player] = player
        self.matcher.match(players - self.matcher.ids.keys(), {})
        ids = {player: self.matcher.ids[player] for player in players}
        self.plan.hand_back = HandBack.of(self.table, chapter, playback, ids)
        self.plan.last_step = chapter.steps[-1].id

    def _go_on_without(self, number: int) -> None:
        """Pocket has no result for the game, and the table has moved on."""
        own = archive.find(self.table, number)
        if not (own and self.copies.has_result(own.digest)):
            question = _(
                "The table has moved on, so its game {number} cannot take Pocket's taps. Go on "
                "without them?"
            )
            self._ask(question.format(number=number), number)
        self.plan.notes.append(
            _("The table keeps game {number} as it has it.").format(number=number)
        )

    def _ask(self, question: str, number: int) -> None:
        if number > self.answers.agreed:
            raise QuestionError(question, [number], is_overlap=False)

    def _new_games(self, games: list[Game]) -> tuple[list[Game], dict[int, int]]:
        """Those that the table lacks, and who the file's players were in those that it has."""
        new, differs = [], False
        earlier: dict[int, int] = {}
        for game in games:
            ours, theirs = game.result.digest, self.copies.of(game)
            if ours.id in self.copies.left_out:
                self.plan.known += 1
            elif theirs is None:
                new.append(game)
            elif self.copies.has_result(theirs):
                self.plan.known += 1
                same = dict(zip(ours.players, theirs.players, strict=False))
                earlier |= same if len(ours.players) == len(theirs.players) else {}
                differs |= (same | self.matcher.ids).get(ours.winner or 0) != theirs.winner
            elif ours.winner:
                self._take_the_place_of(theirs.number, ours.winner)
                new.append(game)
        if differs:
            self.plan.notes.append(
                _("The table keeps the result that it had for one game. Change it in Scores.")
            )
        return new, earlier

    def _take_the_place_of(self, number: int, winner: int) -> None:
        """The table's game of that number has no result, and the file's record of it has."""
        question = _(
            "The table has moved on, and its game {number} has no result. Give it to {name}, "
            "as Pocket has it?"
        )
        name = self.batch.names[winner] or names.unnamed(winner)
        self._ask(question.format(number=number, name=name), number)
        game = self.table.state.game
        self.plan.ends_game |= bool(game and game.number == number and not game.ending)

    def _without_copies(self, games: list[Game]) -> list[Game]:
        suspected = self.copies.suspected(games, self.batch.games, self.matcher.ids, self.rest)
        same = {game for game, theirs in suspected.items() if theirs.number in self.answers.same}
        doubts = {
            theirs.number: theirs
            for game, theirs in suspected.items()
            if game not in same and theirs.number > self.answers.agreed
        }
        if doubts:
            question = self._is_it_the_same(doubts[min(doubts)])
            raise QuestionError(question, sorted(doubts), is_overlap=True)
        self.plan.same = sorted(same)
        return [game for game in games if game.result.id not in same]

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
