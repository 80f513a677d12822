/** This phone's own switches: its sounds, its language, and how the centre view is laid out. */
import { $, $$, onTap, tell, when } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";

/** @type {Record<string, boolean>} */
const defaults = { sound: true, vibration: true };
/** @type {Record<string, boolean | undefined>} */
const switches = recall("switches", {});

/** Undefined until somebody has set it. @param {string} name */
export const chosen = (name) => switches[name];

/** @param {string} name */
export const switchedOn = (name) => switches[name] ?? defaults[name] ?? false;

/** @param {string} name @param {boolean} on */
export function byDefault(name, on) {
  defaults[name] = on;
  show();
}

function show() {
  for (const button of $$("[data-toggle]")) {
    const name = button.dataset.toggle ?? "";
    button.setAttribute("aria-pressed", String(switchedOn(name)));
    $("main").classList.toggle(name, switchedOn(name));
  }
}

/** @param {string} name @param {boolean} on */
export function choose(name, on) {
  switches[name] = on;
  remember("switches", switches);
  show();
  tell("switch");
}

/** @param {string | undefined} language */
export function reloadIn(language) {
  document.cookie = `django_language=${language};path=/;max-age=31536000;samesite=lax`;
  location.reload();
}

onTap("[data-toggle]", ({ dataset: { toggle = "" } }) => choose(toggle, !switchedOn(toggle)));
onTap("[data-language]", ({ dataset }) => reloadIn(dataset.language));
when("sheet", show);
show();
