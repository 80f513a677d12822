"""Whatever is tapped at a stored table, in whatever order, some things always hold."""

from collections import Counter
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from companion.games.contract import RefusalError
from companion.games.siko.cards import Card
from companion.tables.record import record
from companion.tables.requests import parse_action
from companion.tables.state import TableState
from tests.tables.playing import StoredTable

CARDS = st.sampled_from([card.value for card in Card])
ANSWERS = st.sampled_from(["ghosted", "copy", "siko", "draw_10", "reverse_draw_10"])
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "siko_mode": st.sampled_from(["standard", "extreme"]),
        "mercy_seconds": st.sampled_from([None, 0, 1]),
        "multi_card": st.booleans(),
        "forced_draw_hits": st.sampled_from(["next", "self"]),
        "two_player_reverse_skips": st.booleans(),
        "victim_keeps_turn": st.booleans(),
    },
)
# Counts beside a win or a knock-out, so that a short game reaches both.
COUNTS = st.sampled_from([25, 24, 20, 1, 2, 5, 0, 99])
SELDOM = st.sampled_from([False, False, False, True])
SEAT = st.integers(0, 11)


@dataclass
class Moment:
    state: TableState
    recorded: Counter
    """The actions that stand in the present game, by type."""

    @property
    def game(self):
        return self.state.game.number if self.state.game else 0


