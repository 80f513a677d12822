/** Fills in the parts of the page that are about one player, or about the stack. */
import { $$, hideIf, write } from "../../common/dom.js";
import { board, seatOf } from "../board.js";
import { tableNow } from "../clock.js";
import { say } from "../page.js";
import { isStacking } from "../sums.js";

/** @typedef {import("../types").BoardSeat} BoardSeat */

/** Nothing where nobody keeps the count. A sum that waits for somebody's word shows what it came to. @param {BoardSeat} seat */
export const numberOf = (seat) => (seat.marks.includes("unknown") ? "" : String(seat.expected ?? seat.cards ?? ""));

/** @param {BoardSeat} seat */
export const isInQuestion = ({ expected, marks }) => expected !== undefined || marks.includes("unsure") || marks.includes("unknown");

/** @param {BoardSeat} seat */
export const countOf = (seat) => numberOf(seat) + (isInQuestion(seat) ? "?" : "");

/** The board's marks, and whether its stack has faded, which only the phone can tell. */
export const boardMarks = () => [...(board.marks ?? []), ...(board.stack_cards?.length ? [isStacking(board, tableNow()) ? "stacking" : "faded"] : [])];

/** @param {import("../types").StackCard} card */
function nameOfCard({ add, player }) {
  const name = seatOf(player ?? undefined)?.name;
  // Each part is set apart, so that it reads the right way round in any script.
  return `${name ? `\u2068${name}\u2069 ` : ""}\u2066+${add}\u2069`;
}

/** @param {BoardSeat | undefined} seat @returns {Record<string, string>} */
function sentences(seat) {
  const total = board.stack;
  return {
    ...board.says,
    ...(!seat?.marks.includes("pending") && seat?.says),
    ...(seat && { name: seat.name, count: countOf(seat) }),
    ...(board.stack_cards?.length && { pickUp: say("pickUp", { total }), stackIs: say("stackIs", { total }), stackCards: board.stack_cards.map(nameOfCard).join(" · ") }),
  };
}

/**
 * A part shows when the seat, the board or `more` has every mark in its `data-when`, and none that follows a "!".
 * A part with `data-says` shows the sentence of that name.
 * @param {ParentNode} root @param {BoardSeat} [seat] @param {string[]} [more]
 */
export function showParts(root, seat, more = []) {
  const marks = [...(seat?.marks ?? []), ...boardMarks(), ...more];
  // Whoever goes out while a stack waits has taken it, unless an earlier sum is what did it.
  if (seat?.expected !== undefined) marks.push("deciding");
  else if (marks.includes("stacking") && !seat?.picked_up) marks.push("may-take");
  for (const part of $$("[data-when]", root)) {
    hideIf(part, !part.dataset.when?.split(" ").every((mark) => (mark[0] === "!" ? !marks.includes(mark.slice(1)) : marks.includes(mark))));
  }
  const says = sentences(seat);
  for (const part of $$("[data-says]", root)) write(part, says[part.dataset.says ?? ""] ?? "");
}
