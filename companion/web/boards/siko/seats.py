"""One seat of Siko: its marks, and how the keys differ for its player."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.games.siko import prompts
from companion.games.siko.answers import answers_to
from companion.games.siko.state import Seat, WhyAsked
from companion.web.boards import data
from companion.web.boards.screen import marks_of, seat_view
from companion.web.boards.siko.keys import CARD_KEYS
from companion.web.boards.siko.scene import Scene

DANGER_WITHIN = 5
_TAGGED = ("turn", "out", "risk", "called", "waiting", "uncounted")
"""The marks that the seat's template reads."""


def seat_values(scene: Scene, seat: Seat) -> dict[str, Any]:
    game, player = scene.game, seat.player
    playing = not (seat.out or game.over)
    missed = prompts.missed_turn(game, player) if scene.follows_turn and playing else None
    on_turn = scene.turn == player
    is_own = player in scene.context.own_counts
    is_guess = scene.is_guess(seat)
    room = game.out_at - seat.cards
    count_needed = playing and is_own and not seat.counted
    marks = {
        "turn": on_turn and not prompts.turn_is_guess(game),
        "maybe-turn": on_turn and prompts.turn_is_guess(game),
        "out": seat.out,
        "uncounted": not seat.counted and not count_needed,
        "unknown": count_needed or (seat.counted and seat.neglected and not seat.out),
        "unsure": seat.is_known and is_guess,
        "check": playing and (seat.asked is WhyAsked.CHECK or (count_needed and not seat.asked)),
        "moved": playing and seat.asked is WhyAsked.MOVED,
        "risk": playing and seat.counted and room <= DANGER_WITHIN and not is_guess,
        "missed": missed,
        "frozen": seat.frozen and scene.follows_turn and not game.over,
        "called": seat.called,
        "uncalled": prompts.can_be_caught(game, seat),
        "savable": prompts.can_be_saved(game, seat),
        "just-out": seat.out and prompts.life_saver_for(game) == player,
        "waiting": scene.mercy and scene.mercy.player == player,
        "facing": scene.attack and on_turn,
    }
    seat_data = _sum(seat)
    if seat.out:
        seat_data["says"] = _how_out(scene, seat)
    elif playing:
        seat_data |= _keys(scene, seat, missed)
    if marks["risk"]:
        warning = ngettext("{count} more and you are out", "{count} more and you are out", room)
        seat_data["says"] = {"warning": warning.format(count=room)}
    return {
        **seat_view(player, scene.context.names[player], seat.cards if seat.counted else None),
        **{name: bool(marks[name]) for name in _TAGGED},
        "marks": marks_of(marks),
        "count": "" if marks["unknown"] or not seat.counted else str(seat.total),
        "frozen": seat.frozen if marks["frozen"] else 0,
        "room": room,
        "own": is_own and scene.context.options.tracking == "stacks",
        "steps": playing and scene.context.options.tracking == "counts",
        "takes": playing and not scene.follows_turn,
        "data": seat_data,
    }


def _sum(seat: Seat) -> data.BoardSeat:
    seat_data = data.BoardSeat()
    if seat.expected is not None:
        seat_data["expected"] = seat.expected
    if seat.added_to is not None:
        seat_data["added_to"] = seat.added_to
    if seat.picked_up and seat.picked_up.cards:
        seat_data["picked_up"] = seat.picked_up.cards
    return seat_data


def _keys(scene: Scene, seat: Seat, missed: prompts.MissedTurn | None) -> data.BoardSeat:
    seat_data = data.BoardSeat()
    if seat.frozen:
        seat_data["keys"] = {
            "freeze": {"adds": {"turns": seat.frozen + 1}},
            "thaw": {"adds": {"turns": seat.frozen - 1}},
        }
    if scene.starter_wanted:
        seat_data["tap"] = "set_turn"
        seat_data["moves"] = [{"send_first": [{"type": "set_turn", "player": seat.player}]}]
    elif scene.follows_turn:
        seat_data |= _on_the_keypad(scene, seat, missed)
    return seat_data


def _on_the_keypad(scene: Scene, seat: Seat, missed: prompts.MissedTurn | None) -> data.BoardSeat:
    game, seat_data = scene.game, data.BoardSeat()
    # The victim of a swap may get their old hand back, so the count says nothing of theirs.
    is_hit = game.hit is not None and game.hit.victim == seat.player
    if seat.cards == 1 and not is_hit and _is_sure(scene, seat):
        # A last card has no effect, so there is nothing to ask about it.
        seat_data["questions"] = dict.fromkeys(("target", "declared", "dropped"))
    elif scene.turn == seat.player and _is_sure(scene, seat):
        seat_data["questions"] = {"dropped": {"most": seat.cards - 1}}
    if scene.attack and scene.attack.victim == seat.player:
        live = answers_to(scene.attack.last, game.top)
        seat_data["dim"] = [*(card for card in CARD_KEYS if card not in live), "draw"]
    # A card that answers a hit, or that was just drawn, belongs to now whatever was missed.
    just_drew = game.just_drew is not None and game.just_drew.player == seat.player
    if is_hit or just_drew:
        return seat_data
    may_jump = scene.context.options.jump_in and scene.turn != seat.player
    if may_jump:
        seat_data["moves"] = [{"note": "off_turn"}]
    if missed:
        seat_data["moves"] = [{"note": "now_or_jump" if may_jump else "was_now"}]
        if missed.is_recent:
            until = scene.on_server(missed.at + prompts.LATE_SECONDS * 1000)
            late: data.Variant = {"until": until, "adds": {"late": True}, "note": "was_late"}
            seat_data["moves"].insert(0, late)
    return seat_data


def _is_sure(scene: Scene, seat: Seat) -> bool:
    return not (seat.asked or scene.is_guess(seat))


def _how_out(scene: Scene, seat: Seat) -> dict[str, str]:
    knockout = [each for each in scene.game.knockouts if each.player == seat.player][-1:]
    says = {"how": _("Out with {cards} cards").format(cards=seat.cards) if seat.counted else ""}
    if knockout and knockout[0].took:
        says["how"] = _("Out on a stack of {cards}").format(cards=knockout[0].took)
    if scene.mercy and scene.mercy.player == seat.player:
        says["back"] = _("Back with {cards} cards").format(cards=scene.game.mercy_hand)
    return says
