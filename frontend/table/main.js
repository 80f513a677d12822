/** Starts the table page. */
import "./keys/shield.js";
import "./keys/fingers.js";
import "../common/install.js";
import "../timers/table.js";
import "./access.js";
import "./awake.js";
import "./carry-on.js";
import "./claiming.js";
import "./cues.js";
import "./forms.js";
import "./keys/buttons.js";
import "./keys/focus.js";
import "./keys/keyboard.js";
import "./network/fragments.js";
import "./roster.js";
import "./same-people.js";
import "./views/layout.js";
import "./views/line.js";
import "./views/my-hand.js";
import "./views/ring.js";
import "./views/stack.js";
import { is, when } from "../common/dom.js";
import { showFirst } from "./board.js";
import { start } from "./network/link.js";
import { addUpWaiting, flush, restored, settled } from "./network/outbox.js";
import { say, table, watching } from "./page.js";
import { notify } from "./prompts.js";
import { openSheet } from "./sheets.js";
import { askWhoIAm } from "./views/lobby.js";

document.addEventListener("DOMContentLoaded", async () => {
  await restored;
  const arrival = location.hash;
  if (arrival) history.replaceState(null, "", location.pathname);
  if (!watching && !is(table, "centre") && arrival !== "#invite") {
    // Not while my own deal is on its way, which may yet give this phone its seat.
    for (const news of ["board", "outbox"]) when(news, () => setTimeout(() => settled() && askWhoIAm()));
  }
  showFirst();
  addUpWaiting();
  table.classList.add("ready");
  start();
  void flush();
  if (arrival === "#invite") openSheet("invite");
  if (arrival === "#offline") notify(say("needsConnection"));
});
