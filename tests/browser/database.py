"""Looks into the database that frontend/common/database.js keeps on a phone."""

import json

REFUSED = """Storage.prototype.setItem = IDBFactory.prototype.open = () => {
  throw new DOMException("", "SecurityError");
};"""
FULL = """IDBObjectStore.prototype.put = function () { this.transaction.abort(); };"""
READ = """async () => {
  const answer = (request) => new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  if (!(await indexedDB.databases()).length) return "{}";
  const database = await answer(indexedDB.open("siko"));
  const records = database.transaction("kept").objectStore("kept");
  const [names, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(answer));
  database.close();
  return JSON.stringify(Object.fromEntries(names.map((name, place) => [name, values[place]])));
}"""


def stored(page):
    """Every record, by name."""
    return json.loads(page.evaluate(READ))


def waiting_taps(page):
    return [tap for name, tap in stored(page).items() if name.startswith("tap:")]


def steps_stored(page):
    """How many steps Pocket's chapters hold."""
    records = stored(page).items()
    return sum(len(record["steps"]) for name, record in records if name.startswith("chapter:"))
