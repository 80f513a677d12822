/** Add to a table: sends Pocket's games to a server, or saves them as a file for one. */
import { $, $input, make, on, onTap } from "../common/dom.js";
import { knownTables } from "../common/groups.js";
import { decode, posting, request } from "../common/http.js";
import { saveFile } from "../common/saving.js";
import { closeSheets } from "../table/dialogs.js";
import { language } from "../table/page.js";
import { ask, notify } from "../table/prompts.js";
import { hasGames, newBook } from "./book.js";
import { say } from "./given.js";
import { hosted } from "./hosted.js";
import { book, keep, open, stands } from "./local.js";
import { listOtherBooks } from "./other-books.js";
import { discard } from "./shelf.js";
import { FORMAT } from "./upgrade.js";

const PATIENCE = 60_000;
const TABLES_SHOWN = 4;

/** A file that was chosen, to be added in place of this phone's own games. @type {File | undefined} */
let chosen;
let busy = false;

/** It never holds a table's key. */
const asFile = () => ({ kind: "siko-pocket", format: FORMAT, chapters: book.chapters });

/** @param {DocumentFragment} sheet */
export function showTables(sheet) {
  const keys = knownTables().slice(0, TABLES_SHOWN).map(({ key, group, names }) => make("button", group || names, { name: "table", value: key, dir: "auto" }));
  $("#tables", sheet)?.prepend(...keys);
  for (const part of sheet.querySelectorAll(chosen ? "[data-own], [data-none]" : hasGames(book) ? "[data-none]" : "[data-own], [data-some]")) part.remove();
  if (chosen) $("h2", sheet).after(make("p", chosen.name));
  listOtherBooks(sheet);
}

/** The same players and house rules, with no games. */
function startAfresh() {
  const { players, players_ever, options, game, last_winner } = stands.table;
  discard(book);
  closeSheets();
  if (hosted.leave) return hosted.leave(true);
  open(newBook({ players: players.map((player) => ({ ...player, wins: 0, wins_tonight: 0 })), players_ever, options, last_winner: game?.winner ?? last_winner }));
  keep();
}

/**
 * @param {string} key @param {number} [agreed] the number of the table's game that may be set aside
 * @param {File} [file] sent in place of this phone's games @param {string} [firstMessage] what the table said when they were first sent
 * @returns {Promise<void>}
 */
export async function addTo(key, agreed, file = chosen, firstMessage) {
  const [sent, { id, at }] = [{ ...posting(asFile()), ...(file && { body: file }) }, book];
  notify(say("adding"));
  const answer = decode(await request(`/api/tables/${key}/pocket?lang=${language}${agreed ? `&agreed=${agreed}` : ""}`, PATIENCE, sent));
  if (answer.question) return void ((await ask(answer.question, [[say("addAnyway"), true]])) && book.id === id && (await addTo(key, answer.game, file)));
  if (!answer.message) return notify(answer.error?.message ?? say("noServer"));
  const message = firstMessage ?? answer.message;
  // Other games may have been opened meanwhile, and those were not sent.
  const isOpen = !file && book.id === id;
  // So may taps have been made, and they must reach the table before the book is thrown away.
  if (isOpen && book.at !== at) return addTo(key, undefined, undefined, message);
  if (isOpen) startAfresh();
  else closeSheets();
  chosen = undefined;
  if (hosted.say) hosted.say(message);
  else notify(message, [{ text: say("openTable"), href: `/t/${key}` }]);
}

/** @param {string} choice a key, "new", or nothing for the typed code @returns {Promise<string | undefined>} */
async function keyOf(choice) {
  if (choice && choice !== "new") return choice;
  if (choice) {
    const { key, error } = decode(await request(`/api/tables?lang=${language}`, PATIENCE, posting({ options: { tracking: "counts" } })));
    return key ?? void notify(error?.message ?? say("noServer"));
  }
  const found = await fetch(`/j/?${new URLSearchParams({ code: $input("#table-code").value })}`).catch(() => undefined);
  return found?.url.match(/\/t\/([\w-]+)/)?.[1] ?? void notify(say(found?.status === 404 ? "noSuchCode" : "noServer"));
}

on("submit", "[data-add]", async (_form, event) => {
  event.preventDefault();
  if (busy) return;
  busy = true;
  const key = await keyOf(/** @type {HTMLButtonElement | null} */ (/** @type {SubmitEvent} */ (event).submitter)?.value ?? "");
  if (key) await addTo(key);
  busy = false;
});

/** @param {File | undefined} file */
export const chooseFile = (file) => (chosen = file);
addEventListener("close", () => $("dialog[open]") || (chosen = undefined), true);

onTap("[data-save]", () => {
  const name = `siko-pocket-${new Date().toLocaleDateString("sv")}.json`;
  saveFile(new File([JSON.stringify(asFile())], name, { type: "application/json" }));
});

onTap("[data-afresh]", async (button) => {
  if (await ask(say("forgetGames"), [[button.textContent ?? "", true]])) startAfresh();
});
