/**
 * "Carry on here", for when the server has gone. Plain HTTP has no service worker to keep Pocket,
 * so it is loaded into a hidden frame while the server is still there, and shown in place.
 */
import { hasCarriedGames } from "../common/database.js";
import { $, hideIf, is, make, when } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { board, confirmedBoard } from "./board.js";
import { handOverTaps } from "./network/outbox.js";
import { key, say, table, watching } from "./page.js";
import { dismiss, notify } from "./prompts.js";

/** Late enough to stay out of the way of the page's own load. */
const LOAD_AFTER = 5000;
const OFFER_AFTER = 6000;
/** Remembers whether Pocket was showing. Whether it has games is asked of the database, where a crash cannot lose it. */
const NAME = `carried:${key}`;

const host = { key, say: notify, leave: () => cover(false) };
const carryOnKey = make("button", say("carryOn"), { id: "carry-on", className: "carry-on primary", hidden: true, onclick: carryOn });
const backKey = make("button", say("pocket"), { id: "back-to-pocket", className: "primary aside", hidden: true, onclick: resume });
const gamesLink = make("a", say("gamesInPocket"), { href: "/pocket", className: "button", hidden: true });
/** @type {HTMLIFrameElement | undefined} */
let frame;
/** @type {typeof import("../pocket/carrying.js").forTable | undefined} */
let pocket;
/** Whether Pocket had games of this table when the page opened, or when the table was last there. */
let hadGames = false;
let loadAt = Date.now() + LOAD_AFTER;
let awaySince = 0;

const isShowing = () => Boolean(frame && !frame.hidden);

function load() {
  frame?.remove();
  loadAt = Infinity;
  frame = /** @type {HTMLIFrameElement} */ (make("iframe", "", { src: "/pocket", className: "pocket-frame", title: "Pocket", hidden: true }));
  frame.onload = async () => {
    // The browser's own error page belongs to no origin, and so has no document to read.
    pocket = await /** @type {any} */ (frame?.contentDocument?.defaultView)?.pocket;
    if (!pocket) loadAt = Date.now() + LOAD_AFTER;
    else if (board.pocket) pocket.prepare();
    if (hadGames && recall(NAME, true)) resume();
  };
  document.body.append(frame);
}

/** @param {boolean} covered */
function cover(covered) {
  dismiss();
  remember(NAME, covered);
  table.inert = covered;
  if (frame) frame.hidden = !covered;
  follow();
}

function resume() {
  if (!pocket?.hasGamesFor(key)) return;
  pocket.resume(host);
  cover(true);
}

function carryOn() {
  const [loaded, confirmed] = [pocket, confirmedBoard()];
  const carried = confirmed.pocket;
  if (!loaded || !carried) return;
  void handOverTaps((taps) => loaded.carryOn(host, confirmed, carried, taps));
  cover(true);
}

function follow() {
  const away = is(table, "old");
  awaySince = away ? awaySince || Date.now() : 0;
  if (Date.now() >= loadAt && (board.pocket || hadGames) && (is(table, "online") || navigator.serviceWorker?.controller)) load();
  hideIf(carryOnKey, !(pocket && board.pocket && away && Date.now() - awaySince >= OFFER_AFTER && !is(table, "gone")));
  hideIf(backKey, !pocket?.hasGamesFor(key));
  if (pocket && !is(table, "gone")) hadGames = pocket.hasGamesFor(key);
  hideIf(gamesLink, !hadGames);
  if (!isShowing()) return;
  if (is(table, "gone")) pocket?.loseTable();
  else pocket?.followServer(is(table, "online"));
}

if (!watching) {
  $(".code").before(carryOnKey);
  $(".links").prepend(backKey);
  $("#gone").append(gamesLink);
  backKey.setAttribute("aria-label", say("backToPocket"));
  hasCarriedGames(key).then((has) => {
    if (has) [hadGames, loadAt] = [true, 0];
    when("tick", follow);
    follow();
  });
  // With no service worker, this page could not be opened again until the server is back.
  addEventListener("beforeunload", (event) => isShowing() && is(table, "old") && !navigator.serviceWorker?.controller && event.preventDefault());
}
