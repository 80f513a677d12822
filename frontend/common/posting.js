/** What every form that htmx posts needs: an id for its action, and a word when the post fails. */
import { $, on, write } from "./dom.js";
import { token } from "./token.js";

export const POSTED = "form[hx-post]";

/**
 * The id that each form was last sent with. It keeps that until something new is typed, so a double
 * tap, or a second try after a lost answer, counts once.
 * @type {WeakMap<Element, string>}
 */
export const ids = new WeakMap();

/** Why a form was not recorded, or nothing. @param {Element} form */
export const errorOf = (form) => $(".error", form).textContent?.trim();

/** Our own error pages give a reason. Anything else is a server out of reach. @param {Element} form @param {string} [page] */
export function showFailure(form, page = "") {
  const error = $(".error", form);
  const reason = new DOMParser().parseFromString(page, "text/html").getElementById("reason");
  write(error, reason?.textContent ?? error.dataset.offline ?? "");
}

/** @param {any} event */
function afterAnswer({ currentTarget: form, detail: { successful, xhr } }) {
  if (!successful) showFailure(form, xhr.responseText);
  if (errorOf(form)) $(".error", form).scrollIntoView({ block: "nearest" });
}

/** What a form held at each submission, since htmx may send it later than that. @type {WeakMap<Event, FormData>} */
export const submitted = new WeakMap();

on("htmx:confirm", POSTED, (form, /** @type {any} */ { detail: { triggeringEvent } }) => {
  if (submitted.has(triggeringEvent)) return;
  const fields = new FormData(/** @type {HTMLFormElement} */ (form));
  const pressed = triggeringEvent.submitter;
  if (pressed?.name) fields.set(pressed.name, pressed.value);
  if (!ids.has(form)) ids.set(form, token());
  fields.set("id", ids.get(form) ?? "");
  submitted.set(triggeringEvent, fields);
});

on("htmx:configRequest", POSTED, (form, /** @type {any} */ { detail }) => {
  for (const [name, value] of submitted.get(detail.triggeringEvent) ?? []) detail.parameters[name] = value;
  write($(".error", form), "");
  // On the form itself, which may have left the page by then.
  form.addEventListener("htmx:afterRequest", afterAnswer);
});

// Choosing another game after a lost answer must not deal twice.
on("input", POSTED, (form, { target }) => /** @type {Element} */ (target).matches("[type=radio]") || ids.delete(form));
