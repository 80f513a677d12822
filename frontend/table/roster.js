/** Tapping names round the table, in the lobby and in the seating sheet, and finishing a new name. */
import { $, $$, on, onTap, when, wording } from "../common/dom.js";
import { DOUBLE_TAP } from "../common/times.js";
import { board, previous, seatOf } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { send } from "./network/outbox.js";
import { key as tableKey } from "./page.js";

/** The players whose names have been tapped in each list, in that order. @type {Record<string, number[]>} */
const tapped = { arrivals: [], seating: [] };
/** The name under which the lobby on screen keeps its taps, for a reload or a deal that is undone. Empty in a game. */
let keptAs = "";
let lastTap = { player: 0, at: 0 };

/** @param {(storage: Storage) => unknown} use */
function withSession(use) {
  try {
    if (keptAs) use(sessionStorage);
  } catch {
    // Storage may be forbidden, and then the taps last as long as the page.
  }
}

/** @param {string} css */
const idsOf = (css) => $$(css).map(({ dataset }) => Number(dataset.pick ?? dataset.absent));

function show() {
  withSession((storage) => storage.setItem(keptAs, JSON.stringify(tapped.arrivals)));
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

export const isPicking = () => tapped.arrivals.length > 0;

/** Whom the lobby would deal in: those who were tapped, and then any who are here without that, as this phone's own player is. Undefined if that is the table as it stands. */
export function lineUp() {
  if (!tapped.arrivals.length && !board.earlier_game) return undefined;
  return [...new Set([...tapped.arrivals, ...idsOf("#arrivals :is(:not(.away), .me) > [data-pick]")])];
}

onTap("#seating [data-pick], .table:not(.guest, .watching) [data-pick]", (key, { timeStamp }) => {
  const [list, player] = [key.closest("#seating") ? "seating" : "arrivals", Number(key.dataset.pick)];
  if (player === lastTap.player && timeStamp - lastTap.at < DOUBLE_TAP) return;
  lastTap = { player, at: timeStamp };
  const order = tapped[list].includes(player) ? tapped[list].filter((each) => each !== player) : [...tapped[list], player];
  tapped[list] = order;
  show();
  if (list === "arrivals" || order.length < $$("#seating [data-pick]").length) return;
  closeSheets();
  void send({ type: "reorder", order: [...order, ...idsOf("#seating [data-absent]")] }, wording($("#sheet h2")));
});
onTap("#unpick", () => (tapped.arrivals.pop(), show()));
when("board", () => {
  const lobby = board.game ? "" : `picks:${tableKey}:${board.earlier_game ?? 0}`;
  if (lobby !== keptAs) {
    [keptAs, tapped.arrivals] = [lobby, []];
    withSession((storage) => (tapped.arrivals = JSON.parse(storage.getItem(keptAs) ?? "[]").filter(seatOf)));
  }
  tapped.arrivals = tapped.arrivals.filter((player) => seatOf(player) || !previous.seats.some(({ id }) => id === player));
  show();
});
when("closing", () => (tapped.seating = []));

// A name is saved when its field is left.
on("submit", "[data-form=rename]", (form, event) => {
  event.preventDefault();
  $("[name=name]", form).blur();
});
