import assert from "node:assert/strict";
import { test } from "node:test";
import { momentOf } from "../../frontend/table/moments.js";

const [ANA, BEN] = [1, 2];
const NOW = 1_000_000;

/** A board of two, whose latest step was `ago` milliseconds before now. */
function board(version, type, player, { ana, ben, ago = 0, ...more } = {}) {
  const seats = [ana, ben].map((seat, place) => ({ id: place + 1, marks: ["in"], ...seat }));
  return { version, game: 1, now: NOW - ago, seats, latest: type && { type, player, at: NOW - ago, version }, ...more };
}

function between(before, after) {
  const moment = momentOf(before, after, NOW);
  return moment && [moment.kind, moment.seat.id, moment.took].filter(Boolean);
}

const OUT = { marks: ["out"] };
const playing = board(5, "stack", null, { ago: 300_000 });
const benIsOut = board(6, "knock_out", BEN, { ben: OUT });

test("a knock-out, a Life Saver and a rejoin are each a moment", () => {
  assert.deepEqual(between(playing, benIsOut), ["out", BEN]);
  for (const type of ["life_saver", "rejoin"]) assert.deepEqual(between(benIsOut, board(7, type, BEN)), [type, BEN]);
});

test("a knock-out that ends the game is the winner's moment", () => {
  assert.deepEqual(between(playing, board(6, "knock_out", BEN, { ben: OUT, ana: { marks: ["in", "winner"] }, over: true })), ["win", ANA]);
});

test("putting a wrong knock-out right is none, and nor is what an Undo brings back", () => {
  assert.equal(between(benIsOut, board(7, "set_count", BEN)), undefined);
  assert.equal(between(board(7, "life_saver", BEN), board(8, undefined, undefined, { ben: OUT })), undefined);
});

test("a board that brings no new step does not repeat the last one", () => {
  const rejoined = board(7, "rejoin", BEN);
  assert.equal(between(rejoined, { ...rejoined, version: 8 }), undefined);
});

test("a phone that wakes shows nothing that it slept through, even if play has only just moved on", () => {
  assert.equal(between(playing, board(6, "knock_out", BEN, { ben: OUT, ago: 120_000 })), undefined);
  assert.equal(between(playing, board(9, "adjust", ANA, { ben: OUT })), undefined);
  assert.equal(between(playing, { ...benIsOut, game: 2 }), undefined);
});

test("the night's champion is a moment once, and only while it is news", () => {
  const crowned = (version, ago) => ({ ...playing, version, crowned: { names: "Ben", verdict: "wins the night", player: BEN, at: NOW - ago } });
  assert.deepEqual(between(playing, crowned(6, 0)), ["win", BEN]);
  assert.equal(between(crowned(6, 0), crowned(7, 0)), undefined);
  assert.equal(between(playing, crowned(6, 120_000)), undefined);
});

test("a phone that is awake shows a knock-out that came on one board with the next tap", () => {
  assert.deepEqual(between(board(5, "stack", null, { ago: 2000 }), board(7, "adjust", ANA, { ben: OUT })), ["out", BEN]);
});

test("a pick-up is named only if the knock-out followed it at once", () => {
  const took = (ago) => board(5, "take", BEN, { ben: { picked_up: 16 }, ago });
  assert.deepEqual(between(took(4000), benIsOut), ["out", BEN, 16]);
  assert.deepEqual(between(took(90_000), benIsOut), ["out", BEN]);
});
