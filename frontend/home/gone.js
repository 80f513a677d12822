/** The page for a table that is no longer there: forget it, and list the taps that were never sent. */
import { stored } from "../common/database.js";
import { $ } from "../common/dom.js";
import { moveTable } from "../common/moving.js";

const note = $("#unsent");
const { table: key = "" } = note.dataset;
const taps = [...(await stored(`tap:${key}:`)).values()].sort((a, b) => a.order - b.order);
note.append(taps.map((tap) => tap.label).join(", "));
note.hidden = taps.length === 0;
await moveTable(key);
