/** Reads a book back from its files. Anyone may have written them, so every tap is played and checked first. */
import { Refusal } from "./rules/referee.js";
import { FORMAT, upgrade } from "./upgrade.js";

/** @typedef {import("./types").Book} Book @typedef {import("./types").Chapter} Chapter @typedef {(value: any) => boolean} Check */

/** Its message says why, in a player's words. */
export class Unreadable extends Error {}

/** @type {(most: number) => Check} */
const upTo = (most) => (value) => Number.isInteger(value) && value >= 0 && value <= most;
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value === undefined || value === null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => value.length < 100 && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) => Object.entries(fields).every(([name, check]) => check(value[name]));
/** @type {Check} */
const text = (value) => typeof value === "string";
const [cards, whole] = [upTo(999), upTo(2 ** 45)];
const [someCards, someWhole, someTime] = [cards, whole, Number.isFinite].map(maybe);

const isStack = listOf(shape({ add: cards }));
const isGame = shape({
  seats: listOf(shape({ player: whole, cards, expected: someCards, added_to: someCards, picked_up: someCards })),
  ...{ out_at: cards, stack: isStack, old_stack: maybe(isStack), knockouts: listOf(listOf(Number.isFinite)), touched_at: someTime, winner: someWhole },
  won_by: maybe((way) => ["empty_hand", "last_standing"].includes(way)),
});
const isTable = shape({
  players: listOf(shape({ id: whole, name: maybe(text), wins: someWhole, wins_tonight: someWhole })),
  options: shape({ tracking: maybe((way) => ["counts", "stacks"].includes(way)), hand_size: someCards, out_at: someCards, mercy_seconds: someWhole, notes: maybe(text) }),
  ...{ players_ever: whole, number: whole, game: maybe(isGame), paused_at: someTime, paused_before: someTime, timer_ends: someTime },
});
const isStamped = shape({ id: text, at: whole });

/** Throws, or is false, if it is not. @param {Chapter} chapter @param {typeof import("./given.js").apply} apply */
function isSound(chapter, apply) {
  let table = chapter.start;
  const isPlayable = (/** @type {import("./types").Step} */ step) => {
    try {
      ({ table } = apply(table, step, step.at));
    } catch (error) {
      // As in a stored book, a step that only an earlier release allowed is passed over.
      if (!(step.format && error instanceof Refusal)) return false;
    }
    return isTable(table);
  };
  return isStamped(chapter) && isTable(table) && chapter.steps.every((step) => isStamped(step) && isPlayable(step));
}

/** @template T @param {() => T} read @returns {T | undefined} */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * Throws `Unreadable`.
 * @param {File[]} files a book's one file, or all its parts in order
 * @param {Pick<typeof import("./given.js"), "apply" | "numbers" | "say">} given @returns {Promise<Chapter[]>}
 */
export async function chaptersIn(files, { apply, numbers, say }) {
  /** @type {Chapter[]} */
  const chapters = [];
  for (const file of files) {
    if (file.size > numbers.most_file_bytes) throw new Unreadable(say("fileTooLarge", { size: numbers.most_file_bytes / 2 ** 20 }));
    const read = await file.text().then(JSON.parse).catch(() => {});
    if (read?.kind !== "siko-pocket") throw new Unreadable(say("notFromPocket"));
    if (read.format > FORMAT) throw new Unreadable(say("fromNewer"));
    if (!Array.isArray(read.chapters) || !read.chapters.length) throw new Unreadable(say("notFromPocket"));
    for (const chapter of read.chapters) {
      const alone = { format: read.format, chapters: [chapter] };
      if (attempt(() => (upgrade(alone), alone.format === FORMAT && isSound(chapter, apply)))) chapters.push(chapter);
      else throw new Unreadable(say("damaged", { number: chapters.filter(({ start }) => start.game).length + 1 }));
    }
  }
  // A chapter is named after the deal that ends the one before it.
  const dealIn = (/** @type {Chapter} */ { steps }) => steps.slice(-1).find(({ type }) => type === "deal")?.id;
  const begins = !chapters[0].start.game || chapters[0].origin;
  if (!begins || chapters.some((chapter, place) => dealIn(chapter) !== chapters[place + 1]?.id)) throw new Unreadable(say("partMissing"));
  return chapters;
}

/** Whether the book has all of these, though it may have been played on since. @param {Book} book @param {Chapter[]} chapters */
export function holds(book, chapters) {
  const [theirs, ours] = [book.chapters[chapters.length - 1], chapters[chapters.length - 1]];
  return theirs?.id === ours.id && ours.steps.every(({ id }, place) => theirs.steps[place]?.id === id);
}
