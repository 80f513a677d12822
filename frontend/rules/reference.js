/** The rules page. With no server, the suggestions stand in for Ask and everything else works. */

import "./pocket.js";
import { $, $$, $input, on, onTap, when } from "../common/dom.js";
import { fitCrib } from "./crib.js";
import { suggestions } from "./suggestions.js";
import { adoptTable } from "./table.js";
import { showVerdicts } from "./verdicts.js";

const SHORTEST_SEARCH = 2;
const form = /** @type {HTMLFormElement} */ ($("#ask"));
const box = $input("[name=q]", form);
const game = $input("[name=game]", form);

/** What is being asked, which is nothing once a link has led to a rule. */
let asked = "";

/** Only Siko has cards to check. */
const decide = () => showVerdicts($("#cards").closest("[hidden]") ? "" : asked);

function suggest(/** @type {string} */ text) {
  // An answer that is still on its way would be to an older question.
  form.dispatchEvent(new CustomEvent("htmx:abort", { bubbles: true, detail: {} }));
  const searching = text.trim().length >= SHORTEST_SEARCH;
  asked = text;
  const known = decide();
  const found = searching ? suggestions(text, game.value, known) : [];
  $("#reply").replaceChildren();
  $("#suggested").replaceChildren(...found);
  $("#no-match").hidden = !searching || found.length > 0;
  $("main").classList.toggle("searching", searching);
}

function showGame(/** @type {string} */ kind) {
  if (!$$("[data-game]").some((each) => each.dataset.game === kind)) return;
  game.value = kind;
  for (const each of $$("[data-game]")) each.hidden = each.dataset.game !== kind;
  for (const each of $$("[data-show]")) {
    if (each.dataset.show === kind) each.setAttribute("aria-current", "true");
    else each.removeAttribute("aria-current");
  }
}

/** Show the whole text again, at the rule that a link names, with its fine points open. */
function showRule(/** @type {string} */ hash) {
  const entry = document.getElementById(hash.slice(1));
  if (!entry) return;
  suggest("");
  showGame(entry.closest("[data-game]")?.getAttribute("data-game") ?? "");
  entry.querySelector("details")?.setAttribute("open", "");
  entry.scrollIntoView();
}

box.addEventListener("input", () => {
  suggest(box.value);
  scrollTo(0, 0);
});

/** The suggestions show at once, and stay if no answer comes. @param {Event} event */
function beforeAsking(event) {
  // Pocket's copy of this page has no htmx to take the form over.
  event.preventDefault();
  // Putting the keyboard away makes room for the answers.
  box.blur();
  suggest(box.value);
  if (!box.value.trim()) event.stopPropagation();
}

addEventListener("submit", beforeAsking, { capture: true });

on("htmx:afterSwap", "#reply", () => {
  // Where Ask found nothing, the suggestions stay.
  if ($("#reply .match")) $("#suggested").replaceChildren();
  $("#no-match").hidden = true;
});

onTap("a[href^='#']", (link, event) => {
  // Replacing, so that the phone's own Back still leads straight to the table.
  const hash = link.getAttribute("href") ?? "";
  event.preventDefault();
  showRule(hash);
  location.replace(hash);
});

onTap("[data-show]", (link, event) => {
  event.preventDefault();
  showGame(link.dataset.show ?? "");
  suggest(box.value);
});

addEventListener("beforeprint", () => (suggest(""), fitCrib()));
when("now", decide);
when("house", () => suggest(asked));
addEventListener("hashchange", () => showRule(location.hash));

showGame(adoptTable() ?? game.value);
showGame(new URLSearchParams(location.search).get("game") ?? "");
asked = box.value;
decide();
$("main").classList.toggle("searching", Boolean(asked));
showRule(location.hash);
