/** Parts a typed or pasted list into names, as companion/tables/names.py does. */

const LIST_NUMBER = /(?:^|[\s,;，；])[(（]?\d{1,2}[.)．）、](?!\d)/g;

/** A space alone parts no names, since "Mary Ann" is one player. @param {string} text @param {string} and the reader's word for it */
export function splitList(text, and) {
  const lines = (text.trim().search(LIST_NUMBER) ? text : text.replace(LIST_NUMBER, ",")).split(/[,;\n\t，；、،؛]/);
  const joiners = ["and", and.toLowerCase(), "&", "+", "/"];
  const parted = lines.map((line) => line.replace(/\S+(?=\s)/g, (word) => (joiners.includes(word.toLowerCase()) ? "," : word)));
  return parted.join().split(",").map((name) => name.replace(/^\s*([-*–—]\s|[•◦·])/, "").trim()).filter(Boolean);
}
