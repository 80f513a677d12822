/**
 * What this phone must not lose: Pocket's games, and the taps that wait for a server. They go in
 * IndexedDB, where a finished write outlives a crash of the browser. Chromium holds back writes to
 * localStorage, and a crash loses them.
 */
import { createStore, promisifyRequest as answerTo } from "idb-keyval";
import { recall, remember, remembered } from "./storage.js";

/** How the name of a book's head begins. pocket/shelf.js explains the rest. */
export const BOOKS = "pocket:";

const database = createStore("siko", "kept");

/**
 * Does all of `work` or none of it. Rejects if storage is refused or full.
 * @template T @param {IDBTransactionMode} mode @param {(records: IDBObjectStore) => T | Promise<T>} work @returns {Promise<T>}
 */
async function transact(mode, work) {
  return database(mode, async (records) => {
    const worked = (async () => work(records))();
    worked.catch(() => records.transaction.abort()).catch(() => {});
    return (await Promise.all([worked, answerTo(records.transaction)]))[0];
  });
}

/** What 0.2.0 left in localStorage, with an empty value where it is damaged. @param {string} prefix @returns {[name: string, value: any][]} */
export const leftBehind = (prefix) => remembered(prefix).map((name) => [name, recall(name, "")]);

async function moveAcross() {
  const old = [BOOKS, "tap:", "unread:"].flatMap(leftBehind).filter(([, value]) => value);
  if (!old.length) return;
  await transact("readwrite", async (records) => {
    // A crash can bring back to localStorage what was moved before, and has been played on since.
    for (const [name, value] of old) if (!((await answerTo(records.get(name)))?.at >= value.at)) records.put(value, name);
  });
  for (const [name] of old) remember(name);
}

const moved = moveAcross().catch(() => {});

/** @type {typeof transact} */
export const inTransaction = (mode, work) => moved.then(() => transact(mode, work));

/** @param {string} prefix */
export const beginning = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @param {IDBObjectStore} records @param {string} prefix @returns {Promise<[name: string, value: any][]>} */
export async function entriesIn(records, prefix) {
  const [names, values] = await Promise.all([answerTo(records.getAllKeys(beginning(prefix))), answerTo(records.getAll(beginning(prefix)))]);
  return names.map((name, place) => [String(name), values[place]]);
}

/** All that is stored under such names, even if it could not be moved across. @param {string} prefix */
export async function stored(prefix) {
  const entries = await inTransaction("readonly", (records) => entriesIn(records, prefix)).catch(() => []);
  return new Map([...leftBehind(prefix), ...entries]);
}

/**
 * With no value, forget. Nobody need wait for it, and where storage is refused the page does without.
 * @param {string} name @param {unknown} [value]
 */
export function store(name, value) {
  if (value === undefined) remember(name);
  inTransaction("readwrite", (records) => {
    if (value === undefined) records.delete(name);
    else records.put(value, name);
    // Left to itself, it would commit only if the page were still there to hear the answer.
    records.transaction.commit();
  }).catch(() => {});
}

/** The name of a BroadcastChannel, on which a tab says that it has changed a book. */
export const BOOK_NEWS = "siko-books";

/** Whether a book was carried on from this table. @param {string} key */
export const hasCarriedGames = async (key) => [...(await stored(BOOKS)).values()].some((head) => head.key === key);
