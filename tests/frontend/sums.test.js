import assert from "node:assert/strict";
import { test } from "node:test";
import { startsAfresh, withWaiting } from "../../frontend/table/sums.js";

const [ANA, BEN] = [1, 2];

function after(actions, board = {}, counts = [7, 19], earlier = undefined) {
  const seats = counts.map((cards, place) => ({ id: place + 1, cards, marks: cards === null ? ["in", "uncounted"] : ["in"] }));
  const told = { game: 1, most: 24, fades_after: 60, marks: [], seats, ...board };
  const before = structuredClone(told);
  const shown = withWaiting(told, actions.map((action) => ({ action: { tolerant: true, ...action }, at: 1000 })), earlier);
  assert.deepEqual(told, before);
  return { ...shown, cards: shown.seats.map(({ cards }) => cards), pending: shown.seats.filter(({ marks }) => marks.includes("pending")).map(({ id }) => id) };
}

const stack = (add, more) => ({ type: "stack", add, ...more });

test("a stack is added up and picked up with no server", () => {
  const waiting = after([stack(4), stack(6, { player: BEN })]);
  assert.deepEqual([waiting.stack, waiting.cards, waiting.pending, waiting.fades_at, waiting.marks], [10, [7, 18], [BEN], 1060, ["stack-pending"]]);
  const taken = after([stack(4), stack(6), { type: "take", player: ANA }]);
  assert.deepEqual([taken.stack, taken.cards, taken.seats[0].picked_up], [0, [17, 19], 10]);
});

test("a sum stops one short, and later ones go on from what it came to", () => {
  const [, ben] = after([{ type: "pick_up", player: BEN, cards: 16 }]).seats;
  assert.deepEqual([ben.cards, ben.added_to, ben.expected, ben.marks], [24, 19, 35, ["in", "pending"]]);
  const [ana] = after([{ type: "adjust", player: ANA, by: -7 }, { type: "adjust", player: ANA, by: 1 }]).seats;
  assert.deepEqual([ana.cards, ana.expected], [1, undefined]);
});

test("nobody gets a count that they do not keep", () => {
  assert.deepEqual(after([stack(4), { type: "take", player: ANA }, { type: "set_count", player: ANA, cards: 3 }], {}, [null, 5]).cards, [null, 5]);
});

test("Undo takes back a waiting tap, or the latest one that this phone saw recorded", () => {
  assert.equal(after([stack(4), stack(6), { type: "edit_player", has_phone: true }, { type: "undo" }]).stack, 4);
  const earlier = { version: 4, game: 1, stack: 2, stack_cards: [{ add: 2 }], fades_at: 9999, seats: [{ id: ANA, cards: 8 }] };
  const told = { version: 5, step: 5, stack: 12, stack_cards: [{ add: 2 }, { add: 10, player: ANA }], fades_at: 9999 };
  const undone = after([{ type: "undo" }], told, [7, 19], earlier);
  assert.deepEqual([undone.stack, undone.cards, undone.pending, startsAfresh(undone, 4, 1000)], [2, [8, 19], [ANA], false]);
});

test("past what the phone cannot add up, counts are guesses that raise no question and no stack starts afresh", () => {
  const undone = after([{ type: "undo" }, { type: "adjust", player: ANA, by: -1 }], { stack_cards: [{ add: 10 }], fades_at: 9999 });
  assert.deepEqual([undone.cards, undone.pending, startsAfresh(undone, 4, 1000)], [[6, 19], [ANA, BEN], false]);
  const { seats } = after([{ type: "swap_counts", player: ANA, target: BEN }, { type: "adjust", player: ANA, by: -2 }], {}, [2, 15, 7]);
  assert.deepEqual(seats.map(({ marks, expected }) => [marks.includes("unsure"), expected]), [[true, undefined], [true, undefined], [false, undefined]]);
});

test("only the first waiting move is known to be of the player on turn", () => {
  const shown = after([{ type: "play", card: "skip", count: 2 }, { type: "draw" }], { turn: ANA });
  assert.deepEqual([shown.cards, shown.turn, shown.marks], [[5, 19], ANA, ["stack-pending"]]);
});
