/** The sheets that come from the server, through htmx. */
import { $, on, onTap, tell, when } from "../common/dom.js";
import { showDialog } from "./dialogs.js";
import { load } from "./network/fragments.js";
import { settled } from "./network/outbox.js";
import { key, say } from "./page.js";
import { notify } from "./prompts.js";

let address = "";
let wanted = false;

when("closing", () => (wanted = false));

/** @param {string} name a sheet's name, or the path of any fragment */
export function openSheet(name) {
  address = name.startsWith("/") ? name : `/t/${key}/sheets/${name}`;
  wanted = true;
  load("#sheet-body", address, "innerHTML");
}

on("htmx:afterSwap", "#sheet-body", () => {
  if (!wanted) return void tell("sheet");
  showDialog("sheet");
  $("#sheet").scrollTop = 0;
});
for (const failure of ["sendError", "timeout", "responseError"]) {
  on(`htmx:${failure}`, "#sheet-body", () => {
    if (wanted) notify(say("needsConnection"));
    wanted = false;
  });
}
// A sheet that shows the table follows it, keeping whatever is being typed.
for (const news of ["board", "outbox"]) {
  when(news, () => settled() && !wanted && $("#sheet[open] [data-live-sheet]") && load("#sheet-body", address, "morph"));
}

onTap("[data-sheet]", (button) => openSheet(button.dataset.sheet ?? ""));
