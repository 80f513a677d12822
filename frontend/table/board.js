/** The board on screen: its data, and morphing a newer one in. */
import { Idiomorph } from "idiomorph";
import { $, tell } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { key, table } from "./page.js";
import { missingFrom, withWaiting } from "./sums.js";

/** @typedef {import("./types").Board} Board */

/** A finger that stays down for longer than this is resting. */
const LONGEST_PRESS = 1000;
/** How long after a finger lifts its click may still come. */
const CLICK_COMES_IN = 120;

/** @param {ParentNode} root @returns {Board} */
const dataIn = (root) => JSON.parse($("#board-data", root).textContent ?? "");

/** The server's latest board. */
let confirmed = dataIn(document);
/** The one before that, from which a waiting Undo is shown. @type {Board | undefined} */
let confirmedBefore;
/** This phone's taps that it may lack. One that is recorded has its `version`. @type {(import("./sums.js").Waiting & {version?: number})[]} */
let waiting = [];

/** What the board on screen says about the table, those taps included, and what it said before. */
export let board = confirmed;
export let previous = board;

function addUp() {
  [previous, board] = [board, withWaiting(confirmed, missingFrom(confirmed, waiting), confirmedBefore)];
}

/** The server's board as it came, with none of this phone's sums. */
export const confirmedBoard = () => confirmed;

/** @param {typeof waiting} taps */
export function showWaiting(taps) {
  waiting = taps;
  addUp();
  if (board !== previous) tell("sums");
}

export const version = () => board.version;
/** @param {number | undefined} player */
export const seatOf = (player) => board.seats.find(({ id }) => id === player);
/** @param {number | undefined} player @param {string} mark */
export const isMarked = (player, mark) => seatOf(player)?.marks.includes(mark) ?? false;
/** The element that shows a player's seat. @param {number | string | undefined} player */
export const tileOf = (player) => document.getElementById(`s${player}`);
/** @param {Element} inside a seat's element or any part of one */
export const playerOf = (inside) => Number(inside.closest("[data-player]")?.getAttribute("data-player"));

/** The server's element that each one on the board was last made to look like. @type {WeakMap<Element, Element>} */
const sources = new WeakMap();

/** Most of a board is as it was, and a slow phone need not walk or restyle that. @param {Element} element @param {Element} next */
function isUnchanged(element, next) {
  // Text or a class that a script has changed since is put back by each board, so those are compared with the page itself.
  const same = sources.get(element)?.isEqualNode(next) && element.textContent === next.textContent && element.className === next.className;
  sources.set(element, next);
  return same;
}

/**
 * Make `element` look like `next`, leaving alone what is being typed or chosen, and what scripts draw.
 * @param {Element} element @param {Element | string} next @param {"outerHTML" | "innerHTML"} [morphStyle] @param {typeof isUnchanged} [skips]
 */
export function morph(element, next, morphStyle = "outerHTML", skips) {
  /** @param {string} name @param {HTMLInputElement} field */
  const beforeAttributeUpdated = (name, field) => {
    const typed = "defaultValue" in field && field.value !== field.defaultValue;
    return !(name === "style" || name === "selected" || name === "checked" || (name === "value" && typed));
  };
  /** @param {Node} node @param {Element} source */
  const beforeNodeMorphed = (node, source) => !(node instanceof HTMLElement && ("drawnHere" in node.dataset || skips?.(node, source)));
  Idiomorph.morph(element, next, { morphStyle, callbacks: /** @type {any} */ ({ beforeAttributeUpdated, beforeNodeMorphed }) });
}

/** A board that waits for a finger to lift. @type {{element: HTMLElement, data: Board, skips?: typeof isUnchanged} | null} */
let held = null;
/** For each finger that holds it, the timer that lets go. @type {Map<number, number>} */
const fingers = new Map();
/** A release or game that this page cannot show, and must reload for. */
let wanted = "";

/** All that a board says but the time. While paused, its deadlines move with the time. @param {Board} data @param {Element} element */
const gist = (data, element) => element.outerHTML.replace(data.paused ? /\d{13}/g : /"now":\d+/, "");
let latestGist = gist(board, $("#board"));

/** @param {string} html */
function parse(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const element = $("#board", holder.content);
  // An earlier release's board has no data, and so counts as another build.
  return element && { element, data: $("#board-data", element) ? dataIn(element) : { ...board, version: Number(element.dataset.version), build: "" } };
}

/** @param {Board} data */
const fitsThisPage = (data) => data.build === board.build && data.screen === board.screen;

/**
 * Show `html` if it is newer. If the board has not changed since it was `askedAt` for, any that
 * differs is the truth too: the server has gone back to a backup, and may have caught up since.
 * @param {string} html @param {number} [askedAt] @returns {Board | undefined} what it says
 */
export function offer(html, askedAt) {
  const parsed = parse(html);
  if (!parsed) return undefined;
  const { element, data } = parsed;
  const latest = (held?.data ?? board).version;
  if (!fitsThisPage(data)) {
    if (data.version >= latest || askedAt === version()) wanted = `${data.build} ${data.screen} ${data.version}`;
    reload();
  } else if (data.version > latest || (askedAt === latest && gist(data, element) !== latestGist)) {
    wanted = "";
    latestGist = gist(data, element);
    // Named only here, so that Pocket, which is offered no boards, is bundled without it.
    held = { ...parsed, skips: isUnchanged };
    if (!fingers.size) release();
    setTimeout(remember, 50, `board:${key}`, html);
  }
  return data;
}

function release() {
  if (!held) return;
  [confirmedBefore, confirmed] = [confirmed, held.data];
  addUp();
  morph($("#board"), held.element, "outerHTML", held.skips);
  held = null;
  tell("board");
}

/** For Pocket, whose boards come of this phone's own taps and so wait for no finger. @param {HTMLElement} element @param {Board} data */
export function showAtOnce(element, data) {
  held = { element, data };
  release();
}

/** Another release or another game needs another page, but not at the cost of an open sheet. */
function reload() {
  const [tried, at] = recall(`reload:${key}`, []);
  if (!wanted || $("dialog[open]") || (tried === wanted && Date.now() - at < 10_000)) return;
  remember(`reload:${key}`, [wanted, Date.now()]);
  location.reload();
}

// Not at once: what closed the sheet may be about to ask something, or to open another.
addEventListener("close", () => setTimeout(reload, LONGEST_PRESS), true);

/** @param {number} finger @param {number} wait */
function holdFor(finger, wait) {
  clearTimeout(fingers.get(finger));
  fingers.set(finger, setTimeout(() => fingers.delete(finger) && !fingers.size && release(), wait));
}

// The board holds still under a finger, so a press lands on what was seen, and is sent as seen.
let lifted = 0;
table.addEventListener("pointerdown", ({ pointerId }) => holdFor(pointerId, LONGEST_PRESS));
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(type, ({ pointerId }) => holdFor((lifted = pointerId), CLICK_COMES_IN));
addEventListener("click", () => holdFor(lifted, 0));

/** A page that came out of the cache may be older than the last board that this phone saw. */
export function showFirst() {
  const html = recall(`board:${key}`, "");
  const kept = parse(html)?.data;
  if (kept && fitsThisPage(kept) && kept.now > board.now) offer(html, version());
  previous = board;
  tell("board");
}
