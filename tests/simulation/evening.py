"""One game: real cards, people who tap some of them, and a judge who sees both."""

import heapq
from collections import Counter
from functools import partial
from itertools import count
from random import Random

from companion.games.siko import prompts
from tests.simulation import judge, taps
from tests.simulation.app import App
from tests.simulation.phone import Phone
from tests.simulation.real_game import RealGame

MOST_DEEDS = 1500
"""A table that has played for so long gives up."""


def _word_on(seat, cards):
    """What a person says of a hand. The number pad stops short of the limit."""
    if cards >= 25:
        return {"type": "knock_out", "player": seat.player}
    if cards and seat.out and not seat.counted:
        return {"type": "still_in", "player": seat.player}
    return {"type": "set_count", "player": seat.player, "cards": cards}


class Evening:
    def __init__(self, habits, seed):
        self.habits, self.dice = habits, Random(f"taps {seed}")
        players = self.dice.choice(habits.players)
        self.real = RealGame(players, Random(f"cards {seed}"))
        seated = {"all": players, "some": self.dice.randint(1, players - 1)}
        chosen = self.dice.sample(range(1, players + 1), seated.get(habits.seated, habits.seated))
        self.app = App(players, habits.tracking, own_counts=chosen)
        self.phones = {player: Phone(f"P{player}", self, player) for player in chosen}
        self.keeper = Phone("keeper", self) if habits.scorekeeper else None
        self.neighbour = Phone("neighbour", self)

        self.now, self.tally, self.story = 0, Counter(games=1), []
        self.deeds, self.recorded, self.counting = {}, {}, set()
        self.stacks, self._stack_now, self._stack_tapped = {}, 0, None
        """Which stack, by number, was on the real table at each deed."""
        self.unheeded = set()
        """The Ghosteds that the board took for plain cards, not knowing of the hit."""
        self._due, self._ticket = [], count()
        self.judge = judge.Judge(self)

    def play(self):
        """Returns the tally."""
        for deed in self.real.deeds():
            self.deeds[deed] = len(self.deeds)
            self.trace("REAL", deed, [len(hand) for hand in self.real.hands.values()])
            self._stack_now += deed.voids or deed.kind == "take"
            self.stacks[deed] = self._stack_now
            self.judge.sees_deed(deed)
            self._plan(deed)
            self._wait(self.dice.uniform(2, 6))
            if self.judge.spoilt or len(self.deeds) > MOST_DEEDS:
                return self.tally
            if not self._due and not self.real.winner:
                self.judge.compares()
        self._wait(60)
        self.judge.sees_end()
        return self.tally

    def trace(self, *what):
        self.story.append((round(self.now, 1), *what))

    def note(self, fault, detail=""):
        self.trace("FAULT", fault, detail)

    def was_recorded(self, deed, part, sent, *, twice):
        self.recorded.setdefault((deed, part), self.now)
        if sent["type"] == "stack":
            self._stack_tapped = self.stacks[deed]
        if twice:
            self.tally["twice"] += 1
            self.note("twice")
            if sent["type"] == "stack" and self.habits.looks:
                self._later(self.dice.uniform(2, 4), partial(self._take_off, deed, sent["add"]))
        elif sent.get("late"):
            self.judge.sees_late_tap()

    def is_overtaken(self, deed):
        """Whether something that was done after `deed` has been recorded before it."""
        return any(self.deeds[other] > self.deeds[deed] for other, _ in self.recorded)

    def is_on_latest_stack(self, deed):
        return self.stacks[deed] == self._stack_tapped

    def is_asked(self, seat):
        """Every phone asks about a sum. Only a player's own asks them for their count."""
        wanted = seat.asked or not (seat.counted or seat.out)
        return seat.recount or bool(wanted and seat.player in self.phones)

    def after_board(self):
        self.judge.sees_board()
        for seat in self.app.game.seats:
            if self.is_asked(seat) and not self.app.game.over:
                self.enter_count_soon(seat.player, asked=True)

    def enter_count_soon(self, player, *, asked=False):
        if (player, asked) not in self.counting:
            self.counting.add((player, asked))
            self._later(self.dice.uniform(2, 4), partial(self._enter_count, player, asked))

    def _enter_count(self, player, asked=False):
        """Answer the question, or put right a count that was noticed to be wrong."""
        phone = self._phone_for(player)
        if phone.free_at > self.now:
            self._later(phone.free_at - self.now, partial(self._enter_count, player, asked))
            return
        self.counting.discard((player, asked))
        seat, cards = self.app.game.seat(player), len(self.real.hands[player])
        if asked and self.is_asked(seat) and not self.app.game.over:
            self._answer(phone, seat, cards)
        elif not asked and not self._shows(seat, cards):
            phone.send(_word_on(seat, cards), 2)

    @staticmethod
    def _shows(seat, cards):
        if seat.out or cards >= 25:
            return seat.out and cards >= 25
        return seat.cards == cards if seat.counted or not cards else seat.cards > 0

    def _answer(self, phone, seat, cards):
        """A yes is one tap, and a no two. An answer that has no key needs Later, and the sheet."""
        sent, has_key = _word_on(seat, cards), 0 < cards < 25
        if not seat.recount:
            self.tally["counts asked"] += 1
            phone.send(sent, 1 if has_key else 3)
        elif cards >= 25 if seat.expected else cards == 0:
            self.tally["yes"] += 1
            if seat.added_to is not None and not seat.neglected:
                sent = {"type": "set_count", "player": seat.player, "cards": seat.expected}
            phone.send(sent, 1)
        else:
            self.tally["no"] += 1
            phone.send(sent, 2 if has_key else 3)

    def _phone_for(self, player):
        return self.phones.get(player) or self.keeper or next(iter(self.phones.values()))

    def _plan(self, deed):
        """Decide who will tap this deed, and when."""
        if deed.kind in ("life_saver", "rejoin"):
            self._queue(self._phone_for(deed.player), [partial(self._come_back, deed)])
            return
        own = self.phones.get(deed.player)
        tappers = [
            p for p in (own, self.keeper) if p and self.dice.random() >= self.habits.forgotten
        ]
        if own and deed.kind != "catch" and not deed.fields.get("drawn"):
            self.tally["own turns"] += 1
        for phone in tappers:
            parts = self._parts(phone, deed).items()
            self._queue(phone, [partial(phone.record, deed, *part) for part in parts])
        if tappers and self.dice.random() < self.habits.twice:
            again = min(phone.free_at for phone in tappers) + self.dice.uniform(0, 3) - self.now
            for part in self._parts(self.neighbour, deed).items():
                self._later(again, partial(self.neighbour.record, deed, *part))
        for player in filter(self._is_kept, set(deed.changed)):
            self._later(self.dice.uniform(2, 4), partial(self._notice_change, deed, player))
        for player in self.real.hands:
            hand = self.real.hands[player]
            if player in (deed.player, *deed.changed) and (not hand or len(hand) >= 25):
                self._later(9, partial(self._notice_end, player))

    def _is_kept(self, player):
        """Whether somebody minds this player's count by hand."""
        return player in self.phones or self.habits.keeps_counts

    def _parts(self, phone, deed):
        habits, in_hand = self.habits, bool(phone.player)
        if habits.tracking == "cards":
            named = True if in_hand else None if habits.looks else False
            return {"card": partial(taps.every_card, deed, named=named, in_hand=in_hand)}
        counts = in_hand or (habits.keeps_counts and deed.player not in self.phones)
        moves_hands = in_hand or (habits.tracking == "counts" and habits.keeps_counts)
        ways = {"counts": counts, "moves_hands": moves_hands, "looks": habits.looks}
        return taps.Turnless(deed, self.real, in_hand=in_hand, **ways).parts()

    def _notice_change(self, deed, player):
        """Somebody whose hand has been changed by a card that nobody tapped enters their count."""
        tapped = any((deed, part) in self.recorded for part in ("card", "hands"))
        if deed in self.unheeded or not tapped:
            self._enter_count(player)

    def _take_off(self, deed, add):
        """A card that shows twice among the chips comes off, if that stack still waits."""
        stack = self.app.game.stack
        if stack and self.is_on_latest_stack(deed):
            alike = [place for place, card in enumerate(stack.cards) if card.add == add]
            unnamed = [place for place in alike if stack.cards[place].player is None]
            if len(alike) > 1 and unnamed:
                self._phone_for(deed.player).send({"type": "unstack", "index": unnamed[0]}, 2)

    def _notice_end(self, player):
        """A knock-out or a win that the board does not show gets entered."""
        seat = self.app.game.seat(player)
        if (self.real.is_out(player) and not seat.out) or not self.real.hands[player]:
            self._enter_count(player)

    def _come_back(self, deed):
        """The board offers each in one tap when it expects it. Otherwise it is in the sheet."""
        phone, game = self._phone_for(deed.player), self.app.game
        seat = game.seat(deed.player)
        if deed.kind == "life_saver" and prompts.can_be_saved(game, seat):
            self.tally["yes"] += seat.recount
            offered = seat.recount or prompts.life_saver_for(game) == deed.player
            phone.send({"type": "life_saver", "player": deed.player}, 1 if offered else 2)
        elif deed.kind == "rejoin" and game.knockouts and game.knockouts[0].player == deed.player:
            phone.send({"type": "rejoin", "force": True}, 1)
        self.enter_count_soon(deed.player)

    def _queue(self, phone, steps):
        late = self.dice.random() < self.habits.late
        lag = self.dice.uniform(3, 8) if late else self.dice.uniform(0.3, 1.5)
        for step in steps:
            phone.free_at = max(self.now + lag, phone.free_at + 0.3)
            self._later(phone.free_at - self.now, step)

    def _later(self, seconds, step):
        heapq.heappush(self._due, (self.now + seconds + 1e-6, next(self._ticket), step))

    def _wait(self, seconds):
        until = self.now + seconds
        while self._due and self._due[0][0] <= until and not self.judge.spoilt:
            self.now, _, step = heapq.heappop(self._due)
            step()
        self.now = self.real.seconds = until
