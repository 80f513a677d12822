/** A note on this phone's latest tap. It shows once the board has that tap, until the table moves on. */
import { tell } from "../../common/dom.js";
import { board } from "../board.js";
import { markTold, wasTold } from "../me.js";
import { device, settled } from "../network/outbox.js";
import { controls } from "../page.js";

/** @typedef {import("./press.js").Tap} Tap */

/** `version` is the board that it belongs to. @type {{note: import("../types").Note, tap: Tap, version?: number} | undefined} */
let latest;

/** @param {string} name @param {Tap} tap */
export function followUp(name, tap) {
  const note = controls.notes[name];
  latest = note.once && wasTold(tap.earlier?.card) ? undefined : { note, tap };
  tell("note");
}

export function currentFollowUp() {
  if (latest && !latest.version && settled()) {
    latest.version = board.device === device && !board.over ? board.version : -1;
    if (latest.note.once) queueMicrotask(markTold.bind(null, latest.tap.earlier?.card));
  }
  return latest?.version === board.version ? latest : undefined;
}
