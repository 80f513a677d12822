/** The rules and the stack checker: the ordinary rules page, in a frame, so that the game and its timers go on beneath. */
import { $, onTap } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { closeSheets, showDialog } from "../table/dialogs.js";
import { fill } from "../table/keys/lookup.js";
import { given, numbers, option, say } from "./given.js";
import { stands } from "./local.js";
import { asClock } from "./rules/state.js";

/** Where the rules page looks for a table's house rules. */
const HOUSE_RULES = "rules-table";

/** @type {HTMLIFrameElement | undefined} */
let frame;
let loadedFor = "";
let wanted = "";

/** @param {import("./types").Table} table */
function houseRules(table) {
  const house = Object.entries(given.house).flatMap(([name, byValue]) => {
    const value = option(table, name);
    const inWords = name.endsWith("_seconds") ? (value % 60 ? asClock(value) : say("minutes", { count: value / 60 })) : value;
    const blanks = { value: inWords, most: value - numbers.life_saver_less, mercy: value - numbers.mercy_less };
    return Object.entries(byValue[JSON.stringify(value)] ?? byValue.typed ?? {}).map(([statement, text]) => [statement, fill(text, blanks)]);
  });
  return { key: "pocket", game: "siko", mode: option(table, "siko_mode"), notes: option(table, "notes"), house };
}

function showWanted() {
  const page = frame?.contentWindow;
  if (!wanted || !page?.document.getElementById(wanted)) return;
  page.location.replace(`${page.location.href.split("#")[0]}#${wanted}`);
  page.document.getElementById(wanted)?.scrollIntoView();
  wanted = "";
}

/** @param {import("./types").Table} table */
export function loadRules(table) {
  // Inside a table's page the server is probably away, and the page at hand is all there is.
  if (frame && (loadedFor === JSON.stringify(houseRules(table)) || parent !== window)) return;
  loadedFor = JSON.stringify(houseRules(table));
  const before = recall(HOUSE_RULES);
  remember(HOUSE_RULES, houseRules(table));
  frame = Object.assign(document.createElement("iframe"), { src: `${given.rules_page}?table=pocket`, title: $("[data-rules]").textContent });
  frame.onload = () => {
    const page = frame?.contentDocument;
    remember(HOUSE_RULES, before);
    // Its script comes last. A page without it was cut off, so the next look at the rules asks again.
    if (!page?.querySelector("body > script[type=module]")) return void (frame = undefined);
    $("#back", page).addEventListener("click", (event) => (event.preventDefault(), closeSheets()));
    showWanted();
  };
  $("#rules > div").replaceChildren(frame);
}

/** @param {string} [entry] */
export function openRules(entry = "") {
  wanted = entry;
  loadRules(stands.table);
  showDialog("rules");
  showWanted();
}

onTap("[data-rules]", () => openRules());
