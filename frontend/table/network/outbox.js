/**
 * Taps on their way to the server: kept through a reload, sent one at a time and in order, and
 * retried with the same id. A tap that is not recorded is always said so.
 */
import { store, stored } from "../../common/database.js";
import { $, is, tell, when, write } from "../../common/dom.js";
import { decode, posting, request } from "../../common/http.js";
import { LAPSES_AFTER } from "../../common/times.js";
import { token } from "../../common/token.js";
import { board, showWaiting, version } from "../board.js";
import { now } from "../clock.js";
import { api, key, say, table } from "../page.js";
import { expectBoard, lose, reach, refresh } from "./link.js";
import { report } from "./unrecorded.js";

/**
 * @typedef {import("../types").Action} Action
 * @typedef {{action: Action, label: string, at: number, order: number, game?: number, done?: (table: any) => void}} Tap
 * @typedef {{code: string, message: string, rule?: string}} Refusal
 * @typedef {(refusal: Refusal, action: Action, label: string, refreshed: Promise<void>) => import("../prompts.js").Choice[] | null} Remedy
 */

const SLOW_AFTER = 700;
const STILL_LOOKING = 3000;
const LOG_PAGE = 500;
const PREFIX = `tap:${key}:`;

/** Each tap is stored under its own name, so that two tabs never overwrite each other's. @type {Tap[]} */
const queue = [];

/** The same name through a reload, where storage allows. Each tab has its own. @param {string} [known] @returns {string} */
function nameOfThisTab(known) {
  try {
    return (sessionStorage.device = known ?? sessionStorage.device ?? token());
  } catch {
    return known ?? token();
  }
}

/** Taps from before a reload, waiting or recorded, must not look like another phone's. */
export let device = nameOfThisTab();
/** The taps that are recorded, until a board shows them. @type {(Tap & {version: number})[]} */
let recorded = [];
let lastVersion = 0;
/** Nothing is sent before the taps that were waiting have been read. */
let sending = true;
let sentAt = 0;
let control = new AbortController();
/** @type {Remedy} */
let remedy = () => [];

/** Puts the taps from before this page at the head of the queue. `flush` then sends them. */
export const restored = stored(PREFIX).then((found) => {
  const taps = [...found.values()].filter((tap) => tap.action).sort((a, b) => a.order - b.order);
  queue.unshift(...taps);
  device = nameOfThisTab(queue.at(-1)?.action.device ?? device);
  sending = false;
});

/** Whether the board shows everything that this phone has tapped. */
export const settled = () => queue.length === 0 && recorded.every((tap) => tap.version <= version());

/** @param {Remedy} offer gives the ways out of a refusal, or null if it has dealt with it */
export function onRefusal(offer) {
  remedy = offer;
}

/**
 * Record an action.
 * @param {Action} action @param {string} label what to call it if it fails
 * @param {number} seen the version on screen at its first tap
 * @returns {Promise<any>} the table's JSON if it was recorded, and otherwise null
 */
export function send(action, label, seen = version()) {
  if (action.type === "undo" && withdrawLast()) return Promise.resolve(null);
  return new Promise((done) => {
    const order = Math.max(Date.now(), (queue.at(-1)?.order ?? 0) + 1);
    const tap = { action: { ...action, id: token(), device, seen }, label, at: Date.now(), order, game: board.game, done };
    queue.push(tap);
    expectBoard();
    void flush();
    store(PREFIX + tap.action.id, { ...tap, done: undefined });
    tell("outbox");
  });
}

/**
 * Only the first in the queue can have reached the server. Undo simply drops any other, which no
 * tap on another phone can then get in the way of.
 */
function withdrawLast() {
  const last = queue.at(-1);
  if (!last || last === queue[0] || ["undo", "redo", "edit_player"].includes(last.action.type)) return false;
  queue.pop();
  store(PREFIX + last.action.id);
  last.done?.(null);
  tell("outbox");
  return true;
}

/** @param {number} count @param {object | null} table what came of them */
function finish(count, table) {
  const taps = queue.splice(0, count);
  for (const tap of taps) {
    store(PREFIX + tap.action.id);
    tap.done?.(table);
  }
  tell("outbox");
  return taps.map((tap) => tap.label).join(", ");
}

/**
 * Give up sending, with no word of it. The taps stay stored until they are safe elsewhere.
 * @param {(taps: Tap[]) => Promise<boolean>} record them another way, and say whether that is stored
 */
