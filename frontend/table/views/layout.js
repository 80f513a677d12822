/** Chooses what this phone shows: the lobby, the ring, My hand, the knocked-out screen or the win. */
import { $, $$, tell, when, write } from "../../common/dom.js";
import { board, previous, seatOf } from "../board.js";
import { guard } from "../keys/guard.js";
import { me, recordsFor, view } from "../me.js";
import { say, table } from "../page.js";
import { wantedKeys, wantedSeats } from "../prompts.js";
import { boardMarks, isInQuestion, showParts } from "./parts.js";

/** The classes that the latest board put on the page. @type {string[]} */
let marks = [];
/** The totals at which a stack takes on more colour. It is hottest once nobody could survive it. */
const HOTTER_FROM = [1, 6, 10, 16];

function show() {
  const mine = seatOf(me());
  const actor = seatOf(recordsFor() ?? board.turn);
  table.dataset.view = view();
  const before = marks;
  const heat = [...HOTTER_FROM, board.most ?? Infinity].filter((total) => total <= (board.stack ?? 0)).length;
  marks = [...boardMarks(), `heat-${heat}`, mine ? "seated" : "unseated"].map((mark) => `is-${mark}`);
  if (!["lobby", "ring"].includes(view())) marks.push("strip");
  if (board.turn && board.turn === me()) marks.push("my-turn");
  if (recordsFor()) marks.push("just-me");
  if (wantedKeys()) marks.push("picking-key");
  if (wantedSeats()) marks.push("picking-seat");
  for (const mark of [...before, ...marks]) table.classList.toggle(mark, marks.includes(mark));

  for (const part of $$("#pad, #own, #more, #stack")) showParts(part, mine);
  $("#own").className = `own ${(mine?.marks ?? []).map((mark) => `me-${mark}`).join(" ")}`;
  $("#own").classList.toggle("me-in-question", Boolean(mine && isInQuestion(mine)));
  if (marks.includes("my-turn")) for (const name of $$("[data-you]")) write(name, say(name.dataset.you ?? ""));
  for (const name of $$("[data-recording-for]")) write(name, say(recordsFor() ? "justMe" : "everyone"));
  for (const button of $$("#pad [data-key], .own-keys [data-key]")) {
    const name = button.dataset.key ?? "";
    button.classList.toggle("dim", wantedKeys() ? !wantedKeys()?.includes(name) : (actor?.dim?.includes(name) ?? false));
    // Not aria-disabled, since the key still works: it says why, and offers to allow the card.
    if (button.matches(".dim")) button.setAttribute("aria-describedby", "dimmed");
    else button.removeAttribute("aria-describedby");
  }
}

/** @param {import("../types").Board} of */
const stage = ({ game, over, seats }) => `${game} ${over} ${seats.some(({ id, marks }) => id === me() && marks.includes("out"))}`;

// Another phone's deal, win or knock-out puts other keys under a thumb that is already on its way.
when("board", () => {
  // So can somebody's arrival, by turning this phone to My hand.
  const hasTurned = Boolean(table.dataset.view) && board !== previous && table.dataset.view !== view();
  if (hasTurned || stage(board) !== stage(previous)) guard(table, "changing");
});
for (const news of ["board", "sums", "faded", "me", "prompt"]) when(news, show);

when("board", () => {
  if (board.over) tell("over");
  else if (previous.over) $("#recap").replaceChildren();
});
