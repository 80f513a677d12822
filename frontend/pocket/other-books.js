/** A phone has a book for each fresh start, and for each time that it carried on from a table. One is open, and this leads to the rest. */
import { $, onTap, wording } from "../common/dom.js";
import { closeSheets } from "../table/dialogs.js";
import { language } from "../table/page.js";
import { ask } from "../table/prompts.js";
import { hasGames, newBook, standing } from "./book.js";
import { nameOf, part, say } from "./given.js";
import { hosted } from "./hosted.js";
import { book, keep, open, stands } from "./local.js";
import { discard, shelf } from "./shelf.js";

/** @typedef {import("./types").Book} Book */

/** The latest, but for those whose game a table has taken back. */
export const openLatest = () => open(shelf().books.find(({ handed_back }) => !handed_back) ?? newBook());

/** @param {Book} other */
function turnTo(other) {
  closeSheets();
  open(other);
  void keep();
}

/** @param {Book} other */
function rowFor(other) {
  const { table } = standing(other);
  const day = new Date(other.chapters.at(-1)?.at || other.at).toLocaleDateString(language);
  const names = table.players.map(({ id }) => nameOf(table, id)).join(", ");
  const row = $("li", part("other-book", { day, names }));
  $("button", row).onclick = () => turnTo(other);
  $(".danger", row).onclick = async () => {
    if (!(await ask(say("deleteGames", { names, day }), [[say("delete"), true]]))) return;
    row.remove();
    await discard(other);
  };
  return row;
}

/** Inside a table's page, only that table's. @param {DocumentFragment} sheet */
export function listOtherBooks(sheet) {
  const others = shelf().books.filter((other) => other.id !== book.id && hasGames(other) && (!hosted.key || other.key === hosted.key));
  if (others.length) $("#other-books ul", sheet).append(...others.map(rowFor));
  else $("#other-books", sheet).remove();
}

// The same players, house rules and table in a new book. The old one stays on the shelf.
onTap("[data-afresh]", async (button) => {
  if (!(await ask(say("startAfresh"), [[wording(button), true]]))) return;
  const { players, players_ever, options, game, last_winner } = stands.table;
  const seated = players.map(({ id, name, sitting_out }) => ({ id, name, sitting_out }));
  turnTo({ ...newBook({ players: seated, players_ever, options, last_winner: game?.winner ?? last_winner }), added_to: book.added_to });
});
