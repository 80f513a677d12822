/** The referee of one action: holds the table that it changes, and says what came of it. */
import { isOut, nameAt, pausedFor, seatIn } from "./state.js";

/** @typedef {Record<string, (referee: Referee, action: import("../../table/types").Action) => unknown>} Handlers by the action's type */

export class Refusal extends Error {
  /** @param {string} code as the API has it @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export class Referee {
  /** @type {string[]} */
  sentences = [];
  label = "";
  /** The player whose card or count this action is, for the Undo key. @type {number | undefined} */
  whose;
  /** The action allows for taps that are missing, so no sum of its own decides anything. */
  tolerant = false;

  /** @param {import("../types").Numbers} numbers @param {import("../types").Say} say @param {import("../types").Table} table @param {number} at */
  constructor(numbers, say, table, at) {
    this.numbers = numbers;
    this.say = say;
    this.table = table;
    this.at = at;
    /** On the table's clock. */
    this.now = at - pausedFor(table, at);
  }

  get game() {
    return /** @type {import("../types").Game} */ (this.table.game);
  }

  /** The blanks of a sentence about a player. @param {number | undefined} player @param {object} [more] */
  about(player, more) {
    return { name: nameAt(this.say, this.table, player), ...more };
  }

  /** @param {string} name @param {object} [blanks] */
  tell(name, blanks) {
    this.sentences.push(this.say(name, blanks));
  }

  /** A word or two for the Undo key. @param {string} name @param {number} [whose] @param {object} [blanks] */
  headline(name, whose, blanks) {
    [this.label, this.whose] = [this.say(name, blanks), whose];
  }

  /** @param {string} code @param {object} [blanks] @param {string} [name] its sentence, unless that is named by the code @returns {never} */
  refuse(code, blanks, name = code) {
    throw new Refusal(code, this.say(name, blanks));
  }

  /** @param {number} value @param {number} lowest @param {number} [highest] */
  within(value, lowest, highest = this.numbers.most_cards) {
    return value >= lowest && value <= highest ? value : this.refuse("out_of_range", { number: value, lowest, highest });
  }

  /** @param {number} player */
  seat(player) {
    return seatIn(this.game, player) ?? this.refuse("no_player");
  }

  /** The seat of a player who is still in. @param {number} player */
  seatIn(player) {
    return isOut(this.game, this.seat(player)) ? this.refuse("player_out", this.about(player)) : this.seat(player);
  }

  restartClock() {
    Object.assign(this.table, { paused_before: pausedFor(this.table, this.at), paused_at: undefined });
  }
}
