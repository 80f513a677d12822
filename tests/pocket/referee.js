/** Plays what the engine played through Pocket's rules, and prints the first difference. See test_agreement.py. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { recordsOf } from "../../frontend/pocket/records.js";
import { rules } from "../../frontend/pocket/rules.js";
import { Refusal } from "../../frontend/pocket/rules/referee.js";
import { speaker } from "../../frontend/pocket/words.js";

const { numbers, words, evenings } = JSON.parse(readFileSync(0, "utf8"));
const { apply, mercy } = rules(numbers, speaker(words));

const EVEN_IF_EMPTY = ["mercy_seconds", "expected", "added_to"];

/** An empty field is as good as none. The engine follows a turn that Pocket never shows. */
function comparable(value) {
  if (Array.isArray(value)) return value.map(comparable);
  if (typeof value !== "object") return value;
  const kept = Object.entries(value).filter(([name, each]) => (each || (each !== undefined && EVEN_IF_EMPTY.includes(name))) && !(name === "opener" && value.started));
  return Object.fromEntries(kept.map(([name, each]) => [name, each && comparable(each)]));
}

let agreed = 0;
for (const [seed, steps] of evenings.entries()) {
  let table = { players: [], players_ever: 0, options: { tracking: "counts" }, number: 0 };
  const [chapters, winners] = [[{ start: table, steps: [] }], []];
  for (const { action, at, engine } of steps) {
    const before = table;
    let pocket;
    try {
      pocket = apply(table, action, at);
      table = pocket.table;
      chapters.at(-1).steps.push({ ...action, at });
      if (action.type === "deal") chapters.push({ start: table, steps: [] });
      if (action.type === "deal" && before.game) winners.push(before.game.winner ?? action.winner);
      pocket.mercy = mercy(table);
      // Pocket has one sentence for any change of house rule but the way of keeping the table.
      if (action.type === "set_options" && !action.options.tracking) pocket.text = engine.text;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      pocket = { refused: error.code };
    }
    if (!isDeepStrictEqual(comparable(pocket), comparable(engine))) {
      console.log(JSON.stringify({ agreed, seed, action, before, pocket, engine }));
      process.exit();
    }
    agreed++;
  }
  // The records are read off the chapters, mostly with no replay, and must name the same winners.
  const replay = ({ start, steps }) => steps.reduce((stands, step) => apply(stands, step, step.at).table, start);
  const recorded = recordsOf({ chapters }, table, replay).results.map(({ winner }) => winner);
  assert.deepEqual(recorded, [...winners, table.game.winner].filter(Boolean), `seed ${seed}`);
}
console.log(JSON.stringify({ agreed }));
