/** What Python has supplied: Pocket's numbers, words and markup, and the rules made from them. */
import { $ } from "../common/dom.js";
import { fill } from "../table/keys/lookup.js";
import { rules } from "./rules.js";
import { speaker } from "./words.js";

/**
 * @type {{numbers: import("./types").Numbers, words: import("./types").Words, rules_page: string}}
 */
export const given = JSON.parse($("#pocket-data").textContent ?? "");
export const { numbers } = given;
export const say = speaker(given.words);
export const { apply, mercy, nameOf, option } = rules(numbers, say);

/** @param {unknown} text */
const escaped = (text) => String(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** One of the table page's own templates, with its {blanks} filled in as text. @param {string} name @param {Record<string, unknown>} [blanks] */
export function part(name, blanks = {}) {
  const holder = document.createElement("template");
  const safe = Object.entries(blanks).map(([blank, text]) => [blank, escaped(text)]);
  holder.innerHTML = fill($(`template[data-part="${name}"]`).innerHTML, Object.fromEntries(safe));
  return holder.content;
}
