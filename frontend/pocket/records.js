/**
 * A book's finished games, and the people who played them. They are read off its chapters without
 * playing any again, so that a tap takes no longer after a thousand games.
 */
import { isGameAction } from "./rules.js";

/** @typedef {import("./types").Chapter} Chapter @typedef {import("./types").Person} Person @typedef {import("./types").Result} Result @typedef {import("./types").Table} Table */
/** @typedef {{id: number, name?: string, leftAfter?: number}} Change a player was named, or left when the highest id was `leftAfter` */
/** @typedef {{changes: Change[], result?: Result}} Summary */

/** What a name comes to on a screen, whatever its case and spacing. @param {string} name */
export const appearance = (name) => name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/\s+/g, " ").trim().toUpperCase();

/** @param {Chapter} chapter @param {number | undefined} winner @returns {Summary} */
function summarise(chapter, winner) {
  const { start, steps } = chapter;
  let { at } = chapter;
  /** @type {Change[]} */
  const changes = [];
  const players = start.game?.seats.map(({ player }) => player) ?? [];
  let lastId = start.players_ever;
  for (const step of steps) {
    const { type, player, name, names } = step;
    if (type === "add_player") changes.push({ id: ++lastId, name });
    else if (type === "add_players") for (const each of names.split("\n")) changes.push({ id: ++lastId, name: each });
    else if (type === "edit_player" && name !== undefined) changes.push({ id: player, name });
    else if (type === "remove_player") changes.push({ id: player, leftAfter: lastId });
    else if (type === "deal_in") players.push(player);
    else if (isGameAction(step)) at = step.at;
  }
  return { changes, result: winner ? { at, players, winner, chapter } : undefined };
}

/** By the chapter that follows, which Undo throws away before it changes this one. @type {WeakMap<Chapter, Summary>} */
const summaries = new WeakMap();

/** @param {Chapter} chapter @param {Chapter} next @param {(chapter: Chapter) => Table} replay */
function summaryOf(chapter, next, replay) {
  const known = summaries.get(next);
  if (known) return known;
  const { force, winner } = chapter.steps[chapter.steps.length - 1];
  // A deal that is not forced needs a winner, and notes them. One that is may have found the game won too.
  const won = force && !winner ? replay({ ...chapter, steps: chapter.steps.slice(0, -1) }).game?.winner : next.start.last_winner;
  const summary = summarise(chapter, chapter.start.game && won);
  summaries.set(next, summary);
  return summary;
}

/** Every arrival has a new id, so a person is known by name: one who comes after a leaver and takes their name is that leaver. */
class People {
  /** @type {Map<number, Person>} */
  byId = new Map();
  /** @type {Map<string, {person: Person, leftAfter: number}>} */
  leavers = new Map();

  /** @param {Change} change */
  note({ id, name = "", leftAfter }) {
    const person = this.byId.get(id) ?? { id, name };
    this.byId.set(id, person);
    if (leftAfter !== undefined) {
      person.left = true;
      if (person.name) this.leavers.set(appearance(person.name), { person, leftAfter });
      return;
    }
    person.name = name;
    const leaver = this.leavers.get(appearance(name));
    if (!leaver || id <= leaver.leftAfter) return;
    this.leavers.delete(appearance(name));
    for (const [earlier, each] of this.byId) if (each === leaver.person) this.byId.set(earlier, person);
  }
}

/**
 * @param {import("./types").Book} book @param {Table} table as it stands now
 * @param {(chapter: Chapter) => Table} replay @returns {import("./types").Records}
 */
export function recordsOf({ chapters }, table, replay) {
  const people = new People();
  const results = [];
  for (const [place, chapter] of chapters.entries()) {
    for (const { id, name } of chapter.start.players) if (!people.byId.has(id)) people.note({ id, name });
    const next = chapters[place + 1];
    const { changes, result } = next ? summaryOf(chapter, next, replay) : summarise(chapter, table.game?.winner);
    for (const change of changes) people.note(change);
    if (result) results.push(result);
  }
  return { results, people: people.byId, brought: { at: chapters[0].at, players: chapters[0].start.players } };
}
