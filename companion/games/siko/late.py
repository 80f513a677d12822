"""Late taps: going back to the turn that went unrecorded, and playing what followed again.

The game keeps `recent`: itself as it stood before the oldest missed turn that can still be filled
in, and the taps since. A table that misses nothing keeps none.
"""

from dataclasses import replace

from companion.games.actions import GameAction, Move
from companion.games.contract import RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.games.siko import dispatch
from companion.games.siko.actions import Draw, PickUp, Play, Take
from companion.games.siko.referee import Referee
from companion.games.siko.state import GAME_ADAPTER, Game, Recent, Tap
from companion.games.siko.topics import Topic

MOVES_BACK = 6
"""How many moves back a missed turn can be filled in."""
DRAW_MOVES_BACK = 3
"""How many moves back a drawn card can be played, counting the draw."""
MOST_TAPS = 32
"""Corrections are kept too, and could go on for ever. This fits two count checks of twelve."""
_FIELDS_NOT_KEPT = {"type", "id", "device", "seen", "late"}


def perform(referee: Referee, action: GameAction) -> None:
    """Take any action through the rules, keeping what a late tap will need."""
    if isinstance(action, Play | Draw | PickUp) and action.late:
        _insert_late_tap(referee, action)
    else:
        _perform_and_keep(referee, action)
    _drop_old_taps(referee)


def moves_that_passed_over(game: Game, player: int) -> list[int]:
    """The places in `game.recent.taps` of the moves that passed over this player."""
    return [place for place, tap in enumerate(game.recent_taps) if player in tap.passed_over]


def _place_after_late_draw(game: Game, player: int) -> int | None:
    taps = game.recent_taps
    moves = [place for place, tap in enumerate(taps) if tap.mover][-DRAW_MOVES_BACK:]
    own = [place for place in moves if taps[place].mover == player]
    return own[-1] + 1 if own and taps[own[-1]].is_late_draw else None


def _perform_and_keep(referee: Referee, action: GameAction, *, is_late_draw: bool = False) -> None:
    game = referee.game
    off_turn = isinstance(action, Move) and getattr(action, "player", None) not in (None, game.turn)
    start = _copy(game) if game.recent is None and (off_turn or is_late_draw) else None
    dispatch.perform(referee, action)
    if start and (referee.passed_over or is_late_draw):
        game.recent = Recent(start, [])
    if game.recent:
        sent = action.model_dump(
            mode="json", by_alias=True, exclude_defaults=True, exclude=_FIELDS_NOT_KEPT
        )
        mover = game.mover if isinstance(action, Move) else None
        passed_over = tuple(seat.player for seat in referee.passed_over)
        tap = Tap(
            referee.now, action.type, sent, mover, passed_over, referee.passed_attack, is_late_draw
        )
        game.recent.taps.append(tap)


def _drop_old_taps(referee: Referee) -> None:
    """Move the start of `recent` up to the oldest tap that a late one can still need."""
    game = referee.game
    if game.recent is None:
        return
    taps = game.recent.taps
    moves = [
        place for place, tap in enumerate(taps) if tap.mover and place >= len(taps) - MOST_TAPS
    ]
    needed = [place for place in moves[-MOVES_BACK:] if taps[place].passed_over]
    needed += [place for place in moves[-DRAW_MOVES_BACK:] if taps[place].is_late_draw]
    if not needed:
        game.recent = None
        return
    keep = min(needed)
    try:
        for tap in taps[:keep]:
            dispatch.perform(_referee_at(referee, game.recent.start, tap), _action_of(tap))
    except RefusalError:
        # The taps were stored under rules that have changed since, by an upgrade.
        game.recent = None
    del taps[:keep]


