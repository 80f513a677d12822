/** A seat's sheet. It is part of the page, so it opens at once and with no connection. */
import { $, $$, onTap, when, write } from "../common/dom.js";
import { board, seatOf } from "./board.js";
import { closeSheets, showDialog } from "./dialogs.js";
import { claim, me } from "./me.js";
import { say } from "./page.js";
import { numberKeys } from "./prompts.js";
import { countOf, numberOf, showParts } from "./views/parts.js";

const sheet = /** @type {HTMLDialogElement} */ ($("#seat"));
let player = 0;

export const sheetPlayer = () => player;

/** @param {number} whose @param {boolean} recount whether to ask for their real count */
export function openSeat(whose, recount = false) {
  player = whose;
  write($("#seat-question"), recount ? say("realCount", { name: seatOf(whose)?.name }) : "");
  if (fill()) showDialog("seat");
}

function fill() {
  const seat = seatOf(player);
  if (!seat) return sheet.close();
  showParts(sheet, seat);
  write($("#seat-name"), seat.name);
  write($("#seat-count"), countOf(seat));
  for (const number of $$("[data-cards]", sheet)) number.setAttribute("aria-pressed", String(number.dataset.cards === numberOf(seat)));
  $("[data-claim]", sheet).hidden = player === me();
  return true;
}

for (const grid of $$(".numbers[data-to]")) {
  for (const number of numberKeys(Number(grid.dataset.from), Number(grid.dataset.to))) {
    Object.assign(grid.appendChild(number).dataset, { key: "set_count", cards: number.textContent });
  }
}

onTap("#seat [data-claim]", () => {
  closeSheets();
  void claim(player);
});
/** The limit that the number keys were last cut to. They are too many to go through on every board. */
let most = 0;
when("board", () => {
  const before = most;
  most = board.most ?? Infinity;
  if (most !== before) for (const number of $$(".numbers [data-cards]")) number.hidden = Number(number.dataset.cards) > most;
});
for (const news of ["board", "sums", "faded"]) when(news, () => sheet.open && fill());
