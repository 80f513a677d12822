/**
 * What every form that htmx posts needs on a poor network. Forms are sent one at a time, each with
 * what it held when it was submitted, and again with the same id until the server answers.
 */
import { $, $$, on, write } from "./dom.js";
import { DOUBLE_TAP, LAPSES_AFTER } from "./times.js";
import { token } from "./token.js";

export const POSTED = "form[hx-post]";
const RETRY = 1000;

/** What a page may add. */
export const posting = {
  /** @type {(form: HTMLElement, fields: FormData) => void} */
  onSubmit() {},
  /** Whether a form may go now. It may take a while to say. */
  mayGo: async () => true,
  /** @type {(form: HTMLElement, fields: FormData) => void} */
  onNotRecorded() {},
};

/** The forms that were submitted and not typed in since. Submitting one again is a double tap. @type {WeakMap<Element, FormData>} */
const submitted = new WeakMap();
let queue = Promise.resolve();

export function clearErrors() {
  for (const error of $$(`${POSTED} .error`)) write(error, "");
}

/** @param {HTMLFormElement} form @param {FormData} fields @param {() => void} issueRequest @returns {Promise<XMLHttpRequest>} */
function post(form, fields, issueRequest) {
  return new Promise((answer) => {
    form.addEventListener("htmx:configRequest", (/** @type {any} */ { detail }) => fields.forEach((value, name) => (detail.parameters[name] = value)), { once: true });
    form.addEventListener("htmx:afterRequest", (/** @type {any} */ { detail }) => answer(detail.xhr), { once: true });
    // It was valid when it was submitted, whatever its fields hold now.
    form.noValidate = true;
    issueRequest();
    form.noValidate = false;
  });
}

/** @param {HTMLFormElement} form @param {FormData} fields @param {() => void} issueRequest @returns {Promise<boolean>} whether it was recorded */
async function deliver(form, fields, issueRequest) {
  const lapsesAt = Date.now() + LAPSES_AFTER;
  for (let tries = 0; form.isConnected && Date.now() < lapsesAt; tries++) {
    const xhr = (await posting.mayGo()) && form.isConnected ? await post(form, fields, issueRequest) : undefined;
    const error = $(".error", form);
    // htmx has swapped a refusal's reason in. Our error pages give a reason too, and anything else is a server out of reach.
    if (xhr?.status === 200 && xhr.responseText) return false;
    if (xhr?.status === 200 || xhr?.status === 204) {
      if (tries) write(error, "");
      return true;
    }
    const reason = new DOMParser().parseFromString(xhr?.responseText ?? "", "text/html").getElementById("reason");
    write(error, reason?.textContent ?? error.dataset.offline ?? "");
    if (reason && xhr && xhr.status < 500 && xhr.status !== 429) return false;
    await new Promise((wake) => setTimeout(wake, RETRY));
  }
  return false;
}

on("htmx:confirm", POSTED, (element, /** @type {any} */ event) => {
  const form = /** @type {HTMLFormElement} */ (element);
  event.preventDefault();
  const pressed = event.detail.triggeringEvent.submitter;
  // A key in the refusal answers it, however soon, and is no second tap.
  if (submitted.has(form) && !pressed?.closest(".error")) return;
  const fields = new FormData(form);
  if (pressed?.name) fields.set(pressed.name, pressed.value);
  fields.set("id", token());
  submitted.set(form, fields);
  clearErrors();
  form.classList.add("sending");
  posting.onSubmit(form, fields);

  queue = queue.then(async () => {
    const recorded = await deliver(form, fields, event.detail.issueRequest);
    form.classList.remove("sending");
    setTimeout(() => submitted.get(form) === fields && submitted.delete(form), DOUBLE_TAP);
    if (recorded) return;
    $(".error", form).scrollIntoView({ block: "nearest" });
    posting.onNotRecorded(form, fields);
  });
});

// Choosing another game while a deal is on its way must not deal twice.
on("input", POSTED, (form, { target }) => /** @type {Element} */ (target).matches("[type=radio]") || submitted.delete(form));
