"""Looks into the database that frontend/common/database.js keeps on a phone."""

REFUSED = """Storage.prototype.setItem = IDBFactory.prototype.open = () => {
  throw new DOMException("", "SecurityError");
};"""
READ = """async () => {
  const answer = (request) => new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  if (!(await indexedDB.databases()).length) return {};
  const database = await answer(indexedDB.open("siko"));
  const records = database.transaction("kept").objectStore("kept");
  const [names, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(answer));
  database.close();
  return Object.fromEntries(names.map((name, place) => [name, values[place]]));
}"""


def stored(page):
    """Every record, by name."""
    return page.evaluate(READ)
