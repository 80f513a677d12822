/** Changing what people hold, which counts are kept, and the knock-outs and wins that follow. */
import { isEmptied, isOut, keepsCounts, stillIn, totalOf } from "./state.js";

/** @typedef {import("./referee.js").Referee} Referee @typedef {import("../types").Seat} Seat */

export const NO_SUM = { expected: undefined, added_to: undefined };

/** Crossing the limit is a knock-out, and crossing back erases it. @param {Referee} referee @param {Seat} seat @param {number} cards */
function setCards(referee, seat, cards, isSure = !seat.unsure && !seat.neglected) {
  const [{ game }, { player }] = [referee, seat];
  const wasOut = isOut(game, seat);
  Object.assign(seat, NO_SUM, cards !== seat.cards && { cards, called: false, caught: false });
  if (isOut(game, seat) && !wasOut) {
    seat.asked = undefined;
    game.knockouts.push([player, referee.now]);
    game.just_out = player;
    referee.tell(isSure ? "isOutWith" : "isOut", referee.about(player, { cards }));
  } else if (wasOut && !isOut(game, seat)) game.knockouts.splice(game.knockouts.findLastIndex(([each]) => each === player), 1);
}

/**
 * The app adds up and people decide: a tolerant sum stops one short of a knock-out or the win, and waits in `expected`.
 * @param {Referee} referee @param {Seat} seat @param {number} by
 */
export function changeCards(referee, seat, by) {
  seat.picked_up = undefined;
  if (seat.uncounted || !by) return;
  const was = referee.tolerant ? totalOf(seat) : seat.cards;
  const total = Math.max(was + by, 0);
  setCards(referee, seat, referee.tolerant ? Math.min(Math.max(total, 1), referee.game.out_at - 1) : total);
  seat.called = seat.caught = false;
  if (seat.cards === total) return;
  Object.assign(seat, { expected: Math.min(total, referee.numbers.most_cards), added_to: was });
  referee.tell(total ? "askOut" : "askWon", referee.about(seat.player));
}

/** Somebody has seen the real hand, which ends all doubt about it. @param {Referee} referee @param {Seat} seat @param {number} cards */
export function enterCount(referee, seat, cards, counted = true) {
  setCards(referee, seat, cards, counted);
  Object.assign(seat, { uncounted: !(counted && keepsCounts(referee.table)), unsure: false, neglected: false, asked: undefined, picked_up: undefined });
}

/** Somebody has been seen to keep the counts. @param {Referee} referee */
export const noteCounting = ({ game }) => Object.assign(game, { counting: true, stacks_since_count: 0 });

/** Cards played or drawn. @param {Referee} referee @param {Seat} seat @param {number} by */
export function step(referee, seat, by) {
  if (by < 0) noteCounting(referee);
  changeCards(referee, seat, by);
}

/** Whether `seat` has just been given the count of `hand` by hand, ahead of the card's tap. @param {Referee} referee @param {Seat} seat @param {Seat} hand */
function wasEntered({ now, numbers }, { corrected }, hand) {
  return corrected && now - corrected.at < numbers.tap_may_trail && [totalOf(hand), hand.corrected?.was].includes(corrected.cards);
}

/** Doubt about a count goes with the hand. @param {Referee} referee @param {Seat[]} seats @param {number} steps */
export function moveHands(referee, seats, steps) {
  const hands = seats.map((_, place) => /** @type {Seat} */ ({ ...seats.at((place - steps) % seats.length) }));
  const movedAlready = referee.tolerant && seats.some((seat, place) => wasEntered(referee, seat, hands[place]));
  for (const [place, seat] of seats.entries()) {
    const { cards, uncounted, neglected, unsure, expected, asked } = hands[place];
    Object.assign(seat, { cards, uncounted, neglected, unsure, expected, asked: unsure || asked || movedAlready ? "moved" : undefined });
    Object.assign(seat, { added_to: undefined, picked_up: undefined, corrected: undefined, called: false, caught: false });
  }
}

/** Drop the counts in Stacks only, and in Counts ask for those that are missing. @param {Referee} referee */
export function fitCounts({ table, game }) {
  for (const seat of game.winner ? [] : game.seats) {
    if (!keepsCounts(table)) Object.assign(seat, NO_SUM, { uncounted: true, unsure: false, neglected: false, called: false, asked: undefined });
    else if (seat.uncounted && !isOut(game, seat)) Object.assign(seat, { uncounted: false, unsure: true, neglected: true, asked: "check" });
  }
}

/** After any action: see who has won. @param {Referee} referee */
export function settle(referee) {
  const { game } = referee;
  const [earlier, left] = [game.winner, stillIn(game)];
  const empty = left.find(({ cards }) => !cards);
  game.winner = (empty ?? (left.length === 1 ? left[0] : undefined))?.player;
  game.won_by = game.winner ? (empty ? "empty_hand" : "last_standing") : undefined;
  if (game.won_by) return referee.tell(game.won_by, referee.about(game.winner));
  if (earlier) referee.tell("goesOn");
  if (!game.idle_last_card || left.some(isEmptied)) return;
  // At the real table it had its effect, unless the win was declared.
  if (!earlier) for (const seat of left) seat.asked ??= "check";
  referee.tell(earlier ? "wasIdle" : "checking", { card: referee.say(game.idle_last_card) });
  game.idle_last_card = undefined;
}
