/** What is said of a night: its champions, its ranking and its awards. A table and Pocket give the same facts. */

/**
 * @typedef {{id: number, name: string, hue?: number, wins: number, nights: number}} Player `nights` won, up to and with this one; 0 if unknown
 * @typedef {{winner: number | null, players: number[], figures: [player: number, stat: string, figure: number][]}} Game
 * @typedef {{group?: string, at: number, count?: string, players: Player[], games: Game[], partial?: boolean}} Facts `partial` if `games` lack some of the night's play
 * @typedef {{title: string, winners: Player[], detail: string | number}} Earned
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

/** Every award that was earned, the most striking first. @param {Facts} facts @param {Player[]} champions @param {Words} words @returns {Earned[]} */
function earnedIn({ players, games, partial }, champions, words) {
  /** @param {string} title @param {Player[]} winners @param {string | number} detail */
  const award = (title, winners, detail) => (winners.length && winners.length <= MOST_SHARING ? [{ title: words[title], winners, detail }] : []);
  /** @param {string} stat @param {number} least @param {Player[]} among @returns {[Player[], number]} */
  function leaders(stat, least, among) {
    const most = Math.max(least, ...among.map(({ id }) => figureOf(games, id, stat)));
    return [among.filter(({ id }) => figureOf(games, id, stat) === most), most];
  }

  const comebacks = ["mercy_rejoins", "life_savers"].flatMap((stat) => {
    const winners = players.filter(({ id }) => games.some((game) => game.winner === id && figureOf([game], id, stat)));
    const [others] = leaders(stat, 1, players.filter((player) => !winners.includes(player)));
    return [...award("comeback", winners, words[`won_after_${stat}`]), ...award(`back_by_${stat}`, others, words[stat])];
  });
  // Who had the most of anything is known only from the whole night.
  const records = Object.entries(partial ? {} : LEAST).flatMap(([stat, least]) => award(stat, ...leaders(stat, least, players)));
  const last = players.filter((player) => player.id === games.at(-1)?.winner && !champions.includes(player));
  return [...comebacks, ...records, ...award("last", last, words.won_last)];
}

/** They go first to those who have neither the crown nor another award. @param {Earned[]} earned @param {Player[]} champions @returns {Award[]} */
function shareOut(earned, champions) {
  const honoured = new Set(champions);
  const firsts = earned.filter(({ winners }) => {
    const isFirst = winners.some((player) => !honoured.has(player));
    for (const player of winners) honoured.add(player);
    return isFirst;
  });
  const forOthers = earned.filter(({ winners }) => winners.some((player) => !champions.includes(player)));
  const given = [...new Set([...firsts, ...forOthers, ...earned])].slice(0, MOST_AWARDS);
  return earned.filter((each) => given.includes(each)).map(({ title, winners, detail }) => ({ title, text: `${winners.map(({ name }) => apart(name)).join(", ")} · ${detail}` }));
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
  return { heading, champions, verdict: verdictOn(champions, words), ranking, awards: shareOut(earnedIn(facts, champions, words), champions) };
}

/** For a chat, and for a screen reader. @param {Told} told */
export function inWords({ heading, champions, verdict, ranking, awards }) {
  const crowned = champions.length ? `👑 ${champions.map(({ name }) => apart(name)).join(", ")} ` : "";
  const lines = [heading, crowned + verdict, ...ranking.map(({ name, wins }) => `${apart(name)}: ${wins}`), ...awards.map(({ title, text }) => `★ ${title}: ${text}`)];
  const text = lines.join("\n");
  // Some chats show the marks as boxes, so they stay only where something runs from right to left.
  return /[\u0590-\u08ff]/.test(text) ? text : text.replace(/[\u2068\u2069]/g, "");
}
