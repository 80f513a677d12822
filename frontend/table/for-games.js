/** What a game's own script may import, through the files in static/js/. Our own games need no script. */
import { $, $$ } from "../common/dom.js";
import { seatOf, tileOf } from "./board.js";
export { closeSheets } from "./dialogs.js";

export { $, $$, is, make, on, onTap, when, wording, write } from "../common/dom.js";
export { playerOf, version } from "./board.js";
export { onSeatTap, subject } from "./keys/buttons.js";
export { send } from "./network/outbox.js";
export { say } from "./page.js";
export { ask, asking, dismiss, notify, pickNumber, pickSeat } from "./prompts.js";
export { openSeat } from "./seat-sheet.js";
export { openSheet } from "./sheets.js";
export { tileOf as seatOf };

/** The attributes that a game's board.html put in its `state` block. */
export const facts = () => $("#board").dataset;
export const seats = () => $$(".seat");
/** @param {number | string} player */
export const nameOf = (player) => seatOf(Number(player))?.name ?? "";
/** @param {number | string} player */
export const cardsOf = (player) => seatOf(Number(player))?.cards;