export async function handOverTaps(record) {
  const taps = [...recorded, ...queue];
  control.abort();
  recorded = [];
  for (const tap of queue.splice(0)) tap.done?.(null);
  tell("outbox");
  if (await record(taps)) for (const tap of taps) store(PREFIX + tap.action.id);
}

export async function flush() {
  if (sending) return;
  sending = true;
  for (let failures = 0; queue.length; ) {
    control = new AbortController();
    sentAt = Date.now();
    setTimeout(tell, SLOW_AFTER, "outbox");
    const patience = Math.min(2000 * (failures + 1), 8000);
    const [tap] = queue;
    const over = Date.now() - tap.at > LAPSES_AFTER ? await lapse(tap, patience) : await post(tap, patience);
    failures = over ? 0 : failures + 1;
    if (!over && !control.signal.aborted) {
      await new Promise((go) => {
        setTimeout(go, Math.min(250 * failures, 2000));
        control.signal.onabort = go;
      });
    }
  }
  sending = false;
}

/** @param {Tap} tap @param {number} patience @returns {Promise<boolean>} whether the answer is final */
async function post(tap, patience) {
  const reply = await request(api("/actions"), patience, posting(tap.action), control);
  const [{ status }, answer] = [reply, decode(reply)];
  if (queue[0] !== tap) return true;
  if (status === 200 && answer.version) {
    recorded.push({ ...tap, version: answer.version });
    reach(answer.version);
    finish(1, answer);
    return true;
  }
  // Only our own server's refusal is final. A proxy's error page or a Wi-Fi login page is not.
  if (!answer.error?.code || status === 429 || status >= 500) return false;

  if (answer.error.code === "stale" && queue.length > 1) await refresh();
  if (queue[0] === tap) refuse(tap, answer.error);
  return true;
}

/**
 * The taps behind a refused one were made on a board that never came true, and go with it. But where
 * the turn is not followed, one that another phone got in ahead of leaves the rest to stand on their own.
 * @param {Tap} tap @param {Refusal} refusal
 */
function refuse(tap, refusal) {
  const standsAlone = refusal.code === "stale" && board.marks?.includes("turnless") && board.game === tap.game && !board.over && tap.action.type !== "undo";
  const alone = queue.length === 1 || standsAlone;
  const lost = say("notRecorded", { tap: finish(alone ? 1 : queue.length, null) });
  if (refusal.code === "no_table") {
    lose();
    return report(lost);
  }
  const refreshed = refresh();
  const choices = alone ? remedy(refusal, tap.action, tap.label, refreshed) : [];
  const why = refusal.rule ? [{ text: say("why"), href: `/rules?table=${key}#${refusal.rule}` }] : [];
  if (choices) report(`${lost} ${refusal.message}`, [...why, ...choices], Date.now() - tap.at < STILL_LOOKING);
}

/** Give up on old taps. The first may have arrived with its answer lost, which the log can tell. @param {Tap} tap @param {number} patience */
async function lapse(tap, patience) {
  const { id, seen } = tap.action;
  const { events, error } = decode(await request(api(`/log?limit=${LOG_PAGE}&before=${seen + LOG_PAGE + 1}`), patience, {}, control));
  if (queue[0] !== tap) return true;
  if (error?.code === "no_table") refuse(tap, error);
  else if (!events) return false;
  else if (events.some((/** @type {{action: Action}} */ event) => event.action.id === id)) finish(1, { players: [] });
  else report(say("lapsed", { taps: finish(queue.length, null) }));
  return true;
}

// A request made before the network came back may hang for ever. Its id makes a retry safe.
when("retry", () => Date.now() - sentAt > SLOW_AFTER / 2 && control.abort());
when("board", () => {
  // After a restored backup, what was confirmed before will never show.
  const wentBack = version() < lastVersion;
  recorded = wentBack ? [] : recorded.filter((tap) => tap.version > version());
  lastVersion = version();
  if (wentBack) addUpWaiting();
});

export function addUpWaiting() {
  const ahead = now() - Date.now();
  showWaiting([...recorded, ...queue].map((tap) => ({ ...tap, at: tap.at + ahead })));
}

when("outbox", () => {
  addUpWaiting();
  const slow = queue.length && Date.now() - queue[0].at >= SLOW_AFTER - 50;
  table.classList.toggle("sending", Boolean(slow));
  const notes = [is(table, "old") && say("old"), slow && say("waiting", { count: queue.length })];
  write($("#connection"), notes.filter(Boolean).join(" · "));
});
