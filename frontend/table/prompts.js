/** Notices and questions, one at a time, over the last line. None blocks the rest of the screen. */
import { $, $$, make, tell, when } from "../common/dom.js";
import { board, playerOf, previous, version } from "./board.js";
import { DOUBLE_TAP } from "../common/times.js";
import { say, table } from "./page.js";

/** @typedef {{text: string, href?: string, run?: () => unknown}} Choice */
/**
 * @typedef {object} Open a question that waits for its answer
 * @property {(answer: any) => void} settle
 * @property {boolean} optional leaving it unanswered is an answer too
 * @property {(pressed: Element) => unknown} [read] what a tap on the page means, if it answers
 * @property {(seat: HTMLElement) => boolean} [seats] the seats to point out
 * @property {string[]} [keys] the keys that may be named
 */

const TIME_TO_READ = 8000;
const prompt = $("#prompt");
/** @type {Open | null} */
let open = null;
let shownAt = 0;
let shownOn = 0;
/** For a notice that is not to expire, whether it is still true. @type {(() => boolean) | undefined} */
let holds;

export const asking = () => open !== null;
export const wantedKeys = () => open?.keys;
export const wantedSeats = () => open?.seats;

/** Take down whatever is showing. An open question gets `answer`. @param {unknown} answer */
export function dismiss(answer = null) {
  const ended = open;
  open = null;
  holds = undefined;
  prompt.hidden = true;
  tell("prompt");
  ended?.settle(answer);
}

/** @param {string} text @param {Choice[]} choices @param {string} close */
function show(text, choices, close) {
  dismiss();
  const keys = [...choices, { text: close }].map((/** @type {Choice} */ { text, href, run }) => {
    if (href) return make("a", text, { href, className: "button" });
    return make("button", text, { onclick: () => (open ? dismiss(run?.()) : (dismiss(), run?.())) });
  });
  prompt.className = `prompt${choices.length > 1 || text.length > (choices.length ? 40 : 80) ? " wordy" : ""}`;
  prompt.replaceChildren(make("p", text), ...keys);
  ($("dialog[open] > *") ?? table).append(prompt);
  prompt.hidden = false;
  [shownAt, shownOn] = [Date.now(), version()];
}

/**
 * Say something until it is closed, a key is pressed, or it has been read and play has moved on.
 * @param {string} text @param {Choice[]} choices @param {typeof holds} [asLongAs] it outstays play while this is true
 */
export function notify(text, choices = [], asLongAs) {
  show(text, choices, say("close"));
  holds = asLongAs;
  tell("prompt");
}

/** @param {Partial<Open>} question @returns {Promise<any>} null if given up */
const answerTo = (question) =>
  new Promise((settle) => {
    open = { settle, optional: false, ...question };
    tell("prompt");
  });

/**
 * @template T @param {string} text @param {[string, T][]} answers
 * @param {string} [close] the words for doing nothing, where that is an answer @returns {Promise<T | null>}
 */
export function ask(text, answers, close) {
  show(text, answers.map(([text, answer]) => ({ text, run: () => answer })), close ?? say("cancel"));
  prompt.focus();
  return answerTo({ optional: Boolean(close) });
}

/**
 * @param {string} text @param {(seat: HTMLElement) => boolean} allowed
 * @param {number} [unlikely] allowed, but not pointed out @returns {Promise<number | null>}
 */
export function pickSeat(text, allowed, unlikely) {
  show(text, [], say("cancel"));
  const read = (/** @type {Element} */ pressed) => {
    const seat = /** @type {HTMLElement | null} */ (pressed.closest(".seat"));
    return seat && allowed(seat) ? playerOf(seat) : undefined;
  };
  return answerTo({ read, seats: (seat) => allowed(seat) && playerOf(seat) !== unlikely });
}

/** Ask for a tap on one of the keypad's keys. @param {string} text @param {string[]} keys @returns {Promise<string | null>} */
export function pickKey(text, keys) {
  show(text, [], say("cancel"));
  return answerTo({ keys, read: (pressed) => keys.find((name) => pressed.matches(`#pad [data-key="${name}"]`)) });
}

/** A key for each of the numbers `from` to `to`. @param {number} from @param {number} to */
export const numberKeys = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => make("button", String(from + step), { value: from + step }));

/**
 * @param {string} text @param {number} from @param {number} to
 * @param {boolean} [anySeat] a tap on a seat says that it is about that player instead
 * @returns {Promise<any>} the number, or null, or with `anySeat` perhaps a `{player}`
 */
export function pickNumber(text, from, to, anySeat = false) {
  show(text, [], say("cancel"));
  const grid = make("div", "", { id: "picker", className: to - from < 9 ? "numbers few" : "numbers" });
  for (const number of numberKeys(from, to)) grid.append(Object.assign(number, { onclick: () => dismiss(Number(number.textContent)) }));
  prompt.className = "prompt picking";
  prompt.append(grid);
  prompt.focus();
  if (!anySeat) return answerTo({});
  const isIn = (/** @type {Element | null} */ seat) => Boolean(seat?.matches(".in"));
  return answerTo({ seats: isIn, read: (pressed) => (isIn(pressed.closest(".seat")) ? { player: playerOf(pressed) } : undefined) });
}

/** @type {{button: Element, at: number, chose: boolean} | undefined} */
let tapped;

/** The second half of a double tap must neither give up the question that the first opened, nor press the seat that it chose. @param {Element} button @param {number} at */
function isSecondHalf(button, at) {
  const first = tapped;
  tapped = { button, at, chose: Boolean(open?.seats && button.closest(".seat")) };
  return first?.button === button && at - first.at < DOUBLE_TAP && (first.chose || Boolean(open && !open.optional && !open.read?.(button)));
}

// Before any other handler: a tap either answers the question, or gives it up and does its usual job.
addEventListener(
  "click",
  (event) => {
    const pressed = event.target instanceof Element && event.target.closest("button");
    if (!pressed || prompt.contains(pressed) || (open && pressed.matches("[data-times]"))) return;
    if (isSecondHalf(pressed, event.timeStamp)) return event.stopPropagation();
    if (prompt.hidden) return;
    const answer = open?.read?.(pressed);
    // A dimmed key is no answer, and recording it as a card of its own would be a surprise.
    const misses = answer === undefined && open?.keys && pressed.closest("#pad");
    if (answer !== undefined || misses) event.stopPropagation();
    if (!misses) dismiss(answer);
  },
  true,
);
addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
for (const dialog of $$("dialog")) {
  dialog.addEventListener("close", () => dialog.contains(prompt) && table.append(prompt));
}
// A question about one game must not be answered into the next.
when("board", () => open && board.game !== previous.game && dismiss());
// Time with the screen off is no time to read.
when("wake", () => (shownAt = Date.now()));
when("tick", () => {
  if (holds) return void (holds() || dismiss());
  const read = !document.hidden && Date.now() - shownAt > TIME_TO_READ * (open ? 2 : 1);
  if (prompt.hidden || !read || version() <= shownOn) return;
  const question = open && !open.optional && $("p", prompt).textContent;
  dismiss();
  if (question) notify(say("unanswered", { question }));
  else tell("expired");
});
