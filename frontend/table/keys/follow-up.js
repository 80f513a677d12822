/** A note on this phone's latest tap. It shows once the board has that tap, until the table moves on. */
import { tell } from "../../common/dom.js";
import { board } from "../board.js";
import { markTold, wasTold } from "../me.js";
import { device, settled } from "../network/outbox.js";
import { controls } from "../page.js";

/** @typedef {import("../types").Action} Action */

/** `version` is the board that it belongs to. @type {{note: import("../types").Note, action: Action, label: string, version?: number} | undefined} */
let latest;

/** @param {string} name @param {Action} action @param {string} label */
export function followUp(name, action, label) {
  const note = controls.notes[name];
  latest = note.once && wasTold(action.card) ? undefined : { note, action, label };
  tell("note");
}

export function currentFollowUp() {
  if (latest && !latest.version && settled()) {
    latest.version = board.device === device && !board.over ? board.version : -1;
    if (latest.note.once) queueMicrotask(markTold.bind(null, latest.action.card));
  }
  return latest?.version === board.version ? latest : undefined;
}
