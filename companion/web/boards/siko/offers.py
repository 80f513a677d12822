"""What a board of Siko offers beside the last line."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from companion.games.siko import prompts
from companion.games.siko.answers import answers_to_hit
from companion.games.siko.cards import Card
from companion.web.boards.data import Offer
from companion.web.boards.siko.moment import Moment

LIFE_SAVER_MS = 60_000
"""Outside Every card, play moves on with no tap to say so."""


def offers(moment: Moment) -> list[Offer]:
    """The likeliest first. Each names its player, and all of them are in the seat's sheet too."""
    found = list(_life_saver(moment))
    if not moment.game.over:
        found += _follow_ups(moment) if moment.turn else ()
        found += [*_rejoin(moment), *_doubts(moment)]
    if moment.turn and moment.context.options.jump_in:
        found.append({"key": "jump", "label": _("Jumped in…")})
    return found[:4]


def _offer(moment: Moment, key: str, player: int, label: str) -> Offer:
    return {"key": key, "player": player, "label": label.format(name=moment.names[player])}


def _life_saver(moment: Moment) -> Iterator[Offer]:
    if player := prompts.life_saver_for(moment.game):
        offer = _offer(moment, "life_saver", player, _("{name}: Life Saver"))
        if not (moment.follows_turn or moment.game.over):
            offer["until"] = moment.on_server(moment.game.knockouts[-1].at + LIFE_SAVER_MS)
        yield offer | {"loud": True}


def _follow_ups(moment: Moment) -> Iterator[Offer]:
    game = moment.game
    if passed := prompts.passed_attack(game):
        label = _("{name} picked up…")
        adds: dict[str, object] = {"late": True}
        if passed.total:
            label = _("{name} took {cards}").replace("{cards}", str(passed.total))
            adds["cards"] = passed.total
        yield _offer(moment, "pick_up", passed.victim, label) | {"adds": adds}
    if game.hit:
        for card in answers_to_hit(game.hit.laid):
            label = _("{name} ghosts it") if card is Card.GHOSTED else _("{name} Sikos it")
            yield _offer(moment, card.value, game.hit.victim, label)
    # A drawer who keeps the turn has the keypad itself.
    drawer = game.just_drew.player if game.just_drew else None
    if drawer and not game.seat(drawer).out and drawer != game.turn:
        number = _offer(moment, "number", drawer, _("Played it: Number"))
        yield number | {"adds": {"drawn": True}}
        yield _offer(moment, "drawn_card", drawer, _("Played it: other…"))


def _rejoin(moment: Moment) -> Iterator[Offer]:
    if wait := moment.mercy:
        offer = _offer(moment, "rejoin", wait.player, _("{name} rejoins"))
        yield offer | {"since": moment.on_server(wait.ends_at), "loud": True}


def _doubts(moment: Moment) -> Iterator[Offer]:
    game = moment.game
    if moment.nobody_counts:
        yield {"key": "switch_to_stacks", "label": _("Switch to Stacks only")}
        yield {"key": "count_check", "label": _("Count check")}
    if not moment.turn:
        return
    if prompts.many_taps_are_missing(game):
        yield {"key": "switch_to_counts", "label": _("Fewer taps: Counts"), "once": "fewer_taps"}
    unsure = [seat.player for seat in game.still_in if seat.unsure]
    late = [each for each in unsure if (turn := prompts.missed_turn(game, each)) and turn.is_recent]
    if len(late) == 1 and not prompts.passed_attack(game):
        yield _offer(moment, "late_card", late[0], _("{name} played…"))
    if unsure and sum(bool(seat.asked) for seat in game.seats) < 2:
        yield {"key": "count_check", "label": _("Count check")}
