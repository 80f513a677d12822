/** The little of a table that one phone needs: its players, house rules, deals and timers. */
import { fitCounts, settle } from "./hands.js";
import { asClock, keepsCounts, mercyOf, nextOpener, optionOf, playing, seatIn } from "./state.js";

/** @typedef {import("./referee.js").Referee} Referee */

/** @param {Referee} referee @param {number} id */
const playerOf = (referee, id) => referee.table.players.find((player) => player.id === id) ?? referee.refuse("no_player");

/** @param {Referee} referee @param {string} name */
function seatPlayer(referee, name) {
  const { table, numbers } = referee;
  if (table.players.length >= numbers.most_seated) referee.refuse("too_many_players", { most: numbers.most_seated }, "tableFull");
  table.players.push({ id: ++table.players_ever, name });
}

/** @param {import("../types").Table} table */
function followRing({ players, game }) {
  const place = (/** @type {import("../types").Seat} */ seat) => players.findIndex(({ id }) => id === seat.player);
  game?.seats.sort((one, other) => place(one) - place(other));
}

/** @param {import("../types").Table} table @param {object} [options] @returns {boolean} whether they change the way of keeping the table */
function choose(table, options) {
  const kept = keepsCounts(table);
  Object.assign(table.options, options);
  return kept !== keepsCounts(table);
}

/** Seat these in this order. The rest sit out. @param {Referee} referee @param {number[]} players */
function seatOnly(referee, players) {
  const { table } = referee;
  table.players = [...players.map((id) => playerOf(referee, id)), ...table.players.filter(({ id }) => !players.includes(id))];
  for (const player of table.players) player.sitting_out = !players.includes(player.id);
}

/** Settle who won the game that a deal clears away. @param {Referee} referee @param {boolean} force @param {number} [winner] */
function closeGame(referee, force, winner) {
  const { table } = referee;
  if (table.game && !table.game.winner) {
    if (!force) referee.refuse("game_running");
    referee.tell(winner ? "wonLast" : "countsForNobody", referee.about(winner && referee.seat(winner).player));
  }
  table.last_winner = table.game?.winner ?? winner ?? table.last_winner;
  table.game = undefined;
}

/** @type {import("./referee.js").Handlers} */
export const AT_TABLE = {
  add_player(referee, { name }) {
    seatPlayer(referee, name);
    referee.headline("addPlayer");
    referee.tell("came", referee.about(referee.table.players_ever));
  },
  add_players(referee, { names }) {
    const listed = names.split("\n");
    for (const name of listed) seatPlayer(referee, name);
    referee.headline("addPlayers");
    referee.tell("cameTogether", { names: listed.join(", "), count: listed.length });
  },
  deal_in(referee, { player, cards }) {
    const { table, game, numbers } = referee;
    playerOf(referee, player).sitting_out = false;
    if (seatIn(game, player)) referee.refuse("already_in", referee.about(player));
    if (game.winner) referee.refuse("game_over");
    if (game.seats.length >= numbers.most_players) referee.refuse("too_many_players", { game: numbers.title, most: numbers.most_players }, "gameFull");
    game.seats.push({ player, cards: referee.within(cards, 1, game.out_at - 1), uncounted: !keepsCounts(table) });
    followRing(table);
    referee.headline("dealIn");
    referee.tell("joined", referee.about(player, { count: cards }));
  },
  edit_player(referee, { player, ...changes }) {
    const [edited, was] = [playerOf(referee, player), referee.about(player).name];
    edited.name = changes.name ?? edited.name;
    edited.sitting_out = changes.sitting_out ?? edited.sitting_out;
    referee.headline("player");
    referee.tell("name" in changes ? "renamed" : edited.sitting_out ? "sitsOut" : "sitsIn", referee.about(player, { was }));
  },
  remove_player(referee, { player }) {
    const { table, game } = referee;
    const place = table.players.indexOf(playerOf(referee, player));
    referee.headline("remove");
    referee.tell("left", referee.about(player));
    if (game && seatIn(game, player)) {
      const after = game.seats[(game.seats.indexOf(referee.seat(player)) + 1) % game.seats.length];
      if (mercyOf(referee.numbers, table)?.player === player) game.mercy_used = true;
      if (game.opener === player) game.opener = after.player;
      game.seats = game.seats.filter((seat) => seat.player !== player);
      if (!game.winner) settle(referee);
    }
    table.players.splice(place, 1);
  },
  reorder(referee, { order }) {
    referee.table.players = order.map((/** @type {number} */ id) => playerOf(referee, id));
    followRing(referee.table);
    referee.headline("seats");
    referee.tell("rearranged");
  },
  set_options(referee, { options }) {
    if (choose(referee.table, options) && referee.game) {
      referee.game.stacks_since_count = 0;
      fitCounts(referee);
    }
    referee.headline("houseRule");
    referee.tell(options.tracking ?? "newRules");
  },
  deal(referee, { force, winner, options, players, seats = 0 }) {
    const { table, numbers } = referee;
    closeGame(referee, force, winner);
    const isNewWay = choose(table, options);
    if (players) seatOnly(referee, players);
    while (playing(table).length < seats) seatPlayer(referee, "");
    const [dealt, least, most] = [playing(table).length, numbers.least_players, numbers.most_players];
    if (dealt < least || dealt > most) referee.refuse(dealt < least ? "too_few_players" : "too_many_players", { game: numbers.title, least, most, players: dealt }, "wrongSize");
    const [opener, cards] = [nextOpener(table), optionOf(numbers, table, "hand_size")];
    const hands = playing(table).map((player) => ({ player, cards }));
    table.game = { seats: hands, opener, dealt, out_at: optionOf(numbers, table, "out_at"), stack: [], knockouts: [] };
    fitCounts(referee);
    referee.restartClock();
    referee.headline("deal");
    referee.tell("gameNumber", { game: numbers.title, number: ++table.number });
    if (isNewWay) referee.tell(options.tracking);
    if (opener !== table.last_winner) referee.tell("dealOut", { cards });
    else referee.tell(cards === numbers.options.hand_size ? "dealtSeven" : "dealt", referee.about(opener, { count: cards }));
  },
  pause(referee) {
    referee.table.paused_at ??= referee.at;
    referee.headline("pause");
    referee.tell("paused");
  },
  resume(referee) {
    referee.restartClock();
    referee.headline("resume");
    referee.tell("resumed");
  },
  start_timer(referee, { seconds }) {
    referee.table.timer_ends = referee.now + referee.within(seconds, 1, referee.numbers.longest_timer) * 1000;
    referee.headline("timer");
    referee.tell(referee.table.paused_at ? "timerWaits" : "timerStarted", { length: asClock(seconds) });
  },
  stop_timer(referee) {
    referee.table.timer_ends = undefined;
    referee.headline("stopTimer");
    referee.tell("timerStopped");
  },
};
