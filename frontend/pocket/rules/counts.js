/** What people say of a hand: its count, out or still in, "Siko!", and the two ways back. */
import { NO_SUM, enterCount, noteCounting, step } from "./hands.js";
import { isKnown, isOut, mayBeOut, mercyOf, stillIn, totalOf } from "./state.js";

/** @typedef {import("./referee.js").Referee} Referee @typedef {import("../types").Seat} Seat */

/** @param {Referee} referee @param {Seat} seat @param {number} cards */
function correct(referee, seat, cards) {
  const wasOut = isOut(referee.game, seat);
  referee.within(cards, 0);
  const isResult = !cards || cards >= referee.game.out_at;
  const change = isKnown(seat) && cards !== seat.cards ? "wasNow" : "has";
  referee.headline(isResult ? (cards ? "out" : "sikoOut") : change, seat.player, { was: seat.cards, cards });
  const sentence = cards === seat.cards ? "doesHave" : "hasNot";
  // A knock-out and a win have sentences of their own.
  if (cards && (wasOut || !isResult)) referee.tell(isKnown(seat) ? sentence : "nowHas", referee.about(seat.player, { was: seat.cards, cards }));
  if (isKnown(seat) && cards !== seat.cards && !seat.asked) seat.corrected = { at: referee.now, was: seat.cards, cards };
  // Neither a result nor an answer to a sum's question shows that anybody is counting.
  if (!isResult && seat.expected === undefined) noteCounting(referee);
  enterCount(referee, seat, cards);
  if (wasOut && !isOut(referee.game, seat)) referee.tell("backIn", referee.about(seat.player));
}

/** @param {Referee} referee @param {number} player */
function yetToCall(referee, player) {
  const seat = referee.seatIn(player);
  return seat.called && !seat.unsure ? referee.refuse("already_called", referee.about(player)) : seat;
}

/** @type {import("./referee.js").Handlers} */
export const COUNTS = {
  adjust(referee, { player, by, tolerant }) {
    const [{ game }, seat] = [referee, referee.seat(player)];
    if (!tolerant && (!seat.uncounted || isOut(game, seat) || game.winner)) return correct(referee, seat, seat.cards + by);
    const [total, drawn] = [totalOf(referee.seatIn(player)) + by, seat.picked_up ?? 0];
    referee.headline("step", player, { step: by < 0 ? `−${-by}` : `+${by}` });
    const [played, drew] = isKnown(seat) && total > 0 && total < game.out_at ? ["playedAndHas", "drewAndHas"] : ["played", "drew"];
    referee.tell(by < 0 ? played : drew, referee.about(player, { cards: Math.abs(by), total }));
    step(referee, seat, by);
    // Whoever draws while a stack waits may be picking it up, card by card.
    if (game.stack.length && by > 0) seat.picked_up = drawn + by;
  },
  set_count: (referee, { player, cards }) => correct(referee, referee.seat(player), cards),
  knock_out(referee, { player }) {
    referee.headline("out", player);
    enterCount(referee, referee.seatIn(player), referee.game.out_at, false);
  },
  /** It also takes back a knock-out or a win that has no number to correct. */
  still_in(referee, { player }) {
    const seat = referee.seat(player);
    if (seat.uncounted) enterCount(referee, seat, referee.numbers.options.hand_size, false);
    else Object.assign(referee.seatIn(player), NO_SUM, { unsure: true, asked: undefined });
    referee.headline("stillIn", player);
    referee.tell("isStillIn", referee.about(player));
  },
  count_check(referee, { stop }) {
    for (const seat of stillIn(referee.game)) {
      if (!stop) seat.asked ??= "check";
      else if (seat.asked === "check") seat.asked = undefined;
    }
    referee.headline("countCheck");
    referee.tell(stop ? "checkOver" : "checking");
  },
  call(referee, { player }) {
    const seat = yetToCall(referee, player);
    enterCount(referee, seat, 1);
    // With no count, nothing would ever take the mark off again.
    seat.called = !seat.uncounted;
    referee.headline("siko", player);
    referee.tell("called", referee.about(player));
  },
  catch(referee, { player }) {
    const seat = yetToCall(referee, player);
    referee.headline("caught", player);
    referee.tell(seat.caught && !seat.uncounted ? "caughtAgain" : "wasCaught", referee.about(player));
    enterCount(referee, seat, 1 + referee.numbers.penalty);
    seat.caught = true;
  },
  life_saver(referee, { player }) {
    const [{ game, numbers }, seat] = [referee, referee.seat(player)];
    const cards = game.out_at - numbers.life_saver_less;
    if (game.life_saved || !mayBeOut(game, seat)) referee.refuse(game.life_saved ? "life_saver_used" : "not_out", referee.about(player));
    referee.headline("lifeSaver", player);
    referee.tell("saved", referee.about(player, { cards }));
    enterCount(referee, seat, cards);
    game.life_saved = player;
  },
  rejoin(referee, { force }) {
    const { game, numbers } = referee;
    const { player, ends } = mercyOf(numbers, referee.table) ?? referee.refuse("no_mercy");
    if (referee.now < ends && !force) referee.refuse("too_early", referee.about(player));
    // Set first: they were out all that while, so the knock-out stays on the record.
    const cards = (referee.seat(player).cards = game.out_at - numbers.mercy_less);
    enterCount(referee, referee.seat(player), cards);
    game.mercy_used = true;
    referee.headline("rejoin", player);
    referee.tell("rejoined", referee.about(player, { cards }));
  },
};