class Evening(RuleBasedStateMachine):
    def __init__(self, time):
        super().__init__()
        self.time, self.past, self.future, self.latest_game = time, [], [], 0

    @initialize(players=st.integers(2, 6), options=OPTIONS)
    def sit_down(self, players, options):
        self.table = StoredTable(players, **options)
        self.present = Moment(self.table.snapshot.state, Counter())
        self.tap("deal")

    def tap(self, kind, **fields):
        before = self.table.snapshot
        try:
            record(self.table.key, parse_action({"type": kind, **fields}))
        except RefusalError as refusal:
            assert self.table.snapshot == before
            if refusal.code == "game_over":
                # Or half the evening would be spent tapping at a finished game.
                self.tap("deal")
            return
        after = self.table.snapshot
        assert after.version == before.version + 1
        assert after.history.latest.text.endswith((".", "!", "”"))
        recorded = Counter() if kind == "deal" else self.present.recorded + Counter([kind])
        self.past.append(self.present)
        self.present, self.future = Moment(after.state, recorded), []
        self.latest_game = max(self.latest_game, self.present.game)

    def who(self, seat):
        """Somebody at the table, or now and then somebody who may not be."""
        ring = self.present.state.ring
        return ring[seat % len(ring)] if ring and seat < 11 else 2

    @property
    def game(self):
        dealt = self.present.state.game
        return dealt and dealt.state

    @rule(card=CARDS, declared=CARDS, aim=SEAT, count=st.sampled_from([1, 1, 1, 2, 3]))
    def play_in_turn(self, card, declared, aim, count):
        fields = {"as": declared} if card == "siko" else {}
        self.tap("play", card=card, target=self.who(aim), count=count, **fields)

    @rule(card=CARDS, declared=CARDS, seat=SEAT, aim=SEAT, drawn=SELDOM, force=st.booleans())
    def play_from_anywhere(self, card, declared, seat, aim, drawn, force):
        fields = {"as": declared, "dropped": aim % 3, "drawn": drawn, "force": force}
        self.tap("play", card=card, player=self.who(seat), target=self.who(aim), **fields)

    @rule(card=ANSWERS, declared=CARDS, aim=SEAT)
    def answer(self, card, declared, aim):
        victim = self.game.hit.victim if self.game and self.game.hit else None
        fields = {"as": declared} if card == "siko" else {}
        self.tap("play", card=card, player=victim, target=self.who(aim), **fields)

    @rule(cards=st.none() | COUNTS, then=st.none() | CARDS)
    def pick_up(self, cards, then):
        if self.game and self.game.attack:
            self.tap("take", cards=cards)
        else:
            self.tap("draw")
            if then:
                self.tap("play", card=then, drawn=True)

    @rule(kind=st.sampled_from(["call", "catch", "set_turn"]), seat=SEAT)
    def point_at(self, kind, seat):
        self.tap(kind, player=self.who(seat))

    @rule(seat=SEAT, cards=COUNTS)
    def recount(self, seat, cards):
        self.tap("set_count", player=self.who(seat), cards=cards)

    @rule(seat=SEAT, other=SEAT, choice=st.integers(0, 3))
    def correct(self, seat, other, choice):
        player = self.who(seat)
        kind, fields = [
            ("adjust", {"player": player, "by": other - 5}),
            ("set_frozen", {"player": player, "turns": other % 3}),
            ("swap_counts", {"player": player, "target": self.who(other)}),
            ("set_direction", {"direction": "counterclockwise" if other % 2 else "clockwise"}),
        ][choice]
        self.tap(kind, **fields)

    @rule(life_saver=st.booleans(), seat=SEAT, force=st.booleans())
    def come_back(self, life_saver, seat, force):
        out = [each.player for each in self.game.seats if each.out] if self.game else []
        if life_saver:
            self.tap("life_saver", player=out[seat % len(out)] if out else self.who(seat))
        else:
            self.tap("rejoin", force=force)

    @rule(seat=SEAT, choice=st.integers(0, 3), cards=st.none() | COUNTS, data=st.data())
    def change_seats(self, seat, choice, cards, data):
        if choice == 0:
            self.tap("add_player", after=self.who(seat), cards=cards)
        elif choice == 1:
            self.tap("remove_player", player=self.who(seat))
        elif choice == 2:
            self.tap("edit_player", player=self.who(seat), sitting_out=cards is None)
        else:
            self.tap("reorder", order=data.draw(st.permutations(self.present.state.ring)))

    @rule(kind=st.sampled_from(["pause", "resume", "set_options"]), options=OPTIONS)
    def take_a_break(self, kind, options):
        self.tap(kind, **({"options": options} if kind == "set_options" else {}))
        self.time.wait(200)

    @rule(force=SELDOM, winner=st.none() | SEAT)
    def deal(self, force, winner):
        self.tap("deal", force=force, winner=None if winner is None else self.who(winner))

    @rule(undos=st.integers(0, 3), redos=st.integers(0, 3))
    def rewind(self, undos, redos):
        for _ in range(undos):
            in_reach = self.past and (
                self.latest_game <= 2 or self.past[-1].game >= self.latest_game - 1
            )
            self.step_to("undo", self.past if in_reach else [], self.future)
        for _ in range(redos):
            self.step_to("redo", self.future, self.past)

    def step_to(self, kind, source, behind):
        if not source:
            assert self.table.refusal(kind) == f"nothing_to_{kind}"
            return
        self.table.do(kind)
        behind.append(self.present)
        self.present = source.pop()
        assert self.table.snapshot.state == self.present.state

    @invariant()
    def life_saver_and_mercy_come_once(self):
        assert self.present.recorded["life_saver"] <= 1
        assert self.present.recorded["rejoin"] <= 1

    @invariant()
    def the_table_makes_sense(self):
        shown = self.table.json
        game = shown["game"]
        if game is None:
            return
        seats = {seat["player"]: seat for seat in game["seats"]}
        assert list(seats) == [each["id"] for each in shown["players"] if each["id"] in seats]
        for seat in seats.values():
            assert seat["out"] == (seat["cards"] >= 25)
            assert seat["cards"] >= 0 <= seat["frozen"]
            assert not (seat["out"] and seat["frozen"])
            assert not seat["called"] or seat["cards"] == 1
        assert game["life_saver_used"] == bool(self.present.recorded["life_saver"])
        if game["over"]:
            assert game["turn"] is game["attack"] is game["mercy"] is None
            return
        still_in = [player for player, seat in seats.items() if not seat["out"]]
        assert game["turn"] in still_in
        assert len(still_in) > 1
        assert all(seat["cards"] for seat in seats.values())
        assert game["attack"] is None or game["attack"]["victim"] == game["turn"]
        if game["mercy"]:
            assert seats[game["mercy"]["player"]]["out"]
            assert not game["mercy_used"]


@pytest.mark.usefixtures("db")
def test_no_evening_breaks_the_table(time):
    quick = settings(max_examples=25, stateful_step_count=40, suppress_health_check=HealthCheck)
    run_state_machine_as_test(lambda: Evening(time), settings=quick)
