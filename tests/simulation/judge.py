"""Compares the board with the real hands, and tallies each promise kept or broken."""

from companion.games.siko.tracking import is_guess

JUST_OUT_SECONDS = 30
"""A knock-out may reach the board when its player has already played the Life Saver."""


class Judge:
    def __init__(self, evening):
        self.evening, self.real, self.tally = evening, evening.real, evening.tally
        self.last_out, self.shown_out, self.wrong = {}, set(), set()
        self.spoilt = False
        """The board has shown a false knock-out or win, after which a table would step in."""
        self.late_taps, self.questioned = 0, set()

    def sees_deed(self, deed):
        hand = self.real.hands[deed.player]
        self.tally["endings"] += len(hand) >= 25 or not all(self.real.hands.values())
        for player in self.real.hands:
            if self.real.is_out(player):
                self.last_out[player] = self.evening.now

    def sees_board(self):
        game, now = self.evening.app.game, self.evening.now
        out = {seat.player for seat in game.seats if seat.out}
        for player in out - self.shown_out:
            self.tally["knock-outs"] += 1
            if now - self.last_out.get(player, -99) > JUST_OUT_SECONDS:
                self._spoil("false knock-outs")
        self.shown_out = out
        questioned = {seat.player for seat in game.seats if seat.recount}
        self.tally["questions"] += len(questioned - self.questioned)
        self.questioned = questioned
        saved = any(
            now - self.last_out[player] < JUST_OUT_SECONDS for player in out & self.last_out.keys()
        )
        if (
            game.over
            and game.winner != self.real.winner
            and not (saved and game.won_by == "last_standing")
        ):
            self._spoil("false wins")

    def _spoil(self, fault):
        if not self.spoilt:
            self.spoilt = True
            self.tally[fault] += 1
            self.evening.note(fault)

    def sees_late_tap(self):
        self.late_taps += 1

    def compares(self):
        """Look at the board between two cards, when nobody has a tap still to make."""
        evening, game = self.evening, self.evening.app.game
        for player in evening.phones:
            seat = game.seat(player)
            wrong = self._is_wrong(seat) and not (seat.out or evening.is_asked(seat))
            self.tally["looks"] += 1
            self.tally["wrong"] += wrong
            if wrong and player not in self.wrong:
                self.tally["went wrong"] += 1
                evening.note("wrong", player)
            (self.wrong.add if wrong else self.wrong.discard)(player)
        for seat in game.still_in:
            if seat.counted and not (seat.asked or is_guess(game, seat, evening.app.options)):
                self.tally["plain numbers"] += 1
                self.tally["plain numbers wrong"] += self._is_wrong(seat)
        if self.late_taps and evening.habits.taps_every_card:
            same = self._is_the_real_table(game)
            self.tally["late"] += self.late_taps
            self.tally["late and different"] += 0 if same else self.late_taps
            if not same:
                evening.note("late")
            self.late_taps = 0

    def _is_wrong(self, seat):
        return seat.total != len(self.real.hands[seat.player])

    def _is_the_real_table(self, game):
        real, attack = self.real, game.attack
        counts = [min(len(hand), 25) for hand in real.hands.values()]
        return (
            [min(seat.total, 25) for seat in game.seats] == counts
            and (game.turn, game.direction == "clockwise") == (real.turn, real.step == 1)
            and (attack and (attack.total or 0)) == (real.attack and real.attack.total)
        )

    def sees_end(self):
        self.tally["ended right"] += self.evening.app.game.winner == self.real.winner
