/** Changing Pocket's language. Another language is another page, so it takes a connection. */
import { remember } from "../common/storage.js";
import { language, table } from "../table/page.js";
import { notify } from "../table/prompts.js";
import { reloadIn } from "../table/switches.js";
import { say } from "./given.js";

const PATIENCE = 4000;
const isPlainFiles = Boolean(table.dataset.worker);

/** Going to a page that is out of reach would end on the browser's error page, with no way back. @param {Event} event */
async function chooseLanguage(event) {
  const chosen = event.target instanceof HTMLElement && event.target.dataset.language;
  if (!chosen) return;
  event.stopPropagation();
  if (chosen === language) return;
  const page = isPlainFiles ? `${chosen}.html` : location.pathname;
  // The service workers answer only GET, so this asks the server itself.
  const answer = await fetch(page, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
  if (!answer?.ok) notify(say("languageIsAway"));
  else if (isPlainFiles) location.replace(page);
  else reloadIn(chosen);
}

addEventListener("click", chooseLanguage, true);
// The first page of the plain files leads to the last language used.
if (isPlainFiles) remember("pocket-language", language);
