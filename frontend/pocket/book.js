/**
 * What Pocket keeps: a book of games, each as the table that it began with and the actions since.
 * How things stand now, and Undo, both come of playing the last game's actions again.
 */
import { token } from "../common/token.js";
import { apply } from "./given.js";
import { Refusal } from "./rules/referee.js";
import { FORMAT } from "./upgrade.js";

/** @typedef {import("./types").Book} Book @typedef {import("./types").Chapter} Chapter @typedef {import("./types").Step} Step @typedef {import("./types").Table} Table */

/** @param {Partial<Table>} [table] @param {Partial<Chapter>} [first] @returns {Book} */
export function newBook(table, first) {
  const start = { players: [], players_ever: 0, options: {}, number: 0, ...table };
  return { format: FORMAT, id: token(), at: 0, chapters: [{ id: token(), at: 0, start, steps: [], ...first }] };
}

/** @param {Book} book */
export const hasGames = ({ chapters }) => chapters.some(({ start }) => start.game);

/** @param {Chapter} chapter @param {(step: Step, before: Table, after: import("./types").Stands) => void} [watch] */
export function replay({ start, steps }, watch) {
  /** @type {import("./types").Stands} */
  let stands = { table: start, text: "", label: "" };
  for (const step of steps) {
    try {
      const before = stands.table;
      stands = apply(before, step, step.at);
      watch?.(step, before, stands);
    } catch (error) {
      // An earlier release allowed it. The rest of the game is still worth having.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return stands;
}

/** How things stand, with the step that Undo would take back. @param {Book} book @returns {import("./types").Stands} */
export function standing({ chapters }) {
  const [last, before] = [...chapters].reverse();
  const played = last.steps.length || !before ? last : before;
  const stands = replay(played);
  return { ...stands, table: played === last ? stands.table : last.start, step: played.steps.at(-1) };
}

/** @param {Book} book @param {Step} step @param {Table} after */
export function write({ chapters }, step, after) {
  chapters[chapters.length - 1].steps.push(step);
  if (step.type === "deal") chapters.push({ id: step.id, at: step.at, start: after, steps: [] });
}

/** @param {Book} book @returns {Step | undefined} the step that was taken back */
export function takeBack({ chapters }) {
  if (chapters.length > 1 && !chapters[chapters.length - 1].steps.length) chapters.pop();
  return chapters[chapters.length - 1].steps.pop();
}
