/** The tables that this phone has been at, which table/me.js stores, and who has played in its Pocket. */
import { recall, remember, remembered } from "./storage.js";

/**
 * The latest first. What 0.1.0 stored has neither `group` nor `games`.
 * @returns {{key: string, names: string, at: number, group?: string, games?: number}[]}
 */
export const knownTables = () =>
  remembered("table:")
    .map((name) => ({ ...recall(name), key: name.replace("table:", "") }))
    .filter((table) => table.at && (table.names || table.group))
    .sort((a, b) => b.at - a.at);

/** So that it is listed even if it is never opened. @param {{key: string, name: string, players: {name: string}[]}} table as the API gives it */
export function rememberTable({ key, name, players }) {
  remember(`table:${key}`, { ...recall(`table:${key}`), group: name, names: players.map((player) => player.name).join(", "), at: Date.now() });
}

/** Pocket's games are too slow to open for the sake of a link. @param {string} names @param {number} games */
export const rememberPocket = (names, games) => remember("in-pocket", { names, games, at: Date.now() });

/** @returns {{names: string, games: number, at: number} | undefined} */
export const knownPocket = () => recall("in-pocket");
