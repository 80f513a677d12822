/**
 * What a board will say once this phone's waiting taps are recorded, as far as adding up can tell.
 * It applies no rule: it passes no turn, and puts nobody out. A seat that it touches is marked
 * "pending", and the board "stack-pending" if it touches the stack or the turn.
 */

/** @typedef {import("./types").Action} Action @typedef {import("./types").Board} Board @typedef {import("./types").BoardSeat} BoardSeat */
/** @typedef {{action: Action, at: number}} Waiting a tap, with the server's time of it */

const MOST_CARDS = 99;
const MOVES = ["play", "draw", "take", "pick_up", "set_turn", "undo", "redo", "deal"];
/** The marks that a person's word on a count takes off. */
const DOUBTS = ["unsure", "unknown", "check", "moved", "adrift"];

/** @param {import("./types").StackCard[]} cards */
export const totalOf = (cards) => cards.reduce((total, { add }) => total + add, 0);

/** Whether a stack waits in the middle, and has not faded. @param {Board} board @param {number} now */
export const isStacking = ({ stack_cards, fades_at = 0 }, now) => Boolean(stack_cards?.length) && now < fades_at;

/**
 * People forget to say who took a stack. So a card that could not have gone on it starts a new one.
 * @param {Board} board @param {number} add @param {number} now
 */
export function startsAfresh(board, add, now) {
  const top = board.stack_cards?.at(-1);
  return top !== undefined && !board.marks?.includes("stack-unknown") && (add < top.add || !isStacking(board, now));
}

/**
 * The taps that a board lacks. They arrive in order, so a board that includes one includes all before it.
 * @template {{action: Action, version?: number}} Tap one that is recorded has its `version`
 * @param {Board} board @param {Tap[]} taps
 */
export function missingFrom({ version, includes = [] }, taps) {
  const isIncluded = (/** @type {Tap} */ tap) => (tap.version ?? Infinity) <= version || includes.some((ending) => tap.action.id.endsWith(ending));
  return taps.slice(taps.findLastIndex(isIncluded) + 1);
}

/** @param {Board} confirmed @param {Waiting[]} taps @param {Board} [earlier] the server's board before `confirmed` @returns {Board} */
export function withWaiting(confirmed, taps, earlier) {
  if (!taps.length || !confirmed.game || confirmed.over) return confirmed;
  const board = { ...confirmed, seats: confirmed.seats.map((seat) => ({ ...seat })) };
  let onTurn = confirmed.turn;
  for (const [place, tap] of withoutUndone(taps).entries()) {
    const { type } = tap.action;
    const isUndoOfLatest = type === "undo" && !place && confirmed.step === confirmed.version && earlier?.version === confirmed.version - 1 && earlier.game === confirmed.game;
    if (isUndoOfLatest) goBack(board, earlier);
    else if (["undo", "redo", "deal"].includes(type)) {
      // Only the server knows what the taps after this one add to.
      board.seats.forEach(loseTrack);
      mark(board, "stack-pending", "stack-unknown");
    } else addUp(board, tap, onTurn);
    if (!confirmed.turn || !MOVES.includes(type)) continue;
    // Where the turn and the attack go next is for the rules to say.
    onTurn = undefined;
    mark(board, "stack-pending");
    for (const seat of board.seats) seat.marks = seat.marks.filter((each) => each !== "facing");
  }
  return board;
}

/** @param {Board} board @param {Board} earlier */
function goBack(board, { seats, stack, stack_cards, old_cards, fades_at }) {
  if (stack !== board.stack) mark(Object.assign(board, { stack, stack_cards, old_cards, fades_at }), "stack-pending");
  for (const seat of board.seats) {
    const { cards, expected, added_to, picked_up } = seats.find(({ id }) => id === seat.id) ?? seat;
    if (cards !== seat.cards || expected !== seat.expected) mark(seat, "pending");
    Object.assign(seat, { cards, expected, added_to, picked_up });
  }
}

/** Undo passes over the taking of a seat, and here takes back only a tap that is itself waiting. @param {Waiting[]} taps */
function withoutUndone(taps) {
  /** @type {Waiting[]} */
  const standing = [];
  for (const tap of taps.filter(({ action }) => !("has_phone" in action))) {
    if (tap.action.type === "undo" && standing.length && standing.at(-1)?.action.type !== "undo") standing.pop();
    else standing.push(tap);
  }
  return standing;
}

