/** Says which taps were not recorded, and sees that it is read: no reload or quick tap sweeps it away. */
import { store, stored } from "../../common/database.js";
import { $, when } from "../../common/dom.js";
import { key } from "../page.js";
import { notify } from "../prompts.js";

const TIME_TO_NOTICE = 800;
const NAME = `unread:${key}`;
const prompt = $("#prompt");

/** @type {string | undefined} */
let unread;
/** @type {import("../prompts.js").Choice[]} */
let ways = [];
let shownAt = 0;
let seen = false;

/** @param {string} text @param {typeof ways} choices @param {boolean} atOnce it follows the tap, so it is surely seen */
export function report(text, choices = [], atOnce = false) {
  [unread, ways, shownAt, seen] = [text, choices, Date.now(), atOnce];
  store(NAME, text);
  notify(text, choices);
}

function repeat() {
  if (unread && prompt.hidden) report(unread, ways, seen);
}

function read() {
  unread = undefined;
  store(NAME);
}

addEventListener(
  "click",
  (event) => {
    if (!unread || !(event.target instanceof Element && event.target.closest("button, a"))) return;
    if (event.composedPath().includes(prompt) || Date.now() - shownAt > TIME_TO_NOTICE) read();
    else setTimeout(repeat);
  },
  true,
);
addEventListener("keydown", (event) => event.key === "Escape" && read());
addEventListener("popstate", read);
stored(NAME).then((found) => {
  unread ??= found.get(NAME);
  repeat();
});
when("board", repeat);
when("expired", () => (seen ? read() : repeat()));
