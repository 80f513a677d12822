/**
 * Finds what a key or a question means just now. The page holds each one's usual meaning; the
 * board, and then the marks and the data of the seat that it is about, may
 * change any part of it.
 */

/** @typedef {import("../types").Key} Key */
/** @typedef {import("../types").Overrides | undefined} Layer */

/** @param {string} text @param {Record<string, unknown>} blanks */
export const fill = (text, blanks) => text.replace(/{(\w+)}/g, (blank, name) => String(blanks[name] ?? blank));

/** @param {string} name @param {Layer[]} layers @returns {Key} */
export const keyIn = (name, layers) => Object.assign({}, ...layers.map((layer) => layer?.keys?.[name]));

/** Null if there is no need to ask it now. @param {string} name @param {Layer[]} layers @returns {import("../types").Question | null} */
export function questionIn(name, layers) {
  const found = layers.map((layer) => layer?.questions?.[name]);
  return found.includes(null) ? null : Object.assign({}, ...found);
}

/** Whether something that has a time of its own holds at `now`. @param {{since?: number, until?: number}} timed @param {number} now */
export const holds = ({ since = 0, until = Infinity }, now) => since <= now && now < until;

/**
 * What another phone has recorded that `action` would probably record a second time.
 * @param {import("../types").Action} action @param {import("../types").Echo[]} echoes @param {string} device
 */
export function echoesOf(action, echoes, device) {
  const fits = (/** @type {object} */ pattern) => Object.entries(pattern).every(([field, value]) => (action[field] ?? null) === value);
  return echoes.filter((echo) => echo.device !== device && fits(echo.action));
}
