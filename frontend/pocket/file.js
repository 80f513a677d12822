/** A book as the files that a server takes. They hold no table's key. */
import { FORMAT } from "./upgrade.js";

/** @typedef {import("./types").Chapter} Chapter */

const [OPENING, ENDING] = [`{"kind":"siko-pocket","format":${FORMAT},"chapters":[`, "]}"];

/**
 * A table matches players by name, file by file, so everyone has their latest name throughout.
 * The game that was carried on keeps its own, from which the table tells what has changed.
 * @param {Chapter} chapter @param {import("./types").Records["people"]} people @returns {Chapter}
 */
function withLatestNames(chapter, people) {
  if (chapter.origin) return chapter;
  const players = chapter.start.players.map((player) => ({ ...player, name: people.get(player.id)?.name ?? player.name }));
  return { ...chapter, start: { ...chapter.start, players } };
}

/**
 * One file, unless that would be more than a server takes. Then each part is a whole file of its own.
 * @param {import("./types").Book} book @param {import("./types").Records} records
 * @param {Pick<import("./types").Numbers, "most_file_bytes" | "most_file_games">} limits
 */
export function filesOf({ chapters }, { people }, { most_file_bytes, most_file_games }) {
  /** @type {string[][]} */
  const parts = [];
  let room = 0;
  for (const chapter of chapters) {
    const text = JSON.stringify(withLatestNames(chapter, people));
    const bytes = new TextEncoder().encode(`${text},`).length;
    if (bytes > room || parts[parts.length - 1].length === most_file_games) {
      parts.push([]);
      room = most_file_bytes - OPENING.length - ENDING.length;
    }
    parts[parts.length - 1].push(text);
    room -= bytes;
  }
  const name = `siko-pocket-${new Date().toLocaleDateString("sv")}`;
  return parts.map((texts, place) => {
    const which = parts.length > 1 ? `-${place + 1}-of-${parts.length}` : "";
    return new File([OPENING, texts.join(), ENDING], `${name}${which}.json`, { type: "application/json" });
  });
}
