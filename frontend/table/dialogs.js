/** Showing and closing the page's dialogs, which hold the sheets. */
import { $, $$, onTap, tell, when } from "../common/dom.js";
import { dismiss } from "./prompts.js";

/** A sheet that is still being fetched hears of this too, and then does not open. */
export function closeSheets() {
  tell("closing");
  for (const dialog of $$("dialog[open]")) /** @type {HTMLDialogElement} */ (dialog).close();
}

/** @param {string} id */
export function showDialog(id) {
  closeSheets();
  /** @type {HTMLDialogElement} */ ($(`#${id}`)).showModal();
  tell("sheet");
}

onTap("[data-open]", (button) => showDialog(button.dataset.open ?? ""));
onTap("[data-close], [data-then-close] button", closeSheets);
// The backdrop counts as the dialog itself.
onTap("dialog", (dialog, event) => event.target === dialog && closeSheets());

// The phone's Back closes what is open: one entry in the history stands for any sheet, question or notice.
const isCovered = () => Boolean($("dialog[open], #prompt:not([hidden])"));
for (const news of ["sheet", "prompt"]) when(news, () => isCovered() && !history.state?.covered && history.pushState({ covered: true }, ""));
addEventListener("popstate", () => {
  if (history.state?.covered || location.hash) return;
  // It was closed some other way and its entry was left behind, so this Back is meant for the page.
  if (!isCovered()) return history.back();
  dismiss();
  closeSheets();
});
