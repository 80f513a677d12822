/** Pocket's lobby, before its first deal and before that of each later night. web/boards/lobby.py is the table's. */
import { $ } from "../common/dom.js";
import { nameOf, numbers, part } from "./given.js";
import { hues } from "./looks.js";
import { isGameAction } from "./rules.js";
import { seatIn } from "./rules/state.js";

/** @typedef {import("../table/types").Board} Board @typedef {import("./types").Table} Table */

/** From then on, unless it is played again, the present game is one of an earlier night. @param {import("./types").Book} book @param {Table} table */
export function nightEnds({ chapters }, { game }) {
  const { at, steps } = chapters[chapters.length - 1];
  return (steps.findLast((step) => isGameAction(step) || (step.type === "resume" && !game?.winner))?.at ?? at) + numbers.night_gap;
}

/** @param {Table} table @returns {import("../table/types").BoardSeat[]} */
export function lobbySeats(table) {
  // Whoever was not in the last game and does not sit out has come since.
  const isAway = (/** @type {number} */ id) => table.game && seatIn(table.game, id);
  return table.players.map(({ id, sitting_out }) => ({ id, name: nameOf(table, id), cards: null, marks: sitting_out || isAway(id) ? ["in", "away"] : ["in"] }));
}

/** @param {import("./types").Stands} stands @param {Board} data */
export function lobbyElement({ table, step }, data) {
  const { game, number } = table;
  const name = game ? (game.winner ? "later" : "unsettled") : data.seats.length ? "lobby" : "empty";
  const element = $("#board", part(name, { number, version: data.version }));
  /** @param {import("../table/types").BoardSeat} seat */
  const partOf = ({ id, name, marks }) => part("unsettled", { id, name, hue: hues(table)[id], marks: marks.join(" ") });
  $("ol", element).replaceChildren(...data.seats.map((seat) => $("li", partOf(seat))));
  $(".names", element)?.replaceChildren(...data.seats.filter(({ id }) => game && seatIn(game, id)).map((seat) => $("[data-won]", partOf(seat))));
  if (!step || data.now - step.at >= numbers.night_gap) $("#undo", element).remove();
  return element;
}
