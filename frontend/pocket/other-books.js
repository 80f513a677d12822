/** A phone has a book of its own, and one for each table that it carried on. This leads to those that are not open. */
import { $, make } from "../common/dom.js";
import { closeSheets } from "../table/dialogs.js";
import { language } from "../table/page.js";
import { hasGames, standing } from "./book.js";
import { nameOf } from "./given.js";
import { book, keep, open } from "./local.js";
import { shelf } from "./shelf.js";

/** @param {import("./types").Book} other */
function keyFor(other) {
  const { table } = standing(other);
  const day = new Date(other.at).toLocaleDateString(language);
  function onclick() {
    closeSheets();
    open(other);
    keep();
  }
  return make("button", `${day} · ${table.players.map(({ id }) => nameOf(table, id)).join(", ")}`, { onclick });
}

/** @param {DocumentFragment} sheet */
export function listOtherBooks(sheet) {
  const others = shelf().books.filter((other) => other.id !== book.id && hasGames(other));
  if (others.length) $("#other-books", sheet).append(...others.map(keyFor));
  else $("#other-books", sheet).remove();
}
