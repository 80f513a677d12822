/** As plain files, each language is a page of its own, and the first page leads to the last one used. */
import { remember } from "../common/storage.js";
import { language, table } from "../table/page.js";

/** @param {Event} event */
function chooseLanguage(event) {
  const chosen = event.target instanceof HTMLElement && event.target.dataset.language;
  if (!chosen) return;
  event.stopPropagation();
  location.replace(`${chosen}.html`);
}

if (table.dataset.worker) {
  remember("pocket-language", language);
  addEventListener("click", chooseLanguage, true);
}
