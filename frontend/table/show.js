/** Fills the screen with a moment, in its player's colour. Questions and the Life Saver's key stay in front of it. */
import { $, is, make, when } from "../common/dom.js";
import { board, previous, tileOf } from "./board.js";
import { say, table } from "./page.js";
import { asking } from "./prompts.js";

const LASTS = 2700;
/** It takes taps while it fades, so that a late or a double one presses nothing beneath. */
const FADES = 300;

let screen = make("div", "");
let timer = 0;

function fade() {
  const leaving = screen;
  leaving.classList.add("fading");
  setTimeout(() => leaving.remove(), FADES);
}

/** @param {import("./moments.js").Moment} moment @returns {(Node | string)[][]} its three lines */
function linesOf({ kind, seat: { name, cards, marks }, took, verdict }) {
  // If the night's last game had no winner, only the menu has a crown to copy.
  if (kind === "win") return [[$(".won .icon, .to-scores .icon").cloneNode(true)], [name], [verdict ?? $(".won small").textContent ?? ""]];
  const count = cards === null ? "" : say("cards", { cards });
  if (kind !== "out") return [[say(kind)], [say(kind === "rejoin" ? "isBack" : "staysIn", { name })], [count]];
  const wait = marks.includes("waiting") ? [count && " · ", `${say("backIn")} `, $(".seat time").cloneNode(true)] : [];
  return [[took ? `\u200e+${took}` : ""], [say("outNow", { name })], [count, ...wait]];
}

/** @param {import("./moments.js").Moment} moment */
export function show(moment) {
  screen.remove();
  clearTimeout(timer);
  // Such a question is answered on the seats or the keys.
  if (asking()) return;
  const hue = tileOf(moment.seat.id)?.className.match(/hue-\d+/) ?? "";
  screen = make("div", "", { id: "moment", className: `moment ${hue} for-${moment.kind}${moment.verdict ? " for-night" : ""}`, onpointerup: fade });
  // A screen reader hears the last line, which says the same.
  screen.setAttribute("aria-hidden", "true");
  for (const parts of linesOf(moment)) screen.appendChild(make("p", "")).append(...parts);
  screen.style.setProperty("--letters", String(moment.seat.name.length));
  // Whoever has ended the night sees it too, in front of the picture.
  const sheet = $("#sheet[open]:has(night-picture)");
  (sheet ?? table).append(screen);
  // The screen that the whole table looks at keeps its champion.
  if (sheet || !moment.verdict || !is(table, "centre")) timer = setTimeout(fade, LASTS);
}

// As a tap does, a key dismisses it and does nothing else, unless it is meant for what is in front.
addEventListener(
  "keydown",
  (event) => {
    if (screen.offsetHeight && !document.activeElement?.closest("dialog, #counting, #repeat, #offers")) (event.preventDefault(), event.stopImmediatePropagation());
    screen.remove();
  },
  true,
);
when("prompt", () => asking() && screen.remove());
// It has been taken back, or the next game has begun.
when("board", () => (!(is(screen, "for-night") ? board.crowned : board.latest) || board.game !== previous.game) && screen.remove());
