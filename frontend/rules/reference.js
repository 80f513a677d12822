/** The rules page. With no server, the suggestions stand in for Ask and everything else works. */

import { $, $$, $input, on, onTap } from "../common/dom.js";
import { startChecker } from "./checker.js";
import { suggestions } from "./suggestions.js";
import { adoptTable } from "./table.js";

const SHORTEST_SEARCH = 2;
const form = /** @type {HTMLFormElement} */ ($("#ask"));
const box = $input("[name=q]", form);
const game = $input("[name=game]", form);

function suggest(/** @type {string} */ text) {
  // An answer that is still on its way would be to an older question.
  form.dispatchEvent(new CustomEvent("htmx:abort", { bubbles: true, detail: {} }));
  const searching = text.trim().length >= SHORTEST_SEARCH;
  const found = searching ? suggestions(text, game.value) : [];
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

onTap("#print", () => print());
addEventListener("beforeprint", () => suggest(""));
addEventListener("hashchange", () => showRule(location.hash));

showGame(adoptTable() ?? game.value);
showGame(new URLSearchParams(location.search).get("game") ?? "");
for (const ours of $$(".ours")) ours.classList.toggle("noted", Boolean($(".notes", ours).textContent));
startChecker();
showRule(location.hash);
