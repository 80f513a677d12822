/** The pages of scores. End the night loads this into the table's page too. */
import "../common/dates.js";
import "../night/picture.js";
import { $$, onTap } from "../common/dom.js";
import { saveLinked } from "../common/saving.js";
import { local } from "./when.js";

// A browser may keep a whole page for Back, whatever its headers say. The table's page keeps up by itself.
if (document.querySelector("main.scores")) addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

onTap("a[download]", saveLinked);

// BG Stats reads a date as local time, which only the phone knows.
for (const link of /** @type {HTMLAnchorElement[]} */ ($$("a[data-play]"))) {
  const playDate = local(new Date(link.dataset.ended ?? ""), 19).replace("T", " ");
  link.search = `data=${encodeURIComponent(JSON.stringify({ ...JSON.parse(link.dataset.play ?? ""), playDate }))}`;
}
