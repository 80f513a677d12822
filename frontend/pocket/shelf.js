/**
 * Stores Pocket's books. A book may hold a thousand games, so each chapter is a record of its own,
 * and a tap writes only the book's head and the chapters that have changed.
 */
import { promisifyRequest as answerTo } from "idb-keyval";
import { beginning, BOOK_NEWS, BOOKS, entriesIn, inTransaction, leftBehind, stored } from "../common/database.js";
import { remember } from "../common/storage.js";
import { hasGames, standing } from "./book.js";
import { FORMAT, upgrade } from "./upgrade.js";

/** @typedef {import("./types").Book} Book @typedef {import("./types").Chapter} Chapter */

/** The books in memory, by id. @type {Map<string, Book>} */
const books = new Map();
/** What the database held when this tab last read or wrote each book. @type {WeakMap<Book, {at: number, marks: string[]}>} */
const written = new WeakMap();
const otherTabs = new BroadcastChannel(BOOK_NEWS);
let unreadable = 0;
let askedToKeep = false;
/** @type {(id: string) => void} */
let changed = () => {};
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** Reads and writes take turns, so that each knows what the one before has done. @template T @param {() => Promise<T>} job */
function inTurn(job) {
  const done = lastJob.then(job);
  lastJob = done.catch(() => {});
  return done;
}

/** @param {string} id */
const chaptersOf = (id) => `chapter:${id}:`;
/** Names are sorted as text. @param {string} id @param {number} place */
const chapterName = (id, place) => chaptersOf(id) + String(place).padStart(7, "0");

/**
 * Differs when the chapter has changed, and is quick to make. It relies on this: once a chapter has
 * another after it, its `start` stays as it is, and its steps come and go only at the end.
 * @param {Chapter} chapter
 */
const markOf = (chapter) => JSON.stringify({ ...chapter, start: undefined, steps: [chapter.steps.length, chapter.steps.at(-1)?.id] });

/** One from an earlier release is brought up to date on the way. @param {Book} book */
function isReadable(book) {
  try {
    upgrade(book);
    return book.format === FORMAT && book.chapters.every(markOf) && Array.isArray(standing(book).table.players);
  } catch {
    return false;
  }
}

/** 0.2.0 stored a book in one piece. It is split up when it is next saved. @param {any} head @returns {Promise<Book | undefined>} */
async function readBook(head) {
  const inOnePiece = Boolean(head.chapters);
  const withChapters = async (/** @type {IDBObjectStore} */ records) => ({
    ...(await answerTo(records.get(BOOKS + head.id))),
    chapters: (await entriesIn(records, chaptersOf(head.id))).map(([, chapter]) => chapter),
  });
  const book = inOnePiece ? head : await inTransaction("readonly", withChapters).catch(() => ({}));
  const asStored = !inOnePiece && book.format === FORMAT;
  if (!isReadable(book)) return undefined;
  written.set(book, { at: book.at, marks: asStored ? book.chapters.map(markOf) : [] });
  return book;
}

/** Reads the books that differ from those in memory. @param {Map<string, any>} heads */
async function catchUp(heads) {
  unreadable = 0;
  for (const head of heads.values()) {
    const known = books.get(head.id);
    if (known && written.get(known)?.at === head.at) continue;
    const book = await readBook(head);
    if (book) {
      books.set(book.id, book);
      changed(book.id);
    } else unreadable += 1;
  }
  for (const [id, book] of books) {
    if (heads.has(BOOKS + id) || !written.has(book)) continue;
    books.delete(id);
    changed(id);
  }
}

const readAgain = () => inTransaction("readonly", (records) => entriesIn(records, BOOKS)).then((heads) => catchUp(new Map([...leftBehind(BOOKS), ...heads])), () => {});

/**
 * Reads the books. Wait for it once, before anything else here is used.
 * @param {typeof changed} onChange is given the id of a book that another tab has since changed or discarded
 */
export async function openShelf(onChange) {
  await inTurn(async () => catchUp(await stored(BOOKS)));
  changed = onChange;
  otherTabs.onmessage = () => inTurn(readAgain);
  // A tab that was asleep may have missed the news.
  document.addEventListener("visibilitychange", () => document.hidden || inTurn(readAgain));
}

/** The books, latest first. One that is damaged or from a later release is counted, and left as it is. */
export const shelf = () => ({ books: [...books.values()].sort((one, other) => other.at - one.at), unreadable });

/** @param {IDBObjectStore} records @param {Book} book @returns {Promise<{at: number, marks: string[]} | undefined>} nothing if another tab got there first */
async function write(records, book) {
  const [before, found] = [written.get(book), await answerTo(records.get(BOOKS + book.id))];
  if (before && found && found.at !== before.at) return undefined;
  const { chapters, ...head } = book;
  const marks = chapters.map(markOf);
  records.put(head, BOOKS + book.id);
  for (const [place, chapter] of chapters.entries()) {
    if (!found || place === chapters.length - 1 || marks[place] !== before?.marks[place]) records.put(chapter, chapterName(book.id, place));
  }
  records.delete(IDBKeyRange.bound(chapterName(book.id, chapters.length), beginning(chaptersOf(book.id)).upper));
  records.transaction.commit();
  return { at: head.at, marks };
}

/** A browser that is short of room may clear a site's storage, unless it has agreed not to. Firefox asks the user, so this waits for a game. */
function askToKeep() {
  if (!askedToKeep) navigator.storage?.persist().catch(() => {});
  askedToKeep = true;
}

/** It never writes over another tab's play: that is read in its place. @param {Book} book @returns {Promise<boolean>} whether it is stored */
export function save(book) {
  book.at = Math.max(Date.now(), book.at + 1);
  books.set(book.id, book);
  return inTurn(async () => {
    const now = await inTransaction("readwrite", (records) => write(records, book));
    if (!now) return readAgain().then(() => false);
    written.set(book, now);
    otherTabs.postMessage(null);
    if (hasGames(book)) askToKeep();
    return true;
  }).catch(() => false);
}

/** @param {Book} book */
export function discard({ id }) {
  books.delete(id);
  remember(BOOKS + id);
  return inTurn(async () => {
    await inTransaction("readwrite", (records) => [BOOKS + id, beginning(chaptersOf(id))].map((names) => records.delete(names)));
    otherTabs.postMessage(null);
  }).catch(() => {});
}
