/** End the night: the question about a game with no ending, and the facts for the picture. */
import "../night/picture.js";
import { $ } from "../common/dom.js";
import { replay } from "./book.js";
import { nameOf, numbers, part, say } from "./given.js";
import { records, stands } from "./local.js";
import { hues } from "./looks.js";
import { mercyOf, stillIn } from "./rules/state.js";
import { lastNight, nightsWon } from "./standings.js";
import { labelOf, spans } from "./wins.js";

/** @typedef {import("../night/telling.js").Game} Game */

/** A game's figures, named as a table names them. Pocket stores none, so the game is played again. @param {import("./types").Chapter} chapter */
function figuresOf(chapter) {
  /** @type {Game["figures"]} */
  const figures = [];
  let { game } = chapter.start;
  replay(chapter, ({ type, player, cards, forced }, before, { table }) => {
    if (type !== "deal") game = table.game;
    if (type === "rejoin") figures.push([mercyOf(numbers, before)?.player ?? 0, "mercy_rejoins", 1]);
    if ((type === "take" || type === "pick_up") && !forced) figures.push([player, "biggest_stack", cards ?? before.game?.stack.reduce((sum, { add }) => sum + add, 0)]);
  });
  if (game?.life_saved) figures.push([game.life_saved, "life_savers", 1]);
  for (const [player] of game?.knockouts ?? []) figures.push([player, "knocked_out", 1]);
  return figures;
}

/** @returns {import("../night/telling.js").Facts} */
function facts() {
  const [known, colours] = [records(), hues(stands.table)];
  const { rows, results, games, at } = lastNight(known, numbers.night_gap);
  const idOf = (/** @type {number} */ player) => known.people.get(player)?.id ?? player;
  return {
    at: results[0]?.at ?? at,
    count: games ? say("games", { count: games }) : "",
    partial: games === undefined || results.some(({ chapter }) => chapter.origin),
    players: rows.map(({ id, name, wins }) => ({ id, wins, name: labelOf({ id, name }), hue: colours[id] ?? 11, nights: nightsWon(known, numbers.night_gap, id) })),
    games: results.map(({ winner, players, chapter }) => ({
      winner: idOf(winner),
      players: players.map(idOf),
      figures: figuresOf(chapter).map(([player, stat, figure]) => [idOf(player), stat, figure]),
    })),
  };
}

/** @param {DocumentFragment} sheet */
export function showNight(sheet) {
  const [night, { game }] = [facts(), stands.table];
  $("night-picture", sheet).dataset.facts = JSON.stringify(night);
  // The game that was left without a winner is that one more game.
  if (game && !game.winner) delete $("[data-key=deal]", sheet).dataset.key;
  $(night.players.length && !spans().isOver ? "#no-wins" : "night-picture", sheet).remove();
}

/** The picture of a night that is over, which Wins leads to. */
export function lookBack() {
  const sheet = part("night");
  $("h2", sheet).textContent = say("lastTime");
  $("night-picture", sheet).dataset.facts = JSON.stringify(facts());
  for (const forTonight of ["#no-wins", "[data-key=deal]"]) $(forTonight, sheet).remove();
  return sheet;
}

/** The sheet that End the night opens. */
export function endNight() {
  const { table } = stands;
  if (!table.game || table.game.winner) {
    const sheet = part("night");
    showNight(sheet);
    return sheet;
  }
  const sheet = part("unended", { number: table.number });
  const keys = stillIn(table.game).map(({ player: id }) => $(".names button", part("unended", { id, label: nameOf(table, id), hue: hues(table)[id] })));
  $(".names", sheet).replaceChildren(...keys);
  return sheet;
}
