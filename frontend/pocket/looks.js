/** A colour and a short name for each player, as companion/web/boards/looks.py gives them. */

const HUES = 12;

/** @param {import("./types").Table} table @returns {Record<number, number>} */
export function hues({ players }) {
  /** @type {Record<number, number>} */
  const chosen = {};
  for (const id of players.map((player) => player.id).sort((one, other) => one - other)) {
    const inTurn = Array.from({ length: HUES }, (_, step) => (id - 1 + step) % HUES);
    chosen[id] = inTurn.find((hue) => !Object.values(chosen).includes(hue)) ?? inTurn[0];
  }
  return chosen;
}

/** Each name in at most `length` letters. Names that begin alike keep more and more of their ends. @param {string[]} names @param {number} length */
export function shortNames(names, length) {
  const cut = (/** @type {string} */ name, /** @type {number} */ tail) => {
    const letters = name.match(/.(?:\u200d.|\u17d2.|[\p{M}\p{Cf}])*/gu) ?? [];
    if (letters.length <= length) return name;
    return `${letters.slice(0, length - 1 - tail).join("").trim()}…${letters.slice(letters.length - tail).join("").trim()}`;
  };
  let shortened = names.map((name) => cut(name, 0));
  for (let tail = 1; tail < length - 1; tail++) {
    shortened = shortened.map((short, place, all) => (all.indexOf(short) === all.lastIndexOf(short) ? short : cut(names[place], tail)));
  }
  return shortened;
}
