/** Makes a table from a downloaded file, and opens it, unless there is something to read first. */
import { $, $input } from "../common/dom.js";
import { rememberTable } from "../common/groups.js";
import { decode, request } from "../common/http.js";

const PATIENCE = 15 * 60_000;
const [field, status, onward] = [$input("#import"), $("#import-status"), $("#imported")];

/** @param {string} text @param {boolean} failed */
function tell(text, failed) {
  status.textContent = text;
  status.className = failed ? "error" : "";
  onward.hidden = true;
}

field.addEventListener("change", async () => {
  const file = field.files?.[0];
  const { most, busy = "", tooLarge = "" } = status.dataset;
  field.value = "";
  if (!file) return;
  if (file.size > Number(most)) return tell(tooLarge, true);
  field.disabled = true;
  tell(busy, false);
  const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: file };
  const answer = await request(`/api/tables/import?lang=${document.documentElement.lang}`, PATIENCE, sent);
  const { key, notice = "", name, players, error } = decode(answer);
  field.disabled = false;
  if (!key) return tell(error?.message ?? (answer.status === 413 ? tooLarge : ($("#offline").textContent ?? "")), true);
  tell(notice, false);
  if (!notice) return location.assign(`/t/${key}#host`);
  rememberTable({ key, name, players });
  onward.setAttribute("href", `/t/${key}#host`);
  onward.hidden = false;
  onward.focus();
});
