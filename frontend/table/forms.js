/** Fits the sheets' forms, which htmx posts, in with this phone's taps. */
import { $, $$, on, wording } from "../common/dom.js";
import { errorOf, ids, POSTED, showFailure, submitted } from "../common/posting.js";
import { version } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { DOUBLE_TAP } from "./keys/press.js";
import { reach } from "./network/link.js";
import { device, settled } from "./network/outbox.js";
import { report } from "./network/unrecorded.js";
import { say } from "./page.js";
import { followTable } from "./sheets.js";

const LONGEST_WAIT = 8000;

/** The id of the request that each form has under way. @type {WeakMap<Element, string>} */
const underWay = new WeakMap();

/** Waits for the outbox to empty, and gives false if that takes too long. @returns {Promise<boolean>} */
function outboxEmpties() {
  const listening = new AbortController();
  return new Promise((answer) => {
    for (const news of ["table:outbox", "table:board"]) document.addEventListener(news, () => settled() && answer(true), { signal: listening.signal });
    setTimeout(answer, LONGEST_WAIT, false);
  }).finally(() => listening.abort());
}

/** In a notice, for a form whose sheet has been closed since. @param {HTMLElement} form */
function reportNotRecorded(form) {
  const tap = form.getAttribute("aria-label") ?? wording($("[type=submit]", form));
  report(`${say("notRecorded", { tap })} ${errorOf(form)}`.trim());
}

/** @param {HTMLElement} form */
function reportIfUnseen(form) {
  if (errorOf(form) && !form.closest("dialog[open]")) reportNotRecorded(form);
}

on("htmx:confirm", POSTED, async (form, /** @type {any} */ event) => {
  const fields = submitted.get(event.detail.triggeringEvent);
  fields?.set("device", device);
  // A form that asks who won names the version that it was drawn for.
  if (!fields?.has("seen")) fields?.set("seen", String(version()));

  // A form must not overtake the taps that were made before it.
  if (settled()) return;
  event.preventDefault();
  if (!(await outboxEmpties())) {
    showFailure(form);
    reportIfUnseen(form);
  } else if (form.isConnected) event.detail.issueRequest();
  else reportNotRecorded(form);
});

on("htmx:configRequest", POSTED, (form, /** @type {any} */ { detail }) => {
  underWay.set(form, detail.parameters.id);
  form.addEventListener("htmx:afterRequest", () => reportIfUnseen(form), { once: true });
});

/** @param {HTMLElement} form */
function clear(form) {
  for (const field of $$("input:not([type])", form)) /** @type {HTMLInputElement} */ (field).value = "";
  // Filled again as the sheet follows the table, so that the next newcomer sits after this one.
  for (const select of $$("select", form)) select.replaceChildren();
}

// The server's answer to a form that it has recorded sets this off.
on("recorded", POSTED, (form, /** @type {any} */ { detail }) => {
  const id = underWay.get(form);
  // With another id, or none, something new has been typed meanwhile.
  if (form.dataset.then === "clear" && ids.get(form) === id) clear(form);
  if (form.dataset.then === "close") closeSheets();
  setTimeout(() => ids.get(form) === id && ids.delete(form), DOUBLE_TAP);
  reach(detail.version);
  followTable();
});
