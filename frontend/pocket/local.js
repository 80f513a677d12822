/**
 * Stands in for the outbox and the socket, so that the rest of the table page runs as it is with no
 * server. A tap goes to Pocket's rules and comes back as a board at once. See stand-ins.js.
 */
import { $, $input, write as show } from "../common/dom.js";
import { rememberPocket } from "../common/groups.js";
import { token } from "../common/token.js";
import { showAtOnce, version } from "../table/board.js";
import { now } from "../table/clock.js";
import { say as phrase } from "../table/page.js";
import { notify } from "../table/prompts.js";
import { newBook, replay, standing, takeBack, write } from "./book.js";
import { boardData } from "./board-data.js";
import { boardElement } from "./board-element.js";
import { apply, nameOf, numbers, option, say } from "./given.js";
import { hosted } from "./hosted.js";
import { nightEnds } from "./lobby.js";
import { recordsOf } from "./records.js";
import { Refusal } from "./rules/referee.js";
import { save, shelf } from "./shelf.js";
import { winsTonight } from "./standings.js";
import { tidied } from "./typed.js";

/** @typedef {import("../table/types").Action} Action */

export const device = "pocket";
export const settled = () => true;
export const refresh = async () => draw(stands.text, false);

export let book = newBook();
export let stands = standing(book);
/** What Undo has taken back, latest last. @type {import("./types").Step[]} */
let undone = [];
let unsaved = false;
/** @type {(refusal: Refusal, action: Action, label: string) => import("../table/prompts.js").Choice[] | null} */
let remedy = () => [];

/** @param {typeof remedy} offer */
export const onRefusal = (offer) => (remedy = offer);

export const currentBoard = async () => boardData(stands, version(), now(), undone.length > 0, nightEnds(book, stands.table));

export const records = () => recordsOf(book, stands.table, (chapter) => replay(chapter).table);

/** The way of keeping the table that the lobby was last set to. What is chosen there since is left alone. */
let way = "";

function offerLastWay() {
  if (way === option(stands.table, "tracking")) return;
  way = option(stands.table, "tracking");
  const choice = $input(`[name=way][value*="${way}"]`);
  choice.checked = true;
  show($("#way-note"), choice.dataset.note ?? "");
}

/** @param {string} text the last line @param {boolean} [news] whether it sets off the cues */
function draw(text, news = true) {
  const data = boardData(stands, version() + Number(news), now(), undone.length > 0, nightEnds(book, stands.table));
  const tonight = winsTonight(records(), nightEnds(book, stands.table) - numbers.night_gap, numbers.night_gap);
  showAtOnce(boardElement(stands, data, text, tonight), data);
  offerLastWay();
}

/** @param {import("./types").Book} opened */
export function open(opened) {
  [book, stands, undone] = [opened, standing(opened), []];
  draw(stands.text, false);
}

/** @returns {Promise<boolean>} whether the open book is stored */
export async function keep() {
  const saving = book;
  // Pocket opens on the book that was last played in, even if the phone's clock has been put back.
  Object.assign(saving, { at: Math.max(saving.at, shelf().books[0]?.at ?? 0), handed_back: undefined });
  const { table } = stands;
  if (!hosted.key) rememberPocket(table.players.map(({ id }) => nameOf(table, id)).join(", "), table.number);
  const stored = await save(saving);
  if (book !== saving) {
    if (!stored && book.id === saving.id) notify(say("otherTab"));
    return stored;
  }
  const wasUnsaved = unsaved;
  unsaved = !stored;
  show($("#connection"), unsaved ? say("unsaved") : "");
  if (unsaved && !wasUnsaved) notify(say("cannotSave"));
  return stored;
}

/** Throws a `Refusal`. @param {import("./types").Step} step */
export function perform(step) {
  stands = { ...apply(stands.table, step, step.at), step };
  write(book, step, stands.table);
}

/** Throws a `Refusal`. */
export function undo() {
  const step = takeBack(book);
  if (!step) throw new Refusal("nothing_to_undo", say("nothing_to_undo"));
  undone.push(step);
  stands = standing(book);
}

/** @param {Action} action @returns {string} the last line */
function record(action) {
  const { text } = stands;
  if (action.type === "undo") {
    undo();
    return say("undone", { text });
  }
  if (action.type === "redo") {
    const step = undone.pop();
    if (!step) throw new Refusal("nothing_to_redo", say("nothing_to_redo"));
    perform(step);
    return say("redone", { text: stands.text });
  }
  perform({ ...tidied(action, stands.table), id: token(), at: Math.round(now()) });
  undone = [];
  return stands.text;
}

/** @param {Action} action @param {string} label @returns {Promise<any>} the table if it was recorded, and otherwise null */
export async function send(action, label) {
  try {
    draw(record(action));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const choices = remedy(error, action, label);
    if (choices) notify(`${phrase("notRecorded", { tap: label })} ${error.message}`, choices);
    return null;
  }
  keep();
  return stands.table;
}
