/** Who has won how many, on the latest night and in all. A night is a run of games with no long gap between them. */

/** @typedef {import("./types").Records} Records @typedef {import("./types").Person} Person @typedef {import("./types").Standings} Standings */

/** @param {Records} records @param {import("./types").Result[]} results @param {"wins" | "wins_tonight"} [broughtAs] which of a table's wins count too @returns {Standings} */
function tally({ people, brought }, results, broughtAs) {
  /** @type {Map<Person, import("./types").Row>} */
  const rows = new Map();
  /** @param {number} id */
  function rowOf(id) {
    const person = people.get(id) ?? { id, name: "", left: true };
    const row = rows.get(person) ?? { ...person, wins: 0, streak: 0, bestStreak: 0 };
    rows.set(person, row);
    return row;
  }
  const withWins = broughtAs ? brought.players.filter((player) => player[broughtAs]) : [];
  for (const player of withWins) rowOf(player.id).wins += (broughtAs && player[broughtAs]) ?? 0;
  for (const { players, winner } of results) {
    const won = rowOf(winner);
    for (const row of players.map(rowOf)) if (row !== won) row.streak = 0;
    won.wins++;
    won.bestStreak = Math.max(won.bestStreak, ++won.streak);
  }
  return { rows: [...rows.values()].sort((one, other) => other.wins - one.wins || one.id - other.id), games: withWins.length ? undefined : results.length };
}

/** @param {Records} records */
export const allTime = (records) => tally(records, records.results, "wins");

/** With `at`, when its last game was played. @param {Records} records @param {number} gap */
export function lastNight(records, gap) {
  const { results, brought } = records;
  const first = Math.max(0, results.findLastIndex(({ at }, place) => place > 0 && at - results[place - 1].at >= gap));
  const beganAtTheTable = first === 0 && (results[0]?.at ?? brought.at) - brought.at < gap;
  return { ...tally(records, results.slice(first), beganAtTheTable ? "wins_tonight" : undefined), at: results.at(-1)?.at ?? brought.at };
}

/** Each player's wins on the night of a game that was dealt at this time. @param {Records} records @param {number} dealtAt @param {number} gap */
export function winsTonight(records, dealtAt, gap) {
  const { rows, at } = lastNight(records, gap);
  return Object.fromEntries(dealtAt - at < gap ? rows.map(({ id, wins }) => [id, wins]) : []);
}
