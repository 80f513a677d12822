"""A game of Siko drawn on one line, played on the engine alone.

    6 >7+4 1! 9** 5? 26

Each word is a seat, clockwise: Ana, Ben, Cy, Dee, Eve, Fin. Its number is the cards held.

    >  on turn, clockwise       +4  faces a stack of 4      !  has called "Siko!"
    <  on turn, the other way   +F  faces a Forced Draw     ?  unsure
    #  the winner               *   one for each freeze      ^  a sum stopped short
    -  has no count             -x  out, with no count

A starting position has no attack and no winner: those are played into it.
"""

import re

import pytest

from companion.games.contract import Context, RefusalError
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import Direction, Game, Knockout, Seat

ANA, BEN, CY, DEE, EVE, FIN = range(1, 7)
NAMES = dict(enumerate(["Ana", "Ben", "Cy", "Dee", "Eve", "Fin"], start=1))
RULES = Siko()

_ACTIONS = {model.model_fields["type"].default: model for model in RULES.action_types}
_SEAT = re.compile(r"([<>]?)(\d+)(\**)(!?)(\??)")


class Position:
    def __init__(self, drawing=">7 7 7 7", own_counts=(), **options):
        self.options, self.now, self.text = Options(**options), 0, None
        self.own_counts, words = frozenset(own_counts), drawing.split()
        self.state = game = Game([], turn=0, dealt=len(words))
        for player, word in enumerate(words, start=1):
            arrow, cards, freezes, called, unsure = _SEAT.fullmatch(word).groups()
            marks = {"frozen": len(freezes), "called": bool(called), "unsure": bool(unsure)}
            game.seats.append(Seat(player, int(cards), **marks))
            if game.seats[-1].out:
                game.knockouts.append(Knockout(player, self.now))
            if arrow:
                game.turn = player
                game.direction = Direction.CLOCKWISE if arrow == ">" else Direction.COUNTERCLOCKWISE
        RULES.own_counts_changed(game, self.context)

    def do(self, kind, **fields):
        """Record an action. Write `as_` for the field `as`."""
        sent = {name.rstrip("_"): value for name, value in fields.items()}
        action = _ACTIONS[kind].model_validate(sent)
        self.state, happened = RULES.apply(self.state, action, self.context)
        self.text, self.label = happened.text, happened.label
        return self

    def play(self, card, **fields):
        return self.do("play", card=card, **fields)

    def tap(self, card, player=None, **fields):
        """Play a card as the pages do."""
        return self.play(card, player=player, tolerant=True, **fields)

    def send(self, kind, **fields):
        """Record any other action as the pages do."""
        return self.do(kind, tolerant=True, **fields)

    def switch(self, **chosen):
        before, self.options = self.options, self.options.model_copy(update=chosen)
        self.text = RULES.options_changed(self.state, before, self.context)
        return self

    def refusal(self, kind, **fields):
        """The code with which this action is refused."""
        with pytest.raises(RefusalError) as refused:
            self.do(kind, **fields)
        self.text = refused.value.message
        return refused.value.code

    def refuses(self, card, **fields):
        return self.refusal("play", card=card, **fields)

    def leave(self, player):
        self.text = RULES.leave(self.state, player, self.context)
        return self

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        return self

    @property
    def context(self):
        return Context(NAMES, self.options, self.now, own_counts=self.own_counts)

    @property
    def asked(self):
        """Who is asked for their count, and why."""
        return {seat.player: seat.asked for seat in self.state.seats if seat.asked}

    @property
    def expected(self):
        """What each sum that has stopped short came to."""
        return {seat.player: seat.expected for seat in self.state.seats if seat.recount}

    @property
    def public(self):
        return RULES.public(self.state, self.context)

    @property
    def drawing(self):
        return " ".join(map(self._word, self.public["seats"]))

    def _word(self, seat):
        public, player = self.public, seat["player"]
        arrow = ">" if public["direction"] == "clockwise" else "<"
        word = arrow * (public["turn"] == player) + "#" * (self.state.winner == player)
        word += "-" if seat["cards"] is None else str(seat["cards"])
        word += "x" * (seat["cards"] is None and seat["out"])
        word += f"{'*' * seat['frozen']}{'!' * seat['called']}{'?' * seat['unsure']}"
        word += "^" * seat["recount"]
        attack = public["attack"]
        faces = attack and attack["victim"] == player
        return f"{word}+{attack['total'] or 'F'}" if faces else word
