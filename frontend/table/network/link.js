/** Keeps the board true, by joining connection.js to the page. It also says when the server is away, or the table gone. */
import { $, $$, is, onTap, tell, when, write } from "../../common/dom.js";
import { decode, probe, request } from "../../common/http.js";
import { moveTable } from "../../common/moving.js";
import { board, offer, version } from "../board.js";
import { now as serverNow, synchronise } from "../clock.js";
import { closeSheets } from "../dialogs.js";
import { api, key, language, say, table } from "../page.js";
import { dismiss, notify } from "../prompts.js";
import { BEAT, connection } from "./connection.js";

/** A gap this long between two beats was a sleep. */
const SLEPT_AFTER = 2500;
const FORGET_AFTER = 10_000;
const PATIENCE = 4000;

let gone = false;
let beatAt = Date.now();

const link = connection({
  now: () => Date.now(),
  serverNow,
  open: () => new WebSocket(`${location.origin.replace("http", "ws")}/ws/boards/${key}?lang=${language}`),
  fetch: refresh,
  isIdle: () => serverNow() >= board.idle_from,
  retry: () => tell("retry"),
  version,
  offer,
  synchronise,
  show,
  lose,
});

export const { expectBoard, reach } = link;

/** @param {import("./connection.js").State} state */
function show(state) {
  table.classList.toggle("online", !gone && state === "online");
  if (is(table, "old") === table.classList.toggle("old", !gone && state === "old")) return;
  // Another language reloads the page, which cannot be done with the server away.
  for (const button of $$("[data-language]")) button.toggleAttribute("disabled", is(table, "old"));
  tell("outbox");
}

/** Fetch the board now. */
export async function refresh() {
  const [onScreen, sentAt] = [version(), Date.now()];
  const { status, text } = await request(`/t/${key}/board`, PATIENCE);
  const offered = status === 200 && offer(text, onScreen);
  // A proxy whose server is away may say 404 too, so only the API's own word counts.
  if (status === 404 && decode(await request(api(), PATIENCE)).error?.code === "no_table") lose();
  if (!offered) return;
  synchronise(offered.now, sentAt);
  link.heard(Date.now() - sentAt);
}

/** The key no longer opens the table. */
export function lose() {
  if (gone) return;
  gone = true;
  link.close();
  table.classList.add("gone");
  closeSheets();
  dismiss();
  write($("#gone p"), say("gone"));
  show("checking");
  // The phone that changed the keys is about to carry its memory over to the new ones.
  setTimeout(moveTable, FORGET_AFTER, key);
  addEventListener("pagehide", () => moveTable(key));
}

// With the server away, a link would lead to the browser's own error page, and there is no way back
// from that. The mark of an old board is not enough to go by: at an idle table it comes late.
onTap('a[href^="/"]:not([download], [target])', async (anchor, event) => {
  const kept = navigator.serviceWorker?.controller && !("needsServer" in anchor.dataset);
  const { ctrlKey, metaKey, shiftKey, defaultPrevented } = /** @type {MouseEvent} */ (event);
  if (gone || kept || ctrlKey || metaKey || shiftKey || defaultPrevented) return;
  event.preventDefault();
  if (!is(table, "old") && (await probe(PATIENCE)).status) location.assign(anchor.getAttribute("href") ?? "/");
  else notify(say("needsConnection"));
});

function beat() {
  const slept = Math.abs(Date.now() - beatAt) > SLEPT_AFTER;
  beatAt = Date.now();
  if (gone || document.hidden) return;
  if (slept) tell("wake");
  link.beat();
}

when("wake", () => gone || link.wake());
when("retry", link.fetchAgain);

export function start() {
  const wake = () => {
    beatAt = Date.now();
    if (!document.hidden) tell("wake");
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  setInterval(beat, BEAT);
  link.connect();
}
