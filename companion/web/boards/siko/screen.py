"""Puts Siko's board together."""

from typing import Any

from django.utils.translation import gettext as _

from companion.games.contract import Context
from companion.games.options import declared
from companion.games.siko import prompts
from companion.games.siko.answers import answers_to_hit, copy_of
from companion.games.siko.cards import Card
from companion.games.siko.options import Options
from companion.games.siko.state import Attack, Direction, StackCard, WonBy
from companion.tables.state import DealtGame
from companion.tables.store import Snapshot
from companion.web.boards import data
from companion.web.boards.screen import Screen, WayToDeal, marks_of
from companion.web.boards.siko import keypad, keys, notes
from companion.web.boards.siko.carried import carried
from companion.web.boards.siko.offers import offers
from companion.web.boards.siko.scene import Scene
from companion.web.boards.siko.seats import seat_values


class SikoScreen(Screen):
    folder = "siko"

    def board(self, game: DealtGame, context: Context[Any]) -> dict[str, Any]:
        scene = Scene.of(game, context)
        state = scene.game
        values = {
            "seats": [seat_values(scene, seat) for seat in state.seats],
            "clockwise": state.direction is Direction.CLOCKWISE,
            "outlasted": state.won_by is WonBy.LAST_STANDING,
            "follows_turn": scene.follows_turn,
            "shared_undo": not scene.follows_turn,
            **_middle(scene),
        }
        if state.won_by is WonBy.LAST_STANDING:
            out = [each.player for each in state.knockouts if state.find(each.player)]
            values["recount"] = str(out[-1]) if out and state.seat(out[-1]).out else ""
        if scene.nobody_counts and not state.over:
            values["aside"] = _("Nobody is tapping −1.")
        return values | {"data": _board_data(scene, values)}

    def controls(self) -> data.Controls:
        return {
            "keys": keys.keys(),
            "questions": keys.questions(),
            "marked": keys.marked(),
            "notes": notes.notes(),
            "remedies": notes.remedies(),
        }

    def for_pocket(self, snapshot: Snapshot) -> dict[str, Any]:
        return carried(snapshot)

    def ways_to_deal(self) -> list[WayToDeal]:
        notes = {
            "counts": _("Tap −1 or +1 for each card, on any phone."),
            "stacks": _("Tap only draw cards, knock-outs and the win."),
            "cards": _("Tap which card was played. It follows the turn."),
        }
        return [
            WayToDeal(_(way.label), notes[str(way.value)], {"tracking": way.value})
            for way in declared(Options)["tracking"].choices
        ]

    def page(self) -> dict[str, Any]:
        limits = declared(Options)["out_at"].typed
        assert limits is not None, "the limit can be typed"
        return {
            "keys": keypad.layout(),
            "draw_keys": keypad.draw_keys(keypad.DRAW_CARDS),
            "reverse_draw_keys": keypad.draw_keys(keypad.REVERSE_DRAW_CARDS),
            "most_cards": str(limits.highest - 1),
        }


def _middle(scene: Scene) -> dict[str, Any]:
    """What the middle of the ring shows, under `middle`, and the same as `news` in one line."""
    game = scene.game
    name = scene.names.get(game.turn, "")
    if game.over:
        return {}
    if scene.attack:
        return _attack(scene, scene.attack)
    if scene.by_birthday and not game.started:
        return {
            "middle": "birthday",
            "news": _("Next birthday starts"),
            # Beside a player's name, that would read as if they start.
            "own_news": _("Whose birthday is next? They start."),
            "choosing": scene.follows_turn,
        }
    if scene.starter_wanted:
        return {"middle": "birthday", "news": _("Whose turn is it?"), "choosing": True}
    if not game.started:
        return {"middle": "starts", "name": name, "news": _("{name} starts").format(name=name)}
    if not scene.follows_turn:
        clockwise = game.direction is Direction.CLOCKWISE
        return {"middle": "way", "news": _("Clockwise") if clockwise else _("Counter-clockwise")}
    if prompts.turn_is_guess(game):
        news = _("Perhaps {name}’s turn").format(name=name)
        return {"middle": "guess", "name": name, "news": news}
    return {"middle": "turn", "name": name, "news": _("{name} to play").format(name=name)}


