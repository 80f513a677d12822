/** Shows Pocket's table, which it sends to this page as that opens and whenever it changes. */
import { $, $$, make, tell } from "../common/dom.js";
import { fill } from "../table/keys/lookup.js";
import { openCard } from "./cards.js";
import { showHouseRules, statementOf, usualText } from "./house.js";

/**
 * @typedef {object} Sent
 * @property {Record<string, any>} options as they hold for this game
 * @property {Record<string, Record<string, unknown>>} blanks for each option's sentences
 * @property {number} nextLimit
 * @property {string} wanted the id of an entry to open, if any
 * @property {number[]} stack
 * @property {string[]} names
 * @property {{text: string, sum: number[], statements: string[]}[]} moves
 */

const totalOf = (/** @type {number[]} */ values) => values.reduce((sum, each) => sum + each, 0);

/** @param {any} given @param {Sent} sent */
function houseRules(given, { options, blanks, nextLimit }) {
  /** @type {import("./house.js").House} */
  const house = { replaced: {}, left_out: {}, in_short: [] };
  for (const [name, byValue] of Object.entries(given.house)) {
    const { replaced, left_out } = byValue[JSON.stringify(options[name])] ?? byValue.typed;
    const said = Object.entries(replaced).map(([key, text]) => [key, fill(text, blanks[name])]);
    Object.assign(house.replaced, Object.fromEntries(said));
    Object.assign(house.left_out, left_out);
    if (said.length) house.in_short.push(said[0][1]);
  }
  if (nextLimit === options.out_at) return house;
  const coming = fill(given.next_limit, { value: nextLimit });
  house.in_short.push(coming);
  for (const key of given.limit_is_in) house.replaced[key] = `${house.replaced[key] ?? usualText($(`[data-key="${key}"]`))} ${coming}`;
  return house;
}

/** @param {any} given @param {Sent} sent */
function waiting(given, { stack, options, names }) {
  const least = $$("template[data-least]").findLast((each) => Number(each.dataset.least) <= (stack.at(-1) ?? 0));
  if (!least) return [];
  const shown = /** @type {HTMLElement} */ ($(".what-waits", /** @type {HTMLTemplateElement} */ (least).content).cloneNode(true));
  const [total, cards] = [totalOf(stack), options.out_at - totalOf(stack)];
  shown.dataset.victims = names.join(" ");
  $("h2", shown).textContent = fill($("h2", shown).textContent ?? "", { total });
  $(".added", shown).textContent = stack.length > 1 ? stack.join(" + ") : "";
  $(".out-with", shown).textContent = cards > 1 ? fill(given.out_with, { cards }) : given.anyone_out;
  return [shown];
}

/** A rule that several of them used is given once. @param {Sent["moves"]} moves */
function explained(moves) {
  return moves.map(({ text, sum, statements }, at) => {
    const item = make("li", "");
    const fresh = statements.filter((key) => !moves.slice(0, at).some((each) => each.statements.includes(key)));
    item.append(make("b", text));
    if (sum.length > 1) item.append(make("p", `${sum.join(" + ")} = ${totalOf(sum)}`, { className: "sum", dir: "ltr" }));
    item.append(...fresh.flatMap((key) => statementOf(key, $("#cards"))?.firstElementChild?.cloneNode(true) ?? []));
    return item;
  });
}

addEventListener("pocket", (/** @type {any} */ { detail }) => {
  const given = JSON.parse($("#pocket-rules").textContent ?? "");
  $("main").dataset.table = "pocket";
  showHouseRules("siko", houseRules(given, detail), detail.options.siko_mode, detail.options.notes);
  $("#now").replaceChildren(...waiting(given, detail));
  $("#moves").replaceChildren(...explained(detail.moves));
  tell("now");
  if (detail.wanted) openCard(detail.wanted);
});
