/** Add to a table: sends Pocket's games to a server, or saves them as files for one. Pocket keeps them either way. */
import { $, $input, hideIf, make, on, onTap, when } from "../common/dom.js";
import { knownTables, rememberTable } from "../common/groups.js";
import { decode, request } from "../common/http.js";
import { saveFile } from "../common/saving.js";
import { recall } from "../common/storage.js";
import { closeSheets } from "../table/dialogs.js";
import { notify } from "../table/prompts.js";
import { openSheet } from "../table/sheets.js";
import { hasGames } from "./book.js";
import { filesOf } from "./file.js";
import { numbers, say } from "./given.js";
import { hosted } from "./hosted.js";
import { book, records, stands } from "./local.js";
import { openFiles, openLatest } from "./other-books.js";
import { isGameAction } from "./rules.js";
import { addFile, coverKeys, newTable, NotAdded, PATIENCE } from "./sending.js";
import { save } from "./shelf.js";

/**
 * @typedef {object} Adding one go at adding, which may take several requests
 * @property {string} key the table's, or empty until there is one
 * @property {import("./types").Book} [book] unless files were picked
 * @property {Set<string>} said by the table
 * @property {import("./sending.js").ForAll} [overlaps]
 */

const TABLES_SHOWN = 4;
const NEW = "new";

/** Files that were picked, to be added in place of this phone's own games. @type {File[]} */
let picked = [];
let busy = false;

const ownFiles = () => filesOf(book, records(), numbers);
/** @param {number} place @param {unknown[]} parts */
const partName = (place, parts) => say("part", { number: place + 1, total: parts.length });

/** The table that the open book belongs with: one key adds to it, and another opens it. @param {DocumentFragment} sheet */
export function showOwnTable(sheet) {
  const key = picked.length ? undefined : (book.key ?? book.added_to);
  const form = $("#own-table", sheet);
  if (form && key) {
    const { group, names } = recall(`table:${key}`, {});
    $("h3", form).textContent = group || names || say("theTable");
    Object.assign($("button", form), { value: key }, key === book.key && { textContent: say("handBack") });
    $("[data-sheet=add]", sheet)?.remove();
    Object.assign($("a", form), { href: `/t/${key}`, hidden: key === hosted.key });
  } else form?.remove();
  const unwanted = picked.length ? "[data-own], [data-none]" : `[data-picked], ${hasGames(book) ? "[data-none]" : "[data-own], [data-some]"}`;
  for (const part of sheet.querySelectorAll(unwanted)) part.remove();
  return key;
}

/** @param {DocumentFragment} sheet */
export function showTables(sheet) {
  const own = showOwnTable(sheet);
  const others = knownTables().filter(({ key }) => key !== own && key !== hosted.key).slice(0, TABLES_SHOWN);
  $("#tables", sheet)?.prepend(...others.map(({ key, group, names }) => make("button", group || names, { value: key, dir: "auto" })));
  $("h2", sheet).after(...picked.map(({ name }) => make("p", name)));
}

/** @param {string} code */
async function tableWith(code) {
  const found = await fetch(`/j/?${new URLSearchParams({ code })}`, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
  const key = found?.url.match(/\/t\/([\w-]+)/)?.[1];
  const table = key && decode(await request(`/api/tables/${key}`, PATIENCE));
  if (!table?.key) throw new NotAdded(say(found?.status === 404 ? "noSuchCode" : "noServer"));
  rememberTable(table);
  return /** @type {string} */ (table.key);
}

/** A game that was dealt in Pocket cannot be handed back until it is over. */
function hasOwnGameGoing() {
  const { steps, origin } = book.chapters[book.chapters.length - 1];
  return !origin && !stands.table.game?.winner && steps.some(isGameAction);
}

/** The table has its game again, so Pocket turns away from this book, and keeps it. */
function putAway() {
  void save(Object.assign(book, { key: undefined, handed_back: true }));
  if (hosted.leave) hosted.leave();
  else openLatest();
}

/** Throws `NotAdded`. @param {Adding} adding @param {File[]} files */
async function send(adding, files) {
  // The last part has the players and house rules that a new table should begin with.
  const parts = adding.key ? files : [...files.slice(-1), ...files.slice(0, -1)];
  for (const [place, file] of parts.entries()) {
    const which = parts.length > 1 ? `${partName(place, parts)}: ` : "";
    notify(which + say("adding"));
    if (adding.key) adding.said.add(which + (await addFile(adding.key, file, adding)));
    else {
      const made = await newTable(file);
      rememberTable(made);
      adding.key = made.key;
      adding.said.add(which + `${say("tableMade")} ${made.notice ?? ""}`.trim());
    }
    if (adding.book && adding.book.added_to !== adding.key) void save(Object.assign(adding.book, { added_to: adding.key }));
  }
}

/** Throws `NotAdded`. @param {Adding} adding @returns {Promise<boolean>} whether the table now has all of it */
async function handBack(adding) {
  if (adding.book !== book) return false;
  const lastSent = stands.step;
  await send(adding, ownFiles());
  // Taps that were made meanwhile must reach the table before Pocket turns away.
  return adding.book === book && lastSent === stands.step ? !hasOwnGameGoing() : handBack(adding);
}

/** @param {string} choice a table's key, `NEW`, or nothing for the typed code */
async function add(choice) {
  /** @type {Adding} */
  const adding = { key: choice === NEW ? "" : choice, book: picked.length ? undefined : book, said: new Set() };
  const files = picked.length ? picked : ownFiles();
  try {
    notify(say("adding"));
    if (!choice) adding.key = await tableWith($input("#table-code").value);
    const isBack = adding.key === adding.book?.key ? await handBack(adding) : void (await send(adding, files));
    closeSheets();
    if (isBack) putAway();
    const said = [...adding.said].join(" ");
    if (isBack && hosted.say) hosted.say(said);
    else notify(said, adding.key === hosted.key ? [] : [{ text: say("openTable"), href: `/t/${adding.key}` }]);
  } catch (error) {
    if (!(error instanceof NotAdded)) throw error;
    if (error.message) notify([...adding.said, error.message].join(" "));
  }
  coverKeys();
}

/** One at a time, so that a double tap makes one table. @param {string} choice */
export async function addTo(choice) {
  if (busy) return notify(say("adding"));
  busy = true;
  await add(choice).finally(() => (busy = false));
}

on("submit", "[data-add]", (_form, event) => {
  event.preventDefault();
  void addTo(/** @type {HTMLButtonElement | null} */ (/** @type {SubmitEvent} */ (event).submitter)?.value ?? "");
});

onTap("#hand-back", () => book.key && addTo(book.key));
when("board", () => hideIf($("#hand-back"), !book.key));

on("change", "#pocket-file", (input) => {
  picked = [...(/** @type {HTMLInputElement} */ (input).files ?? [])].sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  openSheet("add");
});
onTap("[data-picked]", () => openFiles(picked));
addEventListener("close", () => $("dialog[open]") || (picked = []), true);

// A browser saves one file for each tap, so each part has a key.
onTap("[data-save]", (button) => {
  const files = ownFiles();
  if (files.length === 1) return saveFile(files[0]);
  const keys = files.map((file, place) => make("button", partName(place, files), { onclick: () => saveFile(file) }));
  $("#parts .names").replaceChildren(...keys);
  $("#parts").hidden = false;
  keys[0].focus();
  button.remove();
});
