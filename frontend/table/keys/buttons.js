/** Joins the buttons on the page to `press`, and offers the ways out of a refusal. */
import { $, onTap, wording } from "../../common/dom.js";
import { board, isMarked, playerOf, seatOf } from "../board.js";
import { now, tableNow } from "../clock.js";
import { closeSheets } from "../dialogs.js";
import { me, recordsFor } from "../me.js";
import { device, onRefusal, send, settled } from "../network/outbox.js";
import { controls, say, watching } from "../page.js";
import { ask, pickKey, pickNumber, pickSeat } from "../prompts.js";
import { openSeat, sheetPlayer } from "../seat-sheet.js";
import { openSheet } from "../sheets.js";
import { askAgain } from "../views/counting.js";
import { followUp } from "./follow-up.js";
import { presser } from "./press.js";
import { askOfRepeat, shownAt } from "./repeats.js";
import { takeTimes } from "./times.js";

/** @type {Record<string, (player: number) => void>} */
const PLACES = { seat: openSeat, recount: (player) => openSeat(player, true), counting: askAgain };

export const press = presser({
  controls,
  device,
  board: () => board,
  settled,
  now,
  tableNow,
  shownAt,
  me,
  takeTimes,
  say,
  ask,
  askOfRepeat,
  pickKey,
  pickNumber,
  pickSeat: (text, among, unlikely) => pickSeat(text, (seat) => among.includes(playerOf(seat)), unlikely),
  open: (what, player) => (PLACES[what] ? PLACES[what](player) : openSheet(what)),
  send(action, label, seen) {
    document.body.removeAttribute("data-keypad-open");
    return send(action, label, seen);
  },
  followUp,
});

/** The player that a button is about, by where it is. Undefined leaves it to the turn. @param {Element} button */
function subject(button) {
  if (button.closest("#seat")) return sheetPlayer();
  if (button.closest("[data-player]")) return playerOf(button);
  if (button.closest("[data-mine]")) return me();
  return button.closest("#pad, #more") || (button.closest("#middle") && board.turn === me()) ? recordsFor() : undefined;
}

onTap("[data-key]", (button) => {
  const { key: use, cards, index } = button.dataset;
  const player = subject(button);
  if (button.closest("[data-keys]") && !button.closest("[data-stays-open]")) closeSheets();
  const adds = cards ? { cards: Number(cards) } : index && { index: Number(index) };
  void press({ use, ...(adds && { adds }) }, { player, label: wording(button) });
});

onTap("[data-act]", (button) => {
  const { act = "", confirm } = button.dataset;
  void press({ send: JSON.parse(act), confirm }, { label: wording(button) });
});

onTap(".face", (face) => {
  const player = playerOf(face);
  if (watching) return;
  const { tap, name } = seatOf(player) ?? {};
  if (tap) void press({ use: tap }, { player, label: name });
  else openSeat(player);
});

/** @param {string} name */
const ruleOf = (name) => controls.keys[name]?.rule;
/** @param {string} name */
const explain = (name) => openSheet(`rule/${ruleOf(name)}`);

onTap("[data-explain]", async () => {
  closeSheets();
  const name = await pickKey(say("explain"), Object.keys(controls.keys).filter(ruleOf));
  if (name) explain(name);
});
$("#pad").addEventListener("contextmenu", (event) => {
  const name = /** @type {Element} */ (event.target).closest("[data-key]")?.getAttribute("data-key");
  if (!name || !ruleOf(name)) return;
  event.preventDefault();
  explain(name);
});

/** Two phones may well give one answer to one question. @param {import("../types").Action} action */
function isSoAlready({ type, player, cards }) {
  const seat = seatOf(player);
  const isOut = type === "knock_out" || (type === "set_count" && cards > (board.most ?? Infinity));
  if (isOut) return isMarked(player, "out");
  return type === "set_count" && (cards ? seat?.cards === cards && seat?.expected === undefined : isMarked(player, "winner"));
}

onRefusal(({ code, message }, earlier, label, refreshed) => {
  const remedies = (controls.remedies[code] ?? []).filter(({ types }) => !types || types.includes(earlier.type));
  const [first, tap] = [remedies[0], { earlier, label, player: earlier.player }];
  if (first?.automatic) void refreshed.then(() => press(first, { ...tap, seen: earlier.seen, sure: true }));
  else if (first && code === "stale") {
    void refreshed.then(async () => {
      if (!isSoAlready(earlier) && (await askOfRepeat(`${say("notRecorded", { tap: label })} ${message}`, first.label ?? "", say("same")))) await press(first, tap);
    });
  } else return remedies.map((remedy) => ({ text: remedy.label ?? "", run: () => press(remedy, tap) }));
  return null;
});
