/** Starts Pocket: the table page, with Pocket's rules in place of a server. */
import "../table/keys/shield.js";
import "../common/install.js";
import "../timers/table.js";
import "../table/awake.js";
import "../table/keys/buttons.js";
import "../table/roster.js";
import "../table/views/layout.js";
import "../table/views/line.js";
import "../table/views/lobby.js";
import "../table/views/ring.js";
import "../table/views/stack.js";
import "./forms.js";
import "./sheets.js";
import { on, onTap, tell } from "../common/dom.js";
import { remember } from "../common/storage.js";
import { language, table } from "../table/page.js";
import { notify } from "../table/prompts.js";
import { openSheet } from "../table/sheets.js";
import { newBook, shelf } from "./book.js";
import { forTable } from "./carrying.js";
import { say } from "./given.js";
import { chooseFile } from "./handover.js";
import { book, open } from "./local.js";

/** @param {Event} event */
function chooseLanguage(event) {
  const chosen = event.target instanceof HTMLElement && event.target.dataset.language;
  if (!chosen) return;
  event.stopPropagation();
  location.replace(`${chosen}.html`);
}

onTap(".roll button", () => openSheet("players"));
on("change", "#pocket-file", (input) => {
  chooseFile(/** @type {HTMLInputElement} */ (input).files?.[0]);
  openSheet("add");
});
document.addEventListener("visibilitychange", () => document.hidden || tell("wake"));
// Another tab has played on.
addEventListener("storage", ({ key }) => key?.endsWith(book.id) && open(shelf().books.find(({ id }) => id === book.id) ?? newBook()));

// As plain files, each language is a page of its own, and the first page leads to the last one used.
if (table.dataset.worker) {
  remember("pocket-language", language);
  addEventListener("click", chooseLanguage, true);
}

if (parent === window) {
  const { books, unreadable } = shelf();
  open(books[0] ?? newBook());
  if (unreadable && !books.length) notify(say("unreadable"));
} else {
  table.classList.add("hosted");
  Object.assign(window, { pocket: forTable });
}
table.classList.add("ready");
