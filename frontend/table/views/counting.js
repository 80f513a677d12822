/** Asks people what the app cannot tell: whether a sum is a knock-out or the win, and what a hand holds. */
import { $, $$, hideIf, onTap, tell, when, write } from "../../common/dom.js";
import { board, isMarked, previous } from "../board.js";
import { guard } from "../keys/guard.js";
import { me } from "../me.js";
import { device } from "../network/outbox.js";
import { say, table, watching } from "../page.js";
import { asking } from "../prompts.js";
import { showParts } from "./parts.js";

/** @typedef {import("../types").BoardSeat} BoardSeat */

const panel = $("#counting");
/** Whether this phone steps through the players who have yet to give their count. */
let checking = false;
/** The questions that were put off here, until the board stops asking them. @type {Set<string>} */
const putOff = new Set();
/** The question that got a no, and so has become one of how many. */
let denied = "";
let shown = "";

/** @param {BoardSeat} seat */
const isDeciding = ({ expected }) => expected !== undefined;
/** @param {BoardSeat} seat */
const nameOf = (seat) => `${seat.id} ${seat.expected ?? seat.marks.includes("moved")}`;
const asked = () => (board.over ? [] : board.seats.filter((seat) => isDeciding(seat) || seat.marks.includes("check") || seat.marks.includes("moved")));

function current() {
  const open = asked().filter((seat) => !putOff.has(nameOf(seat)));
  const forOthers = checking ? open : [];
  // Those with a phone of their own may well answer by themselves meanwhile.
  return open.find(isDeciding) ?? open.find(({ id }) => id === me()) ?? forOthers.find(({ id }) => !isMarked(id, "phone")) ?? forOthers[0];
}

/** A sum is quoted only from a count that somebody has kept. @param {BoardSeat} seat @returns {[string, string[]]} its words and its marks */
function questionFor({ name, expected, added_to: was, marks }, isDenied = false) {
  if (expected === undefined || isDenied) return [say(marks.includes("moved") && !isDenied ? "newHand" : "holds", { name }), ["asks-number"]];
  if (!expected) return [say("wins", { name }), ["asks-win"]];
  if (was === undefined || was > expected || marks.includes("unknown")) return [say("isOut", { name }), ["asks-out"]];
  return [say("sumIsOut", { name, was, added: expected - was, total: expected }), ["asks-out", "asks-sum"]];
}

function show() {
  // It steps aside while a key has a question of its own.
  const seat = watching || asking() ? undefined : current();
  const isDenied = seat && nameOf(seat) === denied;
  const name = seat ? nameOf(seat) : "";
  hideIf(panel, !seat);
  if (name && name !== shown) guard(panel, "appearing");
  // It lies over the keys. In My hand, only a question about me does.
  if (name && !shown && (seat?.id === me() || table.dataset.view !== "hand")) panel.focus();
  shown = name;
  if (!seat) return;
  const [text, marks] = questionFor(seat, isDenied);
  panel.dataset.player = String(seat.id);
  panel.classList.toggle("aside", seat.id !== me() && !marks.includes("asks-number"));
  write($("h2", panel), text);
  showParts(panel, seat, [...marks, ...(checking ? ["checking"] : [])]);
  for (const key of $$("[data-expected]", panel)) key.dataset.cards = String(seat.expected);
  const isKnown = !isDeciding(seat) && !seat.marks.includes("unknown");
  for (const key of $$(".numbers [data-cards]", panel)) key.setAttribute("aria-pressed", String(isKnown && Number(key.dataset.cards) === seat.cards));
}

/** The key that brings back a question which is open and not on show. @returns {import("../types").Offer[]} */
export function offerToAsk() {
  const open = asked();
  const deciding = open.find(isDeciding);
  if (!open.length || !panel.hidden) return [];
  const label = deciding ? say(deciding.expected ? "isOut" : "wins", { name: deciding.name }) : say("giveCounts");
  return [{ label, key: { opens: "counting" }, loud: Boolean(deciding) }];
}

export function askAgain() {
  checking = !asked().some(isDeciding);
  putOff.clear();
  tell("prompt");
}

onTap("#counting [data-no]", () => ((denied = shown), show()));
onTap("#counting .later", () => {
  putOff.add(shown);
  [denied, checking] = ["", false];
  tell("prompt");
});

/** @param {import("../types").Board} of */
const inCheck = ({ seats }) => seats.filter(({ marks }) => marks.includes("check")).length;

function follow() {
  const open = asked().map(nameOf);
  for (const name of putOff) if (!open.includes(name)) putOff.delete(name);
  if (!open.includes(denied)) denied = "";
  // The phone that starts a count check goes round the table with it.
  checking = inCheck(board) > inCheck(previous) + 1 ? board.device === device : checking && open.length > 0;
  show();
}

when("board", () => {
  const wasShown = !panel.hidden;
  follow();
  // Another phone has answered, and a thumb on its way to do the same would land on the keys beneath.
  if (wasShown && panel.hidden && board.device !== device) guard(table, "changing");
});
when("sums", follow);
for (const news of ["me", "prompt"]) when(news, show);
