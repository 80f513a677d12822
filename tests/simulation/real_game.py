"""A game of Siko with real hands of cards, played at random. It shares no code with the engine.

The publisher gives no list of the deck, so this one is made up.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

DRAWS = {
    "draw_2": 2,
    "draw_4": 4,
    "draw_6": 6,
    "draw_10": 10,
    "reverse_draw_4": 4,
    "reverse_draw_10": 10,
    "target_10": 10,
}
AIMED_HITS = ("freeze_em", "swap_hands", "spy", "show_love")
ROTATIONS = {"rotate_1": 1, "rotate_3": 3}
DECLARED = ("draw_10", "draw_4", "skip", "swap_hands", "freeze_em", "forced_draw")
IN_EACH_COLOUR = {
    "draw_2": 2,
    "draw_4": 1,
    "skip": 2,
    "reverse": 2,
    "skip_everyone": 1,
    "drop_em": 1,
}
WILD = {
    **dict.fromkeys(("draw_6", "reverse_draw_4", "forced_draw", "ghosted", "siko"), 3),
    **dict.fromkeys(("draw_10", "target_10", "copy", *AIMED_HITS), 2),
    **dict.fromkeys(("reverse_draw_10", "life_saver", *ROTATIONS), 1),
}
COLOURS = range(4)
MERCY_SECONDS = 300


class RealCard(NamedTuple):
    kind: str
    colour: int | None = None
    number: int | None = None


DECK = [
    *(RealCard("number", colour, n) for colour in COLOURS for n in [*range(10)] * 2),
    *(RealCard(kind, c) for kind, n in IN_EACH_COLOUR.items() for c in [*COLOURS] * n),
    *(RealCard(kind) for kind, n in WILD.items() for _ in range(n)),
]


@dataclass(eq=False)
class Deed:
    """One thing that somebody really did."""

    kind: str
    """play, draw, take, catch, life_saver or rejoin."""
    player: int
    fields: dict = field(default_factory=dict)
    face: str = ""
    """What a card was played as."""
    shed: int = 0
    changed: tuple = ()
    """The hands that its effect moved or changed."""
    swaps: list = field(default_factory=list)
    voids: bool = False
    answers: bool = False
    """It is a Ghosted that answers a hit."""
    last: bool = False
    """It emptied the hand."""


class AttackOrHit(NamedTuple):
    """An attack or a hit, on its way to a victim."""

    face: str
    by: int
    by_siko: bool
    total: int = 0


class RealGame:
    """`deeds()` plays it. Each deed is yielded once it has had its whole effect."""

    def __init__(self, players, dice):
        self.dice, self.pile = dice, []
        self.hands = {player: [] for player in range(1, players + 1)}
        for player in self.hands:
            self._draw(player, 7)
        self.top = RealCard("number", 0, 0)
        self.turn, self.step, self.attack = 1, 1, None
        self.frozen = dict.fromkeys(self.hands, 0)
        self.seconds, self.knockouts = 0, []
        self.saved = self.rejoined = False

    def is_out(self, player):
        return len(self.hands[player]) >= 25

    @property
    def still_in(self):
        return [player for player in self.hands if not self.is_out(player)]

    @property
    def winner(self):
        empty = [player for player, hand in self.hands.items() if not hand]
        return next(iter(empty), self.still_in[0] if len(self.still_in) == 1 else None)

    def deeds(self):
        while not self.winner:
            player = self.turn
            yield from self._face_attack(player) if self.attack else self._take_turn(player)
            if self.is_out(player):
                yield from self._knock_out(player)
            elif len(self.hands[player]) == 1 and not self.winner and self.dice.random() < 0.1:
                self._draw(player, 2)
                yield Deed("catch", player)
            yield from self._mercy()

    def _knock_out(self, player):
        self.frozen[player] = 0
        if RealCard("life_saver") in self.hands[player] and not self.saved:
            self.hands[player].remove(RealCard("life_saver"))
            self.saved, self.hands[player] = True, self.hands[player][:24]
            yield Deed("life_saver", player)
        else:
            self.knockouts.append((player, self.seconds))

    def _mercy(self):
        if self.knockouts and not (self.rejoined or self.winner):
            player, at = self.knockouts[0]
            if self.seconds >= at + MERCY_SECONDS:
                self.rejoined, self.hands[player] = True, []
                self._draw(player, 20)
                yield Deed("rejoin", player)

    def _take_turn(self, player):
        fitting = [card for card in self.hands[player] if self._fits(card)]
        if fitting:
            yield from self._play(player, self.dice.choice(fitting))
            return
        frozen = dict(self.frozen)
        self._draw(player, 1)
        self._pass_turn(player)
        yield Deed("draw", player)
        card = self.hands[player][-1]
        if self._fits(card) and not self.is_out(player):
            self.frozen = frozen
            yield from self._play(player, card, drawn=True)

    def _fits(self, card):
        if card.kind == "copy":
            return self.top.kind not in ("forced_draw", "siko")
        if card.kind == "life_saver":
            return len(self.hands[self.turn]) < 4
        alike = (card.kind, card.number) == (self.top.kind, self.top.number)
        return card.colour in (None, self.top.colour) or alike

    def _face_attack(self, player):
        answers = [card for card in self.hands[player] if self._answers(card)]
        if answers and self.dice.random() < 0.9:
            yield from self._play(player, self.dice.choice(answers))
            return
        attack, self.attack = self.attack, None
        cards = attack.total or self._turned_up()
        self._draw(player, cards)
        self._pass_turn(player)
        yield Deed("take", player, {"cards": cards}, face=attack.face)

    def _turned_up(self):
        cards = 1
        while self.dice.random() > 0.2 and cards < 20:
            cards += 1
        return cards

    def _answers(self, card):
        kind = self.top.kind if card.kind == "copy" else card.kind
        if self.attack.by_siko or kind == "siko":
            return card.kind == "siko"
        return kind == "ghosted" or DRAWS.get(kind, 0) >= DRAWS.get(self.attack.face, 99)

    def _play(self, player, card, drawn=False):
        dice, hand = self.dice, self.hands[player]
        laid = [card]
        if card.kind in ("number", "draw_2") and not drawn and dice.random() < 0.5:
            laid = [each for each in hand if (each.kind, each.number) == (card.kind, card.number)]
        kind = "number" if card.kind == "life_saver" else card.kind
        face = {"copy": self.top.kind, "siko": dice.choice(DECLARED)}.get(kind, kind)
        colour = self.top.colour if kind == "copy" else card.colour
        for each in laid:
            hand.remove(each)
        dropped = [each for each in hand if face == "drop_em" and each.colour == colour]
        for each in dropped:
            hand.remove(each)

        aimed = kind == "siko" or face in (*AIMED_HITS, "target_10")
        target = dice.choice([each for each in self.still_in if each != player]) if aimed else None
        said = {"card": kind, "count": len(laid), "dropped": len(dropped), "drawn": drawn}
        said |= {"target": target, "as": face if kind == "siko" else None}
        deed = Deed("play", player, {k: v for k, v in said.items() if v}, face, len(laid + dropped))
        colour = dice.choice(COLOURS) if colour is None else colour
        self.top = RealCard("siko" if kind == "siko" else face, colour, card.number)
        if not hand:
            self.attack, deed.last = None, True
            yield deed
        elif face == "skip" or face in AIMED_HITS:
            deed.voids, self.attack = bool(self.attack), None
            yield from self._hit(AttackOrHit(face, player, kind == "siko"), target, deed)
        else:
            self._take_effect(deed, target, len(laid))
            yield deed

    def _take_effect(self, deed, target, times):
        player, face, by_siko = deed.player, deed.face, deed.fields["card"] == "siko"
        if face.startswith("reverse"):
            self.step *= -1
        if face == "ghosted" and self.attack:
            self.turn = self._after(player)
        elif face in DRAWS or face == "forced_draw":
            deed.voids = by_siko and bool(self.attack)
            beneath = self.attack.total if self.attack and not by_siko else 0
            self.attack = AttackOrHit(face, player, by_siko, beneath + DRAWS.get(face, 0) * times)
            self.turn = target or self._after(player)
        elif face == "skip_everyone":
            self._give_turn(player)
        else:
            if face in ROTATIONS:
                ring = deed.changed = self.still_in[:: self.step]
                onto = (ring[(place + ROTATIONS[face]) % len(ring)] for place in range(len(ring)))
                self.hands |= dict(zip(onto, [self.hands[each] for each in ring], strict=True))
            self._pass_turn(player)

    def _hit(self, hit, target, deed):
        """Land a hit, and again on the next player for as long as its victims ghost it."""
        victim = target or self._after(hit.by)
        while True:
            hands = {player: list(hand) for player, hand in self.hands.items()}
            frozen = dict(self.frozen)
            changed = self._land(hit, victim)
            deed.changed += changed
            if hit.face == "swap_hands" and changed:
                deed.swaps.append(changed)
            yield deed
            ghost = RealCard("ghosted")
            if hit.by_siko or self.winner or victim == hit.by or ghost not in hands[victim]:
                return
            self.hands, self.frozen = hands, frozen
            self.hands[victim].remove(ghost)
            self.top = self.top._replace(kind="ghosted", number=None)
            deed = Deed("play", victim, {"card": "ghosted"}, "ghosted", 1, changed, answers=True)
            deed.swaps = [changed] if hit.face == "swap_hands" else []
            if not self.hands[victim]:
                deed.last = True
                yield deed
                return
            victim = self._after(victim)

    def _land(self, hit, victim):
        hands, changed = self.hands, ()
        if hit.face == "freeze_em":
            self.frozen[victim] += 1
        elif hit.face == "show_love":
            hands[victim], changed = hands[victim][4:], (victim,)
        elif hit.face == "swap_hands" and victim != hit.by:
            hands[victim], hands[hit.by] = hands[hit.by], hands[victim]
            changed = (hit.by, victim)
        self._pass_turn(victim if hit.by_siko or hit.face == "skip" else hit.by)
        return changed

    def _draw(self, player, cards):
        for _ in range(cards):
            if not self.pile:
                self.pile = list(DECK)
                for card in (card for hand in self.hands.values() for card in hand[:24]):
                    if card in self.pile:
                        self.pile.remove(card)
                self.pile = self.pile or list(DECK)
                self.dice.shuffle(self.pile)
            self.hands[player].append(self.pile.pop())

    def _after(self, player):
        while self.is_out(player := (player - 1 + self.step) % len(self.hands) + 1):
            pass
        return player

    def _give_turn(self, player):
        while self.frozen[player]:
            self.frozen[player] -= 1
            player = self._after(player)
        self.turn = player

    def _pass_turn(self, player):
        self._give_turn(self._after(player))
