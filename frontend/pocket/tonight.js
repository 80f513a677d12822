/** Tonight's wins, worked out from a book's games. Tonight is the run of games with no long gap between them. */
import { isGameAction } from "./rules.js";

/** @typedef {import("./types").Chapter} Chapter */

/** @param {Chapter} chapter @param {Chapter} next */
const winnerOf = ({ start }, next) => next.start.players.find(({ id, wins = 0 }) => wins > (start.players.find((each) => each.id === id)?.wins ?? 0))?.id;

/** Each player's, before the present game. @param {import("./types").Book} book @param {number} gap @returns {Record<number, number>} */
export function winsTonight({ chapters }, gap) {
  let wins = Object.fromEntries(chapters[0].start.players.map(({ id, wins_tonight = 0 }) => [id, wins_tonight]));
  let playedAt = chapters[0].at;
  for (const [place, next] of chapters.slice(1).entries()) {
    const chapter = chapters[place];
    const winner = winnerOf(chapter, next);
    if (!winner) continue;
    const endedAt = (chapter.steps.findLast(isGameAction) ?? chapter).at;
    if (endedAt - playedAt >= gap) wins = {};
    wins[winner] = (wins[winner] ?? 0) + 1;
    playedAt = endedAt;
  }
  return chapters[chapters.length - 1].at - playedAt < gap ? wins : {};
}