def _attack(scene: Scene, attack: Attack) -> dict[str, Any]:
    game = scene.game
    victim, name = game.seat(attack.victim), scene.names[attack.victim]
    if attack.last.standard:
        answers = _("or play a Siko")
    elif attack.minimum is None:
        answers = _("or play Ghosted or Siko")
    else:
        answers = _("or play +{minimum} or more").format(minimum=attack.minimum)
    values = {"middle": "attack", "name": name, "answers": answers}
    if attack.total is None:
        news = _("{name} faces a Forced Draw").format(name=name)
        return values | {"take": _("Take…"), "sum": str(Card.FORCED_DRAW.label), "news": news}
    news = _("{name} faces +{total}").format(name=name, total=attack.total)
    if attack.maybe_taken:
        return values | {"take": _("Take…"), "sum": f"+{attack.total}?", "news": f"{news}?"}
    after = victim.cards + attack.total
    wording = _("{was} → {cards}?") if after >= game.out_at else _("{was} → {cards}")
    return values | {
        "take": _("Take {total}").format(total=attack.total),
        "sum": "" if scene.is_guess(victim) else wording.format(was=victim.cards, cards=after),
        "news": news,
    }


def _board_data(scene: Scene, values: dict[str, Any]) -> data.Board:
    game, tracking = scene.game, scene.context.options.tracking
    marks = {
        "hands": True,
        "turns": scene.follows_turn,
        "turnless": not scene.follows_turn,
        "counts": tracking == "counts",
        "stacks": tracking == "stacks",
        "some-count": any(seat.counted for seat in game.still_in),
        "saver": game.life_saved is None,
        "single": not scene.context.options.multi_card,
        game.direction.value: True,
    }
    board: data.Board = {
        "marks": marks_of(marks).split(),
        "direction": game.direction.value,
        "most": game.out_at - 1,
        "stack": scene.stack,
        "says": {"news": values.get("own_news") or values.get("news", "")},
        "offers": offers(scene),
    }
    if scene.follows_turn:
        board["questions"] = {"dropped": {"most": game.out_at - 2}}
    else:
        board |= _stack(scene)
    if scene.turn:
        _adapt_keypad(board, scene, scene.turn)
        board["says"]["take"] = values.get("take", "")
    if scene.context.first_of_kind and not scene.starter_wanted:
        board["hints"] = ["cards"] if scene.follows_turn else [tracking, "own_count"]
    if wait := scene.mercy:
        alarm = _("{name} may rejoin!").format(name=scene.context.names[wait.player])
        board["timers"] = {"mercy": {"ends": scene.on_server(wait.ends_at), "alarm": alarm}}
    return board


def _stack(scene: Scene) -> data.Board:
    stack = None if scene.game.over else scene.game.stack
    board: data.Board = {"fades_after": prompts.STACK_FADES_MS}
    if stack:
        board["stack_cards"], board["old_cards"] = _cards(stack.cards), _cards(stack.old_stack)
        board["fades_at"] = scene.on_server(stack.touched_at + prompts.STACK_FADES_MS)
    return board


def _cards(cards: list[StackCard]) -> list[data.StackCard]:
    return [{"add": card.add, "player": card.player, "reverse": card.reverse} for card in cards]


def _adapt_keypad(board: data.Board, scene: Scene, turn: int) -> None:
    """Add how the keys of Every card differ just now."""
    game, options = scene.game, scene.context.options
    copied = copy_of(game.top)
    differing: dict[str, data.Key] = {
        "siko": {"note": options.siko_mode},
        "forced_draw": {"note": options.forced_draw_hits},
        "copy": {"asks": keys.asked_of(copied) if copied else []},
    }
    board["turn"], board["keys"], questions = turn, differing, board["questions"]
    questions["who"] = None
    if options.draw_until_playable:
        differing["draw"] = {"repeatable": True}
    if len(game.still_in) <= 2:
        questions["target"] = None
    if scene.attack:
        board["victim"] = turn
        total = scene.attack.total
        if total is None or scene.attack.maybe_taken:
            differing["take"] = {"asks": ["taken"]}
        if total and scene.attack.maybe_taken:
            text = _("How many did {name} take? The taps add up to {total}.")
            questions["taken"] = {"text": text.replace("{total}", str(total))}
    if game.hit and game.hit.victim != turn:
        # On a phone that records for everyone, such a card is more likely the victim's answer.
        answers = answers_to_hit(game.hit.laid)
        for card in Card:
            face = copied if card is Card.COPY else card
            if face and face in answers:
                differing.setdefault(card.value, {})["asks"] = ["whose", *keys.asked_of(face)]
        choices: list[data.Choice] = [
            {"label": scene.names[player], "adds": {"player": player}}
            for player in (game.hit.victim, turn)
        ]
        text = _("Whose {card}?")
        questions["whose"] = {"kind": "choice", "field": "player", "text": text, "choices": choices}
