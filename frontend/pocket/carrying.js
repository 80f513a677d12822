/** Pocket inside a table's page: what table/carry-on.js may ask of it. */
import { onTap } from "../common/dom.js";
import { now, recallClock } from "../table/clock.js";
import { closeSheets } from "../table/dialogs.js";
import { say as phrase } from "../table/page.js";
import { notify } from "../table/prompts.js";
import { missingFrom } from "../table/sums.js";
import { newBook } from "./book.js";
import { say } from "./given.js";
import { addTo } from "./handover.js";
import { hosted } from "./hosted.js";
import { book, keep, open, perform, stands, undo } from "./local.js";
import { loadRules } from "./reference.js";
import { Refusal } from "./rules/referee.js";
import { pausedFor } from "./rules/state.js";
import { shelf } from "./shelf.js";
import { tidied } from "./typed.js";

/** @typedef {{action: import("../table/types").Action, label: string}} Tap */

/** The book that was put aside, in case storage is refused. @type {import("./types").Book | undefined} */
let aside;

/** Whose phone a seat is on, and who keeps its count, mean nothing on one phone. @param {Tap} tap */
const isClaim = ({ action }) => "has_phone" in action || "keeps_count" in action;

/**
 * Take over the taps that were waiting for the server. Each keeps its id, so one that did arrive counts once.
 * @param {Tap[]} taps
 * @returns {string} the taps that could not be recorded
 */
function takeOver(taps) {
  const waiting = taps.filter((tap) => !isClaim(tap));
  for (const [place, { action }] of waiting.entries()) {
    try {
      if (action.type === "undo") undo();
      else perform(/** @type {any} */ ({ ...tidied(action, stands.table), device: undefined, seen: undefined, at: Math.round(now()) }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return waiting.slice(place).map(({ label }) => label).join(", ");
    }
  }
  return "";
}

/** @param {import("../table/types").Board} board @param {import("./types").Carried} carried */
function bookFrom({ seats }, { table, origin }) {
  const start = structuredClone(table);
  for (const player of start.players) player.name ??= seats.find(({ id }) => id === player.id)?.name ?? "";
  for (const [place, seat] of start.game?.seats.entries() ?? []) {
    Object.assign(seat, { player: seats[place].id, cards: seat.cards ?? seats[place].cards });
  }
  // An attack in Every card has only now become a stack that can fade.
  if (start.game?.stack.length) start.game.touched_at ??= Math.round(now() - pausedFor(start, now()));
  return newBook(start, { origin, at: origin?.[2] ?? 0 });
}

export const forTable = {
  /** While the server is still there. @param {import("./types").Carried} carried */
  prepare: ({ table }) => loadRules(table),

  /** @param {typeof hosted} host @param {import("../table/types").Board} board @param {() => Tap[]} takeTaps */
  open(host, board, takeTaps) {
    Object.assign(hosted, host, { leave: (/** @type {boolean} */ finished) => leave(host, finished) });
    const kept = aside ?? shelf().books.find(({ key }) => key === host.key);
    if (kept || !board.pocket) return open(kept ?? newBook());
    recallClock();
    open({ ...bookFrom(board, board.pocket), key: host.key });
    const lost = takeOver(missingFrom(board, takeTaps()));
    open(book);
    notify(lost ? phrase("notRecorded", { tap: lost }) : say("carrying"));
    keep();
  },

  tableIsBack: () => notify(say("tableIsBack"), [{ text: say("handBack"), run: () => addTo(hosted.key ?? "") }]),
};

/** Out of sight, it must not ring. @param {typeof hosted} host @param {boolean} finished */
function leave(host, finished) {
  aside = finished ? undefined : book;
  closeSheets();
  open(newBook());
  host.leave?.(finished);
}

onTap("[data-leave]", () => hosted.leave?.(false));
