/** Beside the last line: the keys for what often comes next, follow-ups to my own tap, and hints. */
import { $, make, onTap, when, write } from "../../common/dom.js";
import { recall, remember } from "../../common/storage.js";
import { board, previous } from "../board.js";
import { tableNow } from "../clock.js";
import { press } from "../keys/buttons.js";
import { currentFollowUp } from "../keys/follow-up.js";
import { holds } from "../keys/lookup.js";
import { remediesFor, tapFor } from "../keys/remedies.js";
import { markTold, recordsFor, view, wasTold } from "../me.js";
import { controls, say, watching } from "../page.js";
import { totalOf } from "../sums.js";
import { offerToAsk } from "./counting.js";

/** Where there is room beside Undo for three offers. Elsewhere there is room for two. */
const roomy = matchMedia("(orientation: portrait) and (min-width: 375px), (min-width: 815px)");
const MOST_HINTS = 3;
const HINT_BOARDS = 4;

/** The hints that this phone has had, at any table. @type {string[]} */
const taught = recall("hints", []);
let hint = "";
let hintSeenOn = 0;
let drawn = "";

function nextHint() {
  if (watching || taught.length >= MOST_HINTS || view() !== "ring") return "";
  const doubts = board.seats.some((seat) => seat.marks.includes("unsure") && !seat.marks.includes("pending"));
  return [...(doubts && "unsure" in controls.notes ? ["unsure"] : []), ...(board.hints ?? [])].find((name) => !taught.includes(name) && (name !== "own_count" || recordsFor())) ?? "";
}

/** @param {import("../types").Offer} offer */
const isWanted = (offer) => holds(offer, tableNow()) && !(offer.once && wasTold(offer.once));

/** Those that the phone can make by itself, and so with no connection too. @returns {import("../types").Offer[]} */
function ownOffers() {
  const old = board.old_cards?.length ? [{ key: "join_stacks", label: say("addToOld", { total: totalOf(board.old_cards) }) }] : [];
  // With no count, a sum asks nothing. But nobody survives this one.
  const beaten = board.over ? [] : board.seats.filter(({ marks, picked_up = 0 }) => marks.includes("uncounted") && marks.includes("in") && picked_up >= (board.most ?? Infinity));
  return [...offerToAsk(), ...beaten.map(({ id, name }) => ({ key: "out", player: id, loud: true, label: say("outNow", { name }) })), ...old];
}

/** @typedef {{text?: string, loud?: boolean, tap: import("../keys/press.js").Tap}} Button */

/** @param {ReturnType<typeof currentFollowUp>} followUp @returns {Button[]} */
function remedyButtons(followUp) {
  if (!followUp) return [];
  const { note, action, label } = followUp;
  return remediesFor(action, note.remedies).map((remedy) => ({ text: remedy.label, tap: tapFor(remedy, action, label) }));
}

/** @returns {Button[]} */
function offerButtons() {
  const offers = [...ownOffers(), ...(board.offers ?? []).filter(isWanted)];
  // Redo comes first, since it is on offer only straight after an Undo.
  offers.sort((one, other) => Number(other.key === "redo") - Number(one.key === "redo"));
  return offers.map(({ key, label, player, adds, loud }) => ({ text: label, loud, tap: { key, label, player, adds } }));
}

function show() {
  const holder = $("#offers");
  if (!holder) return;
  const followUp = currentFollowUp();
  hint = followUp ? "" : nextHint();
  write($("#note"), (followUp?.note ?? controls.notes[hint])?.text ?? "");

  const buttons = watching ? [] : [...remedyButtons(followUp), ...offerButtons()].slice(0, roomy.matches ? 3 : 2);
  // Drawn afresh only when they change, or a key could vanish from under a finger.
  const wanted = JSON.stringify(buttons);
  if (wanted === drawn && holder.children.length === buttons.length) return;
  drawn = wanted;
  holder.replaceChildren(...buttons.map(({ text = "", loud, tap }) => make("button", text, { onclick: () => press(tap), className: loud ? "offer primary" : "offer" })));
}

function finishHint() {
  if (hint) taught.push(hint);
  if (hint) remember("hints", taught);
  hint = "";
  hintSeenOn = 0;
}

// A hint has done its work once its reader taps, or has had it in place of the last line for a while.
onTap("[data-key], .face, #note", finishHint);
when("board", () => hint && ++hintSeenOn > HINT_BOARDS && finishHint());

// An offer that is made once stays until a board comes without it.
when("board", () => {
  for (const { once } of previous.offers ?? []) if (once && !board.offers?.some((offer) => offer.once === once)) markTold(once);
});
for (const news of ["board", "me", "note", "outbox", "prompt", "tick"]) when(news, show);
