/**
 * Pocket's rules: Siko in Counts and Stacks only, at a table where nobody keeps their own count. They
 * have no numbers, words, clock or document of their own. tests/pocket/test_agreement.py holds them to the engine.
 */
import { CARDS } from "./rules/cards.js";
import { COUNTS } from "./rules/counts.js";
import { fitCounts, settle } from "./rules/hands.js";
import { Referee } from "./rules/referee.js";
import { isOut, mercyOf, nameAt, optionOf, seatIn, stillIn } from "./rules/state.js";
import { AT_TABLE } from "./rules/table.js";
import { asItWasMeant } from "./upgrade.js";

/** @typedef {import("./types").Table} Table @typedef {import("../table/types").Action} Action */

const IN_GAME = { ...CARDS, ...COUNTS };
/** The actions after which the Life Saver is no longer offered beside the last line. */
const PLAY = ["take", "pick_up", "stack", "swap_counts", "rotate_counts", "reverse"];

/** @param {Action} action */
export const isGameAction = ({ type }) => Object.hasOwn(IN_GAME, type);

/** Whether the action may withdraw the win. A winner who has left the table keeps it. @param {Referee} referee @param {Action} action */
function reopens(referee, { type, player, tolerant, cards, by }) {
  const { game } = referee;
  if (!["adjust", "set_count", "life_saver", "still_in"].includes(type) || !seatIn(game, game.winner)) return false;
  const seat = referee.seat(player);
  if (type === "life_saver") return game.won_by === "last_standing" && isOut(game, seat);
  if (type === "still_in" ? !seat.uncounted : tolerant) return false;
  if (game.won_by === "empty_hand") return player === game.winner && stillIn(game).length > 1;
  return isOut(game, seat) && (type === "still_in" || (cards ?? seat.cards + by) < game.out_at);
}

/** @param {Referee} referee @param {Action} action */
function play(referee, action) {
  const { game } = referee;
  if (game.winner && !reopens(referee, action)) referee.refuse("game_over");
  referee.tolerant = Boolean(action.tolerant);
  if (PLAY.includes(action.type) || (action.type === "adjust" && action.tolerant)) game.just_out = undefined;
  referee.restartClock();
  asItWasMeant(game, action);
  IN_GAME[action.type](referee, action);
  game.started = true;
  settle(referee);
  fitCounts(referee);
}

/** @param {import("./types").Numbers} numbers @param {import("./types").Say} say */
export const rules = (numbers, say) => ({
  /**
   * The table after `action`, with the last line and the words for Undo. Throws a `Refusal`.
   * @param {Table} before @param {Action} action @param {number} at @returns {import("./types").Stands}
   */
  apply(before, action, at) {
    const referee = new Referee(numbers, say, structuredClone(before), at);
    if (Object.hasOwn(AT_TABLE, action.type)) AT_TABLE[action.type](referee, action);
    // Only Every card knows which turn a late tap is for.
    else if (before.game && isGameAction(action) && !(action.late && !action.format)) play(referee, action);
    else referee.refuse("malformed", {}, "noSuchAction");
    const { table, sentences, label, whose } = referee;
    return { table, text: sentences.join(" "), label, whose };
  },
  mercy: (/** @type {Table} */ table) => mercyOf(numbers, table),
  nameOf: (/** @type {Table} */ table, /** @type {number | undefined} */ player) => nameAt(say, table, player),
  option: (/** @type {Table} */ table, /** @type {string} */ name) => optionOf(numbers, table, name),
});
