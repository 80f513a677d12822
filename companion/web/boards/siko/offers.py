"""What a board of Siko offers beside the last line."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from companion.games.siko import prompts
from companion.games.siko.answers import answers_to_hit
from companion.games.siko.cards import Card
from companion.web.boards.data import Offer
from companion.web.boards.siko.scene import Scene

LIFE_SAVER_MS = 60_000
"""Outside Every card, play moves on with no tap to say so."""


def offers(scene: Scene) -> list[Offer]:
    """The likeliest first. Each names its player, and all of them are in the seat's sheet too."""
    found = list(_life_saver(scene))
    if not scene.game.over:
        found += _follow_ups(scene) if scene.turn else ()
        found += [*_rejoin(scene), *_doubts(scene)]
    if scene.turn and scene.context.options.jump_in:
        found.append({"key": "jump", "label": _("Jumped in…")})
    return found[:4]


def _offer(scene: Scene, key: str, player: int, label: str, **blanks: object) -> Offer:
    label = label.format(name=scene.names[player], **blanks)
    return {"key": key, "player": player, "label": label}


def _life_saver(scene: Scene) -> Iterator[Offer]:
    if player := prompts.life_saver_for(scene.game):
        offer = _offer(scene, "life_saver", player, _("{name}: Life Saver"))
        if not (scene.follows_turn or scene.game.over):
            offer["until"] = scene.on_server(scene.game.knockouts[-1].at + LIFE_SAVER_MS)
        yield offer | {"loud": True}


def _follow_ups(scene: Scene) -> Iterator[Offer]:
    game = scene.game
    if passed := prompts.passed_attack(game):
        label = _("{name} took {cards}") if passed.total else _("{name} picked up…")
        adds = {"late": True, "cards": passed.total} if passed.total else {"late": True}
        yield _offer(scene, "pick_up", passed.victim, label, cards=passed.total) | {"adds": adds}
    if game.hit:
        for card in answers_to_hit(game.hit.laid):
            label = _("{name} ghosts it") if card is Card.GHOSTED else _("{name} Sikos it")
            yield _offer(scene, card.value, game.hit.victim, label)
    # A drawer who keeps the turn has the keypad itself.
    drawer = game.just_drew.player if game.just_drew else None
    if drawer and not game.seat(drawer).out and drawer != game.turn:
        number = _offer(scene, "number", drawer, _("Played it: Number"))
        yield number | {"adds": {"drawn": True}}
        yield _offer(scene, "drawn_card", drawer, _("Played it: other…"))


def _rejoin(scene: Scene) -> Iterator[Offer]:
    if wait := scene.mercy:
        offer = _offer(scene, "rejoin", wait.player, _("{name} rejoins"))
        yield offer | {"since": scene.on_server(wait.ends_at), "loud": True}


def _doubts(scene: Scene) -> Iterator[Offer]:
    game = scene.game
    if scene.nobody_counts:
        yield {"key": "switch_to_stacks", "label": _("Switch to Stacks only")}
        yield {"key": "count_check", "label": _("Count check")}
    if not scene.turn:
        return
    if prompts.many_taps_are_missing(game):
        yield {"key": "switch_to_counts", "label": _("Fewer taps: Counts"), "once": "fewer_taps"}
    unsure = [seat.player for seat in game.still_in if seat.unsure]
    late = [each for each in unsure if (turn := prompts.missed_turn(game, each)) and turn.is_recent]
    if len(late) == 1 and not prompts.passed_attack(game):
        yield _offer(scene, "late_card", late[0], _("{name} played…"))
    if unsure and sum(bool(seat.asked) for seat in game.seats) < 2:
        yield {"key": "count_check", "label": _("Count check")}
