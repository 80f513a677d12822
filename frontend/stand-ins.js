/** Pocket is the table page's own modules, with its own in place of all that needs a server or a seat. */

/** The first pattern that fits an import decides. @type {[RegExp, string][]} */
export const STAND_INS = [
  [/\/network\//, "frontend/pocket/local.js"],
  [/\/me\.js$/, "frontend/pocket/nobody.js"],
];
