/** The data of Pocket's board, in the form that the server gives a table's in Counts and Stacks only. */
import { mercy, nameOf, numbers, say } from "./given.js";
import { lobbySeats } from "./lobby.js";
import { shortNames } from "./looks.js";
import { canBeSaved, isKnown, isOut, keepsCounts, pausedFor, seatIn, stackOf, stillIn, totalOf } from "./rules/state.js";

/** @typedef {import("./types").Table} Table @typedef {import("./types").Game} Game @typedef {import("../table/types").Board} Board */

const NAME_ON_A_KEY = 10;
/** Taking one of these back does more than a thumb that is after a wrong card expects. */
const WEIGHTY = ["add_player", "add_players", "deal_in", "pause", "deal"];

/** @param {Record<string, unknown>} marks */
const marksOf = (marks) => Object.keys(marks).filter((mark) => marks[mark]);

/**
 * @param {import("./types").Stands} stands @param {number} version @param {number} now
 * @param {boolean} canRedo @param {number} nightEnds @returns {Board}
 */
export function boardData({ table, text, step, whose }, version, now, canRedo, nightEnds) {
  const { timer_ends } = table;
  const game = now < nightEnds ? table.game : undefined;
  const behind = pausedFor(table, now);
  /** @type {Board} */
  const board = {
    ...{ version, now, build: "", screen: "siko", idle_from: 0, device: "pocket", echoes: [], timers: {}, keys: {}, offers: [] },
    game: game ? table.number : 0,
    over: Boolean(game?.winner),
    paused: Boolean(table.paused_at),
    seats: lobbySeats(table),
    ...(game ? { ...ofGame(table, game, behind), night_ends: nightEnds } : table.game && { earlier_game: table.number, played_at: nightEnds - numbers.night_gap }),
  };
  if (timer_ends && now - behind - timer_ends <= numbers.told_late_for) board.timers.timer = { ends: timer_ends + behind, alarm: say("timeIsUp") };
  if (WEIGHTY.includes(step?.type ?? "")) board.keys = { undo: { confirm: say("takeBack", { text }) } };
  if (canRedo) board.offers?.push({ key: "redo", label: say("redo") });
  else if (step) board.latest = { type: step.type, player: whose, at: step.at, version };
  return board;
}

/** A player's name, short enough for a key. @param {Table} table @param {Game} game @param {number} player */
export function keyName(table, { seats }, player) {
  return shortNames(seats.map((seat) => nameOf(table, seat.player)), NAME_ON_A_KEY)[seats.findIndex((seat) => seat.player === player)];
}

/** In Counts, stacks are being taken and no card is tapped. @param {Game} game */
export const nobodyCounts = (game) => !game.winner && (game.stacks_since_count ?? 0) >= numbers.nobody_counts_after && stillIn(game).some(({ neglected }) => neglected);

/** @param {Table} table @param {Game} game @param {import("./types").Seat} seat @returns {import("../table/types").BoardSeat} */
function ofSeat(table, game, seat) {
  const { player, cards, uncounted, expected, added_to, picked_up } = seat;
  const out = isOut(game, seat);
  const live = !out && !game.winner;
  // A guess carries no warning.
  const isSure = isKnown(seat) && !seat.unsure && (game.counting || !game.stacks_since_count);
  const marks = marksOf({
    out,
    in: !out,
    uncounted,
    unknown: !out && !uncounted && seat.neglected,
    unsure: !out && cards && isKnown(seat) && !isSure,
    check: live && seat.asked === "check",
    moved: live && seat.asked === "moved",
    risk: live && isSure && game.out_at - cards <= numbers.danger_within,
    called: seat.called,
    uncalled: live && !uncounted && totalOf(seat) === 1 && !seat.called,
    savable: canBeSaved(game, seat),
    waiting: !game.winner && mercy(table)?.player === player,
    winner: game.winner === player,
  });
  return { id: player, name: nameOf(table, player), cards: uncounted ? null : cards, marks, expected, added_to, picked_up };
}

/** @param {Table} table @param {Game} game @param {number} behind */
function offersOf(table, game, behind) {
  /** @param {string} key @param {number} player @param {string} sentence */
  const offer = (key, player, sentence) => ({ key, player, loud: true, label: say(sentence, { name: keyName(table, game, player) }) });
  const [justOut, wait] = [seatIn(game, game.just_out), mercy(table)];
  /** @type {import("../table/types").Offer[]} */
  const offers = [];
  if (justOut && isOut(game, justOut) && canBeSaved(game, justOut)) {
    const until = game.winner ? undefined : (game.knockouts.at(-1)?.[1] ?? 0) + behind + numbers.life_saver_for;
    offers.push({ ...offer("life_saver", justOut.player, "offerSaver"), until });
  }
  if (wait && !game.winner) offers.push({ ...offer("rejoin", wait.player, "offerRejoin"), since: wait.ends + behind });
  if (nobodyCounts(game)) offers.push({ label: say("offerStacks"), key: "switch_to_stacks" }, { key: "count_check", label: say("countCheck") });
  return offers;
}

/** @param {Table} table @param {Game} game @param {number} behind how far the table's clock is behind @returns {Partial<Board>} */
function ofGame(table, game, behind) {
  const running = !game.winner;
  const [wait, most] = [running && mercy(table), game.out_at - 1];
  const [direction, tracking] = [game.reversed ? "counterclockwise" : "clockwise", keepsCounts(table) ? "counts" : "stacks"];
  const stack = { stack: stackOf(game), stack_cards: game.stack, old_cards: game.old_stack, fades_at: (game.touched_at ?? 0) + behind + numbers.fades_after };
  return {
    ...(running && stack),
    ...{ direction, most },
    seats: game.seats.map((seat) => ofSeat(table, game, seat)),
    offers: offersOf(table, game, behind),
    marks: marksOf({ turnless: true, running, [tracking]: true, [direction]: true, "some-count": stillIn(game).some((seat) => !seat.uncounted), saver: !game.life_saved }),
    hints: table.last_winner ? [] : [tracking],
    timers: wait ? { mercy: { ends: wait.ends + behind, alarm: say("mayRejoin", { name: nameOf(table, wait.player) }) } } : {},
  };
}
