/** What is said of a night: its champions, its ranking and its awards. A table and Pocket give the same facts. */

/**
 * @typedef {{id: number, name: string, hue?: number, wins: number, nights: number}} Player `nights` won, up to and with this one; 0 if unknown
 * @typedef {{winner: number | null, players: number[], figures: [player: number, stat: string, figure: number][]}} Game
 * @typedef {{group?: string, at: number, count?: string, players: Player[], games: Game[], partial?: boolean}} Facts `partial` if `games` lack some of the night's play
 * @typedef {{title: string, text: string}} Award
 * @typedef {{heading: string, champions: Player[], verdict: string, ranking: Player[], awards: Award[]}} Told
 * @typedef {Record<string, string>} Words templates/scores/picture.html has them
 */

const MOST_AWARDS = 3;
const MOST_SHARING = 2;
/** The figures that earn an award, the most striking first, each with the least that is worth one. All come from taps, and none from a count. */
const LEAST = { biggest_stack: 6, streak: 2, knockouts_dealt: 2, matches: 2, knocked_out: 2 };

/** Keeps a name from turning the text around it, if it is written the other way. @param {string} text */
export const apart = (text) => `\u2068${text}\u2069`;

/** A player's figure for the night. Sitting out does not break a streak. @param {Game[]} games @param {number} id @param {string} stat */
function figureOf(games, id, stat) {
  if (stat === "streak") {
    let run = 0;
    return Math.max(0, ...games.filter(({ players }) => players.includes(id)).map(({ winner }) => (run = winner === id ? run + 1 : 0)));
  }
  const own = games.flatMap(({ figures }) => figures.filter((each) => each[0] === id && each[1] === stat).map((each) => each[2]));
  return own.reduce((sum, figure) => (stat === "biggest_stack" ? Math.max(sum, figure) : sum + figure), 0);
}

/** @param {Facts} facts @param {Words} words @returns {Award[]} */
function awardsOf({ players, games, partial }, words) {
  /** @param {string} title @param {Player[]} winners @param {string | number} detail */
  const award = (title, winners, detail) =>
    winners.length && winners.length <= MOST_SHARING ? [{ title: words[title], text: `${winners.map(({ name }) => apart(name)).join(", ")} · ${detail}` }] : [];

  const comebacks = ["mercy_rejoins", "life_savers"].flatMap((stat) => {
    const winners = players.filter(({ id }) => games.some((game) => game.winner === id && figureOf([game], id, stat)));
    return award("comeback", winners, words[stat]);
  });
  // Who had the most of anything is known only from the whole night.
  const records = Object.entries(partial ? {} : LEAST).flatMap(([stat, least]) => {
    const figures = players.map(({ id }) => figureOf(games, id, stat));
    const most = Math.max(least, ...figures);
    return award(stat, players.filter((_, place) => figures[place] === most), most);
  });
  const last = players.filter(({ id }) => games.length > 1 && id === games.at(-1)?.winner);
  return [...comebacks.slice(0, 1), ...records, ...award("last", last, words.won_last)].slice(0, MOST_AWARDS);
}

/** @param {Player[]} champions @param {Words} words */
function verdictOn(champions, words) {
  if (champions.length !== 1) return champions.length ? words.shared : words.nobody;
  const { nights } = champions[0];
  return [words.first, words.first, words.second, words.third][nights] ?? words.again.replace("{number}", String(nights));
}

/** @param {Facts} facts @param {Words} words @param {string} day @returns {Told} */
export function tellNight(facts, words, day) {
  const ranking = [...facts.players].sort((one, other) => other.wins - one.wins);
  const champions = ranking.filter(({ wins }) => wins && wins === ranking[0].wins);
  const heading = [facts.group, day, facts.count].flatMap((part) => (part ? [apart(part)] : [])).join(" · ");
  return { heading, champions, verdict: verdictOn(champions, words), ranking, awards: awardsOf(facts, words) };
}

/** For a chat, and for a screen reader. @param {Told} told */
export function inWords({ heading, champions, verdict, ranking, awards }) {
  const crowned = champions.length ? `👑 ${champions.map(({ name }) => apart(name)).join(", ")} ` : "";
  const lines = [heading, crowned + verdict, ...ranking.map(({ name, wins }) => `${apart(name)}: ${wins}`), ...awards.map(({ title, text }) => `★ ${title}: ${text}`)];
  const text = lines.join("\n");
  // Some chats show the marks as boxes, so they stay only where something runs from right to left.
  return /[\u0590-\u08ff]/.test(text) ? text : text.replace(/[\u2068\u2069]/g, "");
}
