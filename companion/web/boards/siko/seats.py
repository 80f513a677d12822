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


def seat_shown(moment: Moment, seat: Seat) -> dict[str, Any]:
    game, player = moment.game, seat.player
    playing = not (seat.out or game.over)
    missed = prompts.missed_turn(game, player) if moment.follows_turn and playing else None
    on_turn = moment.turn == player
    is_own = player in moment.context.own_counts
    wanted = playing and is_own and not seat.counted
    marks = {
        "turn": on_turn and not prompts.turn_is_guess(game),
        "maybe-turn": on_turn and prompts.turn_is_guess(game),
        "out": seat.out,
        "uncounted": not seat.counted and not wanted,
        "unknown": wanted or (seat.counted and seat.neglected and not seat.out),
        "unsure": seat.is_known and moment.is_guess(seat),
        "check": playing and (seat.asked is WhyAsked.CHECK or (wanted and not seat.asked)),
        "moved": playing and seat.asked is WhyAsked.MOVED,
        "risk": playing and _is_in_danger(moment, seat),
        "missed": missed,
        "frozen": seat.frozen and moment.follows_turn and not game.over,
        "called": seat.called,
        "uncalled": prompts.can_be_caught(game, seat),
        "savable": prompts.can_be_saved(game, seat),
        "just-out": seat.out and prompts.life_saver_for(game) == player,
        "waiting": moment.mercy and moment.mercy.player == player,
        "facing": moment.attack and on_turn,
    }
    told: data.BoardSeat = _when_out(moment, seat) if seat.out else _when_in(moment, seat, missed)
    return {
        **seat_view(player, moment.context.names[player], seat.cards if seat.counted else None),
        **{name: bool(marks[name]) for name in _TAGGED},
        "marks": marks_of(marks),
        "count": "" if marks["unknown"] or not seat.counted else str(seat.total),
        "frozen": seat.frozen if marks["frozen"] else 0,
        "room": game.out_at - seat.cards,
        "own": is_own and moment.context.options.tracking == "stacks",
        "steps": playing and moment.context.options.tracking == "counts",
        "takes": playing and not moment.follows_turn,
        "data": told | _sum(seat),
    }


def _is_in_danger(moment: Moment, seat: Seat) -> bool:
    is_near = moment.game.out_at - seat.cards <= DANGER_WITHIN
    return is_near and seat.counted and not moment.is_guess(seat)


def _sum(seat: Seat) -> data.BoardSeat:
    told = data.BoardSeat()
    if seat.expected is not None:
        told["expected"] = seat.expected
    if seat.added_to is not None:
        told["added_to"] = seat.added_to
    if seat.picked_up and seat.picked_up.cards:
        told["picked_up"] = seat.picked_up.cards
    return told


def _when_in(moment: Moment, seat: Seat, missed: prompts.MissedTurn | None) -> data.BoardSeat:
    game, told = moment.game, data.BoardSeat()
    if game.over:
        return told
    if _is_in_danger(moment, seat):
        room = game.out_at - seat.cards
        warning = ngettext("{count} more and you are out", "{count} more and you are out", room)
        told["says"] = {"warning": warning.format(count=room)}
    if seat.frozen:
        told["keys"] = {
            "freeze": {"adds": {"turns": seat.frozen + 1}},
            "thaw": {"adds": {"turns": seat.frozen - 1}},
        }

    if moment.starter_wanted:
        told["tap"] = "set_turn"
        told["moves"] = [{"send_first": [{"type": "set_turn", "player": seat.player}]}]
    elif moment.follows_turn:
        told |= _on_the_keypad(moment, seat, missed)
    return told


def _on_the_keypad(moment: Moment, seat: Seat, missed: prompts.MissedTurn | None) -> data.BoardSeat:
    game, told = moment.game, data.BoardSeat()
    # The victim of a swap may get their old hand back, so the count says nothing of theirs.
    is_hit = game.hit is not None and game.hit.victim == seat.player
    is_sure = not (moment.is_guess(seat) or seat.asked)
    if seat.cards == 1 and is_sure and not is_hit:
        told["questions"] = dict.fromkeys(("target", "declared", "dropped"))
    elif moment.turn == seat.player and is_sure:
        told["questions"] = {"dropped": {"most": seat.cards - 1}}
    if moment.attack and moment.attack.victim == seat.player:
        live = answers_to(moment.attack.last, game.top)
        told["dim"] = [*(card for card in CARD_KEYS if card not in live), "draw"]
    # A card that answers a hit, or that was just drawn, belongs to now whatever was missed.
    just_drew = game.just_drew is not None and game.just_drew.player == seat.player
    may_jump = moment.context.options.jump_in and moment.turn != seat.player
    if may_jump and not is_hit and not just_drew:
        told["moves"] = [{"note": "off_turn"}]
    if missed and not is_hit and not just_drew:
        told["moves"] = [{"note": "now_or_jump" if may_jump else "was_now"}]
        if missed.is_recent:
            until = moment.on_server(missed.at + prompts.LATE_SECONDS * 1000)
            told["moves"].insert(0, {"until": until, "adds": {"late": True}, "note": "was_late"})
    return told


def _when_out(moment: Moment, seat: Seat) -> data.BoardSeat:
    knockout = [each for each in moment.game.knockouts if each.player == seat.player][-1:]
    says = {"how": _("Out with {cards} cards").format(cards=seat.cards) if seat.counted else ""}
    if knockout and knockout[0].took:
        says["how"] = _("Out on a stack of {cards}").format(cards=knockout[0].took)
    if moment.mercy and moment.mercy.player == seat.player:
        says["back"] = _("Back with {cards} cards").format(cards=moment.game.mercy_hand)
    return {"says": says}
