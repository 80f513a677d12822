/**
 * From a pressed key to a recorded action: look the key up, ask what it asks, make sure that it is
 * no repeat, and send it. It touches no document, so it is tested without a browser.
 */
import { startsAfresh } from "../sums.js";
import { echoesOf, fill, holds, keyIn, questionIn } from "./lookup.js";

/** @typedef {import("../types").Action} Action */
/** @typedef {import("../types").Key} Key */
/** @typedef {import("../types").Question} Question */

/**
 * @typedef {object} Tap
 * @property {number} [player] whom it is about; by default whoever is on turn
 * @property {string} [label] the words on the button
 * @property {Action} [earlier] the action that a key with `again` sends once more
 * @property {number} [seen] the version that it was meant for; by default the one on screen
 * @property {boolean} [picked] its key was tapped in answer to a question
 * @property {boolean} [sure] ask even what the board says is not needed
 */

/**
 * @typedef {object} Phone what a press needs from the page
 * @property {import("../types").Controls} controls
 * @property {string} device
 * @property {() => import("../types").Board} board
 * @property {() => boolean} settled whether the board shows all that this phone has tapped
 * @property {() => number} now the server's time
 * @property {() => number} tableNow the same, but standing still in a pause
 * @property {(version: number) => number} shownAt when this phone began to show that event
 * @property {() => number | undefined} me
 * @property {() => number} takeTimes how many like cards were chosen; reading it clears it
 * @property {(name: string, blanks?: Record<string, unknown>) => string} say
 * @property {<T>(text: string, answers: [string, T][], close?: string) => Promise<T | null>} ask
 * @property {(text: string, yes: string, no: string) => Promise<boolean | null>} askOfRepeat it stays until it is answered
 * @property {(text: string, among: number[], unlikely?: number) => Promise<number | null>} pickSeat
 * @property {(text: string, least: number, most: number, anySeat?: boolean) => Promise<number | {player: number} | null>} pickNumber
 * @property {(text: string, among: string[]) => Promise<string | null>} pickKey
 * @property {(what: string, player: number) => void} open
 * @property {(action: Action, label: string, seen: number) => Promise<any>} send
 * @property {(note: string, tap: Tap) => void} followUp
 */

export const DOUBLE_TAP = 600;
/** One player's two moves have the rest of the table's between them, so these are rarely meant. */
const DOUBLE_MOVE = 1800;
/** How long a screen has to show another phone's tap before its holder can be taken to have seen it. */
const TIME_TO_NOTICE = 2000;

/** A question of seats that fills no field asks whom the key is about. @param {Question} question @param {Action} action @param {number | undefined} named */
const isAnswered = ({ kind, field }, action, named) => (field ? action[field] !== undefined : kind === "seat" && Boolean(named));

