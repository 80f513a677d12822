/** Who has won how many, on each night and in all. A night is a run of games with no long gap between them. */

/** @typedef {import("./types").Records} Records @typedef {import("./types").Person} Person @typedef {import("./types").Result} Result */

/** @param {Records} records @param {Result[]} results @param {"wins" | "wins_tonight"} [broughtAs] which of a table's wins count too @returns {import("./types").Standings} */
function tally({ people, brought }, results, broughtAs) {
  /** @type {Map<Person, import("./types").Row>} */
  const rows = new Map();
  /** @param {number} id */
  function rowOf(id) {
    const person = people.get(id) ?? { id, name: "", left: true };
    const row = rows.get(person) ?? { ...person, wins: 0 };
    rows.set(person, row);
    return row;
  }
  const withWins = broughtAs ? brought.players.filter((player) => player[broughtAs]) : [];
  for (const player of withWins) rowOf(player.id).wins += (broughtAs && player[broughtAs]) ?? 0;
  for (const { players, winner } of results) {
    players.forEach(rowOf);
    rowOf(winner).wins++;
  }
  return { rows: [...rows.values()].sort((one, other) => other.wins - one.wins || one.id - other.id), games: withWins.length ? undefined : results.length };
}

/** @param {Records} records */
export const allTime = (records) => tally(records, records.results, "wins");

/** @param {Records} records @param {number} gap */
function nightsOf({ results }, gap) {
  /** @type {Result[][]} */
  const nights = [[]];
  for (const [place, result] of results.entries()) {
    if (place && result.at - results[place - 1].at >= gap) nights.push([]);
    nights[nights.length - 1].push(result);
  }
  return nights;
}

/** With its `results`, and `at`, when the last of them was played. @param {Records} records @param {number} gap */
export function lastNight(records, gap) {
  const [{ brought }, nights] = [records, nightsOf(records, gap)];
  const results = nights[nights.length - 1];
  const beganAtTheTable = nights.length === 1 && (results[0]?.at ?? brought.at) - brought.at < gap;
  return { ...tally(records, results, beganAtTheTable ? "wins_tonight" : undefined), results, at: results.at(-1)?.at ?? brought.at };
}

/** How many nights somebody has won or shared, or 0 if some were played at a table. @param {Records} records @param {number} gap @param {number} id */
export function nightsWon(records, gap, id) {
  if (allTime(records).games === undefined) return 0;
  const rankings = nightsOf(records, gap).map((night) => tally(records, night).rows);
  return rankings.filter((rows) => rows.some((row) => row.id === id && row.wins === rows[0].wins)).length;
}

/** Each player's wins on the night of a game that was last played at this time. @param {Records} records @param {number} playedAt @param {number} gap */
export function winsTonight(records, playedAt, gap) {
  const { rows, at } = lastNight(records, gap);
  return Object.fromEntries(playedAt - at < gap ? rows.map(({ id, wins }) => [id, wins]) : []);
}
