/**
 * Asks whether a tap repeats another. Left unanswered, a card would be lost or counted twice, so the
 * question stays until it is answered, whatever else is tapped meanwhile.
 */
import { $, make, when } from "../../common/dom.js";
import { recall, remember } from "../../common/storage.js";
import { board, previous } from "../board.js";
import { key, say } from "../page.js";
import { notify } from "../prompts.js";

const NAME = `repeat:${key}`;
const panel = $("#repeat");

/** @type {{text: string, yes: string, no: string, settle: (answer: boolean | null) => void}[]} */
const open = [];

/** @param {string} text @param {string} yes @param {string} no @returns {Promise<boolean | null>} null if its game has gone */
export const askOfRepeat = (text, yes, no) =>
  new Promise((settle) => {
    if (open.push({ text, yes, no, settle }) === 1) show();
  });

function show() {
  const [first] = open;
  remember(NAME, first?.text);
  panel.hidden = !first;
  if (!first) return;
  /** @param {string} label @param {boolean} answer */
  const keyFor = (label, answer) => make("button", label, { onclick: () => (open.shift()?.settle(answer), show()) });
  panel.replaceChildren(make("p", first.text), keyFor(first.yes, true), keyFor(first.no, false));
  panel.focus();
}

/** The question that a reload cut off. @type {string | undefined} */
let cutOff = recall(NAME);

when("board", () => {
  const lost = board.game === previous.game ? [] : open.splice(0);
  const question = cutOff ?? lost[0]?.text;
  if (!question) return;
  cutOff = undefined;
  for (const { settle } of lost) settle(null);
  show();
  notify(say("unanswered", { question }));
});

/** When this screen began to show each recent event. @type {Map<number, number>} */
let shown = new Map();

/** @param {number} version */
export const shownAt = (version) => shown.get(version) ?? Date.now();

when("board", () => (shown = new Map(board.echoes.map(({ version }) => [version, shownAt(version)]))));
// A screen that was off has shown nothing.
when("wake", () => shown.forEach((_, version) => shown.set(version, Date.now())));
