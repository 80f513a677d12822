/** The tables that this phone has been at. table/me.js stores them. */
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
