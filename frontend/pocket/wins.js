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
function labelOf({ id, name, left }) {
  const called = name || say("unnamed", { number: id });
  return left ? say("hasLeft", { name: called }) : called;
}

function spans() {
  const known = records();
  const night = lastNight(known, numbers.night_gap);
  const isOver = night.rows.length > 0 && now() - night.at >= numbers.night_gap;
  return { night: { ...night, title: say(isOver ? "lastTime" : "tonight") }, all: { ...allTime(known), title: say("allTime") }, isOver };
}

/** @param {Span} span */
function inALine({ title, games, rows }) {
  const wins = rows.map((row) => `${labelOf(row)} ${row.wins}`).join(", ");
  return say(games ? "standings" : "winsAlone", { span: title, count: games, games, title: numbers.title, wins });
}

/** As a table words a night for a group chat. @param {Span} night @param {Span} all */
function nightInWords(night, all) {
  const [best] = [...night.rows].sort((one, other) => other.bestStreak - one.bestStreak);
  const streak = best?.bestStreak > 1 && say("streak", { name: labelOf(best), number: best.bestStreak, count: best.bestStreak });
  const isWider = inALine({ ...all, title: night.title }) !== inALine(night);
  return [inALine(night), streak, isWider && inALine(all)].filter(Boolean).join("\n");
}

/** @param {ParentNode} sheet @param {Span} span @param {string[]} labels @param {string} words */
function list(sheet, { rows }, labels, words) {
  const colours = hues(stands.table);
  $("ol", sheet).replaceChildren(...rows.map(({ id, wins }, place) => $("li", part("recap", { hue: colours[id] ?? "", label: labels[place], wins }))));
  $("textarea", sheet).textContent = words;
  $(".copy p", sheet).textContent = "";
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
  $(".copy", sheet).hidden = !span.rows.length;
  list(sheet, span, span.rows.map(labelOf), isNight ? nightInWords(night, all) : inALine(all));
}

/** @param {DocumentFragment} recap */
export function showRecap(recap) {
  const { night, all } = spans();
  $("h2", recap).textContent = night.title;
  const names = night.rows.map((row) => labelOf({ ...row, left: false }));
  list(recap, night, shortNames(names, names.length > 2 ? NAME_IN_RECAP : 12), nightInWords(night, all));
}

on("change", "[name=span]", (choice) => showWins($("#sheet-body"), choice.getAttribute("value") ?? ""));
