/** Yes and No, which come only from what the engine put in the page, about cards that are shown as cards. */
import { $, $$, wording } from "../common/dom.js";
import { statementOf } from "./house.js";
import { read } from "./reading.js";

/** @type {{cards: string[], aimed: string[], grids: Record<string, number[][][]>, answers: [verdict: string | null, reason: string, statement: string, isAnswer: boolean][], grammar: import("./reading.js").Grammar}} */
const { cards, aimed, grids, answers, grammar } = JSON.parse($("#card-data").textContent ?? "");
const blank = /** @type {HTMLTemplateElement} */ ($("#ruled"));

export const isAimed = (/** @type {string} */ card) => aimed.includes(card);
const nameOf = (/** @type {string} */ card) => wording($(`#cards [data-card="${card}"]`));

/** @param {string} card @param {string} on @param {boolean} [stops] it is meant to stop the other, as is usual if that is aimed at somebody */
export const check = (card, on, stops = isAimed(on)) => answers[grids[$("#cards").dataset.mode ?? ""][Number(stops)][cards.indexOf(card)][cards.indexOf(on)]];

/** @param {string} card @param {string} on @param {ReturnType<typeof check>} answer */
export function pairRow(card, on, [usually, reason, statement, isAnswer]) {
  // The engine does not follow the written rules, so it has no Yes or No on a card that they name.
  const notes = $(".notes").textContent ?? "";
  const verdict = read(grammar, notes).cards.some((each) => each !== "siko" && (each === card || each === on)) ? null : usually;
  const shown = /** @type {HTMLElement} */ ($(".ruled", blank.content).cloneNode(true));
  $(isAnswer ? ".if-turn" : ".if-answer", shown).remove();
  if (!notes) $(".if-notes", shown).remove();
  if (verdict) shown.classList.add(verdict);
  $(".played", shown).textContent = nameOf(card);
  $(".beneath", shown).textContent = nameOf(on);
  $(".word", shown).textContent = blank.dataset[verdict ?? ""] ?? "";
  $(".reason", shown).append(reason, " ", statementOf(statement, $("#cards"))?.querySelector(".basis")?.cloneNode(true) ?? "");
  return shown;
}

/** As `SikoGuide.decided` does. @param {import("./reading.js").Move} move @param {HTMLElement | null} waiting @returns {Parameters<typeof pairRow> | undefined} */
function decide({ card, on, stops }, waiting) {
  if (!waiting) return on && on !== $("#now [data-settled]")?.dataset.settled ? [card, on, check(card, on, stops)] : undefined;
  const namedBy = (waiting.dataset.namedBy ?? "").split(" ");
  if (("hit" in waiting.dataset && !stops && card !== "ghosted") || (on && !namedBy.includes(on))) return undefined;
  const item = $(`[data-card="${card}"]`, waiting);
  const dimmed = item.closest(".not-answering");
  return [card, namedBy[namedBy.length - 1], [dimmed ? "no" : "yes", wording(dimmed ? $("p", dimmed) : $("span", item)), item.dataset.statement ?? "", true]];
}

/**
 * A plain question's verdict leads. Any other two cards follow the rules, both ways round and with no Yes or No.
 * @param {string} question @returns {string | undefined} the key of the statement behind a verdict
 */
export function showVerdicts(question) {
  const waiting = $("#now .what-waits");
  const { cards: named, move } = read(grammar, question, waiting?.dataset.victims?.split(" "));
  const decided = move && decide(move, waiting);
  for (const item of $$("#now [data-card]")) item.classList.toggle("named", named.includes(item.dataset.card ?? ""));
  // Siko is as likely to be the game or the shout.
  const [one, other, more] = named.filter((card) => card !== "siko");
  const orders = other && !more && !move && !waiting ? [[one, other], [other, one]].slice(0, one === other ? 1 : 2) : [];
  const pairs = orders.map(([card, on]) => ({ card, on, answer: check(card, on) })).filter(({ answer }) => answer[0]);
  $("#decided").replaceChildren(...(decided ? [pairRow(...decided)] : []));
  $("#pairs").replaceChildren(...pairs.map(({ card, on, answer: [, ...why] }) => pairRow(card, on, [null, ...why])));
  return decided?.[2][2];
}
