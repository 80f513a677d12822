/** A phone has a book for each fresh start, each opened file, and each time that it carried on from a table. One is open, and this leads to the rest. */
import { $, onTap, wording } from "../common/dom.js";
import { closeSheets } from "../table/dialogs.js";
import { language } from "../table/page.js";
import { ask, notify } from "../table/prompts.js";
import { hasGames, newBook, replay, standing } from "./book.js";
import { apply, nameOf, numbers, part, say } from "./given.js";
import { hosted } from "./hosted.js";
import { book, keep, open, stands } from "./local.js";
import { chaptersIn, holds, Unreadable } from "./reading.js";
import { recordsOf } from "./records.js";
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

/** As a book of their own, unless one here has them already. @param {File[]} files */
export async function openFiles(files) {
  try {
    const chapters = await chaptersIn(files, { apply, numbers, say });
    const known = shelf().books.find((other) => holds(other, chapters));
    turnTo(known ?? { ...newBook(), chapters });
    notify(say(known ? "hereAlready" : "opened"));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    notify(error.message);
  }
}

/** @param {Book} other */
function rowFor(other) {
  const { table, step } = standing(other);
  const day = new Date(step?.at ?? other.at).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
  const finished = recordsOf(other, table, (chapter) => replay(chapter).table).results.length;
  const games = say("games", { count: finished + Number(Boolean(table.game && !table.game.winner)) });
  const names = table.players.map(({ id }) => nameOf(table, id)).join(", ");
  const row = $("li", part("other-book", { day, games, names }));
  $("button", row).onclick = () => turnTo(other);
  $(".danger", row).onclick = async () => {
    if (!(await ask(say("deleteGames", { names, day }), [[say("delete"), true]]))) return;
    (row.matches(":only-child") ? $("#other-books") : row).remove();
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
