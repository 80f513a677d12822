/**
 * A browser sends no click while two fingers are on the glass, so then we send it. A lone finger is
 * left to the browser. These are touch events because a thumb that rolls cancels every pointer.
 */
import { onTap } from "../../common/dom.js";
import { switchedOn } from "../switches.js";

const LONG_PRESS = 500;
const MOST_DRIFT = 15;
const BUZZ = 10;

/** The latest finger on each key, so that two on one key are one tap. @type {WeakMap<EventTarget, {touch: Touch, at: number, zoom?: number}>} */
const landed = new WeakMap();
let isCrowded = false;

/** @param {Touch} touch @param {number} now */
function isTap({ target, identifier, clientX, clientY }, now) {
  const start = landed.get(target);
  if (start?.touch.identifier !== identifier) return false;
  const drift = Math.hypot(clientX - start.touch.clientX, clientY - start.touch.clientY);
  // A guard or a question may have come over the key meanwhile.
  const isFree = document.elementFromPoint(start.touch.clientX, start.touch.clientY) === target;
  return isFree && drift < MOST_DRIFT && now - start.at < LONG_PRESS && start.zoom === visualViewport?.scale;
}

addEventListener("touchstart", ({ touches, changedTouches, timeStamp }) => {
  isCrowded = touches.length > 1;
  for (const touch of changedTouches) landed.set(touch.target, { touch, at: timeStamp, zoom: visualViewport?.scale });
});

addEventListener("touchend", (event) => {
  if (!isCrowded) return;
  // So that no browser adds a click of its own.
  if (event.cancelable) event.preventDefault();
  for (const touch of event.changedTouches) {
    const { target, clientX, clientY } = touch;
    if (isTap(touch, event.timeStamp)) target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  }
});

onTap("button", () => switchedOn("vibration") && navigator.vibrate?.(BUZZ));
