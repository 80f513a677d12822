/** Fills in the sentences that Python has supplied in the reader's language. */
import { fill } from "../table/keys/lookup.js";

/** @param {import("./types").Words} words @returns {import("./types").Say} */
export const speaker = (words) => (name, blanks = {}) => {
  const found = words[name];
  return fill(typeof found === "string" ? found : found[1 + Number(found[0][blanks.count])], blanks);
};
