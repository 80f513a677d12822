"""The finished games in a file, as records that still name the file's own players."""

from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple

from django.utils.translation import gettext as _

from companion.games.contract import RefusalError
from companion.pocket import reading
from companion.pocket.playing import Playback, has_play, rest
from companion.pocket.reading import Chapter
from companion.tables import clock
from companion.tables.errors import MalformedError
from companion.tables.importing import reading as exports
from companion.tables.models import Event
from companion.tables.names import unnamed
from companion.tables.scores import results, story
from companion.tables.scores.results import Result
from companion.tables.scores.story import Story
from companion.tables.state import TableState
from companion.web.api.importing import in_pieces

NONSENSE = (RefusalError, MalformedError, LookupError, TypeError, ValueError, AttributeError)
"""What the engine may raise at a game that Pocket could not have recorded."""


class Game(NamedTuple):
    result: Result
    moments: str
    """Packed."""
    chapter: str = ""
    """Pocket's own id for it. The result has the table's, if it was carried on from one."""


@dataclass
class Batch:
    games: list[Game] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)
    """The last name of everyone in the file, so that a name that was mended matches throughout."""
    last_state: TableState = field(default_factory=TableState)
    """The players and house rules at the file's end."""
    carried: Chapter | None = None
    """The game that Pocket carried on from a table."""
    running: str | None = None
    """The id of the last chapter, if its game has begun and not ended."""

    def label(self, player: int) -> str:
        return self.names[player] or unnamed(player)


def read(content: bytes) -> Batch:
    """From Pocket's file or a table's export. Raises `MalformedError` with the cause."""
    if reading.is_from_pocket(content):
        return _from_pocket(content)
    if b'"results"' in content:
        return _from_export(content)
    raise reading.not_from_pocket()


def _from_pocket(content: bytes) -> Batch:
    batch, now, number = Batch(), clock.now(), 0
    chapter_ids: set[str] = set()
    for chapter in reading.read_chapters(content):
        number += chapter.start.game is not None
        step_ids = {step.id for step in chapter.steps}
        if chapter.id in chapter_ids or len(step_ids) < len(chapter.steps):
            raise MalformedError(_("That file holds a tap twice, so nothing was added."))
        chapter_ids.add(chapter.id)
        try:
            playback = Playback.from_start_of(chapter, now)
            playback.play(chapter.steps)
            _note(batch, chapter, playback)
        except NONSENSE:
            message = _("Game {number} in that file does not add up, so nothing was added.")
            raise MalformedError(message.format(number=max(number, 1))) from None
        rest()
    return batch


def _note(batch: Batch, chapter: Chapter, playback: Playback) -> None:
    state, game = playback.state, playback.state.game
    batch.names |= _names(state)
    batch.last_state, batch.running = state, None
    batch.carried = batch.carried or (chapter if chapter.origin else None)
    # One that was over when Pocket took it up is the table's own.
    if game is None or not has_play(chapter.steps):
        return
    result = results.so_far(game, 0, Story(playback.moments, changed_at=playback.played_at))
    players = {hand.player for hand in result.hands}
    if not {result.winner or min(players)} <= players <= batch.names.keys():
        raise ValueError(players)
    if result.is_counted:
        result.id = _game_id(chapter)
        result.source = "pocket"
        batch.games.append(Game(result, story.pack(playback.moments), chapter.id))
    batch.running = None if game.ending else chapter.id


def _names(state: TableState) -> dict[int, str]:
    """As they were shown, so that "Sam (2)" is not taken for "Sam". Empty for one with none."""
    nameless = {each.id: "" for each in state.players if not each.typed_name}
    return {each: str(label) for each, label in state.labels().items()} | state.leavers | nameless


def _game_id(chapter: Chapter) -> str:
    """A game that was carried on has the id that its table gave it."""
    return results.game_id(chapter.origin[2], chapter.origin[1]) if chapter.origin else chapter.id


def _from_export(content: bytes) -> Batch:
    checked = exports.check(in_pieces(BytesIO(content)), BytesIO())
    state, log, rows = checked.state, [], []
    for model, part in checked.batches():
        if model is Event:
            log += part
        else:
            rows += part

    def story_between(first: int, last: int) -> Story:
        rest()
        return story.from_events(
            [
                (row["at"], row["counts"], row["guessed"], row["action"]["type"], row["moments"])
                for row in log[first - 1 : last]
                if not row["undone"]
            ]
        )

    found = [(Result.model_validate_json(row["result"]), row["moments"]) for row in rows]
    if game := state.game:
        told = story_between(game.version, checked.version).renumbered(state.merged)
        found.append((results.so_far(game, checked.version, told), None))
    batch = Batch(last_state=state, names=_names(state))
    for result, moments in found:
        if result.is_counted:
            first, last = result.first_version, result.last_version
            told = story.unpack(moments) if result.source else story_between(first, last)
            result.source = result.source or "export"
            told = told.renumbered(state.merged).limited_to(result.digest.players)
            batch.games.append(Game(result, story.pack(told.moments)))
    return batch
