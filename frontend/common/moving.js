/** What this phone does when a table changes its key or is deleted. */
import { BOOK_NEWS, BOOKS, entriesIn, inTransaction } from "./database.js";
import { recall, remember, remembered } from "./storage.js";

/** Forget a table, or carry what is known of it over to a new key. Wait for it before leaving the page. @param {string} key @param {string} [newKey] */
export async function moveTable(key, newKey) {
  navigator.serviceWorker?.controller?.postMessage({ forget: `/t/${key}` });
  for (const name of remembered("").filter((each) => each.includes(key))) {
    if (newKey) remember(name.replace(key, newKey), recall(name));
    remember(name);
  }
  await inTransaction("readwrite", async (records) => {
    for (const [name, value] of [...(await entriesIn(records, `tap:${key}:`)), ...(await entriesIn(records, `unread:${key}`))]) {
      if (newKey) records.put(value, name.replace(key, newKey));
      records.delete(name);
    }
    // Pocket's books name the table that they were carried on from, or added to. They outlive it.
    for (const [name, head] of await entriesIn(records, BOOKS)) {
      const naming = Object.keys(head).filter((field) => head[field] === key);
      for (const field of naming) head[field] = newKey;
      if (naming.length) records.put({ ...head, at: head.at + 1 }, name);
    }
  }).catch(() => {});
  new BroadcastChannel(BOOK_NEWS).postMessage(null);
}
