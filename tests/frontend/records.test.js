import assert from "node:assert/strict";
import { test } from "node:test";
import { filesOf } from "../../frontend/pocket/file.js";
import { recordsOf } from "../../frontend/pocket/records.js";
import { rules } from "../../frontend/pocket/rules.js";
import { allTime, lastNight, nightsWon, winsTonight } from "../../frontend/pocket/standings.js";
import { speaker } from "../../frontend/pocket/words.js";

const HOUR = 3_600_000;
const GAP = 6 * HOUR;
const [ANA, BEN, CY, FOURTH] = [1, 2, 3, 4];
const { apply } = rules({ options: { hand_size: 7, out_at: 25 }, least_players: 2, most_players: 12, most_seated: 20, most_cards: 99 }, String);

/** A book that is played into, with a minute between taps. */
class Evening {
  now = 0;
  replays = 0;

  constructor(players = ["Ana", "Ben", "Cy"].map((name, place) => ({ id: place + 1, name }))) {
    this.table = { players, players_ever: players.length, options: {}, number: 0 };
    this.book = { chapters: [{ id: "first", at: 0, start: this.table, steps: [] }] };
  }

  tap(type, fields) {
    const step = { type, ...fields, at: (this.now += 60_000) };
    this.table = apply(this.table, step, step.at).table;
    this.book.chapters.at(-1).steps.push(step);
    if (type === "deal") this.book.chapters.push({ id: String(step.at), at: step.at, start: this.table, steps: [] });
    return this;
  }

  wonBy(...winners) {
    for (const player of winners) this.tap("deal").tap("set_count", { player, cards: 0 });
    return this;
  }

  get records() {
    return recordsOf(this.book, this.table, ({ start, steps }) => (this.replays++, steps.reduce((table, step) => apply(table, step, step.at).table, start)));
  }
}

const inWords = ({ rows }) => rows.map(({ name, left, wins }) => `${name}${left ? " (left)" : ""} ${wins}`).join(", ");

test("a leaver keeps their wins, and has them when they are added again and then renamed", () => {
  const evening = new Evening().wonBy(BEN, BEN, BEN).tap("remove_player", { player: BEN });
  assert.equal(inWords(allTime(evening.records)), "Ben (left) 3, Ana 0, Cy 0");
  evening.wonBy(ANA).tap("add_player", { name: " bEN " }).tap("edit_player", { player: FOURTH, name: "Benjamin" }).wonBy(FOURTH);
  assert.equal(inWords(allTime(evening.records)), "Benjamin 4, Ana 1, Cy 0");
  assert.deepEqual(winsTonight(evening.records, evening.now, GAP), { [FOURTH]: 4, [ANA]: 1, [CY]: 0 });
});

test("a newcomer's mended name finds the leaver, and an opponent who takes that name does not", () => {
  const evening = new Evening().wonBy(BEN).tap("remove_player", { player: BEN }).tap("edit_player", { player: CY, name: "Ben" });
  assert.equal(inWords(allTime(evening.records)), "Ben (left) 1, Ana 0, Ben 0");
  evening.tap("edit_player", { player: CY, name: "Cy" }).tap("add_players", { names: "Dee\nBne" }).tap("edit_player", { player: 5, name: "Ben" });
  assert.equal(inWords(allTime(evening.records)), "Ben 1, Ana 0, Cy 0");
});

test("a game that the last opponent leaves is won, even if its winner then leaves too", () => {
  const evening = new Evening().tap("deal").tap("remove_player", { player: ANA }).tap("remove_player", { player: BEN });
  assert.equal(inWords(allTime(evening.records)), "Cy 1, Ana (left) 0, Ben (left) 0");
  evening.tap("remove_player", { player: CY }).tap("deal", { seats: 2 });
  assert.equal(inWords(allTime(evening.records)), "Cy (left) 1, Ana (left) 0, Ben (left) 0");
});

test("a named winner counts, and a game that was given up does not", () => {
  const evening = new Evening().tap("deal").tap("deal", { force: true, winner: CY }).tap("deal", { force: true });
  assert.equal(inWords(allTime(evening.records)), "Cy 1, Ana 0, Ben 0");
  assert.equal(allTime(evening.records).games, 1);
});

test("six hours with no finished game end a night", () => {
  const evening = new Evening().wonBy(ANA, ANA);
  evening.now += GAP;
  assert.deepEqual(winsTonight(evening.tap("deal").records, evening.now, GAP), {});
  evening.tap("set_count", { player: BEN, cards: 0 });
  assert.equal(inWords(lastNight(evening.records, GAP)), "Ben 1, Ana 0, Cy 0");
  assert.equal(inWords(allTime(evening.records)), "Ana 2, Ben 1, Cy 0");
});

test("a shared night is won by both, and none is counted once a table's wins are in the book", () => {
  const evening = new Evening().wonBy(ANA, BEN);
  evening.now += GAP;
  const { records } = evening.wonBy(ANA, CY, ANA);
  assert.deepEqual([ANA, BEN, CY].map((id) => nightsWon(records, GAP, id)), [2, 1, 0]);
  assert.equal(nightsWon(new Evening([{ id: ANA, name: "Ana", wins: 9 }, { id: BEN, name: "Ben" }]).wonBy(ANA).records, GAP, ANA), 0);
});

test("a table's wins count on its own night, and with them the number of games is unknown", () => {
  const evening = new Evening([{ id: ANA, name: "Ana", wins: 9, wins_tonight: 2 }, { id: BEN, name: "Ben" }]).wonBy(BEN);
  assert.equal(inWords(lastNight(evening.records, GAP)), "Ana 2, Ben 1");
  assert.equal(lastNight(evening.records, GAP).games, undefined);
  evening.now += GAP;
  assert.equal(inWords(lastNight(evening.wonBy(BEN).records, GAP)), "Ben 1, Ana 0");
  assert.equal(lastNight(evening.records, GAP).games, 1);
  assert.equal(inWords(allTime(evening.records)), "Ana 9, Ben 2");
});

test("of a thousand games only one that was given up is played again, and only once", () => {
  const evening = new Evening().tap("deal").tap("deal", { force: true }).tap("set_count", { player: CY, cards: 0 }).wonBy(...Array(999).fill(ANA));
  assert.equal(allTime(evening.records).games, 1000);
  assert.equal(allTime(evening.wonBy(BEN).records).games, 1001);
  assert.equal(evening.replays, 1);
});

test("a long book becomes files within both limits, with every game once and the latest names", async () => {
  const evening = new Evening().wonBy(...Array(30).fill(ANA)).tap("edit_player", { player: ANA, name: "អាណា" });
  for (const [most_file_bytes, most_file_games] of [[3000, 99], [99_000, 7]]) {
    const files = filesOf(evening.book, evening.records, { most_file_bytes, most_file_games });
    const parts = await Promise.all(files.map(async (file) => JSON.parse(await file.text()).chapters));
    assert.ok(files.length > 1 && files.every(({ size }) => size <= most_file_bytes) && parts.every(({ length }) => length <= most_file_games));
    assert.deepEqual(parts.flat().map(({ id }) => id), evening.book.chapters.map(({ id }) => id));
    assert.ok(parts.flat().every(({ start }) => start.players[0].name === "អាណា"));
  }
});

test("a number past the plural table takes the form of its last two digits", () => {
  const say = speaker({ games: [`01${"0".repeat(101)}2${"0".repeat(96)}`, "{count} many", "one", "{count} few"] });
  assert.deepEqual([1, 1001, 1203].map((count) => say("games", { count })), ["one", "1001 many", "1203 few"]);
});
