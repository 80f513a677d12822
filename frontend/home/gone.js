/** The page for a table that is no longer there: forget it, and list the taps that were never sent. */
import { $ } from "../common/dom.js";
import { moveTable, recall, remembered } from "../common/storage.js";

const note = $("#unsent");
const { table: key = "" } = note.dataset;
const taps = remembered(`tap:${key}:`).map((name) => recall(name)).sort((a, b) => a.order - b.order);
note.append(taps.map((tap) => tap.label).join(", "));
note.hidden = taps.length === 0;
moveTable(key);
