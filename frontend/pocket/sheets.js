/** Pocket's sheets. At a table the server draws them; here they are filled in from the page's templates. */
import { $, $$, $input, make, on, tell, when } from "../common/dom.js";
import { board, morph } from "../table/board.js";
import { showSheet } from "../table/sheets.js";
import { nameOf, option, part } from "./given.js";
import { showOwnTable, showTables } from "./handover.js";
import { stands } from "./local.js";
import { hues } from "./looks.js";
import { endNight, lookBack, showNight } from "./night.js";
import { listOtherBooks } from "./other-books.js";
import { openRules } from "./reference.js";
import { asClock, seatIn } from "./rules/state.js";
import { showRecap, showWins } from "./wins.js";

/** @param {number} player */
function blanksOf(player) {
  return { id: player, label: nameOf(stands.table, player), hue: hues(stands.table)[player] };
}

/** What each sheet needs besides its template. @type {Record<string, (sheet: DocumentFragment) => void>} */
const FINISH = {
  wins(sheet) {
    showWins(sheet);
    showOwnTable(sheet);
    listOtherBooks(sheet);
  },
  recap: showRecap,
  night: showNight,
  add(sheet) {
    showTables(sheet);
    listOtherBooks(sheet);
  },
  players(sheet) {
    const { players, game } = stands.table;
    const rows = players.map(({ id, name, sitting_out }) => {
      const place = !game || game.winner ? "idle" : seatIn(game, id) ? "seated" : "late";
      const row = $("li", part(`player-${place}${sitting_out ? "-out" : ""}`, { ...blanksOf(id), name }));
      $("input", row).setAttribute("aria-label", blanksOf(id).label);
      $("[name=cards]", row)?.setAttribute("value", option(stands.table, "hand_size"));
      return row;
    });
    $("ol", sheet).replaceChildren(...rows);
    $("[data-sheet=seating]", sheet).hidden = players.length < 3;
  },
  seating(sheet) {
    const { players, game } = stands.table;
    const keys = players.map(({ id, sitting_out }) => $(sitting_out && !(game && seatIn(game, id)) ? "[data-absent]" : "[data-pick]", part("seating", blanksOf(id))));
    $(".names", sheet).replaceChildren(...keys);
  },
  options(sheet) {
    for (const key of $$("[data-act]", sheet)) {
      const [[name, value]] = Object.entries(JSON.parse(key.dataset.act ?? "").options);
      key.setAttribute("aria-pressed", String(option(stands.table, name) === value));
    }
    $("textarea", sheet).textContent = option(stands.table, "notes");
    // A value that has no key of its own gets one.
    for (const form of $$("[data-unit]", sheet)) {
      const [keys, value] = [/** @type {Element} */ (form.previousElementSibling), option(stands.table, $input("[name=option]", form).value)];
      if ($("[aria-pressed=true]", keys)) continue;
      keys.appendChild(make("button", form.dataset.unit === "seconds" ? asClock(value) : value)).setAttribute("aria-pressed", "true");
    }
  },
  deal(sheet) {
    for (const only of $$("[data-running]", sheet)) if (only.dataset.running !== String(Boolean(board.game) && !board.over)) only.remove();
    $(".names", sheet)?.replaceChildren(...board.seats.map(({ id }) => $("[name=winner]", part("deal", blanksOf(id)))));
  },
  timer(sheet) {
    if (!board.timers.timer) $("[data-act*=stop_timer]", sheet).remove();
    if (board.paused) $("[data-act*=pause]", sheet).replaceWith($("[data-act*=resume]", part("timer-paused")));
  },
};

/** @param {string} name */
function draw(name) {
  if (name === "end-night") return endNight();
  if (name === "last-night") return lookBack();
  const sheet = part(name);
  FINISH[name]?.(sheet);
  return sheet;
}

let opened = "";

// At a table, htmx answers these three events.
on("table:open", "#sheet-body", (body, /** @type {any} */ { detail: { name } }) => {
  if (name.startsWith("rule/")) return openRules(name.replace("rule/", ""));
  opened = name;
  body.replaceChildren(draw(name));
  showSheet();
});
when("changed", () => {
  if (!$("#follows-table")) return;
  morph($("#sheet-body"), /** @type {any} */ (draw(opened).childNodes), "innerHTML");
  tell("sheet");
});
when("over", () => $("#recap").replaceChildren(draw("recap")));
