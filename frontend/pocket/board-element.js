/** Pocket's board as markup. It is put together from the table page's own templates, which Python has drawn with blanks in them. */
import { $, $$ } from "../common/dom.js";
import { keyName, nobodyCounts } from "./board-data.js";
import { nameOf, numbers, part, say } from "./given.js";
import { lobbyElement } from "./lobby.js";
import { hues, shortNames } from "./looks.js";
import { nextOpener, seatIn } from "./rules/state.js";

/** @typedef {import("../table/types").Board} Board @typedef {import("./types").Table} Table */

/** The marks that give a seat a tag, the weightiest first. */
const TAGGED = ["waiting", "out", "called", "risk"];
const MOST_STARS = 3;

/** @param {Table} table @param {import("./types").Game} game @param {Board} data */
function middleOf({ last_winner }, game, { paused }) {
  if (game.won_by || paused) return game.won_by ?? "paused";
  return game.started ? "way" : seatIn(game, last_winner) ? "starts" : "birthday";
}

/** The player whose count ended the game, if they are still at the table. @param {import("./types").Game} game */
function deciderOf(game) {
  const player = game.won_by === "last_standing" ? game.knockouts.findLast(([out]) => seatIn(game, out))?.[0] : game.winner;
  return seatIn(game, player)?.player;
}

/** Takes from a seat's tile what it has no use for just now. @param {Element} tile @param {Board} data @param {import("../table/types").BoardSeat} seat @param {number} wins tonight */
function trim(tile, data, { marks }, wins) {
  const isPlaying = marks.includes("in") && !data.over;
  for (const key of $$("[data-key]", tile)) if (!isPlaying || (key.dataset.key !== "take" && data.marks?.includes("stacks"))) key.remove();
  if (!marks.includes("uncounted")) return;
  const stars = $(".stars", part("seat-stars", { wins }));
  stars.textContent = wins > MOST_STARS ? `★${wins}` : "★".repeat(wins);
  $(".count", tile).replaceWith(wins && marks.includes("in") ? stars : "");
}

/** A timer or a pause takes the place of the game's number. @param {Element} element @param {Board} data */
function showClock(element, { timers: { timer }, paused, now }) {
  const isTiming = timer && now - timer.ends <= numbers.alarm_for;
  if (!isTiming && !paused) return;
  $(".status", element)?.remove();
  element.prepend(part(isTiming ? (paused ? "timing-paused" : "timing") : "pausing"));
}

/** @param {import("./types").Stands} stands @param {Board} data @param {string} text the last line @param {Record<number, number>} tonight each player's wins */
export function boardElement(stands, data, text, tonight) {
  const { table, label, whose } = stands;
  const [{ game }, colours] = [table, hues(table)];
  if (!game || !data.game) {
    const lobby = lobbyElement(stands, data);
    showClock(lobby, data);
    return lobby;
  }
  const short = shortNames(data.seats.map(({ name }) => name), data.seats.length > 8 ? 7 : 10);
  const way = say(data.direction ?? "clockwise");
  const middle = middleOf(table, game, data);
  const blanks = {
    aside: nobodyCounts(game) ? say("nobodyCounts") : "",
    ...{ text, label, way, version: data.version, number: data.game },
    whose: whose ? nameOf(table, whose) : "",
    name: keyName(table, game, game.opener),
    winner: nameOf(table, game.winner),
    recount: deciderOf(game),
    hue: colours[game.winner ?? 0],
    opener: nameOf(table, nextOpener(table)),
  };
  const element = $("#board", part(middle, blanks));
  const tiles = data.seats.map(({ id, name, cards, marks }, place) => {
    const tile = `seat-${TAGGED.find((mark) => marks.includes(mark)) ?? "plain"}`;
    const room = game.out_at - (cards ?? 0);
    return $("li", part(tile, { id, name, room, count: cards ?? "", short: short[place].endsWith("…") ? name : short[place], hue: colours[id], marks: marks.join(" ") }));
  });
  $("ol", element).replaceChildren(...tiles);
  showClock(element, data);

  for (const [place, seat] of data.seats.entries()) trim(tiles[place], data, seat, tonight[seat.id] ?? 0);
  if (!blanks.recount) $("[data-key=not_over]", element)?.remove();
  $("#undo", element).toggleAttribute("disabled", !label);
  $(".flow", element)?.setAttribute("aria-label", way);
  return element;
}
