/** Sends one file to a server, and puts the server's questions to whoever holds the phone. */
import { $ } from "../common/dom.js";
import { decode, request } from "../common/http.js";
import { language } from "../table/page.js";
import { ask } from "../table/prompts.js";
import { numbers, say } from "./given.js";

/** @typedef {{question: string, game: number, overlaps?: number[], may_decline?: boolean}} Question */
/** @typedef {{agreed: number, same: number[]}} Answers */
/** @typedef {"same" | "another" | "ask"} ForAll the answer for all games that overlap the table's, once that has been asked */
/** @typedef {{overlaps?: ForAll}} Sending what holds for all the parts of one adding */

export const PATIENCE = 20_000;
/** In bytes a millisecond. */
const SLOWEST_UPLOAD = 40;

/** Its message says why, in a player's words. With none, they have given up. */
export class NotAdded extends Error {}

/** @param {string} url @param {File} file */
async function post(url, file) {
  const answer = await request(url, PATIENCE + file.size / SLOWEST_UPLOAD, { method: "POST", headers: { "Content-Type": "application/json" }, body: file });
  const said = decode(answer);
  if (said.error) throw new NotAdded(said.error.message);
  if (!(said.key || said.message || said.question)) throw new NotAdded(say("noServer"));
  return said;
}

/** What a table says may be long. It then hides the whole keypad, and not half a row of it. */
export const coverKeys = () => $("#prompt").classList.add("covering");

/**
 * @template T @param {string} question @param {Record<string, T>} choices by the name of their words
 * @param {string} [giveUp] the words for that @returns {Promise<T>}
 */
async function choose(question, choices, giveUp) {
  const asked = ask(question, Object.entries(choices).map(([words, choice]) => [say(words), choice]), giveUp);
  coverKeys();
  const chosen = await asked;
  if (chosen === null) throw new NotAdded();
  return chosen;
}

/** Adds to `answers`. @param {Question} asked @param {Answers} answers @param {Sending} sending */
async function answer({ question, game, overlaps, may_decline }, answers, sending) {
  if (!overlaps) {
    const agrees = await (may_decline ? choose(question, { yes: true, no: false }) : choose(question, { dropTaps: true }, say("playOn")));
    return void (agrees ? (answers.agreed = game) : answers.same.push(game));
  }
  const forAll = sending.overlaps === "ask" ? undefined : sending.overlaps;
  const verdict = forAll ?? (await choose(question, /** @type {const} */ ({ sameGame: "same", anotherGame: "another" })));
  if (overlaps.length > 1) sending.overlaps ??= await choose(say("moreOverlaps", { count: overlaps.length - 1 }), { yes: verdict, askEach: /** @type {const} */ ("ask") });
  const games = sending.overlaps === verdict ? overlaps : [game];
  if (verdict === "same") answers.same.push(...games);
  else answers.agreed = Math.max(...games);
}

/** Throws `NotAdded`. @param {string} key @param {File} file @param {Sending} sending @returns {Promise<string>} what the table said */
export async function addFile(key, file, sending) {
  // A server may hang up on a body that is too large before the browser reads why.
  if (file.size > numbers.most_file_bytes) throw new NotAdded(say("tooLarge", { size: numbers.most_file_bytes / 2 ** 20 }));
  /** @type {Answers} */
  const answers = { agreed: 0, same: [] };
  for (;;) {
    const said = await post(`/api/tables/${key}/pocket?lang=${language}&agreed=${answers.agreed}&same=${answers.same}`, file);
    if (!said.question) return said.message;
    await answer(said, answers, sending);
  }
}

/** Throws `NotAdded`. @param {File} file @returns {Promise<{key: string, name: string, players: {name: string}[], notice?: string}>} */
export const newTable = (file) => post(`/api/tables/import?lang=${language}`, file);
