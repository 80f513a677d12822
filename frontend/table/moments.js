/** Tells from two boards whether a knock-out, a comeback, a win or the night's end has just happened. It touches no document. */

/** @typedef {import("./types").Board} Board */
/**
 * @typedef {object} Moment
 * @property {"out" | "life_saver" | "rejoin" | "win"} kind
 * @property {import("./types").BoardSeat} seat
 * @property {number} [took] the pick-up that put them out, if that is known
 * @property {string} [verdict] what is said of the night's champions, for whom `seat` then stands
 */

/** A phone that hears later than this, having been asleep or cut off, has missed it. */
const STILL_NEWS = 10_000;
/** A pick-up is taken for the cause of a knock-out only this soon before it. */
const CAUSE_WITHIN = 60_000;

/** @param {Board} before @param {Board} board @param {number} now @returns {Moment | undefined} */
export function momentOf(before, { latest, game, seats, crowned }, now) {
  if (crowned && !before.crowned && now - crowned.at <= STILL_NEWS) {
    return { kind: "win", seat: { id: crowned.player, name: crowned.names, cards: null, marks: [] }, verdict: crowned.verdict };
  }
  if (!latest || latest.version <= before.version || now - latest.at > STILL_NEWS || game !== before.game) return undefined;
  const earlier = (/** @type {number} */ player) => before.seats.find(({ id }) => id === player);
  const newly = (/** @type {string} */ mark) => seats.find(({ id, marks }) => marks.includes(mark) && earlier(id)?.marks.includes(mark) === false);
  // Of the taps that a phone has missed, only the latest is known to be recent.
  const isFresh = (/** @type {number} */ player) => latest.version === before.version + 1 || latest.player === player || now - before.now < STILL_NEWS;
  const [winner, out, tapped] = [newly("winner"), newly("out"), seats.find(({ id }) => id === latest.player)];

  if (winner && !before.over) return isFresh(winner.id) || (out && isFresh(out.id)) ? { kind: "win", seat: winner } : undefined;
  if (tapped && (latest.type === "life_saver" || latest.type === "rejoin")) return { kind: latest.type, seat: tapped };
  if (!out || !isFresh(out.id)) return undefined;
  const justTook = before.latest?.player === out.id && now - before.latest.at < CAUSE_WITHIN;
  return { kind: "out", seat: out, took: out.picked_up ?? (justTook ? earlier(out.id)?.picked_up : undefined) };
}
