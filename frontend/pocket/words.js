/** Fills in the sentences that Python has supplied in the reader's language. */
import { fill } from "../table/keys/lookup.js";

/** @param {import("./types").Words} words @returns {import("./types").Say} */
export const speaker = (words) => (name, blanks = {}) => {
  const found = words[name];
  if (typeof found === "string") return fill(found, blanks);
  // In every language, 1,203 takes the form that 103 does.
  return fill(found[1 + Number(found[0][blanks.count] ?? found[0][100 + (blanks.count % 100)])], blanks);
};
