"""A game that Pocket carried on from a table, when it comes back to that table."""

from collections.abc import Mapping, Set

from django.utils.translation import gettext as _

from companion.games.sentences import Sentence, gettext_noop, joined
from companion.pocket.batch import NONSENSE
from companion.pocket.given import SETTABLE
from companion.pocket.playing import Playback
from companion.pocket.reading import Chapter, Step
from companion.tables import clock, group, roster
from companion.tables.actions import DEFAULT_OPTIONS, EditPlayer
from companion.tables.change import Change
from companion.tables.history import History
from companion.tables.models import Event
from companion.tables.scores import story
from companion.tables.state import Player, TableState
from companion.tables.store import Snapshot
from companion.web.boards.siko.carried import WAYS

_IDS_AT_ONCE = 500


class Carried:
    """Pocket's first chapter, beside what its table has recorded since."""

    def __init__(self, table: Snapshot, chapter: Chapter) -> None:
        assert chapter.origin is not None
        self.table, self.chapter = table, chapter
        self.since, dealt, dealt_at = chapter.origin
        self._events = Event.objects.filter(table=table.id)
        deal = self._events.filter(version=dealt, at=dealt_at, undone=False)
        self.number = deal.values_list("game", flat=True).first() or 0
        """The game's, or 0 unless it was carried on from this table and its deal still stands."""

    def missing_steps(self, handed_back: Set[str]) -> list[Step]:
        """Those after the last that the table has. A waiting tap may have arrived after all."""
        ids = [step.id for step in self.chapter.steps]
        had: set[str | None] = set(handed_back)
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = self._events.filter(action_id__in=ids[start : start + _IDS_AT_ONCE])
            had.update(some.values_list("action_id", flat=True))
        last = max((place for place, each in enumerate(ids, 1) if each in had), default=0)
        return self.chapter.steps[last:]

    def play_on(self) -> Playback | None:
        """The table as Pocket took it over, after all of Pocket's taps. None if it has moved on."""
        if self._has_moved_on():
            return None
        following = self._events.filter(version=self.since + 1).values_list("before", flat=True)
        state = TableState.model_validate_json(next(iter(following), self.table.state.as_stored()))
        state.leavers = {}  # Pocket knew nothing of them, so they are matched like any newcomer.
        for player in state.players:
            player.keeps_count = False
        start, steps = self.chapter.start, self.chapter.steps
        playback = Playback(state, History(players_ever=start.players_ever), clock.now())
        try:
            _keep_as(state, start.options.get("tracking", WAYS[0]), min(steps[0].at, playback.now))
            playback.note_hands(playback.now)
            playback.play(steps)
        except NONSENSE:
            return None
        return playback

    def _has_moved_on(self) -> bool:
        """Whether anything but Pocket's own taps has changed the game since Pocket took it."""
        ours = {step.id for step in self.chapter.steps}
        later = self._events.filter(version__gt=self.since).order_by("-version")
        rewound, after = 0, self.table.state.game
        for sent, undone, stored in later.values_list("action", "undone", "before").iterator(10):
            if not stored:  # Two deals have followed, or the table has been imported since.
                return True
            before = TableState.model_validate_json(stored).game
            is_claim = sent["type"] == "edit_player" and EditPlayer.model_validate(sent).is_claim
            is_ours = sent.get("handed_back", sent.get("id")) in ours
            if sent["type"] in ("undo", "redo") or undone:
                # These cancel out, unless something from before Pocket's time was undone or redone.
                rewound += 1 if sent["type"] == "undo" else -1
            elif not (before == after or is_claim or is_ours):
                return True
            after = before
        # A table that has gone back to a backup lacks some of what Pocket started from.
        return bool(rewound) or self.table.version < self.since


class HandBack:
    """Puts a game that has been played on in place of the table's present one."""

    def __init__(self, carried: Carried, playback: Playback, ids: Mapping[int, int]) -> None:
        """`ids` has the table's id for each of the game's players."""
        table, steps = carried.table, carried.chapter.steps
        self.playback, self.ids = playback, ids
        had = story.read(table.id, carried.since + 1, table.version).moments
        self.moments = [each.renumbered(ids) for each in playback.moments[1 + len(had) :]]
        """The hands on the way, but for those that the table has."""
        self.last_step = steps[-1].id
        """The id by which the table knows, next time, how far Pocket had got."""
        self.has_own_timer = any(step.type in ("start_timer", "stop_timer") for step in steps)
        """If none was started or stopped in Pocket, one that is running at the table goes on."""

    def apply(self, change: Change) -> None:
        """Its newcomers have been given records. Nothing but the game and its clock is taken."""
        state, played = change.state, self.playback.state
        assert played.game is not None, "it was carried on"
        state.game = game = played.game
        game.renumber(self.ids)
        if game.ending and game.ended_at is None:  # Or it would be dated by this action.
            game.ended_at = self.playback.played_at
        timer_left = (state.timer_ends or 0) - state.clock(change.now)
        state.paused_at, state.paused_before = played.paused_at, played.paused_before
        state.timer_ends = played.timer_ends
        if timer_left > 0 and not self.has_own_timer:
            state.timer_ends = state.clock(change.now) + timer_left
        for player in [each for each in game.counts if each not in state.ring]:
            if game.ending:
                game.rules.leave(game.state, player, state.context(game.rules, change.now))
            else:  # The game cannot go on without them.
                roster.seat_again(change, player)
        game.rules.reorder(game.state, state.ring)
        context = state.context(game.rules, change.now)
        game.rules.options_changed(game.state, game.rules.options(played.options), context)
        game.rules.own_counts_changed(game.state, context)
        change.moments = story.pack(self.moments) if self.moments else None


def left_behind(chapter: Chapter, end: TableState, seated: set[int]) -> str:
    """Names each change to players and house rules since `chapter` began. `seated` came along."""
    start = Playback.from_start_of(chapter, clock.now()).state
    was, now = start.labels(), end.labels()
    changes: list[str] = []
    for player in end.players:
        if player.id not in was:
            message = "" if player.id in seated else gettext_noop("{name} came to the table.")
        elif player.typed_name != start.player(player.id).typed_name:
            message = gettext_noop("{was} is now {name}.")
        else:
            message = _sitting(start.player(player.id), player)
        changes.append(
            message and Sentence(message, was=was.get(player.id, ""), name=now[player.id])
        )
    for gone in [each for each in start.ring if each not in end.ring]:
        changes.append(Sentence(gettext_noop("{name} left the table."), name=was[gone]))
    stayed = [each for each in start.ring if each in end.ring]
    if stayed != [each for each in end.ring if each in was]:
        changes.append(_("The seats were rearranged."))
    before, after = DEFAULT_OPTIONS | start.options, DEFAULT_OPTIONS | end.options
    changes += group.describe_options(
        [name for name in SETTABLE if before[name] != after[name]], after
    )
    if not any(changes):
        return ""
    return _("These changes stay in Pocket: {changes}").format(changes=joined(changes))


def _sitting(before: Player, after: Player) -> str:
    if before.sitting_out == after.sitting_out:
        return ""
    if after.sitting_out:
        return gettext_noop("{name} sits out from the next deal.")
    return gettext_noop("{name} is in the next deal.")


def _keep_as(state: TableState, tracking: str, at: int) -> None:
    assert state.game is not None, "it was carried on"
    rules, game = state.game.rules, state.game.state
    before = rules.options(state.options)
    state.options |= {"tracking": tracking}
    rules.options_changed(game, before, state.context(rules, at))
    rules.own_counts_changed(game, state.context(rules, at))
