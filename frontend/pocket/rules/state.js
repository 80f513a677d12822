/** What can be read off a table or its game. */

/** @typedef {import("../types").Table} Table @typedef {import("../types").Game} Game @typedef {import("../types").Seat} Seat */

/** How far the table's clock is behind the real one. @param {Table} table @param {number} at */
export const pausedFor = ({ paused_at, paused_before = 0 }, at) => paused_before + (paused_at ? at - paused_at : 0);
/** @param {Table} table */
export const keepsCounts = ({ options }) => options.tracking !== "stacks";
/** @param {Table} table */
export const playing = (table) => table.players.filter((player) => !player.sitting_out).map(({ id }) => id);
/** Who would open if a game were dealt now. @param {Table} table */
export const nextOpener = (table) => playing(table).find((id) => id === (table.game?.winner ?? table.last_winner)) ?? playing(table)[0];

/** @param {Game} game @param {Seat} seat */
export const isOut = (game, seat) => seat.cards >= game.out_at;
/** @param {Game} game */
export const stillIn = (game) => game.seats.filter((seat) => !isOut(game, seat));
/** @param {Game} game @param {number | undefined} player */
export const seatIn = (game, player) => game.seats.find((seat) => seat.player === player);
/** @param {Game} game */
export const stackOf = (game) => game.stack.reduce((sum, { add }) => sum + add, 0);

/** The count as the taps add up, whether or not it has stopped short. @param {Seat} seat */
export const totalOf = (seat) => seat.expected ?? seat.cards;
/** Whether the count may be quoted. @param {Seat} seat */
export const isKnown = (seat) => !seat.uncounted && !seat.neglected && seat.expected === undefined;
/** Whether the card just played was the last, as far as the count can tell. @param {Seat} seat */
export const isEmptied = (seat) => !seat.uncounted && totalOf(seat) === 0;
/** Whether they are out, or a sum says so, or there is no count to say otherwise. @param {Game} game @param {Seat} seat */
export const mayBeOut = (game, seat) => totalOf(seat) >= game.out_at || Boolean(seat.uncounted);

/** Whether `life_saver` would be accepted. @param {Game} game @param {Seat} seat */
export function canBeSaved(game, seat) {
  if (game.life_saved) return false;
  return game.winner ? isOut(game, seat) && game.won_by === "last_standing" && Boolean(seatIn(game, game.winner)) : mayBeOut(game, seat);
}

/** @param {import("../types").Numbers} numbers @param {Table} table @param {string} name */
export const optionOf = (numbers, table, name) => (name in table.options ? table.options : numbers.options)[name];

/** Who is waiting to rejoin, and until when on the table's clock. @param {import("../types").Numbers} numbers @param {Table} table */
export function mercyOf(numbers, table) {
  const { game } = table;
  const first = game?.knockouts.find(([player]) => seatIn(game, player));
  if (!game || !first || game.mercy_used) return undefined;
  const seconds = optionOf(numbers, table, "mercy_seconds") ?? (game.dealt >= numbers.larger_group ? numbers.larger_group_mercy_seconds : numbers.mercy_seconds);
  return seconds ? { player: first[0], ends: first[1] + seconds * 1000 } : undefined;
}

/** @param {import("../types").Say} say @param {Table} table @param {number | undefined} player */
export const nameAt = (say, table, player) => table.players.find(({ id }) => id === player)?.name || say("unnamed", { number: player });

/** @param {number} seconds */
export const asClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
