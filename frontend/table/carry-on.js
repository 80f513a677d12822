/**
 * "Carry on here", for when the server has gone. Plain HTTP has no service worker to keep Pocket,
 * so it is loaded into a hidden frame while the server is still there, and shown in place.
 */
import { hasCarriedGames } from "../common/database.js";
import { $, hideIf, is, make, when, write } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { board, confirmedBoard } from "./board.js";
import { takeWaitingTaps } from "./network/outbox.js";
import { key, say, table, watching } from "./page.js";
import { dismiss, notify } from "./prompts.js";

/** Late enough to stay out of the way of the page's own load. */
const LOAD_AFTER = 5000;
const OFFER_AFTER = 6000;
/** Remembers whether Pocket was showing. Whether it has games is asked of the database, where a crash cannot lose it. */
const NAME = `carried:${key}`;

const button = make("button", "", { id: "carry-on", className: "carry-on primary", hidden: true, onclick: enter });
/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {typeof import("../pocket/carrying.js").forTable | undefined} */
let pocket;
/** True while Pocket shows, false while its games are put aside, and unset when there are none. @type {boolean | undefined} */
let carried;
let loadAt = Date.now() + LOAD_AFTER;
let awaySince = 0;
let toldOfReturn = false;

const isShowing = () => Boolean(frame && !frame.hidden);

function load() {
  frame?.remove();
  loadAt = Infinity;
  frame = /** @type {HTMLIFrameElement} */ (make("iframe", "", { src: "/pocket", className: "pocket-frame", title: "Pocket", hidden: true }));
  frame.onload = async () => {
    // The browser's own error page belongs to no origin, and so has no document to read.
    pocket = await /** @type {any} */ (frame?.contentDocument?.defaultView)?.pocket;
    if (!pocket) loadAt = Date.now() + LOAD_AFTER;
    else if (board.pocket) pocket.prepare(board.pocket);
    if (pocket && carried) enter();
  };
  document.body.append(frame);
}

/** @param {boolean | undefined} state */
function cover(state) {
  remember(NAME, (carried = state));
  table.inert = Boolean(state);
  if (frame) frame.hidden = !state;
  toldOfReturn = false;
}

function enter() {
  dismiss();
  cover(true);
  pocket?.open({ key, say: notify, leave: (finished) => cover(finished ? undefined : false) }, confirmedBoard(), takeWaitingTaps);
}

function follow() {
  const away = is(table, "old");
  awaySince = away ? awaySince || Date.now() : 0;
  if (Date.now() >= loadAt && (board.pocket || carried !== undefined) && (is(table, "online") || navigator.serviceWorker?.controller)) load();
  const offered = carried !== undefined || (board.pocket && away && Date.now() - awaySince >= OFFER_AFTER && !is(table, "gone"));
  hideIf(button, !(pocket && offered));
  write(button, say(carried === undefined ? "carryOn" : "backToPocket"));
  if (!isShowing() || toldOfReturn || !is(table, "online")) return;
  toldOfReturn = true;
  pocket?.tableIsBack();
}

if (!watching) {
  $(".code").before(button);
  hasCarriedGames(key).then((has) => {
    if (has) [carried, loadAt] = [recall(NAME, true), 0];
    when("tick", follow);
    follow();
  });
  // With no service worker, this page could not be opened again until the server is back.
  addEventListener("beforeunload", (event) => isShowing() && is(table, "old") && !navigator.serviceWorker?.controller && event.preventDefault());
}
