/**
 * The second half of a double tap must not press whatever has come under the finger meanwhile.
 * When the button that was tapped has gone from there, an unseen patch covers the spot for a moment.
 */
import { $, make, when } from "../../common/dom.js";

const MOMENT = 500;
const patch = make("div", "", { className: "shield" });
/** @type {{x: number, y: number, button: Element, at: number} | undefined} */
let tapped;
let timer = 0;

/** @param {number} [now] when the finger came down, which on a slow phone is well before we hear of it */
function cover(now = performance.now()) {
  patch.remove();
  const left = tapped ? tapped.at + MOMENT - now : 0;
  if (!tapped || left <= 0 || tapped.button.contains(document.elementFromPoint(tapped.x, tapped.y))) return;
  Object.assign(patch.style, { left: `${tapped.x}px`, top: `${tapped.y}px` });
  ($("dialog[open]") ?? document.body).append(patch);
  clearTimeout(timer);
  timer = setTimeout(() => patch.remove(), left);
}

addEventListener(
  "click",
  ({ target, clientX, clientY, detail, timeStamp }) => {
    const button = target instanceof Element && target.closest("button");
    // A keyboard's click has no place on the screen.
    if (!button || !detail) return;
    tapped = { x: clientX, y: clientY, button, at: timeStamp };
    setTimeout(cover);
  },
  true,
);
// The timer above may lose the race with a very quick second tap.
addEventListener("pointerdown", ({ timeStamp }) => patch.isConnected || cover(timeStamp), true);
for (const news of ["board", "sums", "sheet", "prompt"]) when(news, () => queueMicrotask(cover));
