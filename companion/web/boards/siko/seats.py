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
from companion.web.boards.siko.moment import Moment

DANGER_WITHIN = 5
_TAGGED = ("turn", "out", "risk", "called", "waiting", "uncounted")
"""The marks that the seat's template reads."""


def seat_values(moment: Moment, seat: Seat) -> dict[str, Any]:
    game, player = moment.game, seat.player
    playing = not (seat.out or game.over)
    missed = prompts.missed_turn(game, player) if moment.follows_turn and playing else None
    on_turn = moment.turn == player
    is_own = player in moment.context.own_counts
    is_guess = moment.is_guess(seat)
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
        "frozen": seat.frozen and moment.follows_turn and not game.over,
        "called": seat.called,
        "uncalled": prompts.can_be_caught(game, seat),
        "savable": prompts.can_be_saved(game, seat),
        "just-out": seat.out and prompts.life_saver_for(game) == player,
        "waiting": moment.mercy and moment.mercy.player == player,
        "facing": moment.attack and on_turn,
    }
    seat_data = _sum(seat)
    if seat.out:
        seat_data["says"] = _how_out(moment, seat)
    elif playing:
        seat_data |= _keys(moment, seat, missed)
    if marks["risk"]:
        warning = ngettext("{count} more and you are out", "{count} more and you are out", room)
        seat_data["says"] = {"warning": warning.format(count=room)}
    return {
        **seat_view(player, moment.context.names[player], seat.cards if seat.counted else None),
        **{name: bool(marks[name]) for name in _TAGGED},
        "marks": marks_of(marks),
        "count": "" if marks["unknown"] or not seat.counted else str(seat.total),
        "frozen": seat.frozen if marks["frozen"] else 0,
        "room": room,
        "own": is_own and moment.context.options.tracking == "stacks",
        "steps": playing and moment.context.options.tracking == "counts",
        "takes": playing and not moment.follows_turn,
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


def _keys(moment: Moment, seat: Seat, missed: prompts.MissedTurn | None) -> data.BoardSeat:
    seat_data = data.BoardSeat()
    if seat.frozen:
        seat_data["keys"] = {
            "freeze": {"adds": {"turns": seat.frozen + 1}},
            "thaw": {"adds": {"turns": seat.frozen - 1}},
        }

    if moment.starter_wanted:
        seat_data["tap"] = "set_turn"
        seat_data["moves"] = [{"send_first": [{"type": "set_turn", "player": seat.player}]}]
    elif moment.follows_turn:
        seat_data |= _on_the_keypad(moment, seat, missed)
    return seat_data


def _on_the_keypad(moment: Moment, seat: Seat, missed: prompts.MissedTurn | None) -> data.BoardSeat:
    game, seat_data = moment.game, data.BoardSeat()
    # The victim of a swap may get their old hand back, so the count says nothing of theirs.
    is_hit = game.hit is not None and game.hit.victim == seat.player
    if seat.cards == 1 and not is_hit and _is_sure(moment, seat):
        # A last card has no effect, so there is nothing to ask about it.
        seat_data["questions"] = dict.fromkeys(("target", "declared", "dropped"))
    elif moment.turn == seat.player and _is_sure(moment, seat):
        seat_data["questions"] = {"dropped": {"most": seat.cards - 1}}
    if moment.attack and moment.attack.victim == seat.player:
        live = answers_to(moment.attack.last, game.top)
        seat_data["dim"] = [*(card for card in CARD_KEYS if card not in live), "draw"]
    # A card that answers a hit, or that was just drawn, belongs to now whatever was missed.
    just_drew = game.just_drew is not None and game.just_drew.player == seat.player
    may_jump = moment.context.options.jump_in and moment.turn != seat.player
    if may_jump and not is_hit and not just_drew:
        seat_data["moves"] = [{"note": "off_turn"}]
    if missed and not is_hit and not just_drew:
        seat_data["moves"] = [{"note": "now_or_jump" if may_jump else "was_now"}]
        if missed.is_recent:
            until = moment.on_server(missed.at + prompts.LATE_SECONDS * 1000)
            seat_data["moves"].insert(
                0, {"until": until, "adds": {"late": True}, "note": "was_late"}
            )
    return seat_data


def _is_sure(moment: Moment, seat: Seat) -> bool:
    return not (seat.asked or moment.is_guess(seat))


def _how_out(moment: Moment, seat: Seat) -> dict[str, str]:
    knockout = [each for each in moment.game.knockouts if each.player == seat.player][-1:]
    says = {"how": _("Out with {cards} cards").format(cards=seat.cards) if seat.counted else ""}
    if knockout and knockout[0].took:
        says["how"] = _("Out on a stack of {cards}").format(cards=knockout[0].took)
    if moment.mercy and moment.mercy.player == seat.player:
        says["back"] = _("Back with {cards} cards").format(cards=moment.game.mercy_hand)
    return says
