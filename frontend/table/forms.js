/** Fits the sheets' forms, which htmx posts, in with this phone's taps. */
import { $, $$, on, onTap, wording } from "../common/dom.js";
import { clearErrors, POSTED, posting } from "../common/posting.js";
import { version } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { reach } from "./network/link.js";
import { device, settled } from "./network/outbox.js";
import { report } from "./network/unrecorded.js";
import { say } from "./page.js";
import { followTable } from "./sheets.js";

const LONGEST_WAIT = 3000;

/** The fields that are emptied for the next entry as soon as their form is submitted. @param {HTMLElement} form */
const emptied = (form) => /** @type {HTMLInputElement[]} */ (form.dataset.then === "clear" ? $$("input:not([type])", form) : []);

/** A field stops following the table once it is typed in, so this is the version that its text was based on. @type {WeakMap<Element, number>} */
const typedFrom = new WeakMap();
on("input", POSTED, (form) => typedFrom.has(form) || typedFrom.set(form, version()));

posting.onSubmit = (form, fields) => {
  fields.set("device", device);
  // A form that asks who won names the version that it was drawn for.
  if (!fields.has("seen")) fields.set("seen", String(typedFrom.get(form) ?? version()));
  typedFrom.delete(form);
  for (const field of emptied(form)) field.value = "";
};

// A form must not overtake the taps that were made before it.
posting.mayGo = async () => {
  if (settled()) return true;
  const listening = new AbortController();
  return new Promise((answer) => {
    for (const news of ["table:outbox", "table:board"]) document.addEventListener(news, () => settled() && answer(true), { signal: listening.signal });
    setTimeout(answer, LONGEST_WAIT, false);
  }).finally(() => listening.abort());
};

posting.onNotRecorded = (form, fields) => {
  for (const field of emptied(form)) field.value ||= String(fields.get(field.name));
  if (form.offsetParent) return;
  // An error in a sheet that has been closed since would never be read.
  const tap = form.getAttribute("aria-label") ?? wording($("[type=submit]", form));
  report(`${say("notRecorded", { tap })} ${$(".error", form).textContent}`.trim());
};

// The server's answer to a form that it has recorded sets this off.
on("recorded", POSTED, (form, /** @type {any} */ { detail }) => {
  // Filled again as the sheet follows the table, so that the next newcomer sits after this one.
  for (const select of $$("select", form)) select.replaceChildren();
  if (form.dataset.then === "close" && form.closest("dialog[open]")) closeSheets();
  reach(detail.version);
  followTable();
});

onTap("#sheet [data-act]", clearErrors);
