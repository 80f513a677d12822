"""Who is at the table, and where."""

from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence, joined, ngettext_noop
from companion.games.sentences import gettext_noop as _
from companion.tables import limits, names
from companion.tables.actions import (
    AddPlayer,
    AddPlayers,
    DealIn,
    EditPlayer,
    RemovePlayer,
    Reorder,
    seat_part,
)
from companion.tables.change import Change
from companion.tables.errors import MalformedError
from companion.tables.state import Player, TableState


def seat(change: Change, name: str, after: int | None = None, *, returning: bool = False) -> Player:
    """Seat a player after that one, or last. If `returning`, a leaver of that name comes back."""
    state, history = change.state, change.history
    leaver = _leaver_called(state, name) if returning else None
    no_more_ids = leaver is None and history.players_ever >= limits.PLAYERS_EVER
    if len(state.players) >= limits.PLAYERS or no_more_ids:
        raise too_many_players()
    place = len(state.players) if after is None else state.players.index(state.player(after)) + 1
    if leaver is None:
        history.players_ever += 1
    else:
        del state.leavers[leaver]
    player = Player(id=leaver or history.players_ever, named_at=change.version)
    player.arrived_at = change.now
    player.rename(name, change.version)
    state.players.insert(place, player)
    return player


def seat_again(change: Change, leaver: int) -> None:
    """Give somebody who has a record the last seat."""
    state = change.state
    if len(state.players) >= limits.PLAYERS:
        raise too_many_players()
    name = state.leavers.pop(leaver)
    state.players.append(Player(id=leaver, typed_name=name, named_at=change.version))


def too_many_players() -> RefusalError:
    message = _("A table holds {most} players at a time, and {ever} in its life.")
    sentence = Sentence(message, most=limits.PLAYERS, ever=limits.PLAYERS_EVER)
    return RefusalError("too_many_players", sentence)


def _leaver_called(state: TableState, name: str) -> int | None:
    """Of several, the last to have left. Before any game, nobody has a record to come back to."""
    wanted = names.appearance(name)
    found = [player for player, own in state.leavers.items() if names.appearance(own) == wanted]
    return found[-1] if found and wanted and state.last_number else None


def _welcome_back(change: Change, players: list[int]) -> list[Sentence]:
    return [
        Sentence(_("{name} has their record back."), name=change.name(each)) for each in players
    ]


def add_player(change: Change, action: AddPlayer) -> Happened:
    left = set(change.state.leavers)
    player = seat(change, action.name, action.after, returning=action.returning)
    player.has_phone = action.has_phone
    if action.has_phone:
        change.history.note_change([seat_part(player.id)], change.version, action.device)
    if action.cards is None:
        text = Sentence(_("{name} came to the table."), name=change.name(player.id))
    else:
        text = _join_game(change, player.id, action.cards)
    sentences = [text, *_welcome_back(change, [player.id] if player.id in left else [])]
    return Happened(joined(sentences), Sentence(_("Add player")))


def add_players(change: Change, action: AddPlayers) -> Happened:
    left, after, added = set(change.state.leavers), action.after, []
    for name in names.split_list(action.names):
        after = seat(change, names.tidy(name), after, returning=True).id
        added.append(after)
    if action.cards is None:
        labels = change.state.labels()
        message = ngettext_noop("{names} came to the table.", "{names} came to the table.")
        sentences = [Sentence(message, names=[labels[each] for each in added], count=len(added))]
    else:
        sentences = [_join_game(change, player, action.cards) for player in added]
    sentences += _welcome_back(change, [player for player in added if player in left])
    return Happened(joined(sentences), Sentence(_("Add players")))


def deal_in(change: Change, action: DealIn) -> Happened:
    player = change.state.player(action.player)
    if player.id in change.game().counts:
        message = _("{name} is in this game already.")
        raise RefusalError("already_in", Sentence(message, name=change.name(player.id)))
    player.sitting_out = False
    return Happened(_join_game(change, player.id, action.cards), Sentence(_("Deal in")))


def _join_game(change: Change, player: int, cards: int) -> Sentence:
    game = change.game()
    rules = game.rules
    if game.ending:
        message = _("This game is over. They can join the next deal.")
        raise RefusalError("game_over", Sentence(message))
    if len(game.counts) >= rules.max_players:
        message = _("{game} takes at most {most} players.")
        raise RefusalError(
            "too_many_players", Sentence(message, game=rules.title, most=rules.max_players)
        )
    rules.join(game.state, player, cards, change.context)
    rules.reorder(game.state, change.state.ring)
    arrival = ngettext_noop(
        "{name} joined the game with {count} card.", "{name} joined the game with {count} cards."
    )
    return Sentence(arrival, name=change.name(player), count=cards)


def edit_player(change: Change, action: EditPlayer) -> Happened:
    player = change.state.player(action.player)
    was, messages = change.name(player.id), []
    if action.name is not None:
        player.rename(action.name, change.version)
        if action.is_claim:
            player.claimed_at = change.version
    name = change.name(player.id)
    if action.sitting_out is not None:
        player.sitting_out = action.sitting_out
        sits = _("{name} sits out from the next deal.")
        messages.append(sits if player.sitting_out else _("{name} is in the next deal."))
    messages += _set_phone(change, player, action)
    renamed = Sentence(_("{was} is now {name}."), was=was, name=name) if name != was else ""
    text = joined([renamed, *(Sentence(each, name=name) for each in messages)])
    return Happened(
        text or Sentence(_("{name} stays as they were."), name=name), Sentence(_("Player"))
    )


def _set_phone(change: Change, player: Player, action: EditPlayer) -> list[str]:
    """Set who has a phone and keeps a count. Returns a message for each change."""
    if action.has_phone is False:
        player.has_phone = player.keeps_count = False
        # The seat is free again, so nobody's claim to it is stale.
        change.history.marks.pop(seat_part(player.id), None)
        return [_("{name} has no phone here.")]
    messages = []
    if action.has_phone:
        player.has_phone, player.arrived_at = True, change.now
        messages.append(_("{name} is on their own phone."))
    if action.keeps_count is not None and action.keeps_count != player.keeps_count:
        player.keeps_count = action.keeps_count
        keeps = _("{name} keeps their own count.")
        messages.append(
            keeps if player.keeps_count else _("{name} no longer keeps their own count.")
        )
    return messages


def remove_player(change: Change, action: RemovePlayer) -> Happened:
    state, game = change.state, change.state.game
    player = state.player(action.player)
    sentences: list[str] = [Sentence(_("{name} left the table."), name=change.name(player.id))]
    if game and player.id in game.counts:
        sentences.append(game.rules.leave(game.state, player.id, change.context))
    if game:
        game.rules.seat_gone(game.state, player.id, state.ring)
    state.players.remove(player)
    state.leavers[player.id] = player.typed_name
    state.never_seated = [each for each in state.never_seated if each != player.id]
    return Happened(joined(sentences), Sentence(_("Remove")))


def reorder(change: Change, action: Reorder) -> Happened:
    state = change.state
    players = [state.player(player) for player in action.order]
    if sorted(action.order) != sorted(state.ring):
        raise MalformedError(Sentence(_("The order has to name every player once.")))
    state.players = players
    if state.game:
        state.game.rules.reorder(state.game.state, state.ring)
    return Happened(Sentence(_("The seats were rearranged.")), Sentence(_("Seats")))
