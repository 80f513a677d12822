/**
 * Opens a sheet once it has been filled, and tells it when the table has changed. htmx fills it (see
 * network/fragments.js), or in Pocket a script does.
 */
import { $, onTap, tell, when } from "../common/dom.js";
import { showDialog } from "./dialogs.js";
import { settled } from "./network/outbox.js";

/** For a script. A key on the page has `hx-get` of its own. @param {string} name the end of the sheet's address */
export function openSheet(name) {
  $("#sheet-body").dispatchEvent(new CustomEvent("table:open", { detail: { name }, bubbles: true }));
}

export function showSheet() {
  showDialog("sheet");
  $("#sheet").scrollTop = 0;
  $("#sheet [data-focus]")?.focus();
}

/** Not while taps wait, since the sheet would be drawn without them. */
export function followTable() {
  if (settled() && $("#sheet[open]")) tell("changed");
}

for (const news of ["board", "outbox"]) when(news, followTable);

// For keys that cannot hold an address: a board has no table's key in it, and Pocket has no server.
onTap("[data-sheet]", (button) => openSheet(button.dataset.sheet ?? ""));
