/** Puts a table's house rules into a page that was drawn for no table. */
import { $, $$, make, tell, wording } from "../common/dom.js";

/** @typedef {{replaced: Record<string, string>, left_out: Record<string, string>, in_short: string[]}} House */

/** Each statement as it came. @type {Map<HTMLElement, Node>} */
const usual = new Map();

/** @param {string} key @param {Element} near an element of the same game's text */
export const statementOf = (key, near) => $$("[data-key]:not([hidden])", near.closest("[data-game]") ?? near).find((each) => each.dataset.key === key);

/** @param {HTMLElement} statement */
export function usualText(statement) {
  if (!usual.has(statement)) usual.set(statement, $("p", statement).cloneNode(true));
  return wording($("span", /** @type {Element} */ (usual.get(statement))));
}

/** @param {string | undefined} game @param {House} house @param {string} mode @param {string} notes */
export function showHouseRules(game, { replaced, left_out, in_short }, mode, notes) {
  const text = $$("[data-game]").find((each) => each.dataset.game === game) ?? $("[data-game]");
  for (const statement of [...$$("[data-key]", text), ...$$("#about-app [data-key]")]) {
    const key = statement.dataset.key ?? "";
    usualText(statement);
    const said = make("p", "");
    said.append(make("span", replaced[key]), " ", $(".legend .house").cloneNode(true));
    $("p", statement).replaceWith(key in replaced ? said : /** @type {Node} */ (usual.get(statement)).cloneNode(true));
    statement.hidden = key in left_out;
    if (key in replaced && statement.closest("details")) statement.closest(".entry")?.querySelector(".statements")?.append(statement);
  }
  $("#cards").dataset.mode = mode;
  $(".notes", text).textContent = notes;
  $(".ours ul", text).replaceChildren(...in_short.map((rule) => make("li", rule)));
  $(".ours", text).hidden = !notes && !in_short.length;
  tell("house");
}