/** @param {Phone} phone */
export function presser(phone) {
  /** The key that a finger was last on. One that was picked is the same key for any player. @type {{name?: string, player?: number, picked?: boolean, at: number}} */
  let latest = { at: -Infinity };

  /** @param {number | undefined} player */
  const seatOf = (player) => phone.board().seats.find(({ id }) => id === player);

  /** A seat is "theirs" if another phone keeps its count. @param {number | undefined} player */
  function marksOf(player) {
    const marks = seatOf(player)?.marks ?? [];
    return marks.includes("kept") && player !== phone.me() ? ["theirs", ...marks] : marks;
  }

  /** @param {Key} given @param {Tap} [tap] @returns {Promise<void>} */
  async function press(given, tap = {}) {
    const [board, at, tableTime] = [phone.board(), phone.now(), phone.tableNow()];
    const named = keyIn(given, [phone.controls, board]).player ?? tap.player;
    const player = named ?? board.turn;
    // With taps still on their way a seat's turn is behind, so it cannot spare us a question.
    const seat = phone.settled() && !tap.sure ? seatOf(player) : undefined;
    const layers = [phone.controls, tap.sure ? undefined : board, ...marksOf(player).map((mark) => phone.controls.marked?.[mark]), seat];
    const key = keyIn(given, layers);
    // A move that follows the turn is sent as it is, though its follow-up may still be worth showing.
    const variant = key.move ? seat?.moves?.find((each) => holds(each, at) && (named || !(each.adds || each.first))) : undefined;
    const label = tap.earlier && !key.first ? (tap.label ?? "") : (key.label ?? tap.label ?? "");

    /** @type {Action} */
    const action = { type: "", ...(key.again ? tap.earlier : key.send), ...variant?.adds, ...key.adds };
    // With no player named, quick taps follow the turn without waiting for the board.
    if (action.player === 0) action.player = key.follows_turn ? named : player;
    const blanks = { name: seatOf(player)?.name, card: label };
    let seen = tap.seen ?? board.version;
    /** @type {typeof latest} */
    let touched = { name: given.use ?? JSON.stringify(given.send), player: named, picked: tap.picked, at };
    const isDouble = touched.name === latest.name && (latest.picked || latest.player === named) && at - latest.at < (key.move && named ? DOUBLE_MOVE : DOUBLE_TAP);
    if (isDouble && !key.again && !key.repeats && !key.opens && !tap.picked) {
      const other = named ? key.twice : undefined;
      if (!(await phone.ask(phone.say("twice"), [[other?.label ?? phone.say("another"), true]], phone.say("once")))) return;
      if (other) return press(other, { player });
    }

    const questions = [...(key.asks ?? [])];
    for (let name; (name = questions.shift()); ) {
      const question = questionIn(name, layers);
      if (!question || isAnswered(question, action, named)) continue;
      const answer = await put(question, blanks, action.player ?? player);
      if (answer === null) return void phone.takeTimes();
      if (answer.instead) return press(answer.instead, { ...tap, player, seen });
      if (answer.player) return press({ ...given, player: answer.player }, { ...tap, seen });
      if (answer.key && !question.field) return press({ use: answer.key, adds: key.adds }, { player, seen, picked: true });
      Object.assign(action, answer.adds);
      blanks.name = seatOf(action.player ?? player)?.name;
      touched = { name: answer.key, picked: true, at };
      if (answer.key) {
        blanks.card = keyIn({ use: answer.key }, layers).label ?? label;
        questions.unshift(...(question.then?.[answer.key] ?? []));
      }
    }
    const times = phone.takeTimes();
    if (key.opens) phone.open(key.opens, action.player ?? player ?? 0);
    if (!action.type) return;
    if (key.several && times > 1) action.count = times;

    const repeat = key.again ? undefined : repeatOf(key, action, at);
    latest = { ...touched, at: repeat || asksFirst(key) ? -Infinity : phone.now() };
    if (repeat) {
      const isAnother = await phone.askOfRepeat(repeat.text, phone.say("another"), phone.say("same"));
      const isOvertaken = repeat.rest?.type === "clear_stack" && phone.board().stack !== board.stack;
      if (isAnother === false && repeat.rest && !isOvertaken) void phone.send(repeat.rest, label, seen);
      if (!isAnother) return;
      seen = phone.board().version;
      pinTo(board, action);
    } else if (!key.again && !(await isConfirmed(key, action, label, blanks))) return;

    if (action.type === "stack") action.fresh = startsAfresh(board, action.add, tableTime) || undefined;
    for (const before of variant?.first ?? key.first ?? []) void phone.send(before.player === 0 ? { ...before, player } : before, label, seen);
    // A key that settles the same matter by itself needs no second thought.
    const after = (key.adds ? undefined : variant?.after) ?? key.after;
    const earlier = variant?.after ? { ...action, player: action.player ?? player } : action;
    void phone.send(action, label, seen).then((recorded) => recorded && after && phone.followUp(after, { earlier, label }));
  }

  /** Play may have gone on while the question stood. The tap is for the turn and the stack of its own time. @param {import("../types").Board} then @param {Action} action */
  function pinTo(then, action) {
    const { turn, stack } = phone.board();
    if ("player" in action && turn !== then.turn) action.player ??= then.turn;
    if (action.type === "take" && stack !== then.stack) Object.assign(action, { type: "pick_up", cards: action.cards ?? then.stack });
  }

  /**
   * What to ask if this may be an event that is recorded already. That is judged by what has
   * happened since and by what this screen has shown, and not by the age of the event.
   * `rest` is what to record if it is the same one.
   * @param {Key} key @param {Action} action @param {number} at when the key was tapped
   */
  function repeatOf(key, action, at) {
    const board = phone.board();
    const seat = key.picks_up ? seatOf(action.player ?? board.victim) : undefined;
    // If they have picked it up already, it waits no longer.
    const settling = board.stack_cards?.length ? { type: "clear_stack" } : undefined;
    if (seat?.picked_up) return { text: phone.say("pickedUp", { name: seat.name, cards: seat.picked_up }), rest: settling };
    const unseen = echoesOf(action, board.echoes, phone.device).findLast(({ version }) => at - phone.shownAt(version) < TIME_TO_NOTICE);
    // One that named its player has left their hand already.
    const rest = key.if_same && !unseen?.action.player ? { ...key.if_same, player: action.player } : undefined;
    return unseen && { text: phone.say("already", { text: unseen.text }), rest };
  }

  /** @param {Key} key */
  const asksFirst = (key) => Boolean(key.confirm) && key.unless_by !== phone.device;

  /** Ask, if the key says so. @param {Key} key @param {Action} action @param {string} label @param {Record<string, unknown>} blanks */
  async function isConfirmed(key, action, label, blanks) {
    if (!key.confirm || !asksFirst(key)) return true;
    // With taps still on their way, the step that the board names is not the one that would go.
    if (action.type === "undo" && !phone.settled()) return phone.ask(phone.say("undoUnseen"), [[label, true]]);
    // Only a key that any seat may use has blanks. Another's sentence may quote a name with braces in it.
    return phone.ask(key.send?.player === 0 ? fill(key.confirm, blanks) : key.confirm, [[label, true]]);
  }

  /**
   * @param {Question} question @param {Record<string, unknown>} blanks @param {number | undefined} player
   * @returns {Promise<{adds?: object, key?: string, player?: number, instead?: Key} | null>} null if given up
   */
  async function put(question, blanks, player) {
    const { kind, field = "", oneself } = question;
    const text = fill(question.text ?? "", blanks);
    if (kind === "choice") {
      const choices = (question.choices ?? []).filter(({ when }) => !when || seatOf(player)?.marks.includes(when));
      const choice = await phone.ask(text, choices.map((each) => [each.label ?? "", each]));
      return choice && (choice.use || choice.send ? { instead: choice } : { adds: choice.adds });
    }
    if (kind === "key") {
      const key = await phone.pickKey(text, Object.keys(question.then ?? {}));
      return key === null ? null : { key, adds: { [field]: key } };
    }
    if (kind === "number") {
      const number = await phone.pickNumber(text, question.least ?? 0, question.most ?? 0, question.any_seat);
      return typeof number === "number" ? { adds: { [field]: number } } : number;
    }
    const allowed = phone.board().seats.filter(({ id, marks }) => marks.includes(question.among ?? "in") && (oneself !== null || id !== player));
    const chosen = await phone.pickSeat(text, allowed.map(({ id }) => id), oneself ? player : undefined);
    if (!chosen) return null;
    // One's own seat is the nearest to a stray thumb.
    if (oneself && chosen === player && !(await phone.ask(fill(oneself, blanks), [[phone.say("yes"), true]]))) return null;
    return field ? { adds: { [field]: chosen } } : { player: chosen };
  }

  return press;
}