/** @param {Board} board @param {Waiting} tap @param {number | undefined} onTurn */
function addUp(board, { action, at }, onTurn) {
  /** @param {number | null | undefined} player */
  const seatOf = (player) => board.seats.find(({ id }) => id === player);
  const seat = seatOf(action.player ?? (["play", "draw", "take"].includes(action.type) ? onTurn : undefined));
  const cards = board.stack_cards ?? [];
  /** @param {BoardSeat | undefined} whose @param {number} by */
  const add = (whose, by) => whose && addTo(whose, by, board.most ?? MOST_CARDS, Boolean(action.tolerant) || action.type === "unstack");
  /** @param {typeof cards} stack_cards @param {typeof cards} [old_cards] */
  const setStack = (stack_cards, old_cards = []) =>
    mark(Object.assign(board, { stack_cards, old_cards, stack: totalOf(stack_cards), fades_at: at + (board.fades_after ?? 0) }), "stack-pending");

  if (/^(swap|rotate)/.test(action.as ?? action.card ?? action.type)) {
    for (const each of board.seats) if (!action.target || each === seat || each.id === action.target) loseTrack(each);
    return;
  }

  switch (action.type) {
    case "adjust": {
      const drawn = seat?.picked_up ?? 0;
      add(seat, action.by);
      if (seat && cards.length && action.by > 0) seat.picked_up = drawn + action.by;
      break;
    }
    case "play":
      add(seat, -((action.count ?? 1) + (action.dropped ?? 0)));
      break;
    case "draw":
      add(seat, 1);
      break;
    case "take":
    case "pick_up": {
      const taken = action.cards ?? board.stack ?? 0;
      add(seat, taken);
      if (seat) seat.picked_up = taken;
      setStack([]);
      break;
    }
    case "stack": {
      const card = { add: action.add, player: action.player, reverse: action.reverse };
      setStack(action.fresh ? [card] : [...cards, card], action.fresh ? cards : []);
      for (const each of board.seats) each.picked_up = undefined;
      add(seat, -1);
      break;
    }
    case "unstack":
      add(seatOf(cards[action.index]?.player), 1);
      setStack(cards.filter((_, index) => index !== action.index));
      break;
    case "join_stacks":
      setStack([...(board.old_cards ?? []), ...cards]);
      break;
    case "clear_stack":
      setStack([]);
      break;
    case "reverse":
      add(seat, -1);
      break;
    case "set_count":
      if (seat) enter(seat, action.cards);
      break;
    case "life_saver":
      if (seat) enter(seat, board.most ?? seat.cards);
      break;
    case "knock_out":
    case "still_in":
    case "catch":
    case "call":
      if (seat) mark(Object.assign(seat, { expected: undefined, marks: seat.marks.filter((each) => each !== "check" && each !== "moved") }), "pending");
  }
}

/** @param {{marks?: string[]}} marked @param {string[]} marks */
function mark(marked, ...marks) {
  marked.marks = [...new Set([...(marked.marks ?? []), ...marks])];
}

/** Its count shows as a guess, and raises no question, until the server has spoken. @param {BoardSeat} seat */
function loseTrack(seat) {
  seat.expected = undefined;
  mark(seat, "pending", ...(seat.cards === null || !seat.marks.includes("in") ? [] : ["unsure", "adrift"]));
}

/** As on the server, a tolerant sum stops one short of a knock-out or the win. @param {BoardSeat} seat @param {number} by @param {number} most @param {boolean} tolerant */
function addTo(seat, by, most, tolerant) {
  mark(seat, "pending");
  seat.picked_up = undefined;
  if (seat.cards === null || !seat.marks.includes("in")) return;
  const was = seat.expected ?? seat.cards;
  const total = Math.min(Math.max(was + by, 0), MOST_CARDS);
  seat.cards = tolerant ? Math.min(Math.max(total, 1), most) : total;
  [seat.expected, seat.added_to] = seat.cards === total || seat.marks.includes("adrift") ? [] : [total, was];
}

/** @param {BoardSeat} seat @param {number | null} cards */
function enter(seat, cards) {
  const marks = seat.marks.filter((each) => !DOUBTS.includes(each));
  mark(Object.assign(seat, { marks, cards: marks.includes("uncounted") ? null : cards, expected: undefined, picked_up: undefined }), "pending");
}
