/** Keeps End the night's sheet and the table in step. */
import { $, when } from "../common/dom.js";
import { board, previous } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { send } from "./network/outbox.js";
import { watching } from "./page.js";

// The first phone to draw the picture crowns the champion on every screen. The rest only look.
// The picture may come before the board that shows the last game as over.
when("champion", () => board.game && !board.crowned && !watching && send({ type: "end_night" }, $("#sheet h2").textContent ?? ""));

// The night goes on after all.
when("board", () => (board.game !== previous.game || (previous.over && !board.over)) && $("#sheet[open] :is(night-picture, #end-night)") && closeSheets());
