/** What this phone remembers. Storage may be full or forbidden, and then the page does without. */

/** @param {string} name @param {any} [otherwise] @returns {any} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** With no value, forget. @param {string} name @param {unknown} [value] */
export function remember(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Kept boards are big and can be done without. With none left, it lasts as long as the page.
    const [board] = value === undefined ? [] : remembered("board:");
    if (!board) return;
    remember(board);
    if (!remembered(board).length) remember(name, value);
  }
}

/** @param {string} prefix */
export function remembered(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}
