/** Times that hold for keys and for forms alike, in milliseconds. */

export const DOUBLE_TAP = 600;
export const ONE_EVENING = 6 * 3_600_000;
/** After this long the game has probably moved on, so what is still unsent is dropped. */
export const LAPSES_AFTER = 5 * 60_000;
