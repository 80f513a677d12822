/** When what had the focus is taken away, it goes somewhere near, and never to a key that was not chosen. */
import { $, $$, isShown } from "../../common/dom.js";
import { table } from "../page.js";

/** A question that is open, and failing that the last line or a guest's welcome. */
const [QUESTIONS, RESTS] = ["dialog[open] .close, #counting, #repeat", "#line, .if-seated"];

/** @type {HTMLElement | undefined} */
let last;
/** Where it last was outside any sheet or question, and the seat of that key. @type {(HTMLElement | null | undefined)[]} */
let places = [];

addEventListener("focusin", ({ target }) => {
  last = /** @type {HTMLElement} */ (target);
  if (!last.closest("dialog, .prompt, .counting")) places = [last, last.closest(".seat")?.querySelector(".face")];
});

function keepFocus() {
  // Whoever has left a field has put their phone's keyboard away.
  if (!last || (isShown(last) && (last === document.activeElement || last.matches("input, textarea")))) return;
  for (const place of [last, ...$$(QUESTIONS), ...places, ...$$(RESTS), $("#roll"), $(".links button")]) {
    if (!place || !isShown(place)) continue;
    place.focus({ preventScroll: true });
    if (place === document.activeElement) return;
  }
}

// With the frame, when the page is laid out anyway.
new MutationObserver(() => requestAnimationFrame(keepFocus)).observe(table, { subtree: true, childList: true, attributes: true });