def _insert_late_tap(referee: Referee, action: Play | Draw | PickUp) -> None:
    game = referee.game
    dispatch.check_running(referee, action)
    player = game.seat(game.turn if action.player is None else action.player).player
    is_drawn_card = isinstance(action, Play) and action.drawn
    if is_drawn_card:
        place = _place_after_late_draw(game, player)
    else:
        place = next(iter(moves_that_passed_over(game, player)), None)
    if game.recent is None or place is None:
        message = _("{name} has not been passed over in the last six moves.")
        raise referee.refusal("no_missed_turn", Topic.UNRECORDED, message, name=game.seat(player))

    taps, replayed = game.recent.taps, game.recent.start
    for tap in taps[:place]:
        _replay(referee, replayed, tap)
    named = action.model_copy(update={"player": player})
    if is_drawn_card:
        named = named.model_copy(update={"drawn": replayed.just_drew is not None})
    on_time = Referee(replayed, replace(referee.context, now=taps[min(place, len(taps) - 1)].at))
    _perform_and_keep(on_time, named, is_late_draw=isinstance(action, Draw))
    referee.label, referee.rule, referee.whose = on_time.label, on_time.rule, on_time.whose
    referee.cited, referee.added_up = [*on_time.cited, "late-tap"], on_time.added_up
    referee.sentences = [*on_time.sentences, referee.sentence(_("A late tap."))]

    _replay_later_taps(referee, replayed, taps[place:], tolerant=action.tolerant)
    vars(game).update(vars(replayed))


def _replay_later_taps(
    referee: Referee, replayed: Game, later: list[Tap], *, tolerant: bool
) -> None:
    """Record the `later` taps in `replayed`, and say what comes out differently."""
    game = referee.game
    already_said_out, already_said_winner = _newly_out(game, replayed), replayed.winner
    for tap in later:
        fitted = _tolerant_if_it_decides(referee, replayed, tap) if tolerant else tap
        if not _replay(referee, replayed, fitted):
            _say_left_out(referee, replayed, tap)
    for was, seat in zip(game.seats, replayed.seats, strict=True):
        if seat.out != was.out and seat.player not in already_said_out:
            referee.say(_("{name} is out!") if seat.out else _("{name} is back in."), name=seat)
    if replayed.winner not in (None, already_said_winner):
        referee.say(_("{name} wins!"), name=replayed.seat(replayed.winner))


def _tolerant_if_it_decides(referee: Referee, replayed: Game, tap: Tap) -> Tap:
    """`tap`, made tolerant if the late tap before it would now have it knock out or win."""
    may_be_tolerant = "tolerant" in dispatch.ACTION_TYPES[tap.type].model_fields
    if tap.fields.get("tolerant") or not may_be_tolerant:
        return tap
    trial = _copy(replayed)
    _replay(referee, trial, tap)
    decides = trial.over or _newly_out(referee.game, trial) - _newly_out(referee.game, replayed)
    return tap._replace(fields=tap.fields | {"tolerant": True}) if decides else tap


def _newly_out(game: Game, replayed: Game) -> set[int]:
    return {seat.player for seat in replayed.seats if seat.out and not game.seat(seat.player).out}


def _replay(referee: Referee, game: Game, tap: Tap) -> bool:
    """Record `tap` again in `game`. If it no longer fits, change nothing and return False."""
    before, recent = _copy(game), game.recent
    referee_then = _referee_at(referee, game, tap)
    try:
        _perform_and_keep(referee_then, _action_of(tap), is_late_draw=tap.is_late_draw)
    except RefusalError:
        vars(game).update(vars(before), recent=recent)
        return False
    return True


def _say_left_out(referee: Referee, game: Game, tap: Tap) -> None:
    action = _action_of(tap)
    if seat := game.find(tap.mover or tap.fields.get("player")):
        message = _("Left out, as it no longer fits: {what} for {name}.")
        referee.say(message, what=_name_of(action), name=seat)
    else:
        referee.say(_("Left out, as it no longer fits: {what}."), what=_name_of(action))


def _name_of(action: GameAction) -> str:
    if isinstance(action, Play):
        return action.card.label
    if isinstance(action, Draw):
        return Sentence(_("a draw"))
    return Sentence(_("a pick-up") if isinstance(action, Take | PickUp) else _("a correction"))


def _referee_at(referee: Referee, game: Game, tap: Tap) -> Referee:
    return Referee(game, replace(referee.context, now=tap.at, wordless=True), replaying=True)


def _action_of(tap: Tap) -> GameAction:
    return dispatch.ACTION_TYPES[tap.type].model_validate(tap.fields)


def _copy(game: Game) -> Game:
    """A copy without the recent taps."""
    return GAME_ADAPTER.validate_python(GAME_ADAPTER.dump_python(game, exclude={"recent"}))
