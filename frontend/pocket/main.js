/** Starts Pocket: the table page, with Pocket's rules in place of a server. */
import "../table/keys/shield.js";
import "../table/keys/fingers.js";
import "../common/install.js";
import "../timers/table.js";
import "../table/awake.js";
import "../table/keys/buttons.js";
import "../table/keys/focus.js";
import "../table/keys/keyboard.js";
import "../table/roster.js";
import "../table/views/layout.js";
import "../table/views/line.js";
import "../table/views/lobby.js";
import "../table/views/ring.js";
import "../table/views/stack.js";
import "./forms.js";
import "./language.js";
import "./sheets.js";
import { tell } from "../common/dom.js";
import { table } from "../table/page.js";
import { notify } from "../table/prompts.js";
import { newBook } from "./book.js";
import { forTable } from "./carrying.js";
import { say } from "./given.js";
import { book, open } from "./local.js";
import { openLatest } from "./other-books.js";
import { openShelf, shelf } from "./shelf.js";

document.addEventListener("visibilitychange", () => document.hidden || tell("wake"));

/** @param {string} changed the id of a book that another tab has played on */
const followOtherTab = (changed) => changed === book.id && open(shelf().books.find(({ id }) => id === changed) ?? newBook());

const started = openShelf(followOtherTab).then(() => {
  if (parent === window) {
    const { books, unreadable } = shelf();
    openLatest();
    if (unreadable && !books.length) notify(say("unreadable"));
  } else table.classList.add("hosted");
  table.classList.add("ready");
});
if (parent !== window) Object.assign(window, { pocket: started.then(() => forTable) });
