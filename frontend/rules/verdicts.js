/** Yes and No, which come only from what the engine put in the page, about cards that are shown as cards. */
import { $, $$, wording } from "../common/dom.js";
import { read } from "./reading.js";

/** @type {{cards: string[], aimed: string[], grids: Record<string, number[][][]>, answers: [verdict: string | null, reason: string][], grammar: import("./reading.js").Grammar}} */
const { cards, aimed, grids, answers, grammar } = JSON.parse($("#card-data").textContent ?? "");
const blank = /** @type {HTMLTemplateElement} */ ($("#ruled"));

const nameOf = (/** @type {string} */ card) => wording($(`#cards [data-card="${card}"]`));

/** @param {string} card @param {string} on @param {boolean} [stops] it is meant to stop the other, as is usual if that is aimed at somebody */
export const check = (card, on, stops = aimed.includes(on)) => answers[grids[$("#cards").dataset.mode ?? ""][Number(stops)][cards.indexOf(card)][cards.indexOf(on)]];

/** @param {string} card @param {string} beneath in words @param {ReturnType<typeof check>} answer */
function row(card, beneath, [verdict, reason]) {
  const shown = /** @type {HTMLElement} */ ($(".ruled", blank.content).cloneNode(true));
  if (verdict) shown.classList.add(verdict);
  $(".played", shown).textContent = nameOf(card);
  $(".beneath", shown).textContent = beneath;
  $("strong", shown).textContent = blank.dataset[verdict ?? ""] ?? "";
  $(".reason", shown).textContent = reason;
  return shown;
}

/** @param {string} card @param {string} on @param {boolean} [stops] */
export const pairRow = (card, on, stops) => row(card, nameOf(on), check(card, on, stops));

/** As `SikoGuide.decided` does. @param {import("./reading.js").Move} move @param {HTMLElement | null} waiting */
function decide({ card, on, stops }, waiting) {
  if (!waiting) return on && on !== $("#now [data-settled]")?.dataset.settled ? pairRow(card, on, stops) : undefined;
  const { name = "", namedBy = "", hit } = waiting.dataset;
  if ((hit !== undefined && !stops && card !== "ghosted") || (on && !namedBy.split(" ").includes(on))) return undefined;
  const item = $(`[data-card="${card}"]`, waiting);
  const dimmed = item.closest(".dimmed");
  return row(card, name, dimmed ? ["no", wording($("p", dimmed))] : ["yes", wording($("span", item))]);
}

/** A plain question's verdict leads. Any other two cards are checked both ways round, after the rules. @param {string} question */
export function showVerdicts(question) {
  const waiting = $("#now .waiting");
  const { cards: named, move } = read(grammar, question, waiting?.dataset.victims?.split(" "));
  const decided = move && decide(move, waiting);
  for (const item of $$("#now [data-card]")) item.classList.toggle("named", named.includes(item.dataset.card ?? ""));
  // Siko is as likely to be the game or the shout.
  const [one, other, more] = named.filter((card) => card !== "siko");
  const orders = other && !more && !move && !waiting ? [[one, other], [other, one]].slice(0, one === other ? 1 : 2) : [];
  $("#decided").replaceChildren(...(decided ? [decided] : []));
  $("#pairs").replaceChildren(...orders.filter(([card, on]) => check(card, on)[0]).map(([card, on]) => pairRow(card, on)));
  return Boolean(decided);
}
