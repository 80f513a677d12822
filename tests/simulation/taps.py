"""What somebody who wants to record a deed taps, and how many taps the screens take for it.

A deed may have several parts, which are told apart by name. Each part is a function of the board at
the moment of the tap. It returns a `Press`, or None if the board has no key for it.
"""

from functools import partial
from typing import NamedTuple

from companion.games.siko import prompts
from tests.simulation.real_game import DRAWS, ROTATIONS

IN_MY_HAND = ("number", "reverse", *(card for card in DRAWS if card != "target_10"))
"""The cards of Every card that My hand has a key for. The rest are behind Other…"""
PAD = 2
"""Taps to enter a number: the count or the key, and then the number."""


class Press(NamedTuple):
    sent: dict
    taps: int = 1
    then: dict | None = None
    """A second action that the same key sends."""
    if_seen: "Press | None" = None
    """What is left to tap for somebody who sees that another phone has recorded the card."""


def every_card(deed, game, *, named, in_hand):
    """A seated phone names its player. A scorekeeper does so only if the wrong seat is lit."""
    sent = {"type": deed.kind, "tolerant": True, **deed.fields}
    if deed.kind == "take":
        return _take(deed, game, sent, named)
    if deed.kind == "catch":
        return _catch(deed, game, in_hand=in_hand)
    drawn = sent.pop("drawn", False)
    if drawn and game.just_drew and game.just_drew.player == deed.player:
        sent["drawn"] = True
    elif named is None and game.turn != deed.player:
        named = True
    if sent.get("card") == "copy" and game.top != deed.face:
        sent["as"] = deed.face
    taps = 1 + sum(name in sent for name in ("target", "as")) + (deed.face == "drop_em")
    taps += sent.get("count", 1) - 1
    if in_hand:
        taps += sent.get("card", "number") not in IN_MY_HAND or sent.get("count", 1) > 1
    else:
        taps += bool(named) or ("drawn" in sent and sent["card"] != "number")
    return Press(sent | {"player": deed.player} if named else sent, taps)


def _take(deed, game, sent, named):
    attack, pick_up = game.attack, Press(sent | {"type": "pick_up", "player": deed.player}, PAD)
    if attack is None or (attack.victim != deed.player and named is not False):
        return pick_up
    if attack.total is not None and not attack.maybe_taken:
        if named is not False and attack.total != sent["cards"]:
            return pick_up
        del sent["cards"]
    return Press(sent | {"player": deed.player} if named else sent, PAD if "cards" in sent else 1)


def _catch(deed, game, *, in_hand):
    """My hand shows the key on one card. Elsewhere it is in the seat's sheet, and may ask."""
    on_one = prompts.can_be_caught(game, game.seat(deed.player))
    sent = {"type": "catch", "player": deed.player, "tolerant": True}
    return Press(sent, 3 if not on_one else 1 if in_hand else 2)


class Turnless:
    """The keys of Counts and Stacks only, as one person uses them for one deed."""

    def __init__(self, deed, real, *, in_hand, counts, moves_hands, looks):
        self.deed, self.real, self.in_hand, self.looks = deed, real, in_hand, looks
        self.counts = counts
        """Whether this person keeps the count of the deed's player."""
        self.moves_hands = moves_hands
        """Whether they record swaps and rotations."""
        self.held = len(real.hands[deed.player])
        self.about = {"player": deed.player, "tolerant": True}

    def parts(self):
        deed = self.deed
        if deed.kind == "take":
            return {"took": self._took}
        if deed.kind == "catch":
            return {"caught": partial(_catch, deed, in_hand=self.in_hand)} if self.counts else {}
        if deed.kind == "draw":
            return {"drew": partial(self._step, 1)} if self.counts else {}
        effects = {} if deed.last else self._effects()
        parts = {"void": self._void} if deed.voids else {}
        parts |= {name: partial(self._effect, press) for name, press in effects.items()}
        left = deed.shed - sum("player" in press.sent for press in effects.values())
        if self.counts and left > PAD:
            return parts | {"played": partial(self._several, left)}
        if self.counts and self.in_hand and left == 2:
            return parts | {"played two": partial(self._step, -2)}
        steps = range(left if self.counts else 0)
        return parts | {f"played {n}": partial(self._step, -1) for n in steps}

    def _effects(self):
        """In My hand each of these keys takes the card from the hand too."""
        deed, own = self.deed, self.about if self.in_hand else {}
        played = Press({"type": "adjust", "by": -1, **own}) if own else None
        if deed.face in DRAWS:
            sent = {"type": "stack", "add": DRAWS[deed.face], **own}
            sent |= {"reverse": True} if deed.face.startswith("reverse") else {}
            return {f"stack {n}": Press(sent, if_seen=played) for n in range(deed.fields["count"])}
        if deed.face == "reverse":
            return {"reverse": Press({"type": "reverse", **own}, if_seen=played)}
        # The card, and which one or with whom. Outside My hand also More…, and who played it.
        taps = 2 if self.in_hand else 4
        if self.moves_hands and deed.face in ROTATIONS:
            sent = {"type": "rotate_counts", "steps": ROTATIONS[deed.face], **self.about}
            return {"hands": Press(sent, taps)}
        if self.moves_hands and deed.face == "swap_hands":
            sent = {"type": "swap_counts", "target": deed.fields["target"], "played": True}
            return {"hands": Press(sent | self.about, taps)}
        return {}

    @staticmethod
    def _effect(press, game):
        return press

    @staticmethod
    def _void(game):
        return Press({"type": "clear_stack"}, 2) if game.stack else None

    def _step(self, by, game):
        """On a count that shows as ?, the key asks for the count instead."""
        hand = len(self.real.hands[self.deed.player])
        if game.seat(self.deed.player).neglected and 0 < hand < 25:
            return Press({"type": "set_count", "player": self.deed.player, "cards": hand}, PAD)
        taps = (abs(by) + 1) // 2 if self.in_hand else abs(by)
        return Press({"type": "adjust", "by": by, **self.about}, taps)

    def _several(self, cards, game):
        """The pad is quicker, if the hand is still the one that the cards left."""
        if len(self.real.hands[self.deed.player]) != self.held:
            return self._step(-cards, game)
        return Press({"type": "set_count", "player": self.deed.player, "cards": self.held}, PAD)

    def _took(self, game):
        deed, seat = self.deed, game.seat(self.deed.player)
        take, forced = {"type": "take", **self.about}, deed.face == "forced_draw"
        if not (seat.counted or self.in_hand):
            out = self.real.is_out(deed.player) and not seat.out
            knock_out = {"type": "knock_out", "player": deed.player}
            if forced or not game.stack:
                return Press(knock_out, 2) if out else None
            return Press(take, 2, then=knock_out) if out else Press(take)
        cards = deed.fields["cards"]
        if game.stack and not forced and (game.stack.total == cards or not self.looks):
            return Press(take)
        # My hand shows Picked up… always, and Forced to draw… unless a stack waits. The table's are
        # behind More…
        forced = forced and not (self.in_hand and game.stack)
        taps = PAD if self.in_hand else PAD + 1 + forced
        return Press({"type": "pick_up", "cards": cards, "forced": forced, **self.about}, taps)
