/** The ordinary rules page, in a frame, so that the game and its timers go on beneath. frontend/rules/pocket.js is its other half. */
import { $, onTap, when } from "../common/dom.js";
import { closeSheets, showDialog } from "../table/dialogs.js";
import { replay } from "./book.js";
import { given, nameOf, numbers, say } from "./given.js";
import { book, stands } from "./local.js";
import { asClock, stillIn } from "./rules/state.js";

const LAST_MOVES = 5;
/** The statement of the reference that each kind of action uses. @type {Record<string, string>} */
const USES = {
  stack: "stack-adds",
  join_stacks: "stack-adds",
  take: "stack-adds",
  reverse: "reverse",
  swap_counts: "swap_hands",
  rotate_counts: "rotate-way",
  call: "call-window",
  catch: "call",
  life_saver: "saver",
  rejoin: "mercy",
};

/** @type {HTMLIFrameElement | undefined} */
let frame;
let wanted = "";

/** @param {import("./types").Table} table */
const stackAt = ({ game }) => (game && !game.winner ? game.stack.map(({ add }) => add) : []);

function lastMoves() {
  /** @type {import("../rules/pocket.js").Sent["moves"]} */
  const moves = [];
  replay(book.chapters[book.chapters.length - 1], ({ type }, before, { table, text }) => {
    const isOut = (table.game?.knockouts.length ?? 0) > (before.game?.knockouts.length ?? 0);
    const statements = [USES[type], isOut && "out", table.game?.winner && !before.game?.winner && "win"].filter(Boolean).map(String);
    if (statements.length) moves.push({ text, statements, sum: USES[type] === USES.stack ? stackAt(type === "take" ? before : table) : [] });
  });
  return moves.slice(-LAST_MOVES);
}

/** @param {string} name of an option @param {any} value */
function blanksOf(name, value) {
  const inWords = name === "mercy_seconds" ? (value % 60 ? asClock(value) : say("minutes", { count: value / 60 })) : value;
  return { value: inWords, most: value - numbers.life_saver_less, mercy: value - numbers.mercy_less };
}

function showTable() {
  const page = frame?.contentWindow;
  if (page?.document.readyState !== "complete" || !page.document.getElementById("pocket-rules") || !$("#rules[open]")) return;
  const { table } = stands;
  const [chosen, game] = [{ ...numbers.options, ...table.options }, table.game?.winner ? undefined : table.game];
  const options = { ...chosen, out_at: game?.out_at ?? chosen.out_at };
  const blanks = Object.fromEntries(Object.entries(options).map(([name, value]) => [name, blanksOf(name, value)]));
  const names = game ? stillIn(game).map(({ player }) => nameOf(table, player)) : [];
  page.dispatchEvent(new CustomEvent("pocket", { detail: { options, blanks, names, nextLimit: chosen.out_at, stack: stackAt(table), moves: lastMoves(), wanted } }));
  wanted = "";
}

export function loadRules() {
  if (frame) return;
  frame = Object.assign(document.createElement("iframe"), { src: `${given.rules_page}?table=pocket`, title: $("[data-rules]").textContent });
  // Until it has loaded, Back would lead the frame itself to the home page.
  frame.inert = true;
  frame.onload = () => {
    frame?.removeAttribute("inert");
    const page = frame?.contentDocument;
    // Its script comes last. A page without it was cut off, so the next look at the rules asks again.
    if (!page?.querySelector("body > script[type=module]")) return void (frame = undefined);
    $("#back", page).addEventListener("click", (event) => (event.preventDefault(), closeSheets()));
    showTable();
  };
  $("#rules > div").replaceChildren(frame);
}

/** @param {string} [entry] */
export function openRules(entry = "") {
  wanted = entry;
  loadRules();
  showDialog("rules");
  showTable();
}

onTap("[data-rules]", () => openRules());
when("board", showTable);
