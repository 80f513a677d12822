/** The element of templates/scores/picture.html. It draws itself wherever it is put: on a page, or in a sheet. */
import "../common/copying.js";
import { dayOf } from "../common/dates.js";
import { $, make, tell } from "../common/dom.js";
import { canDownload, download, share } from "../common/saving.js";
import { drawNight } from "./drawing.js";
import { inWords, tellNight } from "./telling.js";

/** A player's colour, from the style sheet. @param {number} [hue] */
function colourOf(hue) {
  const sample = document.body.appendChild(make("i", "", { className: `hue-${hue}` }));
  const colour = getComputedStyle(sample).getPropertyValue("--hue");
  sample.remove();
  return colour;
}

class NightPicture extends HTMLElement {
  connectedCallback() {
    const facts = JSON.parse(this.dataset.facts ?? "");
    const words = /** @type {import("./telling.js").Words} */ ($("template", this).dataset);
    const told = tellNight(facts, words, dayOf(new Date(facts.at), { dateStyle: "medium" }));
    // A real image, since a long press saves no canvas, and from `data:`, since the CSP allows no `blob:`.
    const canvas = drawNight(told, colourOf);
    const src = canvas.toDataURL();
    this.style.setProperty("--shape", String(canvas.width / canvas.height));
    $(".picture", this).replaceChildren(make("img", "", { src, alt: inWords(told) }));
    $("textarea", this).textContent = inWords(told);

    const bytes = Uint8Array.from(atob(src.split(",")[1]), (byte) => byte.charCodeAt(0));
    const file = new File([bytes], "siko-night.png", { type: "image/png" });
    const [sharing, saving, hint] = ["share", "save", "hold"].map((name) => $(`[data-picture=${name}]`, this));
    /** @param {boolean} canShare plain HTTP cannot */
    function offer(canShare) {
      [sharing.hidden, saving.hidden, hint.hidden] = [!canShare, canShare || !canDownload(), canShare];
    }
    offer(Boolean(navigator.canShare?.({ files: [file] })));
    // A second tap, while the share sheet is opening, is no failure.
    sharing.onclick = async () => offer([undefined, "InvalidStateError"].includes(await share(file)));
    saving.onclick = () => download(file);
    if (told.champions.length) tell("champion");
  }
}

// Not before the page has loaded: WebKit may run a script ahead of the style sheet that has the colours.
const define = () => customElements.define("night-picture", NightPicture);
if (document.readyState === "complete") define();
else addEventListener("load", define);
