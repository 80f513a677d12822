import assert from "node:assert/strict";
import { test } from "node:test";
import { inWords, tellNight } from "../../frontend/night/telling.js";

const [ANA, BEN, CY] = [1, 2, 3];
/** Each phrase is its own name. */
const WORDS = new Proxy({ again: "again {number}" }, { get: (given, name) => given[name] ?? name });

const won = (winner, ...figures) => ({ winner, players: [ANA, BEN, CY], figures });

function told(games, { nights = 1, names = ["Ana", "Ben", "Cy"], ...facts } = {}) {
  const players = names.map((name, place) => ({ id: place + 1, name, nights, wins: games.filter(({ winner }) => winner === place + 1).length }));
  return inWords(tellNight({ players, games, ...facts }, WORDS, "15 Jan")).split("\n");
}

const awards = (...night) => told(...night).filter((line) => line.startsWith("★"));

test("a night is told from its champion down", () => {
  const lines = told([won(BEN), won(ANA), won(BEN)], { group: "Fridays", count: "3 games" });
  assert.deepEqual(lines, ["Fridays · 15 Jan · 3 games", "👑 Ben first", "Ben: 2", "Ana: 1", "Cy: 0"]);
});

test("a champion's titles are counted where they are known, a tie is shared, and no win crowns nobody", () => {
  assert.deepEqual([0, 1, 2, 3, 4].map((nights) => told([won(CY)], { nights })[1]), ["first", "first", "second", "third", "again 4"].map((verdict) => `👑 Cy ${verdict}`));
  assert.equal(told([won(CY), won(ANA)], { nights: 3 })[1], "👑 Ana, Cy shared");
  assert.equal(told([won(null)])[1], "nobody");
});

test("a comeback earns an award with or without the win, and three awards go to as many players as they can", () => {
  const games = [won(ANA, [BEN, "mercy_rejoins", 1], [BEN, "biggest_stack", 12]), won(ANA, [CY, "biggest_stack", 14]), won(BEN, [BEN, "life_savers", 1], [BEN, "biggest_stack", 8])];
  assert.deepEqual(awards(games), ["★ back_by_mercy_rejoins: Ben · mercy_rejoins", "★ comeback: Ben · won_after_life_savers", "★ biggest_stack: Cy · 14"]);
  assert.deepEqual(awards(games, { partial: true }), ["★ back_by_mercy_rejoins: Ben · mercy_rejoins", "★ comeback: Ben · won_after_life_savers", "★ last: Ben · won_last"]);
});

test("a small figure, or one that three share, earns nothing", () => {
  assert.deepEqual(awards([won(ANA, [BEN, "biggest_stack", 4], [CY, "knocked_out", 1])]), []);
  assert.deepEqual(awards([won(ANA, ...[ANA, BEN, CY].map((id) => [id, "biggest_stack", 10]))]), []);
  assert.deepEqual(awards([won(ANA, ...[BEN, CY].map((id) => [id, "biggest_stack", 10]))]), ["★ biggest_stack: Ben, Cy · 10"]);
});

test("sitting out does not break a streak", () => {
  assert.equal(awards([won(ANA), { ...won(BEN), players: [BEN, CY] }, won(ANA)])[0], "★ streak: Ana · 2");
});

test("a name that runs from right to left is set apart from its figure", () => {
  assert.equal(told([won(ANA)], { names: ["سارة", "Ben", "Cy"] })[2], "\u2068سارة\u2069: 1");
});
