/** The cards that are tapped: the stack and picking it up, reversing, swapping and rotating. */
import { changeCards, moveHands, step } from "./hands.js";
import { isEmptied, isOut, keepsCounts, seatIn, stackOf, stillIn } from "./state.js";

/** @typedef {import("./referee.js").Referee} Referee @typedef {import("../types").Seat} Seat @typedef {import("../types").StackCard} StackCard */

/** @param {Referee} referee @param {StackCard[]} stack @param {StackCard[]} [old_stack] @returns {number} its total */
function setStack({ game, now }, stack, old_stack = []) {
  return stackOf(Object.assign(game, { stack, old_stack: old_stack.length ? old_stack : undefined, touched_at: stack.length ? now : undefined }));
}

/** @param {Referee} referee */
function turnRound(referee) {
  referee.game.reversed = !referee.game.reversed;
  referee.tell("reversed");
}

/** @param {Referee} referee @param {Seat} seat @param {string} card */
function lay(referee, seat, card) {
  referee.tell("playedCard", referee.about(seat.player, { card: referee.say(card) }));
  step(referee, seat, -1);
}

/** @param {Referee} referee @param {Seat} seat @param {string} card @returns {boolean} whether the hands move: a last card has no effect */
function layToMoveHands(referee, seat, card) {
  lay(referee, seat, card);
  if (isEmptied(seat)) referee.game.idle_last_card = card;
  return !isEmptied(seat);
}

/** Each stack began with a card, which a table that counts would have tapped. @param {Referee} referee */
function noteStackTaken({ table, game, numbers }) {
  if (!keepsCounts(table)) return;
  game.stacks_since_count = (game.stacks_since_count ?? 0) + 1;
  if (game.stacks_since_count >= numbers.nobody_counts_after) for (const seat of stillIn(game)) seat.neglected = true;
}

/** It ends any stack. @param {Referee} referee @param {Seat} seat @param {number} cards */
function pickUp(referee, seat, cards, forced = false) {
  referee.headline("took", seat.player, { cards });
  referee.tell(forced ? "pickedUpForced" : "pickedUp", referee.about(seat.player, { cards }));
  if (!forced) noteStackTaken(referee);
  setStack(referee, []);
  changeCards(referee, seat, cards);
  seat.picked_up = cards;
}

/** @type {import("./referee.js").Handlers} */
export const CARDS = {
  stack(referee, { add, player, reverse, fresh }) {
    const [{ game }, seat, card] = [referee, player && referee.seatIn(player), { add, player, reverse }];
    const total = referee.within(fresh ? setStack(referee, [card], game.stack) : setStack(referee, [...game.stack, card]), 1);
    for (const each of game.seats) each.picked_up = undefined;
    referee.headline("plus", player, { total: add });
    referee.tell(seat ? "playedOnStack" : "stacked", referee.about(player, { added: add, total }));
    if (seat) step(referee, seat, -1);
    if (reverse) turnRound(referee);
  },
  join_stacks(referee) {
    const { game } = referee;
    const added = stackOf(game);
    const total = referee.within(setStack(referee, [...(game.old_stack ?? referee.refuse("no_attack", {}, "noOldStack")), ...game.stack]), 1);
    referee.headline("plus", undefined, { total });
    referee.tell("stacked", { added, total });
  },
  unstack(referee, { index }) {
    const { game } = referee;
    if (!game.stack.length) referee.refuse("no_attack", {}, "noStack");
    const [{ add, player, reverse }] = game.stack.splice(referee.within(index, 0, game.stack.length - 1), 1);
    referee.headline("off", undefined, { total: add });
    referee.tell("cameOff", { added: add, total: setStack(referee, game.stack) });
    if (reverse) turnRound(referee);
    // It puts a tap right, and says nothing of who is out.
    referee.tolerant = true;
    const seat = seatIn(game, player);
    if (seat && !isOut(game, seat)) changeCards(referee, seat, 1);
  },
  clear_stack(referee) {
    if (!referee.game.stack.length) referee.refuse("no_attack", {}, "noStack");
    setStack(referee, []);
    referee.headline("clear");
    referee.tell("cleared");
  },
  take(referee, { player, cards }) {
    const total = stackOf(referee.game) || referee.refuse("no_attack");
    pickUp(referee, referee.seatIn(player), cards === undefined ? total : referee.within(cards, 0));
  },
  pick_up: (referee, { player, cards, forced }) => pickUp(referee, referee.seatIn(player), referee.within(cards, 1), forced),
  reverse(referee, { player }) {
    referee.headline("reverse", player);
    if (player) lay(referee, referee.seatIn(player), "reverse");
    turnRound(referee);
  },
  swap_counts(referee, { player, target, played }) {
    const pair = [referee.seatIn(player), referee.seatIn(target)];
    if (player === target) referee.refuse("bad_target");
    referee.headline("swap", player);
    if (played && !layToMoveHands(referee, pair[0], "swap_hands")) return;
    moveHands(referee, pair, 1);
    referee.tell("swapped", referee.about(player, { other: referee.about(target).name }));
  },
  rotate_counts(referee, { player, steps }) {
    const { game } = referee;
    referee.headline("rotate", player);
    if (player && !layToMoveHands(referee, referee.seatIn(player), steps % 3 ? "rotate_1" : "rotate_3")) return;
    const seats = game.reversed ? stillIn(game).reverse() : stillIn(game);
    const moves = steps % seats.length;
    if (moves) moveHands(referee, seats, steps);
    referee.tell(moves ? "rotated" : "fullCircle", { count: steps });
  },
};
