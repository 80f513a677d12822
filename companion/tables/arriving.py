"""Coming to a table: which seat a phone gets, and who is known to be there tonight."""

from companion.games.contract import RefusalError
from companion.games.sentences import Sentence
from companion.games.sentences import gettext_noop as _
from companion.tables import clock, names
from companion.tables.actions import AddPlayer, EditPlayer, Join, seat_part
from companion.tables.scores.results import NIGHT_GAP_MS
from companion.tables.state import Player, TableState
from companion.tables.store import Snapshot


class IsThatYouError(RefusalError):
    """The seat that a phone asks for may be somebody else's."""

    def __init__(self, state: TableState, player: Player) -> None:
        taken = _("{name} is already on a phone. Is that you?")
        listed = _("{name} is listed already. Is that you?")
        question = taken if is_on_a_phone(state, player, clock.now()) else listed
        super().__init__("is_that_you", Sentence(question, name=state.labels()[player.id]))
        self.player = player.id


def settle(state: TableState, join: Join) -> EditPlayer | AddPlayer:
    """What `join` comes to. The table is locked, so two who join at once each get a seat."""
    sender = join.model_dump(include={"id", "device"}, exclude_none=True)
    player = _seat_for(state, join)
    if player is None:
        return AddPlayer(**sender, name=join.name, has_phone=True, returning=True)
    # A regular's scores go with their seat, so nobody renames one by taking it.
    if join.name and player.unnamed:
        sender["name"] = join.name
    if player.sitting_out:
        sender["sitting_out"] = False
    return EditPlayer(**sender, player=player.id, has_phone=True)


def _seat_for(state: TableState, join: Join) -> Player | None:
    now = clock.now()
    tapped = state.player(join.player) if join.player else None
    if tapped and join.answered:
        return tapped
    # Whoever gives a name and taps a nameless seat that has just been taken gets another.
    if tapped and not (join.name and tapped.claimed_at and tapped.has_phone):
        is_another = join.name and not tapped.unnamed and _called(state, join.name) is not tapped
        if is_on_a_phone(state, tapped, now) or is_another:
            raise IsThatYouError(state, tapped)
        return tapped
    if not join.answered and (listed := _called(state, join.name)):
        is_spelt_otherwise = names.appearance(listed.name) != names.appearance(join.name)
        if is_on_a_phone(state, listed, now) or is_spelt_otherwise:
            raise IsThatYouError(state, listed)
        return listed
    if join.name and names.appearance(join.name) in map(names.appearance, state.leavers.values()):
        return None
    if is_later_night(state, now):
        return None  # Last week's nameless seats have somebody else's results.
    free = (each for each in state.players if not (each.has_phone or each.sitting_out))
    return next((each for each in free if each.unnamed), None)


def _called(state: TableState, name: str) -> Player | None:
    """Zoë may have been listed as Zoe, but Dũng and Dung may be two people. So exact ones first."""
    for look in (names.appearance, names.without_accents):
        if alike := [each for each in state.players if look(each.name) == look(name)]:
            return min(alike, key=lambda each: each.has_phone)
    return None


def seat_taken_by(table: Snapshot, device: str | None) -> int:
    """The seat that this device has taken last, or 0 if another has taken it since."""
    marks = ((table.history.marks.get(seat_part(each)), each) for each in table.state.ring)
    own = [(mark.version, player) for mark, player in marks if mark and mark.device == device]
    return max(own, default=(0, 0))[1]


def night_ends(state: TableState) -> int:
    """From then on, unless it is played again, the present game is one of an earlier night."""
    return state.game.touched_at + NIGHT_GAP_MS if state.game else 0


def is_later_night(state: TableState, now: int) -> bool:
    return state.game is not None and now >= night_ends(state)


def is_on_a_phone(state: TableState, player: Player, now: int) -> bool:
    """In a later night's lobby, a phone that has not been seen tonight counts for none."""
    return player.has_phone and (not is_later_night(state, now) or has_come_tonight(player, now))


def has_come_tonight(player: Player, now: int) -> bool:
    return now - player.arrived_at < NIGHT_GAP_MS
