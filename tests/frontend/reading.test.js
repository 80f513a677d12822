import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chaptersIn, holds, Unreadable } from "../../frontend/pocket/reading.js";
import { rules } from "../../frontend/pocket/rules.js";

const options = { hand_size: 7, out_at: 25 };
const numbers = { options, least_players: 2, most_players: 12, most_seated: 20, most_cards: 99, longest_timer: 3600, life_saver_less: 1, mercy_less: 5, penalty: 2, most_file_bytes: 99_000 };
const given = { numbers, say: String, apply: rules(numbers, String).apply };

const released = (name) => ({ kind: "siko-pocket", ...JSON.parse(readFileSync(new URL(`../pocket/released/0.2.0-${name}.json`, import.meta.url), "utf8")) });
const read = (...files) => chaptersIn(files.map((file) => new File([typeof file === "string" ? file : JSON.stringify(file)], "games.json")), given);
const refused = (reading, cause) => assert.rejects(reading, (error) => error instanceof Unreadable && error.message === cause);
const current = async () => ({ kind: "siko-pocket", format: 2, chapters: await read(released("own")) });
const stepsOf = (chapters) => chapters.map(({ steps }) => steps.map(({ id }) => id));

test("the files of 0.2.0 are read whole, with a byte-order mark too", async () => {
  for (const file of [released("own"), released("carried")]) {
    assert.deepEqual(stepsOf(await read(`\ufeff${JSON.stringify(file)}`)), stepsOf(file.chapters));
  }
});

test("a file of 0.3.0 is read whole, with the stack that waited", async () => {
  const text = readFileSync(new URL("../pocket/released/0.3.0-saved.json", import.meta.url), "utf8");
  const chapters = await read(text);
  assert.deepEqual(stepsOf(chapters), stepsOf(JSON.parse(text).chapters));
  const { start, steps } = chapters.at(-1);
  const { game } = steps.reduce((table, step) => given.apply(table, step, step.at).table, start);
  assert.deepEqual([game.seats.map(({ cards }) => cards), game.stack.map(({ add }) => add)], [[6, 7, 7], [2, 4]]);
});

test("parts are read together, and none may be missing", async () => {
  const file = await current();
  const parts = [[0, 1], [1, 2], [2]].map((ends) => ({ ...file, chapters: file.chapters.slice(...ends) }));
  assert.deepEqual(stepsOf(await read(...parts)), stepsOf(file.chapters));
  for (const place of parts.keys()) await refused(read(...parts.toSpliced(place, 1)), "partMissing");
});

test("what is not a whole file of this Pocket's is refused with the cause", async () => {
  const file = await current();
  for (const other of ["", "null", JSON.stringify(file).slice(0, -9), { results: [] }, { ...file, chapters: [] }]) await refused(read(other), "notFromPocket");
  await refused(read({ ...file, format: 3 }), "fromNewer");
  await refused(read(JSON.stringify(file) + " ".repeat(numbers.most_file_bytes)), "fileTooLarge");
});

test("a game that Pocket could not show or play is refused", async () => {
  const stamp = { id: "added", at: 1 };
  const damages = [
    (chapter) => delete chapter.steps,
    ({ start }) => (start.players[0].name = {}),
    ({ start }) => (start.game.seats[0].cards = "<b>"),
    ({ start }) => (start.game.out_at = 1e9),
    ({ start }) => (start.game.won_by = "luck"),
    ({ steps }) => steps.unshift({ ...stamp, type: "juggle" }),
    ({ steps }) => steps.unshift({ ...stamp, type: "add_player", name: 5 }),
  ];
  for (const damage of damages) {
    const file = await current();
    damage(file.chapters[1]);
    await refused(read(file), "damaged");
  }
});

test("a book holds its earlier files, and not one that goes further", async () => {
  const { chapters } = await current();
  const earlier = [chapters[0], { ...chapters[1], steps: chapters[1].steps.slice(0, 1) }];
  assert.deepEqual([holds({ chapters }, chapters), holds({ chapters }, earlier), holds({ chapters: earlier }, chapters)], [true, true, false]);
});
