/**
 * Keeps the page in step with its table. With no connection, a table's address is answered with the
 * stored page, which knows no table: this gives it its way back, and the house rules last seen there.
 */
import { $, $input, on, tell } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { showHouseRules } from "./house.js";

const STORED = "rules-table";

/** @typedef {{key: string, game?: string, mode: string, notes?: string, house: [string, string][]} & Partial<import("./house.js").House>} Seen */

/** @returns {string | undefined} the table's game, if the page did not know it */
export function adoptTable() {
  const key = new URLSearchParams(location.search).get("table") ?? "";
  const { table, shown } = $("main").dataset;
  if (!/^[\w-]+$/.test(key)) return;
  if (table === key) {
    const { replaced, ...rest } = JSON.parse($("#house").textContent ?? "");
    remember(STORED, { key, game: shown, mode: $("#cards").dataset.mode, notes: $(".notes").textContent, house: Object.entries(replaced), ...rest });
    return;
  }

  $("#back").setAttribute("href", key === "pocket" ? "/pocket" : `/t/${key}`);
  $("#back span").textContent = $("#back").dataset.label ?? "";
  if (key === "pocket") return;
  $input("#ask [name=table]").value = key;
  $("#table-unknown").hidden = false;
  /** @type {Seen | undefined} */
  const seen = recall(STORED);
  if (seen?.key !== key) return;
  // The first release stored "entry/statement".
  const replaced = Object.fromEntries(seen.house.map(([statement, rule]) => [statement.split("/").pop(), rule]));
  showHouseRules(seen.game, { replaced, left_out: seen.left_out ?? {}, in_short: seen.in_short ?? Object.values(replaced) }, seen.mode, seen.notes ?? "");
  return seen.game;
}

on("htmx:beforeRequest", "#follow", (_, event) => document.hidden && event.preventDefault());
// New house rules load the page again, and the question is kept.
on("htmx:beforeOnLoad", "#follow", (_, /** @type {any} */ { detail }) => {
  const [address, typed] = [new URL(location.href), $input("#ask [name=q]").value];
  if (!typed || !detail.xhr.getResponseHeader("HX-Refresh")) return;
  address.searchParams.set("q", typed);
  history.replaceState(null, "", address);
});
// What waited when the table was last heard from may not be waiting now.
document.addEventListener("htmx:afterRequest", (/** @type {any} */ { detail: { requestConfig, successful, xhr } }) => {
  if (requestConfig.elt.id !== "follow") return;
  if (!successful) {
    $("#now").replaceChildren();
    requestConfig.elt.dataset.missed = "";
  }
  if (xhr.status === 404) requestConfig.elt.remove();
  $("#table-unknown").hidden = Boolean(successful);
  if (xhr.status !== 204) tell("now");
});
on("htmx:configRequest", "#follow[data-missed]", (_, /** @type {any} */ { detail }) => (detail.path = detail.path.replace(/after=\d+/, "")));
