/** Tapping names round the table, in the lobby and in the seating sheet, and finishing a new name. */
import { $, $$, on, onTap, when, wording } from "../common/dom.js";
import { board, previous, seatOf } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { send } from "./network/outbox.js";

/** The players whose names have been tapped in each list, in that order. @type {Record<string, number[]>} */
const tapped = { arrivals: [], seating: [] };

/** @param {string} css */
const idsOf = (css) => $$(css).map(({ dataset }) => Number(dataset.pick ?? dataset.absent));

function show() {
  for (const list in tapped) {
    for (const key of $$(`#${list} [data-pick]`)) {
      const place = tapped[list].indexOf(Number(key.dataset.pick)) + 1;
      key.setAttribute("aria-pressed", String(place > 0));
      key.dataset.place = String(place || "");
    }
  }
}

/** Count these in, after those who have been tapped. @param {number[]} players */
export function countIn(players) {
  tapped.arrivals = [...new Set([...tapped.arrivals, ...players])];
  show();
}

/** Whom the lobby would deal in: those who were tapped, and then any who are here without that. Undefined if that is the table as it stands. */
export function lineUp() {
  if (!tapped.arrivals.length && !board.earlier_game) return undefined;
  return [...new Set([...tapped.arrivals, ...idsOf("#arrivals :not(.away) > [data-pick]")])];
}

onTap("#seating [data-pick], .table:not(.guest, .watching) [data-pick]", (key) => {
  const [list, player] = [key.closest("#seating") ? "seating" : "arrivals", Number(key.dataset.pick)];
  const order = tapped[list].includes(player) ? tapped[list].filter((each) => each !== player) : [...tapped[list], player];
  tapped[list] = order;
  show();
  if (list === "arrivals" || order.length < $$("#seating [data-pick]").length) return;
  closeSheets();
  void send({ type: "reorder", order: [...order, ...idsOf("#seating [data-absent]")] }, wording($("#sheet h2")));
});
when("board", () => {
  tapped.arrivals = board.game ? [] : tapped.arrivals.filter((player) => seatOf(player) || !previous.seats.some(({ id }) => id === player));
  show();
});
when("closing", () => (tapped.seating = []));

// A name is saved when its field is left.
on("submit", "[data-form=rename]", (form, event) => {
  event.preventDefault();
  $("[name=name]", form).blur();
});
