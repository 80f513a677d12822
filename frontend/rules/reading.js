/** Finds the cards that a question names, and whether it is plain. companion/reference/siko/reading.py explains how. */
import { plain, wordsOf } from "./likeness.js";

/** @typedef {{vocabularies: [pattern: string, known: Record<string, [sign: string, card: string]>][], shapes: [shape: string, stops: boolean, isFirst: boolean][]}} Grammar */
/** @typedef {{card: string, on?: string, stops: boolean}} Move */

/** @param {string} text */
const spaced = (text) => wordsOf(plain(text).replace(/(^|[^+0-9])([0-9]+)\+(?! ?[0-9])/g, "$1+$2").replaceAll("+", " plus ")).join(" ");

/** @param {Grammar} grammar @param {string} text @param {string[]} [names] of those who may be the asker @returns {{cards: string[], move?: Move}} */
export function read({ vocabularies, shapes }, text, names = []) {
  const askers = names.map(spaced);
  const readings = vocabularies.map(([pattern, known]) => {
    const words = (spaced(text).match(new RegExp(pattern, "gu")) ?? []).map((word) => (Object.hasOwn(known, word) ? known[word] : [askers.includes(word) ? "A" : "?", ""]));
    const [signs, cards] = [words.map(([sign]) => sign).join(""), words.map(([, card]) => card).filter(Boolean)];
    const shape = shapes.find(([each]) => new RegExp(`^(?:${each})$`).test(signs));
    if (!shape) return { cards };
    const [card, on] = shape[2] ? cards : [...cards].reverse();
    return { cards, move: { card, on, stops: shape[1] } };
  });
  return readings.find(({ move }) => move) ?? readings.reduce((best, each) => (each.cards.length > best.cards.length ? each : best));
}
