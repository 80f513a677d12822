/**
 * Gives the user a file. In an app installed on an iPhone a download opens with no way back, so
 * there the file is shared instead. templates/sheets/saving.html has the words, and goes near the key.
 */
import { $, $input, make } from "./dom.js";

export const canDownload = () => !(/** @type {any} */ (navigator).standalone);

/** A file that came too late to be shared, for the next tap. @type {{address: string, file: File} | undefined} */
let fetched;

/** @param {string} [message] the name of one in the template @param {string} [toCopy] */
function say(message = "", toCopy = "") {
  const [status, field] = [$("#saving p"), $input("#saving textarea")];
  status.textContent = status.dataset[message] ?? "";
  Object.assign(field, { value: toCopy, hidden: !toCopy });
  $("#saving").hidden = !message;
  $("#saving").scrollIntoView({ block: "nearest" });
  if (toCopy) field.select();
}

/** @param {File} file @returns {Promise<string | undefined>} the name of the error, unless it was shared or the user changed their mind */
export const share = (file) => navigator.share({ files: [file] }).then(() => undefined, ({ name }) => (name === "AbortError" ? undefined : name));

/** @param {File} file */
export const download = (file) => make("a", "", { href: URL.createObjectURL(file), download: file.name }).click();

/** Call it straight from a tap. @param {File} file one of text */
export async function saveFile(file) {
  if (canDownload()) download(file);
  // Plain HTTP has no sharing.
  else if (!("share" in navigator) || (await share(file))) say("copyText", await file.text());
  else say();
}

/** @param {string} address */
async function fetchFile(address) {
  const answer = await fetch(address);
  if (!answer.ok) throw new Error(answer.statusText);
  const content = await answer.blob();
  return new File([content], `siko-companion.${new URL(address).pathname.split(".").pop()}`, { type: content.type });
}

/** For a tap on a link that has `download`. @param {HTMLElement} link @param {Event} tap */
export async function saveLinked(link, tap) {
  if (canDownload()) return;
  tap.preventDefault();
  const address = /** @type {HTMLAnchorElement} */ (link).href;
  if (!("share" in navigator)) return say("copyLink", address);
  const wasReady = fetched?.address === address;
  say("fetching");
  const file = wasReady ? fetched?.file : await fetchFile(address).catch(() => undefined);
  fetched = undefined;
  if (!file) return say("failed");
  const error = await share(file);
  if (!error) return say();
  if (error !== "NotAllowedError" || wasReady) return say("copyLink", address);
  // A tap allows sharing only for a moment, which a slow answer outlasts.
  fetched = { address, file };
  say("ready");
}
