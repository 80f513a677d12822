/**
 * The second half of a double tap must not press whatever has come under the finger meanwhile.
 * When the button that was tapped has gone from there, an unseen patch covers the spot for a moment.
 */
import { $, make, when } from "../../common/dom.js";

const MOMENT = 500;
/** The taps of the last moment, which several fingers may have made. @type {{x: number, y: number, button: Element, at: number, patch: HTMLElement}[]} */
let taps = [];

/** @param {number} [now] when the finger came down, which on a slow phone is well before we hear of it */
function cover(now = performance.now()) {
  for (const { patch } of taps) patch.remove();
  taps = taps.filter(({ at }) => now < at + MOMENT);
  for (const { x, y, at, patch } of taps.filter(({ x, y, button }) => !button.contains(document.elementFromPoint(x, y)))) {
    Object.assign(patch.style, { left: `${x}px`, top: `${y}px` });
    ($("dialog[open]") ?? document.body).append(patch);
    setTimeout(() => patch.remove(), at + MOMENT - now);
  }
}

addEventListener(
  "click",
  ({ target, clientX, clientY, detail, timeStamp }) => {
    const button = target instanceof Element && target.closest("button");
    // A keyboard's click has no place on the screen.
    if (!button || !detail) return;
    taps.push({ x: clientX, y: clientY, button, at: timeStamp, patch: make("div", "", { className: "shield" }) });
    setTimeout(cover);
  },
  true,
);
// The timer above may lose the race with a very quick second tap.
addEventListener("pointerdown", ({ timeStamp }) => $(".shield") || cover(timeStamp), true);
for (const news of ["board", "sums", "sheet", "prompt"]) when(news, () => queueMicrotask(cover));
