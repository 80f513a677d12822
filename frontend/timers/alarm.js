/**
 * Says that a countdown has ended: once, and only after the table has confirmed it. This phone's
 * own board and clock only say when to ask, since both may be wrong after a sleep.
 */
import { $, make, onTap, when } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { CUES, cue } from "../table/sound.js";
import { bellIsSet } from "./bell.js";

/** @typedef {Pick<import("../table/types").Board, "timers" | "paused" | "now">} Timers */

/** An end that is older than this makes no sound, and is shown only on a phone that saw the countdown run. */
const STILL_NEWS = 60_000;
const SHOWS_FOR = 20_000;
const ASK_AGAIN_AFTER = 1000;
/** In place of a deadline that has rung, while a pause is moving it. */
const MOVING = -1;
/** In place of a deadline that has yet to ring. */
const RUNNING = 0;

// In a place of its own, so that it never takes down a question or a notice.
const banner = make("p", "", { id: "alarm", className: "alarm", hidden: true });
banner.setAttribute("role", "alert");
let hiding = 0;

/** An open sheet covers everything that is not inside it. */
function raise() {
  const top = $("dialog[open]") ?? $("main");
  if (banner.parentNode !== top) top.append(banner);
}

const hide = () => (banner.hidden = true);
raise();
when("sheet", raise);
addEventListener("close", raise, true);
onTap("button", hide);

/** @param {string} text */
function show(text) {
  raise();
  banner.textContent = text;
  banner.hidden = false;
  clearTimeout(hiding);
  hiding = setTimeout(hide, SHOWS_FOR);
}

/**
 * @param {string} key the table's @param {() => Promise<Timers | undefined>} confirm asks the table now
 * @param {(text: string) => void} [say] also gets each alarm
 * @returns {(board: Timers, now: number) => void} to call often, with the board at hand
 */
export function alarms(key, confirm, say) {
  // Stored, so that going to the rules and back does not ring again.
  const stored = `rung:${key}`;
  /** For each countdown that this phone has seen, the deadline at which it rang. @type {Record<string, number>} */
  const rung = recall(stored, {});
  let asking = false;
  let failedAt = 0;

  /** @param {Timers} board @param {number} now */
  const unrung = ({ timers, paused }, now) =>
    Object.entries(timers).filter(([name, { ends }]) => !paused && ends <= now && rung[name] !== ends && (rung[name] === RUNNING || now - ends <= STILL_NEWS));

  /** @param {Timers} board */
  function follow(board) {
    const before = JSON.stringify(rung);
    for (const [name, { ends }] of Object.entries(board.timers)) {
      if (ends > board.now && ends !== rung[name]) rung[name] = RUNNING;
      else if (board.paused && rung[name]) rung[name] = MOVING;
      else if (rung[name] === MOVING) rung[name] = ends;
    }
    if (JSON.stringify(rung) !== before) remember(stored, rung);
  }

  async function ask() {
    asking = true;
    const board = await confirm();
    asking = false;
    const ended = board ? unrung(board, board.now) : [];
    if (!board || !ended.length) return void (failedAt = Date.now());
    for (const [name, { ends }] of ended) rung[name] = ends;
    remember(stored, rung);
    const text = ended.map(([, { alarm }]) => alarm).join(" ");
    show(text);
    if (ended.every(([, { ends }]) => board.now - ends > STILL_NEWS)) return;
    cue(bellIsSet() ? [[], CUES.alarm[1]] : CUES.alarm);
    say?.(text);
  }

  return (board, now) => {
    follow(board);
    // Nobody sees a hidden page, so its alarm is kept for when it is looked at again.
    if (!asking && !document.hidden && unrung(board, now).length && Math.abs(Date.now() - failedAt) >= ASK_AGAIN_AFTER) void ask();
  };
}
