/** Small helpers for the document. */

/** The element that the page is known to have. @type {(css: string, root?: ParentNode) => HTMLElement} */
export const $ = (css, root = document) => /** @type {HTMLElement} */ (root.querySelector(css));

/** @type {(css: string, root?: ParentNode) => HTMLElement[]} */
export const $$ = (css, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(css)]);

/** @type {(css: string, root?: ParentNode) => HTMLInputElement} */
export const $input = (css, root) => /** @type {HTMLInputElement} */ ($(css, root));

/** @param {string} tag @param {string} text @param {object} [properties] */
export function make(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

/**
 * Handle an event on whatever matches `css`, now or later.
 * @param {string} type @param {string} css
 * @param {(element: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, css, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(css);
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/** @param {string} css @param {(element: HTMLElement, event: Event) => unknown} handle */
export const onTap = (css, handle) => on("click", css, handle);

/** The page's own news: "board", "sums", "faded", "me", "sheet", "closing", "changed", "over", "note", "prompt", "tick", "wake", "retry", "outbox", "expired", "house", "now". @param {string} name */
export const tell = (name) => document.dispatchEvent(new Event(`table:${name}`));

/** @param {string} name @param {() => unknown} handle */
export const when = (name, handle) => document.addEventListener(`table:${name}`, handle);

/** @param {Element} element @param {string} name */
export const is = (element, name) => element.classList.contains(name);

/** @param {Element} element */
export const isShown = (element) => element.getClientRects().length > 0;

/** Change text only if it differs, so that a screen reader hears it once. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Setting `hidden` again would restyle what is already hidden, which adds up on every board. @param {Element} element @param {boolean} hidden */
export const hideIf = (element, hidden) => element.toggleAttribute("hidden", hidden);

/** What a key says, on one line. @param {HTMLElement} element */
export const wording = (element) => (element.textContent ?? "").replace(/\s+/g, " ").trim();
