/** Whose phone this is, and whom it records for. A seat is a label, never a lock. */
import { tell, when } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { ONE_EVENING } from "../common/times.js";
import { board, isMarked, seatOf } from "./board.js";
import { send } from "./network/outbox.js";
import { code, key, say, table, watching } from "./page.js";
import { ask } from "./prompts.js";

/** A phone whose text is this large is better served by My hand than by the ring. */
const LARGE_TEXT = 24;

/**
 * This form is stored. `justMe` and `myHand` are undefined until somebody chooses.
 * @type {{player?: number, justMe?: boolean, myHand?: boolean, scoring?: number, hostedAt?: number, told?: string[], at?: number, code?: string, names?: string, group?: string, games?: number}}
 */
const mine = recall(`table:${key}`, {});

/** @param {typeof mine} change */
export function keep(change) {
  remember(`table:${key}`, Object.assign(mine, change));
  tell("me");
}

/** My player's id: 0 for a phone with no seat, undefined until that has been asked. */
export const me = () => mine.player;

/** Whether this phone has made the table, opened it from Home or asked to deal, this evening. */
export const hostsTonight = () => Date.now() - (mine.hostedAt ?? 0) < ONE_EVENING;

/** Whether my seat is in play on this screen. The centre view is everybody's. */
export const isSeated = () => Boolean(seatOf(me())) && !watching && !table.classList.contains("centre");

const othersHavePhones = () => board.seats.some(({ id, marks }) => id !== me() && marks.includes("phone"));
const allHavePhones = () => othersHavePhones() && board.seats.every(({ marks }) => marks.includes("phone"));

/** Until somebody chooses, a lone phone is the table's, and a table that keeps no counts starts none. */
function isInMyHand() {
  if (mine.myHand !== undefined) return mine.myHand;
  const hasLargeText = () => parseFloat(getComputedStyle(document.documentElement).fontSize) >= LARGE_TEXT;
  return !board.marks?.includes("stacks") && othersHavePhones() && (allHavePhones() || hasLargeText());
}

/** @returns {"lobby" | "ended" | "out" | "hand" | "ring"} */
export function view() {
  if (!board.game) return "lobby";
  if (board.over) return "ended";
  if (!isSeated() || !board.marks?.includes("hands")) return "ring";
  if (!isMarked(me(), "out")) return isInMyHand() ? "hand" : "ring";
  // Others may be using any phone that shows the table, unless they all have their own.
  return mine.scoring !== board.game && (isInMyHand() || allHavePhones()) ? "out" : "ring";
}

/** The player that the keypad records for, or undefined for whoever is on turn. */
export function recordsFor() {
  if (!isSeated() || isMarked(me(), "out")) return undefined;
  // Until it is told otherwise, the only phone at a table keeps score for everyone.
  return view() === "hand" || (mine.justMe ?? othersHavePhones()) ? me() : undefined;
}

/** Note which seat this phone has, or 0 for none, and give up the one that it had. @param {number} player */
export function sit(player) {
  const before = me();
  keep({ player });
  // A later night's lobby does not show the marks of an earlier one.
  const wasMarked = isMarked(before, "phone") || (board.earlier_game && seatOf(before));
  if (before !== player && wasMarked) void send({ type: "edit_player", player: before, has_phone: false }, seatOf(before)?.name ?? "");
}

/** Take a seat that is on the board. @param {number} player */
export async function claim(player) {
  const [name, seen, isMine, isAway] = [seatOf(player)?.name ?? "", board.version, player === me(), isMarked(player, "away")];
  const taken = !isMine && isMarked(player, "phone");
  if (watching || (isMine && !isAway) || (taken && !(await ask(say("taken", { name }), [[say("itsMe"), true]])))) return;
  sit(player);
  // On a later night the deal says who sits out.
  const joins = isAway && !board.earlier_game && { sitting_out: false };
  const recorded = await send({ type: "edit_player", player, has_phone: true, ...joins }, name, seen);
  // Another phone took it first.
  if (!recorded && me() === player) keep({ player: 0 });
}

/** Whether this phone has been told about `topic` at this table. @param {string} topic */
export const wasTold = (topic) => mine.told?.includes(topic) ?? false;

/** @param {string} topic */
export const markTold = (topic) => wasTold(topic) || keep({ told: [...(mine.told ?? []), topic] });

when("board", () => {
  const names = board.seats.map(({ name }) => name).join(", ");
  // For the home page's list of recent tables. Watchers have no code.
  const games = board.earlier_game ?? board.game;
  const changed = names !== mine.names || board.group !== mine.group || games !== mine.games;
  if (code && (changed || Date.now() - (mine.at ?? 0) > 60_000)) keep({ names, group: board.group, games, code, at: Date.now() });
});
