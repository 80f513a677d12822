/** The Wins sheet, and tonight's wins under a game's winner. */
import "../common/copying.js";
import { $, on } from "../common/dom.js";
import { now } from "../table/clock.js";
import { numbers, part, say } from "./given.js";
import { records, stands } from "./local.js";
import { hues, shortNames } from "./looks.js";
import { allTime, lastNight } from "./standings.js";

/** @typedef {import("./types").Standings & {title: string}} Span */

const NAME_IN_RECAP = 9;

/** @param {import("./types").Person} person */
export function labelOf({ id, name, left }) {
  const called = name || say("unnamed", { number: id });
  return left ? say("hasLeft", { name: called }) : called;
}

export function spans() {
  const known = records();
  const night = lastNight(known, numbers.night_gap);
  const isOver = night.rows.length > 0 && now() - night.at >= numbers.night_gap;
  return { night: { ...night, title: say(isOver ? "lastTime" : "tonight") }, all: { ...allTime(known), title: say("allTime") }, isOver };
}

/** @param {Span} span */
function inALine({ title, games, rows }) {
  // Or "Player 1" with one win would read "Player 1 1".
  const inBrackets = rows.some((row) => /\p{Nd}$/u.test(labelOf(row)));
  const wins = rows.map((row) => `${labelOf(row)} ${inBrackets ? `(${row.wins})` : row.wins}`).join(", ");
  return say(games ? "standings" : "winsAlone", { span: title, count: games, games, title: numbers.title, wins });
}

/** @param {ParentNode} sheet @param {Span} span @param {string[]} labels */
function list(sheet, { rows }, labels) {
  const colours = hues(stands.table);
  $("ol", sheet).replaceChildren(...rows.map(({ id, wins }, place) => $("li", part("recap", { hue: colours[id] ?? "", label: labels[place], wins }))));
}

/** It opens on tonight, if anyone has won tonight. @param {ParentNode} sheet @param {string} [chosen] */
export function showWins(sheet, chosen) {
  const { night, all, isOver } = spans();
  if (!all.rows.length) return $("#standings", sheet).remove();
  $("#no-wins", sheet)?.remove();
  const isNight = chosen ? chosen === "night" : !isOver && night.rows.length > 0;
  const span = isNight ? night : all;
  $(`[name=span][value=${isNight ? "night" : "all"}]`, sheet).toggleAttribute("checked", true);
  $("#night-title", sheet).textContent = night.title;
  $("#span-note", sheet).textContent = span.games === undefined ? say("withTables") : say("games", { count: span.games });
  $("[data-sheet=last-night]", sheet).hidden = !isOver;
  $(".copy", sheet).hidden = !span.rows.length;
  $(".copy p", sheet).textContent = "";
  $("textarea", sheet).textContent = inALine(span);
  list(sheet, span, span.rows.map(labelOf));
}

/** @param {DocumentFragment} recap */
export function showRecap(recap) {
  const { night } = spans();
  $("h2", recap).textContent = night.title;
  const names = night.rows.map((row) => labelOf({ ...row, left: false }));
  list(recap, night, shortNames(names, names.length > 2 ? NAME_IN_RECAP : 12));
}

on("change", "[name=span]", (choice) => showWins($("#sheet-body"), choice.getAttribute("value") ?? ""));
