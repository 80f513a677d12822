/** Finds the texts most like a question, in any language. companion/reference/likeness.py explains how. */

const RUN = 3;
const IN_THE_REST = 0.7;
const OF_THE_QUESTION = 0.25;
const IGNORED = /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|[\u0640\u200b-\u200f\ufeff'’]/g;
/** @type {Record<string, string>} */
const SAME = { ة: "ه", ى: "ي", ß: "ss" };
/** Arabic's, Persian's and Khmer's. Each script's zero is at a multiple of 16. */
const DIGITS = /[٠-٩۰-۹០-៩]/g;

/** In lower case, with no accents and with ASCII digits. @param {string} text */
export const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(IGNORED, "")
    .replace(/[ةىß]/g, (letter) => SAME[letter])
    .replace(DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`);

/** @param {string} text */
export const wordsOf = (text) => plain(text).match(/[0-9]+|(?:\p{L}|[\u17b4-\u17d3])+/gu) ?? [];

/** @param {string} text @param {boolean} [unfinished] its last word may still be growing */
function runsOf(text, unfinished) {
  const words = wordsOf(text).map((word) => ` ${word} `);
  if (unfinished && /[\p{L}\p{M}]$/u.test(text)) words.push((words.pop() ?? "").trimEnd());
  return new Set(words.flatMap((word) => [...word].slice(RUN - 1).map((_, at) => word.slice(at, at + RUN))));
}

/**
 * @param {[question: string, rest: string][]} texts
 * @returns {(typed: string) => number[]} each text's score, from 0 to 1
 */
export function indexOf(texts) {
  const runs = texts.map(([question, rest]) => [runsOf(question), runsOf(rest)]);
  /** @type {Map<string, number>} */
  const holding = new Map();
  for (const [question, rest] of runs) {
    for (const run of new Set([...question, ...rest])) holding.set(run, (holding.get(run) ?? 0) + 1);
  }
  const weight = (/** @type {string[]} */ some) =>
    some.reduce((sum, run) => sum + Math.log(1 + texts.length / (holding.get(run) ?? 1)), 0);
  const sizes = runs.map(([question]) => weight([...question]) || 1);
  return (typed) => {
    const asked = [...runsOf(typed, true)];
    const whole = weight(asked) || 1;
    return runs.map(([question, rest], at) => {
      const shared = weight(asked.filter((run) => question.has(run)));
      const more = weight(asked.filter((run) => rest.has(run) && !question.has(run)));
      return ((1 - OF_THE_QUESTION) * (shared + IN_THE_REST * more)) / whole + (OF_THE_QUESTION * shared) / sizes[at];
    });
  };
}
