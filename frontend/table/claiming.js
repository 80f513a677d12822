/** The sheets in which a phone takes a seat during a game. */
import { $, $input, on, onTap, when } from "../common/dom.js";
import { isMarked, seatOf } from "./board.js";
import { closeSheets } from "./dialogs.js";
import { claim } from "./me.js";
import { say } from "./page.js";
import { ask, notify } from "./prompts.js";
import { openSheet } from "./sheets.js";
import { isSameName, seatNamed } from "./views/lobby.js";

/** The name that was typed in "Which one is you?", for the sheet that may follow it. */
let typed = "";

/** @param {number} player */
async function takeSeat(player) {
  const [name, other] = [seatOf(player)?.name ?? "", $input("#my-name").value.trim()];
  const isNamed = $(`#claim-${player}[data-named]`);
  const renames = other && !(isNamed && isSameName(name, other));
  // A regular's scores go with their seat, so a newcomer must not take it by mistake.
  if (renames && isNamed && !isMarked(player, "phone")) {
    const isThem = await ask(say("renaming", { name, other }), [[say("itsMe"), true], [say("someoneElse"), false]]);
    if (isThem === false) openSheet("arrive");
    if (!isThem) return;
  }
  if (await claim(player, renames ? other : "")) closeSheets();
}

on("submit", "#claim-form", (_form, event) => {
  event.preventDefault();
  const player = seatNamed($input("#my-name").value.trim())?.id ?? Number($("#sheet [data-unnamed]")?.dataset.claim);
  return player ? takeSeat(player) : notify(say("notListed"));
});

on("recorded", "#arrive", (_form, /** @type {any} */ { detail }) => detail.player && claim(detail.player));

onTap("#sheet [data-claim]", (button) => takeSeat(Number(button.dataset.claim)));
onTap("#sheet button", () => (typed = $input("#my-name")?.value.trim() ?? typed));
when("sheet", () => {
  const field = $input("#arrive [name=name]");
  if (field && typed) [field.value, typed] = [typed, ""];
});
