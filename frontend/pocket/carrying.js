/** Pocket inside a table's page: what table/carry-on.js may ask of it. */
import { is, onTap } from "../common/dom.js";
import { now, recallClock } from "../table/clock.js";
import { closeSheets } from "../table/dialogs.js";
import { say as phrase, table as page } from "../table/page.js";
import { asking, dismiss, notify } from "../table/prompts.js";
import { openSheet } from "../table/sheets.js";
import { missingFrom } from "../table/sums.js";
import { newBook } from "./book.js";
import { say } from "./given.js";
import { hosted } from "./hosted.js";
import { book, keep, open, perform, stands, undo } from "./local.js";
import { loadRules } from "./reference.js";
import { Refusal } from "./rules/referee.js";
import { pausedFor } from "./rules/state.js";
import { coverKeys } from "./sending.js";
import { discard, shelf } from "./shelf.js";
import { tidied } from "./typed.js";

/** @typedef {{action: import("../table/types").Action, label: string}} Tap */

/** Whose phone a seat is on, and who keeps its count, mean nothing on one phone. @param {Tap} tap */
const isClaim = ({ action }) => "has_phone" in action || "keeps_count" in action;

/**
 * Take over the taps that were waiting for the server. Each keeps its id, so one that did arrive counts once.
 * @param {Tap[]} waiting
 * @returns {Tap[]} those that could not be recorded
 */
function takeOver(waiting) {
  for (const [place, { action }] of waiting.entries()) {
    try {
      if (action.type === "undo") undo();
      else perform(/** @type {any} */ ({ ...tidied(action, stands.table), device: undefined, seen: undefined, at: Math.round(now()) }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return waiting.slice(place);
    }
  }
  return [];
}

/** @param {Tap[]} taps */
const notRecorded = (taps) => phrase("notRecorded", { tap: taps.map(({ label }) => label).join(", ") });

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

/** The latest book that was carried on from this table and has not been handed back. @param {string | undefined} key */
const waitingFor = (key) => shelf().books.find((each) => each.key === key);

/** @param {typeof hosted} host */
function enter(host) {
  Object.assign(hosted, host, { leave: () => leave(host) });
  page.classList.add("server-away");
}

/** @param {typeof hosted} host */
function leave(host) {
  if (!book.chapters[0].steps.length && !is(page, "table-gone")) void discard(book);
  closeSheets();
  dismiss();
  // Out of sight, it must not ring.
  open(newBook());
  host.leave?.();
}

export const forTable = {
  /** While the server is still there. */
  prepare: loadRules,

  /** @param {string} key */
  hasGamesFor: (key) => Boolean(waitingFor(key)),

  /** Back to the games that were put aside. @param {typeof hosted} host */
  resume(host) {
    enter(host);
    open(waitingFor(host.key) ?? newBook());
  },

  /**
   * From the table's present game, in a book of its own.
   * @param {typeof hosted} host @param {import("../table/types").Board} board @param {import("./types").Carried} carried @param {Tap[]} taps
   * @returns {Promise<boolean>} whether the book is stored
   */
  carryOn(host, board, carried, taps) {
    const [earlier, waiting] = [waitingFor(host.key), missingFrom(board, taps).filter((tap) => !isClaim(tap))];
    // The table has not moved since that book began, so its game is the present one, further on.
    if (earlier?.chapters[0].origin?.[0] === board.version) {
      forTable.resume(host);
      const strays = waiting.filter(({ action }) => !book.chapters[0].steps.some(({ id }) => id === action.id));
      if (strays.length) notify(notRecorded(strays));
      return keep();
    }
    enter(host);
    recallClock();
    open({ ...bookFrom(board, carried), key: host.key });
    const lost = takeOver(waiting);
    open(book);
    notify(lost.length ? notRecorded(lost) : say("carrying"));
    return keep();
  },

  /** @param {boolean} isThere */
  followServer(isThere) {
    const isBack = isThere && is(page, "server-away");
    page.classList.toggle("server-away", !isThere);
    // A notice would take down a question, and the key in the bar says as much.
    if (isBack && book.key && !asking()) notify(say("tableIsBack"));
  },

  /** The table has new keys or was deleted, so the games are this phone's until they are added to one. */
  loseTable() {
    if (is(page, "table-gone")) return;
    page.classList.add("table-gone");
    if (book.key === hosted.key) book.key = undefined;
    if (book.added_to === hosted.key) book.added_to = undefined;
    closeSheets();
    notify(say("tableGone"), [{ text: say("addToTable"), run: () => openSheet("add") }]);
    coverKeys();
    void keep();
  },
};

onTap("[data-leave]", () => hosted.leave?.());
