/** Puts one of a key's questions to the person at the phone. It touches no document. */
import { fill } from "./lookup.js";

/** @typedef {import("../types").Question} Question @typedef {import("./press.js").Phone} Phone */

/**
 * @typedef {object} Answer
 * @property {Record<string, unknown>} [adds] more fields for the action
 * @property {string} [pickedKey] the key that was tapped in answer
 * @property {number} [player] the tap is about this player after all
 * @property {import("../types").Choice} [instead] its key is to be pressed in place of the one that asked
 */

/** @typedef {{question: Question, text: string, blanks: Record<string, unknown>, player?: number}} Asking */

/**
 * @param {Phone} phone @param {Question} question @param {Record<string, unknown>} blanks for its text
 * @param {number | undefined} player whom it is about @returns {Promise<Answer | null>} null if given up
 */
export function put(phone, question, blanks, player) {
  const ask = { choice: askForChoice, key: askForKey, number: askForNumber, seat: askForSeat }[question.kind ?? "seat"];
  return ask(phone, { question, text: fill(question.text ?? "", blanks), blanks, player });
}

/** @param {Phone} phone @param {Asking} asking */
async function askForChoice(phone, { question, text, player }) {
  const marks = phone.board().seats.find(({ id }) => id === player)?.marks;
  const choices = (question.choices ?? []).filter(({ when }) => !when || marks?.includes(when));
  const choice = await phone.ask(text, choices.map((each) => [each.label, each]));
  return choice && (choice.key ? { instead: choice } : { adds: choice.adds });
}

/** @param {Phone} phone @param {Asking} asking */
async function askForKey(phone, { question: { field, then = {} }, text }) {
  const pickedKey = await phone.pickKey(text, Object.keys(then));
  if (pickedKey === null) return null;
  return field ? { pickedKey, adds: { [field]: pickedKey } } : { pickedKey };
}

/** @param {Phone} phone @param {Asking} asking */
async function askForNumber(phone, { question: { field = "", least = 0, most = phone.board().most ?? 0, any_seat }, text }) {
  const answer = await phone.pickNumber(text, least, most, any_seat);
  return typeof answer === "number" ? { adds: { [field]: answer } } : answer;
}

/** @param {Phone} phone @param {Asking} asking */
async function askForSeat(phone, { question: { field, oneself }, text, blanks, player }) {
  const allowed = phone.board().seats.filter(({ id, marks }) => marks.includes("in") && (oneself !== null || id !== player));
  const chosen = await phone.pickSeat(text, allowed.map(({ id }) => id), oneself ? player : undefined);
  if (!chosen) return null;
  // One's own seat is the nearest to a stray thumb.
  if (oneself && chosen === player && !(await phone.ask(fill(oneself, blanks), [[phone.say("yes"), true]]))) return null;
  return field ? { adds: { [field]: chosen } } : { player: chosen };
}
