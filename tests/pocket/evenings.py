"""Seeded random evenings of Counts and Stacks only, played through the engine with no database."""

import random

from companion.games.contract import RefusalError
from companion.tables import transitions
from companion.tables.change import Change
from companion.tables.history import History
from companion.tables.requests import parse_action
from companion.tables.state import TableState
from companion.web.boards.siko.carried import WAYS, as_pocket

START = 1_700_000_000_000
PAUSES_MS = (300, 2000, 15_000, 70_000, 400_000)
HOUSE_RULES = {
    "tracking": WAYS,
    "mercy_seconds": (None, 0, 1, 60, 600),
    "hand_size": (3, 7, 12),
    "out_at": (15, 25, 50),
}
KINDS = {
    "stack": 12,
    "unstack": 0.5,
    "join_stacks": 0.5,
    "knock_out": 3,
    "take": 6,
    "set_count": 14,
    "adjust": 7,
    "pick_up": 4,
    "life_saver": 3,
    "rejoin": 4,
    "swap_counts": 2,
    "rotate_counts": 2,
    "call": 2,
    "catch": 2,
    "still_in": 2,
    "reverse": 1,
    "clear_stack": 1,
    "count_check": 1,
    "pause": 1,
    "resume": 0.8,
    "start_timer": 1,
    "stop_timer": 1,
    "set_options": 2,
    "deal": 2.5,
    "reorder": 0.8,
    "add_player": 1,
    "add_players": 0.6,
    "deal_in": 1.2,
    "edit_player": 1,
    "remove_player": 0.7,
}


class Evening:
    def __init__(self, seed, *, haste=0):
        """`haste` is the chance that an action is a win or a knock-out, which shortens games."""
        self.haste = haste
        self.chance = random.Random(seed)
        self.state, self.history = TableState(options={"tracking": "counts"}), History()
        self.now, self.version = START, 0
        self._stored = self.state.model_dump_json()

    @property
    def table(self):
        """As Pocket would hold it."""
        return as_pocket(self.state, self.history.players_ever)

    def do(self, action):
        """What came of it, or the refusal."""
        self.now += self.chance.choice(PAUSES_MS)
        self.version += 1
        change = Change(self.state, self.history, self.version, self.now)
        ever = self.history.players_ever
        try:
            happened = transitions.advance(change, parse_action(action))
        except RefusalError as refusal:
            self.state = TableState.model_validate_json(self._stored)
            self.history.players_ever = ever
            return refusal
        self._stored = self.state.model_dump_json()
        return happened

    def next_action(self):
        """Anything that Pocket's keys can send, whether or not it makes sense now."""
        chance, game = self.chance, self.state.game
        if game is None:
            size = chance.choice((2, 2, 2, 3, 3, 3, 4, 5, 6, 12))
            if not self.state.players:
                return {"type": "add_players", "names": "\n".join("ABCDEFGHIJKL"[:size])}
            return {"type": "deal", "seats": 3 * (size == 3)}
        if len(self.state.playing) > 12 and chance.random() < 0.3:
            return {"type": "remove_player", "player": chance.choice(self.state.playing)}
        if game.ending and chance.random() < 0.6 + self.haste / 2:
            return {"type": "deal", "seats": 2, "options": {"tracking": chance.choice(WAYS)}}
        if chance.random() < self.haste and game.counts and not game.ending:
            player, cards = (
                chance.choice(list(game.counts)),
                chance.choice((0, 0, game.state.out_at)),
            )
            return {"type": "set_count", "player": player, "cards": cards}
        (kind,) = chance.choices(list(KINDS), list(KINDS.values()))
        # These are accepted only at such moments, and would otherwise seldom be tried.
        if game.state.stack and game.state.stack.old_stack and chance.random() < 0.4:
            kind = "join_stacks"
        elif game.state.stack and chance.random() < 0.6:
            kind = chance.choice((*["take", "stack"] * 3, "unstack", "clear_stack"))
        elif self.state.ring and self.state.ring[-1] not in game.counts and chance.random() < 0.4:
            kind = "deal_in"
        return {"type": kind, **self._fields(kind)}

    def _fields(self, kind):
        pick, ring = self.chance.choice, self.state.ring or [1]
        player, coin = pick(ring), self.chance.random() < 0.3
        limit = self.state.game.state.out_at
        from_hand = pick(({}, {"player": player, "tolerant": True}))
        match kind:
            case "stack":
                flips = pick((False, False, True))
                return {"add": pick((2, 4, 6, 10)), "fresh": coin, "reverse": flips, **from_hand}
            case "unstack":
                return {"index": pick((0, 0, 1, 2))}
            case "reverse":
                return from_hand
            case "take" | "call" | "catch":
                return {"player": player, "tolerant": True}
            case "set_count":
                counts = (0, 0, 1, 2, 9, limit - 2, limit - 1, limit, limit, limit, limit + 1, 100)
                return {"player": player, "cards": pick(counts)}
            case "adjust":
                return {"player": player, "by": pick((-1, 1)), "tolerant": not coin}
            case "pick_up":
                return {
                    "player": player,
                    "cards": pick((1, 5, 24)),
                    "forced": coin,
                    "tolerant": True,
                }
            case "life_saver" | "still_in" | "knock_out" | "remove_player":
                return {"player": player}
            case "rejoin":
                return {"force": coin}
            case "swap_counts":
                return {
                    "player": player,
                    "target": pick(ring),
                    "played": not coin,
                    "tolerant": True,
                }
            case "rotate_counts":
                return {"steps": pick((1, 3)), **from_hand}
            case "count_check":
                return {"stop": coin}
            case "start_timer":
                return {"seconds": pick((30, 90))}
            case "set_options":
                name = pick(list(HOUSE_RULES))
                return {"options": {name: pick(HOUSE_RULES[name])}}
            case "deal":
                return {"force": not coin, **pick(({}, {"winner": player}))}
            case "reorder":
                return {"order": self.chance.sample(self.state.ring, len(self.state.ring))}
            case "add_player":
                return {"name": pick(("", f"Late {self.version}"))}
            case "add_players":
                return {"names": f"Ana {self.version}\nBen {self.version}"}
            case "deal_in":
                return {"player": ring[-1], "cards": pick((7, 7, limit))}
            case "edit_player":
                changes = ({"name": f"New {self.version}"}, {"sitting_out": coin})
                return {"player": player, **pick(changes)}
        return {}
