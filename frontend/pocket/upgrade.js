/** Reads what 0.2.0 stored, which is format 1. companion/pocket/upgrade.py does the same for its files. */
import { NO_SUM } from "./rules/hands.js";
import { mayBeOut, seatIn } from "./rules/state.js";

export const FORMAT = 2;

/** Format 1 kept that a sum had stopped short, and not what it came to. @param {any} seat @param {number} limit */
function upgradeSeat(seat, limit) {
  delete seat.entered_at;
  if (seat.asked !== "out" && seat.asked !== "win") return;
  const [edge, sum] = seat.asked === "out" ? [limit - 1, limit] : [1, 0];
  // One that has been stepped since is simply asked for.
  Object.assign(seat, seat.cards === edge ? { expected: sum, asked: undefined } : { asked: "check" });
}

/** Changes it in place. Its steps keep their ids, so a table that has some of them knows them again. @param {any} book */
export function upgrade(book) {
  if (book.format !== 1) return;
  for (const { start, steps } of book.chapters) {
    for (const step of steps) step.format = 1;
    if (!start.game) continue;
    start.game.stack = start.game.stack.map((/** @type {number} */ add) => ({ add }));
    for (const seat of start.game.seats) upgradeSeat(seat, start.game.out_at);
  }
  book.format = FORMAT;
}

/**
 * Readies the game for a step of format 1, so that it comes to the count that it came to then. A sum
 * that had stopped short went on from where it stopped, and the Life Saver stayed on offer afterwards.
 * @param {import("./types").Game} game @param {import("../table/types").Action} step
 */
export function asItWasMeant(game, { format, type, player, by, tolerant }) {
  const seat = seatIn(game, player);
  if (format !== 1 || !seat) return;
  if (type === "life_saver" && !mayBeOut(game, seat)) seat.expected = game.out_at;
  const isSum = tolerant && ["adjust", "take", "pick_up"].includes(type);
  const leadsBack = seat.expected ? by < 0 : seat.expected === 0 && !(by < 0);
  if (isSum && leadsBack) Object.assign(seat, NO_SUM, { unsure: true, asked: undefined });
}
