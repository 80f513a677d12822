/** The statements and written rules that are most like what is being typed. Each is true by itself. */

import { $, $$, when, wording } from "../common/dom.js";
import { indexOf } from "./likeness.js";

const MOST = 4;
const CUES_AS_QUESTION = 3;
const LEAST_LIKENESS = 0.25;
/** One far behind the best is only noise. */
const SHARE_OF_BEST = 0.6;

/** @typedef {{key?: string, said: string, basis: HTMLElement, title: string, entry: string, question: string, rest: string}} Place */

const blank = /** @type {HTMLTemplateElement} */ ($("#match"));
/** By game and statement, the words that Ask has learnt to link with it. @type {Record<string, Record<string, string>>} */
const cues = JSON.parse($("#cues").textContent ?? "");
/** @type {Map<string, {places: Place[], score: (typed: string) => number[]}>} */
const indexes = new Map();

/** @param {HTMLElement} entry @param {string} game @returns {Place[]} */
function placesIn(entry, game) {
  const title = wording($("h2, h3", entry));
  return $$("li:not([hidden])", entry).flatMap((item) => {
    const said = wording($("p > span", item));
    const learnt = cues[entry.parentElement?.dataset.cues ?? game]?.[item.dataset.key ?? ""] ?? "";
    const [strongest, rest] = [learnt.split(" ").slice(0, CUES_AS_QUESTION).join(" "), [title, entry.dataset.aliases, learnt, said].join(" ")];
    const questions = $$("q", item).map(wording);
    return (questions.length ? questions : [title]).map((question) => ({ key: item.dataset.key, said, basis: $(".basis", item), title, entry: entry.id, question: `${question} ${strongest}`, rest }));
  });
}

function read(/** @type {string} */ game) {
  const ours = $(`[data-game="${game}"] .ours`);
  const written = ($(".notes", ours).textContent ?? "").match(/[^\n.!?;؟។]+[.!?;؟។]*/g) ?? [];
  /** @type {Place[]} */
  const places = [
    ...written.map((said) => ({ said, basis: $(".legend .house"), title: wording($("h2", ours)), entry: ours.id, question: said, rest: "" })),
    ...$$(`[data-game="${game}"] .entry, #about-app .entry`).flatMap((entry) => placesIn(entry, game)),
  ];
  return { places, score: indexOf(places.map(({ question, rest }) => [question, rest])) };
}

/** @param {Place} place */
function cardFor({ said, basis, title, entry }) {
  const card = /** @type {HTMLElement} */ ($(".match", blank.content).cloneNode(true));
  $(".said", card).textContent = said;
  $(".basis", card).replaceWith(basis.cloneNode(true));
  $("a", card).textContent = title;
  $("a", card).setAttribute("href", `#${entry}`);
  return card;
}

/** @param {string} typed @param {string} game @param {string} [known] the key of the one statement that is known to answer it */
export function suggestions(typed, game, known) {
  const index = indexes.get(game) ?? read(game);
  indexes.set(game, index);
  const { places, score } = index;
  const suspended = $("#now .what-waits")?.dataset.suspends?.split(" ") ?? [];
  const scores = score(typed).map((each, at) => (known ? Number(places[at].key === known) : suspended.includes(places[at].key ?? "notes") ? 0 : each));
  const least = Math.max(LEAST_LIKENESS, SHARE_OF_BEST * Math.max(...scores));
  const found = places.map((place, at) => ({ ...place, score: scores[at] })).filter((each) => each.score >= least);
  return found
    .sort((one, other) => other.score - one.score)
    .filter(({ said }, at) => found.findIndex((each) => each.said === said) === at)
    .slice(0, MOST)
    .map(cardFor);
}

when("house", () => indexes.clear());
