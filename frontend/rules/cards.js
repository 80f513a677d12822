/** The sheet of the cards: each leads to its rules, to what answers it, and to its usual questions. */
import { $, $$, make, onTap, wording } from "../common/dom.js";
import { statementOf } from "./house.js";
import { check, isAimed, pairRow } from "./verdicts.js";

const dialog = /** @type {HTMLDialogElement} */ ($("#card"));
let opened = "";

/** @param {HTMLElement} statement */
function asQuestion(statement) {
  const folded = make("details", "");
  folded.append(make("summary", wording($("q", statement))), $("p", statement).cloneNode(true));
  return folded;
}

/** @param {HTMLElement} tile */
function judged(tile) {
  const card = tile.dataset.card ?? "";
  const key = make("button", wording(tile), { type: "button", dir: "ltr", className: check(card, opened)[0] ?? "" });
  key.dataset.mine = card;
  return key;
}

/** @param {string} id of an entry @returns {boolean} whether it is on the sheet */
export function openCard(id) {
  const tile = $$("#cards [data-entry]").find((each) => each.dataset.entry === id);
  if (!tile) return false;
  const entry = $(`#${id}`);
  const [rules, own] = [$$(":scope > .statements > li:not([hidden])", entry), $$("details li:not([hidden])", entry)];
  const others = (entry.dataset.see ?? "").split(" ").flatMap((key) => statementOf(key, entry) ?? []);
  opened = tile.dataset.card ?? "";
  $("#card-title").textContent = wording(tile);
  $("#card-rules").replaceChildren(...rules.map((each) => $("p", each).cloneNode(true)));
  $("#checker").hidden = !opened;
  $("#checker > .if-answer").hidden = !isAimed(opened);
  $("#checker > .if-turn").hidden = isAimed(opened);
  $("#checked").replaceChildren();
  $("#checker .sheet").replaceChildren(...(opened ? $$("#cards [data-card]").map(judged) : []));
  $("#card-questions").replaceChildren(...[...own, ...others].map(asQuestion));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  return true;
}

onTap("#cards [data-entry]", (tile) => openCard(tile.dataset.entry ?? ""));
onTap("[data-mine]", (key) => {
  for (const each of $$("[data-mine]")) each.classList.toggle("named", each === key);
  const { mine = "" } = key.dataset;
  $("#checked").replaceChildren(pairRow(mine, opened, check(mine, opened)));
  $("#checked").scrollIntoView({ block: "nearest" });
});
// The backdrop counts as the dialog itself.
onTap("#card", (_, { target }) => (target === dialog || /** @type {Element} */ (target).closest("[data-close]")) && dialog.close());
