/** Printing the crib: its type shrinks until it fits one page, whatever the language and the house rules. */
import { $, onTap } from "../common/dom.js";

/** In points. What lies inside the margins of both A4 and Letter, and the largest and smallest type. */
const [WIDTH, HEIGHT, LARGEST, SMALLEST] = [548, 735, 9, 6];
const PIXELS_A_POINT = 4 / 3;

export function fitCrib() {
  const { media } = /** @type {CSSStyleSheet} */ (/** @type {HTMLLinkElement} */ ($("link[media=print]")).sheet);
  const page = $("main");
  // Only what is on the screen can be measured. It is put back before anything is drawn.
  media.mediaText = "all";
  page.style.width = `${WIDTH}pt`;
  for (let size = LARGEST; size >= SMALLEST; size -= 0.25) {
    document.documentElement.style.setProperty("--crib-type", `${size}pt`);
    if (page.offsetHeight <= HEIGHT * PIXELS_A_POINT) break;
  }
  page.style.width = "";
  media.mediaText = "print";
}

onTap("[data-print]", () => print());
