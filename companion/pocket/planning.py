"""Works out what a file adds to a table, so that each game counts once and nothing is overwritten.

This is the slow part, and is done on a snapshot, where it holds up no other table.
"""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from companion.pocket.adding import Plan
from companion.pocket.batch import Batch, Game
from companion.pocket.carried import Carried, HandBack, left_behind
from companion.pocket.copies import Copies
from companion.pocket.matching import Matcher
from companion.pocket.playing import Playback, has_play, rest
from companion.tables import names
from companion.tables.dealing import who_won
from companion.tables.scores import archive, story
from companion.tables.scores.results import Digest
from companion.tables.store import Snapshot


class QuestionError(Exception):
    """Somebody has to answer for the table's game of that number. `more` is for the API."""

    def __init__(self, question: str, game: int, **more: object) -> None:
        super().__init__(question)
        self.game, self.more = game, more


@dataclass(frozen=True)
class Answers:
    agreed: int = 0
    """Go ahead, whatever would be asked about the table's games up to this number."""
    same: Collection[int] = ()
    """The table's games whose copies in the file are to be left out."""


def plan(table: Snapshot, batch: Batch, answers: Answers) -> Plan:
    """Raises `QuestionError` if somebody has to answer first."""
    return _Planner(table, batch, answers).finish()


class _Planner:
    def __init__(self, table: Snapshot, batch: Batch, answers: Answers) -> None:
        self.table, self.batch, self.answers = table, batch, answers
        self.plan = Plan(table)
        self.copies = Copies(table)
        seatings = [game.result.digest.players for game in batch.games]
        self.matcher = Matcher(table, batch.names, [*seatings, batch.last_state.ring])

    def finish(self) -> Plan:
        chapter, games, plan = self.batch.carried, self.batch.games, self.plan
        running = self.batch.running
        if chapter and (carried := Carried(self.table, chapter)).number:
            running = None if running == chapter.id else running
            if self._bring_back(carried):
                games = [game for game in games if game.chapter != chapter.id]
        new, earlier = self._new_games(games)
        self.matcher.match({hand.player for game in new for hand in game.result.hands}, earlier)
        self._file(self._without_copies(new))
        if plan.newcomers and self.table.state.players:
            # So that one person under two names is noticed.
            new_names = [name or names.unnamed(player) for player, name in plan.newcomers.items()]
            plan.notes.append(_("New at this table: {names}.").format(names=", ".join(new_names)))
        if plan.hand_back and plan.rows and (winner := new[-1].result.winner):
            note = _("{name} won the last of them, and would start the next.")
            plan.notes.append(note.format(name=self.batch.label(winner)))
        if running:
            plan.notes.append(_("The game that is still going stays in Pocket."))
        return plan

    def _bring_back(self, carried: Carried) -> bool:
        """Whether the table's game has Pocket's taps, or takes them now."""
        plan, state, chapter = self.plan, self.table.state, carried.chapter
        for player in chapter.start.players:
            own = state.merged.get(player.id, player.id)
            self.matcher.suggest(player.id, [own] if own in state.labels() else [])
        steps = carried.missing_steps(self.copies.handed_back)
        has_them = chapter.start.game is None or not has_play(steps)
        playback = None if has_them else carried.play_on()
        if playback:
            self._hand_back(playback, carried)
        elif has_them:
            plan.known += has_play(chapter.steps)
        elif not any(game.chapter == chapter.id for game in self.batch.games):
            self._go_on_without(carried.number)
        game = playback and playback.state.running_game
        seated = set(game.counts) if game else set()
        if note := left_behind(chapter, self.batch.last_state, seated):
            plan.notes.append(note)
        return has_them or playback is not None

    def _hand_back(self, playback: Playback, carried: Carried) -> None:
        game = playback.state.game
        assert game is not None, "it was carried on"
        players = set(game.rules.tallies(game.state))
        self.matcher.sat_together(players)
        # Those whom the table gave their ids. It may have given later ones to other people since.
        for player in players & self.table.state.labels().keys():
            if player <= carried.chapter.start.players_ever:
                self.matcher.ids[player] = player
        self.matcher.match(players - self.matcher.ids.keys(), {})
        ids = {player: self.matcher.ids[player] for player in players}
        self.plan.hand_back = HandBack(carried, playback, ids)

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

    def _ask(self, question: str, number: int, **more: object) -> None:
        if number > self.answers.agreed:
            raise QuestionError(question, number, **more)

    def _new_games(self, games: list[Game]) -> tuple[list[Game], dict[int, int]]:
        """Those that the table lacks, and who the file's players were in those that it has."""
        new, differing = [], []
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
                if (same | self.matcher.ids).get(ours.winner or 0) != theirs.winner:
                    differing.append(theirs)
            elif theirs.number in self.answers.same:
                self.plan.same.append(ours.id)
            elif ours.winner:
                self._take_the_place_of(theirs.number, ours.winner)
                new.append(game)
        if self.batch.running and (theirs := self.copies.of_chapter(self.batch.running)):
            differing.append(theirs)  # Its win has been taken back in Pocket.
        if differing:
            note = _("The table keeps its own result: {result} Change it in Scores.")
            self.plan.notes.append(note.format(result=self._result(max(differing))))
        return new, earlier

    def _take_the_place_of(self, number: int, winner: int) -> None:
        """The table's game of that number has no result, and the file's record of it has."""
        question = _(
            "The table has moved on, and its game {number} has no result. Give it to {name}, "
            "as Pocket has it?"
        )
        name = self.batch.label(winner)
        self._ask(question.format(number=number, name=name), number, may_decline=True)
        game = self.table.state.running_game
        self.plan.ends_game |= bool(game and game.number == number)

    def _without_copies(self, games: list[Game]) -> list[Game]:
        suspected = self.copies.suspected(games, self.batch.games, self.matcher.ids)
        same = {game for game, theirs in suspected.items() if theirs.number in self.answers.same}
        doubts = {
            theirs.number: theirs
            for game, theirs in suspected.items()
            if game not in same and theirs.number > self.answers.agreed
        }
        if doubts:
            question = _(
                "The table has a game with the same players at the same time. {result} "
                "Is this the same game?"
            ).format(result=self._result(doubts[min(doubts)]))
            raise QuestionError(question, min(doubts), overlaps=sorted(doubts))
        self.plan.same += sorted(same)
        return [game for game in games if game.result.id not in same]

    def _result(self, game: Digest) -> str:
        return who_won(self.table.state, game.number, game.winner)

    def _file(self, games: list[Game]) -> None:
        plan, state, ids = self.plan, self.table.state, self.matcher.ids
        version = self.table.version + 1
        for number, game in enumerate(games, start=state.last_number + 1):
            place = {"first_version": version, "last_version": version, "number": number}
            place_in_time = {"season": state.season_at(game.result.played_at)}
            result = game.result.renumbered(ids).model_copy(update=place | place_in_time)
            moments = story.renumber_packed(game.moments, ids)
            plan.rows.append(archive.columns(result) | {"moments": moments})
            rest()
        plan.newcomers = self.matcher.newcomers
        if not state.players:
            ring = (ids.get(player) for player in self.batch.last_state.ring)
            plan.to_seat = [player for player in ring if player in plan.newcomers]
