/** Fits the sheets' forms, which htmx posts, in with this phone's taps. */
import { $, $$, on, wording } from "../common/dom.js";
import { errorOf, ids, POSTED, showFailure } from "../common/posting.js";
import { version } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { DOUBLE_TAP } from "./keys/press.js";
import { reach } from "./network/link.js";
import { device, settled } from "./network/outbox.js";
import { report } from "./network/unrecorded.js";
import { say } from "./page.js";
import { followTable } from "./sheets.js";

const LONGEST_WAIT = 8000;

/** The version that was on screen when each form was submitted. @type {WeakMap<Element, number>} */
const seen = new WeakMap();

/** Waits for the outbox to empty, and gives false if that takes too long. @returns {Promise<boolean>} */
function outboxEmpties() {
  const listening = new AbortController();
  return new Promise((answer) => {
    for (const news of ["table:outbox", "table:board"]) document.addEventListener(news, () => settled() && answer(true), { signal: listening.signal });
    setTimeout(answer, LONGEST_WAIT, false);
  }).finally(() => listening.abort());
}

/** An error in a sheet that has been closed since would never be read. @param {HTMLElement} form */
function reportIfUnseen(form) {
  if (!errorOf(form) || form.closest("dialog[open]")) return;
  const tap = form.getAttribute("aria-label") ?? wording($("[type=submit]", form));
  report(`${say("notRecorded", { tap })} ${errorOf(form)}`);
}

// A form must not overtake the taps that were made before it.
on("htmx:confirm", POSTED, async (form, /** @type {any} */ event) => {
  seen.set(form, version());
  if (settled()) return;
  event.preventDefault();
  if ((await outboxEmpties()) && form.isConnected) return event.detail.issueRequest();
  showFailure(form);
  reportIfUnseen(form);
});

on("htmx:configRequest", POSTED, (form, /** @type {any} */ { detail: { parameters, triggeringEvent } }) => {
  parameters.device = device;
  // A form that asks who won names the version that it was drawn for.
  if (!$("[name=seen]", form)) parameters.seen = seen.get(form);
  // htmx forgets which key was pressed if the focus moves while the form waits.
  const pressed = triggeringEvent.submitter;
  if (pressed?.name) parameters[pressed.name] = pressed.value;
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
  // With no id, something new has been typed meanwhile.
  const id = ids.get(form);
  if (form.dataset.then === "clear" && id) clear(form);
  if (form.dataset.then === "close") closeSheets();
  setTimeout(() => ids.get(form) === id && ids.delete(form), DOUBLE_TAP);
  reach(detail.version);
  followTable();
});
